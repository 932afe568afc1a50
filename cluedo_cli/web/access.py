"""Who may use the page: a secret key in the link that sets a cookie, as Jupyter does it."""

import hmac
import os
import secrets
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from flask import Response, abort, request
from platformdirs import user_state_path

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.wording.errors import serving

_COOKIE = "cluedo-key"
_A_YEAR = 365 * 24 * 3600
_SHORTEST_KEY = 20
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; form-action 'self'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


class KeyFile(NamedTuple):
    """It is read for each request, so that a new key shuts the old out of every server."""

    path: Path

    def read(self) -> str | None:
        with suppress(OSError, UnicodeError):
            if len(key := self.path.read_text("ascii").strip()) >= _SHORTEST_KEY:
                return key
        return None

    def renew(self) -> str:
        key = secrets.token_urlsafe(18)
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.path.unlink(missing_ok=True)
            with open(os.open(self.path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as file:
                file.write(key)
        except OSError as error:
            message = serving.CANT_KEEP_KEY(path=self.path, cause=error.strerror)
            raise CluedoError("usage", message) from None
        return key


def users_key_file() -> KeyFile:
    return KeyFile(user_state_path("cluedo") / "serve.key")


class Guard(NamedTuple):
    key_file: KeyFile
    host: str  # that we listen on

    def check(self) -> None:
        """Refuse a request that lacks the key, or that another site has made."""
        if not self._is_our_host(request.host):
            abort(403)
        origin = request.headers.get("Origin")
        if origin is not None and origin != f"http://{request.host}":
            abort(403)
        if not (
            self._is_key(request.args.get("key")) or self._is_key(request.cookies.get(_COOKIE))
        ):
            abort(401)

    def finish(self, response: Response) -> Response:
        if self._is_key(key := request.args.get("key", "")) and response.status_code != 403:
            response.set_cookie(_COOKIE, key, max_age=_A_YEAR, httponly=True, samesite="Lax")
        response.headers.update(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    def _is_key(self, given: str | None) -> bool:
        key = self.key_file.read()
        return bool(key and given) and hmac.compare_digest(str(given).encode(), str(key).encode())

    def _is_our_host(self, host: str) -> bool:
        """A site can point a name of its own at us (DNS rebinding), but not an address."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in ("localhost", self.host.lower()) or bool(ip_address(name))
        except ValueError:
            return False
