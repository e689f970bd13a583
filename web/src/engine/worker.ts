/** The web worker that hosts the rooms. It only carries messages to `polarity/browser/host.py`. */

import type { PyProxy } from "pyodide/ffi";
import { Database } from "./database";
import type { Asked, EngineState, FromWorker, ToWorker } from "./protocol";
import { EngineError, type Progress, startRuntime } from "./runtime";
import { SecondWorkerLink } from "./second-worker-link";

interface Host {
  answer(method: string, path: string, token: unknown, body: Uint8Array): Promise<PyProxy>;
  open_line(id: string, code: string): void;
  say(id: string, text: string): void;
  hang_up(id: string): void;
  changed_elsewhere(code: string): Promise<void>;
}

const post = (message: FromWorker) => postMessage(message);
const report = (state: EngineState) => post({ type: "state", state });

let retry = () => {};
let waiting = 0;
let host: Host | undefined;

const runtime = untilLoaded(() => startRuntime(showProgress));
const physics = runtime.then(({ load }) => untilLoaded(() => load("physics")));
const second = new SecondWorkerLink();

function showProgress({ stage, loaded, total }: Progress): void {
  if (stage === "core") report({ stage: "loading", loaded, total });
  else if (host) report({ stage: "physics", loaded, total });
}

async function untilLoaded<T>(load: () => Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await load();
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      report({ stage: "failed", reason: error.reason });
      await new Promise<void>((resolve) => {
        retry = resolve;
      });
    }
  }
}

const page = {
  tell: (id: string, text: string) => post({ type: "told", id, text }),
  closed: (id: string, goodbye: string) => post({ type: "closed", id, goodbye }),
  async physics() {
    post({ type: "waiting", count: ++waiting });
    await physics;
    post({ type: "waiting", count: --waiting });
  },
};

async function start(prefix: string, seed?: number): Promise<void> {
  const { python } = await runtime;
  const database = new Database(`${prefix}games`, (code) => void host?.changed_elsewhere(code));
  host = python.pyimport("polarity.browser.host").Host(page, database, second, seed);
  report({ stage: "physics", loaded: 0, total: 0 });
  void physics.then(() => report({ stage: "ready" }));
}

async function answer(host: Host, { id, method, path, token, body }: Asked): Promise<void> {
  const given = await host.answer(method, path, token, new Uint8Array(await body.arrayBuffer()));
  const [status, bytes, type, fileName] = given.toJs();
  given.destroy();
  post({ type: "answer", id, status, body: new Blob([bytes], { type }), fileName });
}

// The page sends requests and opens lines only once it has heard that there is a host.
addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === "start") void start(data.prefix, data.seed);
  else if (data.type === "retry") retry();
  else if (data.type === "request") void (host && answer(host, data));
  else if (data.type === "open") host?.open_line(data.id, data.code);
  else if (data.type === "say") host?.say(data.id, data.text);
  else host?.hang_up(data.id);
});

// Python answers its own errors, so what comes here has broken the interpreter.
addEventListener("unhandledrejection", () => report({ stage: "failed", reason: "crashed" }));
