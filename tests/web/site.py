"""The application with no server or browser."""

from itertools import count

from cluedo_cli.assistant.log_options import LogOptions
from cluedo_cli.web.access import Guard, KeyFile
from cluedo_cli.web.app import create_app
from cluedo_cli.web.served_folder import Games

_IDS = count()


class Site:
    """`client` has the key's cookie, and `stranger` has nothing."""

    def __init__(self, path, home):
        self.folder, self.key_file = path, KeyFile(home / "state/serve.key")
        self.key = self.key_file.read() or self.key_file.renew()
        app = create_app(Games(path, LogOptions()), Guard(self.key_file, "127.0.0.1"))
        app.testing = True  # so that a crash is raised, and not only a 500
        self.client, self.stranger = app.test_client(), app.test_client(use_cookies=False)
        self.client.get(f"/games?key={self.key}")

    def text(self, address):
        response = self.client.get(address, follow_redirects=True)
        assert response.status_code == 200
        _, _, following = response.headers.get("Refresh", "").partition("url=")
        return self.text(following) if following else response.text

    def state(self, name="game.clue"):
        return self.client.get(f"/game/{name}/state").json

    def tap(self, tap, name="game.clue", **letter):
        letter = {"id": str(next(_IDS)), "seen": self.state(name)["mark"], "tap": tap} | letter
        return self.client.post(f"/game/{name}/tap", json=letter)
