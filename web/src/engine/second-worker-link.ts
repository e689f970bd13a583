import type { PyProxy } from "pyodide/ffi";

/** The first worker's end of its line to the second, for `polarity/browser/second_worker.py`. */
export class SecondWorkerLink {
  private worker?: Worker;
  private started?: Promise<boolean>;
  private hear: (reply: unknown) => void = () => {};

  start(): Promise<boolean> {
    this.started ??= this.spawn().then(Boolean, () => false);
    return this.started;
  }

  /** Undefined if the worker has died. */
  async run(job: PyProxy): Promise<unknown> {
    if (!this.worker) return undefined;
    this.worker.postMessage(job.toJs());
    return this.nextReply();
  }

  private async spawn(): Promise<unknown> {
    this.worker = new Worker(new URL("./second-worker.ts", import.meta.url), { type: "module" });
    this.worker.onmessage = ({ data }) => (data ? this.hear(data) : this.giveUp());
    this.worker.onerror = (event) => {
      event.preventDefault(); // Else the page would take it for the first worker's.
      this.giveUp();
    };
    return this.nextReply();
  }

  private nextReply(): Promise<unknown> {
    return new Promise((resolve) => {
      this.hear = resolve;
    });
  }

  private giveUp(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.hear(undefined);
  }
}
