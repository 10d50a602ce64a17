// Starts a stock Pyodide, has micropip install the wheels, and runs the compiling script in it.
import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { loadPyodide } from "pyodide";

const [script, job, micropip, ...wheels] = process.argv.slice(2);
const { name, imports, out } = JSON.parse(job);

// A fixed hash seed makes the same sources give the same bytes, and so the same file names.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.runPython(readFileSync(script, "utf8"));

pyodide.unpackArchive(new Uint8Array(readFileSync(micropip)), "wheel", { extractDir: "/installer" });
pyodide.runPython("sys.path.append('/installer')");
for (const wheel of wheels) pyodide.FS.writeFile(`/tmp/${basename(wheel)}`, readFileSync(wheel));
const local = wheels.map((wheel) => `emfs:/tmp/${basename(wheel)}`);
await pyodide.pyimport("micropip").install.callKwargs(pyodide.toPy(local), { deps: false });

pyodide.globals.get("pack")(name, pyodide.toPy(imports), "/tmp/out.zip");
writeFileSync(out, pyodide.FS.readFile("/tmp/out.zip"));
