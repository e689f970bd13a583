/** Why Python could not be loaded. After "crashed", only a new worker can try again. */
export type Reason = "network" | "damaged" | "stalled" | "unsupported" | "crashed";

export class EngineError extends Error {
  readonly reason: Reason;

  constructor(reason: Reason, detail: unknown) {
    // Emscripten throws objects that have a message and are no errors.
    super(`${reason}: ${(detail as Error | undefined)?.message ?? detail}`);
    this.reason = reason;
  }
}
