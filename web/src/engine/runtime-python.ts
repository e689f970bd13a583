/** Starts Pyodide from files that are already downloaded and checked. */

import type { PyodideInterface } from "pyodide";
import type { Files } from "./download";
import { EngineError } from "./runtime-error";

const LIBRARY = "/library";
/** Pyodide only warns when it cannot start, and then never answers. */
const PATIENCE_MS = 90_000;
/** Under this address, Pyodide's own requests are answered from memory. */
const IN_MEMORY = "https://pyodide.invalid/";
const EMPTY_ZIP = new Uint8Array([0x50, 0x4b, 5, 6, ...Array(18).fill(0)]);

type FileSystem = PyodideInterface["FS"];

export function install(system: FileSystem, archives: Files[]): void {
  for (const [path, data] of archives.flatMap((files) => [...files])) {
    const whole = `${LIBRARY}/${path}`;
    system.mkdirTree(whole.slice(0, whole.lastIndexOf("/")));
    // Owning the bytes saves a copy of them.
    system.writeFile(whole, data, { canOwn: true } as never);
  }
}

export async function startPython(interpreter: Files, library: Files[]): Promise<PyodideInterface> {
  const realFetch = globalThis.fetch;
  // Pyodide takes its interpreter and standard library from addresses, and in no other way.
  globalThis.fetch = async (address, options) => {
    if (!String(address).startsWith(IN_MEMORY)) return realFetch(address, options);
    const data = interpreter.get(String(address).slice(IN_MEMORY.length)) ?? EMPTY_ZIP;
    return new Response(data, { headers: { "Content-Type": "application/wasm" } });
  };
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  const tooLong = new Promise<never>((_, reject) => {
    watchdog = setTimeout(() => reject("Python did not start"), PATIENCE_MS);
  });
  try {
    return await Promise.race([load(interpreter, library), tooLong]);
  } catch (error) {
    throw new EngineError(error instanceof SyntaxError ? "unsupported" : "crashed", error);
  } finally {
    clearTimeout(watchdog);
    globalThis.fetch = realFetch;
  }
}

async function load(interpreter: Files, library: Files[]): Promise<PyodideInterface> {
  const [loader, emscripten] = await Promise.all([
    importScript(interpreter.get("pyodide.mjs")),
    importScript(interpreter.get("pyodide.asm.mjs")),
  ]);
  const { loadPyodide }: typeof import("pyodide") = loader;
  return loadPyodide({
    indexURL: IN_MEMORY,
    createPyodideModule: emscripten.default,
    // The libraries were compiled without their docstrings, and this tells them so.
    env: { PYTHONOPTIMIZE: "2", PYTHONPATH: LIBRARY },
    fsInit: async (system) => install(system, library),
  });
}

async function importScript(source: BlobPart = "") {
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  try {
    return await import(/* @vite-ignore */ address);
  } finally {
    URL.revokeObjectURL(address);
  }
}
