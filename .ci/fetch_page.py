"""Check that an installed `cluedo` serves a log's page and its script. Takes both paths."""

import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

command, log = sys.argv[1:]
arguments = [command, "serve", log, "--port", "0", "--no-browser"]
with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as server:
    try:
        link, fetch = server.stdout.readline().strip(), build_opener(ProxyHandler({})).open
        assert b"In the envelope" in fetch(link).read()
        assert b"import" in fetch(link.replace("/?", "/static/game.js?")).read()
    finally:
        server.terminate()
