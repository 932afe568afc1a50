"""The page of `cluedo serve`. It draws a live game's view, and turns taps into commands.

`server.py` starts it, `app.py` puts it together, and `templates/` and `static/` are what is sent.
"""
