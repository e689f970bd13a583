import { afterEach, expect, test, vi } from "vitest";
import { EngineConnection } from "../../src/engine/connection";
import { Engine } from "../../src/engine/engine";
import type { FromWorker, ToWorker } from "../../src/engine/protocol";

afterEach(() => void vi.useRealTimers());

const HOSTING: FromWorker = { type: "state", state: { stage: "physics", loaded: 0, total: 1 } };
const REQUEST = { method: "GET", path: "/api/server", body: new Blob() };

class FakeWorker {
  readonly sent: ToWorker[] = [];
  onmessage?: (event: { data: FromWorker }) => void;
  onerror?: (event: object) => void;
  readonly terminate = vi.fn();
  readonly postMessage = (message: ToWorker) => this.sent.push(message);
  readonly say = (data: FromWorker) => this.onmessage?.({ data });
  readonly types = () => this.sent.map(({ type }) => type);
  readonly idAt = (at: number) => (this.sent[at] as { id: string }).id;
}

function started() {
  let worker = new FakeWorker();
  const engine = new Engine(() => {
    worker = new FakeWorker();
    return worker as unknown as Worker;
  });
  engine.start();
  const listener = { received: vi.fn(), dropped: vi.fn(), failed: vi.fn() };
  const connection = new EngineConnection(engine, "BBBBBB", ["key"], listener);
  return { engine, worker: () => worker, listener, connection };
}

test("a request waits through a failed download, and is answered after a retry", async () => {
  const { engine, worker } = started();
  const answer = engine.ask(REQUEST);
  worker().say({ type: "state", state: { stage: "failed", reason: "damaged" } });
  expect(engine.waiting.value).toBe(1);
  engine.retry();
  engine.retry();
  worker().say(HOSTING);
  expect([worker().types(), engine.waiting.value]).toEqual([["start", "retry", "request"], 0]);
  worker().say({ type: "answer", id: worker().idAt(2), status: 200, body: new Blob() });
  expect((await answer).status).toBe(200);
});

test("a room that is left while the engine loads is never opened", () => {
  const { worker, connection } = started();
  connection.open();
  connection.close();
  worker().say(HOSTING);
  expect(worker().types()).toEqual(["start"]);
});

test("after a crash, a request is not sent twice, and a room comes back in a new worker", async () => {
  vi.useFakeTimers();
  const { engine, worker, listener, connection } = started();
  const first = worker();
  first.say(HOSTING);
  connection.open();
  const answer = engine.ask(REQUEST);
  first.onerror?.({ message: "out of memory" });
  await expect(answer).rejects.toMatchObject({ code: "engine_stopped" });
  expect(engine.state.value).toEqual({ stage: "failed", reason: "crashed" });
  expect([first.terminate, listener.dropped].map(({ mock }) => mock.calls.length)).toEqual([1, 1]);

  await vi.advanceTimersByTimeAsync(10_000);
  engine.retry();
  worker().say(HOSTING);
  expect(worker()).not.toBe(first);
  expect(worker().types()).toEqual(["start", "open", "say"]);
});

test.each([
  ["no_such_room", 1],
  ["storage_lost", 2],
])("after %s, a room has been opened %i times", async (code, times) => {
  vi.useFakeTimers();
  const { worker, connection } = started();
  worker().say(HOSTING);
  connection.open();
  const id = worker().idAt(1);
  worker().say({ type: "told", id, text: JSON.stringify({ type: "error", error: { code } }) });
  worker().say({ type: "closed", id, goodbye: "try_again" });
  await vi.advanceTimersByTimeAsync(10_000);
  expect(worker().sent.filter(({ type }) => type === "open")).toHaveLength(times);
});
