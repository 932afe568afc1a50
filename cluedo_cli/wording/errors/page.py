"""What only the page has to say when something goes wrong."""

from cluedo_cli.wording.message import Message

BY_STATUS = {
    401: Message(
        "Open the whole link that cluedo serve printed, or scan its code. It has the key in it."
    ),
    403: Message("That request came from another site, or by another name for this computer."),
    404: Message("There is no such game or page."),
    413: Message("That is past the limit of 1 MB for a log, or 8 MB for an export."),
}
OTHER_STATUS = Message("{name}.")
GAME_IS_BUSY = Message("this game is still busy with an earlier request")
OTHER_UNDO = Message("that change can't be undone any more, so nothing was")
