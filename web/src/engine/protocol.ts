/** What the page and its worker say to each other. Each request and each line has its own id. */

import type { EngineError } from "./runtime";

export type EngineState =
  /** In bytes. Once all have come, Python is starting. */
  | { stage: "loading"; loaded: number; total: number }
  /** The companion works, and NumPy is on its way. */
  | { stage: "physics"; loaded: number; total: number }
  | { stage: "ready" }
  | { stage: "failed"; reason: EngineError["reason"] };

export interface Asked {
  type: "request";
  id: string;
  method: string;
  path: string;
  token?: string;
  body: Blob;
}

export type ToWorker =
  /** `prefix` starts the names of what is stored. A `seed` is as `polarity serve --seed`. */
  | { type: "start"; prefix: string; seed?: number }
  | { type: "retry" }
  | Asked
  | { type: "open"; id: string; code: string }
  | { type: "say"; id: string; text: string }
  | { type: "hang_up"; id: string };

export interface Answer {
  type: "answer";
  id: string;
  status: number;
  body: Blob;
  fileName?: string;
}

export type FromLine =
  { type: "told"; id: string; text: string } | { type: "closed"; id: string; goodbye: string };

export type FromWorker =
  | { type: "state"; state: EngineState }
  /** How many requests and lines the loading holds up. */
  | { type: "waiting"; count: number }
  | Answer
  | FromLine;
