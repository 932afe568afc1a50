// Starting Pyodide on our bundles. The build does it just as the browser does.

import { filesIn } from "./bundles.js";

export const LIBRARIES = ["bytecode.bundle", "compiled.bundle"];

/** The `bundles` are promises of bytes, so that they are read while Pyodide itself is. */
export function startPython(loadPyodide, indexURL, bundles, variables = {}) {
  async function fsInit(FS) {
    const folders = new Set();
    for await (const bundle of bundles) {
      for (const [path, data] of filesIn(bundle)) {
        const folder = path.slice(0, path.lastIndexOf("/"));
        if (!folders.has(folder)) FS.mkdirTree(`/${folder}`);
        folders.add(folder);
        FS.writeFile(`/${path}`, data, { canOwn: true });
      }
    }
  }
  const env = { PYTHONPATH: "/modules", XDG_CACHE_HOME: "/cache", ...variables };
  return loadPyodide({ indexURL, fsInit, env });
}
