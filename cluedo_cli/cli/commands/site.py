"""`cluedo site`: the page as static files, for a phone with no computer."""

from pathlib import Path
from typing import Annotated

import typer

from cluedo_cli.cli.progress import progress
from cluedo_cli.cli.terminal import Terminal


def site(
    folder: Annotated[str, typer.Argument(metavar="FOLDER", help="Where to write the files.")],
) -> int:
    """Build the page as static files, which run on a phone alone. It needs Node.js and pip."""
    from cluedo_cli.site.building import build_site

    with progress("Building the site"):
        size = build_site(Path(folder))
    Terminal().tell(
        [
            f"The site is in {folder} ({size / 1e6:.1f} MB). Put it on any HTTPS host.",
            "After one visit, it works with no network.",
        ]
    )
    return 0
