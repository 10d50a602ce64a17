"""Runs Python in Pyodide under Node, with no browser."""

import json
import subprocess

from tools.toolchain import WEB

RUNNER = """
import { loadPyodide } from "pyodide";
process.on("uncaughtException", (error) => { console.error(error.message); process.exit(1); });
const { script, folder, options } = JSON.parse(process.argv[1]);
const pyodide = await loadPyodide(options);
pyodide.mountNodeFS("/files", folder);
pyodide.runPython(script);
await pyodide.globals.get("pending");
"""


def run_in_pyodide(script, folder, **options):
    """What `script` prints. It sees `folder` as /files, and may leave a coroutine in `pending`."""
    job = json.dumps({"script": script, "folder": str(folder), "options": options})
    command = ["node", "--input-type=module", "--eval", RUNNER, job]
    done = subprocess.run(command, cwd=WEB, capture_output=True, text=True, check=False, timeout=120)
    assert done.returncode == 0, done.stderr
    return done.stdout
