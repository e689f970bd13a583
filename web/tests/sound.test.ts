import { beforeEach, expect, test, vi } from "vitest";
import { hum, muted, thud, warmUp } from "../src/sound";

/** As on an iPhone: once interrupted, it never sounds again, even if it says that it runs. */
class Context extends EventTarget {
  static made: Context[] = [];
  state = "running";
  currentTime = 0;
  voices = 0;

  constructor() {
    super();
    Context.made.push(this);
  }

  become(state: string) {
    this.state = state;
    this.dispatchEvent(new Event("statechange"));
  }

  async resume() {
    if (this.state !== "suspended") throw new DOMException("", "InvalidStateError");
    this.become("running");
  }

  async close() {
    this.become("closed");
  }
}

const parameter = { setValueAtTime() {}, setTargetAtTime() {}, exponentialRampToValueAtTime() {} };

class Node {
  gain = parameter;
  frequency = { ...parameter };
  constructor(private readonly context: Context) {}
  connect = (next: unknown) => next;
  start = () => this.context.voices++;
  stop() {}
}

vi.stubGlobal("AudioContext", Context);
vi.stubGlobal("OscillatorNode", Node);
vi.stubGlobal("GainNode", Node);

const latest = () => Context.made.at(-1) as Context;
const touch = () => dispatchEvent(new Event("pointerup"));

beforeEach(() => {
  muted.value = false;
  warmUp();
});

test.each([[["interrupted"]], [["interrupted", "running"]]])(
  "after %j, the first touch brings back the sounds and the hum",
  (states) => {
    hum(1);
    const before = latest();
    for (const state of states) before.become(state);
    thud();
    touch();
    hum(1);
    thud();
    expect(before.state).toBe("closed");
    expect(latest()).toMatchObject({ state: "running", voices: 2 });
  },
);

test("a context that was only suspended is resumed, and kept", () => {
  const before = latest();
  before.become("suspended");
  touch();
  expect(latest()).toBe(before);
  expect(before.state).toBe("running");
});

test("a muted page makes no new context", () => {
  const before = latest();
  before.become("interrupted");
  muted.value = true;
  touch();
  expect(latest()).toBe(before);
});
