// Runs a job of preparing.py in Pyodide, under Node: prepare.js JOB PYODIDE TREE

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { LIBRARIES, startPython } from "./shell/python.js";

const [job, folder, tree] = process.argv.slice(2);

try {
  const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
  // Our own code is tried on just the libraries that the browser will have.
  const bundles = job === "ours" ? LIBRARIES.map((name) => readFile(join(folder, name))) : [];
  // Without the columns of its tracebacks, bytecode is much smaller.
  const variables = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
  const python = await startPython(loadPyodide, folder, bundles, variables);
  python.mountNodeFS("/tree", tree);
  python.runPython(await readFile(new URL("preparing.py", import.meta.url), "utf8"));
  python.runPython(`prepare_${job}(Path("/tree"))`);
} catch (error) {
  console.error(`Error: ${String(error.message).trim().split("\n").at(-1)}`);
  process.exit(1);
}
