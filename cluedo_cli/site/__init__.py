"""The page as static files, which run wholly in a browser: the same application, under Pyodide.

`building.py` makes the site. In the browser, `shell/` shows the pages in a frame and hands their
requests to `gateway.py`.
"""
