/** Python in the worker, loaded in stages so that nothing waits for what it does not need. */

import type { PyodideInterface } from "pyodide";
import { type Archive, Downloads } from "./download";
import { install, startPython } from "./runtime-python";

export { EngineError } from "./runtime-error";

/** "core" has the rooms and the companion, and "physics" adds NumPy and the kernels. */
export type Stage = "core" | "physics";

/** In bytes. Once `loaded` is `total`, the stage is being started. */
export interface Progress {
  stage: Stage;
  loaded: number;
  total: number;
}

export interface Runtime {
  python: PyodideInterface;
  /** Lets Python import what is in the stage. After a failure, another call tries again. */
  load(stage: Stage): Promise<void>;
}

/** The build writes the manifest into the script, so that two versions can never mix. */
declare const ENGINE: Record<Stage, Archive[]>;

const FOLDER = "../engine/";
const downloads = new Downloads(new URL(FOLDER, import.meta.url));

/** Resolves once "core" is in. After a failure, another call tries again. */
export async function startRuntime(onProgress: (progress: Progress) => void): Promise<Runtime> {
  const download = (stage: Stage) => {
    const total = ENGINE[stage].reduce((sum, { bytes }) => sum + bytes, 0);
    return downloads.all(ENGINE[stage], (loaded) => onProgress({ stage, loaded, total }));
  };
  const [interpreter = new Map(), ...library] = await download("core");
  const python = await startPython(interpreter, library);
  const installed = new Set<Stage>(["core"]);
  const underWay = new Map<Stage, Promise<void>>();

  async function add(stage: Stage) {
    try {
      install(python.FS, await download(stage));
      python.runPython("__import__('importlib').invalidate_caches()");
      installed.add(stage);
    } finally {
      underWay.delete(stage);
    }
  }

  return {
    python,
    async load(stage) {
      if (!installed.has(stage) && !underWay.has(stage)) underWay.set(stage, add(stage));
      await underWay.get(stage);
    },
  };
}
