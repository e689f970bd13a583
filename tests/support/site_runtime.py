"""The site's Python in a browser's worker, with no page around it."""

import base64
import inspect
import io
import pickle
import subprocess
import tarfile
from functools import partial
from pathlib import Path
from shutil import copytree

import zstandard
from support.project import ROOT

ENTRY = """
import { startRuntime } from "./src/engine/runtime";
Object.assign(self, { startRuntime, progress: [] });
postMessage("loaded");
"""
START = "async () => { self.runtime = await startRuntime((each) => progress.push(each)); }"
WRITE = """([path, text]) => {
    runtime.python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    runtime.python.FS.writeFile(path, text);
}"""
RECEIVE = """
import base64, importlib, pickle, sys
sys.path[:] = dict.fromkeys([*sys.path, "/jobs"])
importlib.invalidate_caches()
job = pickle.loads(base64.b64decode("{}"))
"""
CALL = "base64.b64encode(pickle.dumps(job())).decode()"


def files_in(archive):
    """Of one of the engine's archives, by path."""
    with tarfile.open(fileobj=io.BytesIO(zstandard.decompress(archive.read_bytes()))) as opened:
        return {member.name: opened.extractfile(member).read() for member in opened}


def write_bare_site(site, folder):
    """The site's engine, an empty page, and the runtime as the script of a worker."""
    copytree(site / "engine", folder / "engine")
    (folder / "index.html").write_text("<!doctype html>")
    manifest = (site / "engine/manifest.json").read_text()
    bundle = [ROOT / "web/node_modules/.bin/esbuild", "--bundle", "--format=esm"]
    bundle += [f"--define:ENGINE={manifest}", f"--outfile={folder}/assets/worker.js"]
    subprocess.run(bundle, input=ENTRY.encode(), cwd=ROOT / "web", check=True, capture_output=True)


class Worker:
    def __init__(self, page, script="assets/worker.js"):
        with page.expect_worker() as started:
            page.evaluate(
                """(script) => new Promise((loaded, failed) => {
                    self.worker = new Worker(script, { type: "module" });
                    Object.assign(worker, { onmessage: () => loaded(), onerror: failed });
                })""",
                script,
            )
        self.evaluate = started.value.evaluate

    def start(self, *stages):
        self.evaluate(START)
        for stage in stages:
            self.evaluate("(stage) => runtime.load(stage)", stage)
        return self

    def try_to_load(self, stage):
        """The reason for which it failed, or None."""
        return self.evaluate("(stage) => runtime.load(stage).catch((e) => e.reason)", stage)

    def run(self, code):
        return self.evaluate("(code) => runtime.python.runPython(code)", code)

    def call(self, function, *arguments):
        return self.prepare(function, *arguments)()

    def prepare(self, function, *arguments):
        """Sends a call there, with its module if that is not the project's. The result makes it."""
        if not function.__module__.startswith("polarity."):
            path = f"/jobs/{function.__module__.replace('.', '/')}.py"
            self.evaluate(WRITE, [path, Path(inspect.getfile(function)).read_text("utf-8")])
        job = base64.b64encode(pickle.dumps(partial(function, *arguments))).decode()
        self.run(RECEIVE.format(job))
        return lambda: pickle.loads(base64.b64decode(self.run(CALL)))
