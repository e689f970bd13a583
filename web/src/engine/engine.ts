/** The page's side of the worker that runs the game on the static site. */

import { computed, signal } from "@preact/signals";
import { newId } from "../api/client";
import { Refusal } from "../api/transport";
import { STORAGE_PREFIX } from "../where";
import type { Answer, Asked, EngineState, FromLine, FromWorker, ToWorker } from "./protocol";

const AT_FIRST: EngineState = { stage: "loading", loaded: 0, total: 0 };

export class Engine {
  readonly state = signal<EngineState>(AT_FIRST);
  /** How many requests and rooms the loading holds up. */
  readonly waiting = computed(() => this.unsent.value.filter(isWaited).length + this.held.value);

  private worker?: Worker;
  private isHosting = false;
  /** Until there is a host to hear them. */
  private readonly unsent = signal<ToWorker[]>([]);
  /** By the worker, until the physics has come. */
  private readonly held = signal(0);
  private readonly requests = new Map<string, Pending>();
  private readonly lines = new Map<string, (message: FromLine) => void>();

  constructor(private readonly spawn: () => Worker) {}

  start(): void {
    if (this.worker) return;
    this.state.value = AT_FIRST;
    this.worker = this.spawn();
    this.worker.onmessage = ({ data }) => this.hear(data);
    // A script that could not be fetched gives a bare event.
    this.worker.onerror = (event) => this.stop("message" in event ? "crashed" : "network");
    this.worker.postMessage({ type: "start", prefix: STORAGE_PREFIX } satisfies ToWorker);
  }

  retry(): void {
    if (this.state.peek().stage !== "failed") return;
    this.state.value = { stage: this.isHosting ? "physics" : "loading", loaded: 0, total: 0 };
    if (this.worker) this.worker.postMessage({ type: "retry" } satisfies ToWorker);
    else this.start();
  }

  /** It waits for as long as the engine loads, or has failed to. */
  ask(request: Omit<Asked, "type" | "id">): Promise<Answer> {
    const id = newId();
    return new Promise((resolve, reject) => {
      this.requests.set(id, { resolve, reject });
      this.send({ type: "request", id, ...request });
    });
  }

  openLine(code: string, hear: (message: FromLine) => void) {
    const id = newId();
    this.lines.set(id, hear);
    this.send({ type: "open", id, code });
    return {
      say: (text: string) => this.send({ type: "say", id, text }),
      hangUp: () => {
        this.lines.delete(id);
        if (this.isHosting) this.send({ type: "hang_up", id });
        else this.unsent.value = this.unsent.peek().filter((each) => idOf(each) !== id);
      },
    };
  }

  private send(message: ToWorker): void {
    if (this.isHosting) this.worker?.postMessage(message);
    else this.unsent.value = [...this.unsent.peek(), message];
  }

  private hear(message: FromWorker): void {
    if (message.type === "state") this.enter(message.state);
    else if (message.type === "waiting") this.held.value = message.count;
    else if (message.type === "answer") {
      this.requests.get(message.id)?.resolve(message);
      this.requests.delete(message.id);
    } else this.lines.get(message.id)?.(message);
  }

  private enter(state: EngineState): void {
    if (state.stage === "failed" && state.reason === "crashed") {
      this.stop(state.reason);
      return;
    }
    this.state.value = state;
    if (this.isHosting || !["physics", "ready"].includes(state.stage)) return;
    this.isHosting = true;
    for (const message of this.unsent.peek()) this.send(message);
    this.unsent.value = [];
  }

  /** What was never sent waits for the next worker. What was may have been done, so it is not. */
  private stop(reason: "crashed" | "network"): void {
    const wasHosting = this.isHosting;
    this.worker?.terminate();
    this.worker = undefined;
    this.isHosting = false;
    this.held.value = 0;
    this.state.value = { stage: "failed", reason };
    if (!wasHosting) return;
    for (const { reject } of this.requests.values()) reject(new Refusal("engine_stopped", ""));
    this.requests.clear();
    for (const [id, hear] of [...this.lines]) hear({ type: "closed", id, goodbye: "try_again" });
  }
}

interface Pending {
  resolve(answer: Answer): void;
  reject(refusal: Refusal): void;
}

const isWaited = ({ type }: ToWorker) => type === "request" || type === "open";
const idOf = (message: ToWorker) => ("id" in message ? message.id : undefined);

export const engine = new Engine(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);
