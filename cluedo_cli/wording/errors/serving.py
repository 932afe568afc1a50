"""Why the page can't be served, or a request for it is turned away unread."""

from cluedo_cli.wording.message import Message

PORT_IN_USE = Message("port {port} is in use, perhaps by another `cluedo serve`: try --port 0")
CANT_LISTEN = Message("can't listen on {host}, port {port}: {cause}")
NO_SUCH_ADDRESS = Message("no such address")
NO_NETWORK = Message(
    "this computer is on no local network: join the phone's Wi-Fi, or give the address with --host"
)
CANT_KEEP_KEY = Message("can't keep the link's key in {path}: {cause}")
TOO_LARGE = Message(
    "That is past the limit of {log:g} MB for a log, or {export:g} MB for an export."
)
