"""`cluedo serve`: the page, for a phone at the table or a browser here."""

import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from threading import Thread
from typing import Annotated

import typer

from cluedo_cli.assistant.past import Past
from cluedo_cli.cli.main import collect_as_usual
from cluedo_cli.cli.options import with_shared_options
from cluedo_cli.cli.running import Run

LOOPBACK = "127.0.0.1"
_HOW_TO_SCAN = (
    "Scan it with a phone on the same Wi-Fi. The link is plain HTTP, for a network",
    "that you trust.",
)
_IF_OUT_OF_REACH = "If the phone can't reach it, add another address of this computer:"


@with_shared_options("as_json", "assume", "upto", also=["past"])
def serve(
    run: Run,
    path: Annotated[
        str, typer.Argument(metavar="[PATH]", help="A log, or a folder of logs.")
    ] = ".",
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any free port.")
    ] = 8421,
    host: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help=f"By default, {LOOPBACK}.")
    ] = None,
    phone: Annotated[
        bool, typer.Option("--phone", help="Listen on the local network, and print a QR code.")
    ] = False,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Don't open the link here.")
    ] = False,
    new_key: Annotated[
        bool, typer.Option("--new-key", help="Shut out every link given so far.")
    ] = False,
) -> int:
    """A page to play on by taps, on a phone or here. It keeps the same plain-text logs."""
    from cluedo_cli.web.network import local_adapters
    from cluedo_cli.web.server import listening

    adapters = local_adapters() if phone and not host else []
    address = host or (adapters[0].address if adapters else LOOPBACK)
    options = run.log_options
    if folder := run.past or (path if Path(path).is_dir() else None):
        options = replace(options, past=Past(folder))  # with no progress bar: nobody looks here
    with listening(Path(path), options, address, port, new_key) as (server, link):
        run.terminal.show([link])
        if phone:
            _show_code(link)
            run.terminal.tell(_HOW_TO_SCAN)
        if others := [f"  --host {one.address}  ({one.name})" for one in adapters[1:]]:
            run.terminal.tell([_IF_OUT_OF_REACH, *others])
        run.terminal.tell(["Ctrl-C stops. Every tap is saved as it is made."])
        if not no_browser:
            _open_in_browser(link)
        collect_as_usual()
        server.serve()
    return 0


def _open_in_browser(link: str) -> None:
    """Open the link from another process, which has no terminal for a browser to draw over."""
    # With TERM set, `webbrowser` falls back on text browsers such as lynx.
    environment = {name: value for name, value in os.environ.items() if name != "TERM"}
    opener = subprocess.Popen(
        [sys.executable, "-I", "-m", "webbrowser", link],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        env=environment,
        start_new_session=True,
    )
    Thread(target=opener.wait, daemon=True).start()


def _show_code(link: str) -> None:
    import segno

    # Half blocks make it small enough for any terminal, if its encoding has them.
    segno.make(link).terminal(compact="utf" in sys.stdout.encoding.lower(), border=2)
    sys.stdout.flush()
