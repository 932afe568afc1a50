"""Why the site can't be built."""

from cluedo_cli.wording.message import Message

NEEDS_NODE = Message("building the site needs `{tool}`, which comes with Node.js: install that")
NEEDS_PIP = Message("building the site needs `pip`: install it, or put it on the PATH")
NOT_FETCHED = Message(
    "`{tool}` could not fetch {names:and}. The first build needs the network. It said: {cause}"
)
WRONG_HASH = Message("{name} is not the file that we pinned, so it was not used")
NOT_COMPILED = Message("Pyodide failed under `node`, which must be 20 or later. It said: {cause}")
NO_ANSWER = Message("nothing, for {minutes} minutes")
NOT_A_FOLDER = Message("{folder} is not a folder")
IN_THE_WAY = Message(
    "{folder} has {names:and}, which `cluedo site` did not write: choose another folder"
)
CANT_WRITE = Message("can't write {path}: {cause}")
