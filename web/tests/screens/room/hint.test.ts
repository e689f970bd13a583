import { expect, test, vi } from "vitest";
import type { Stack, View } from "../../../src/api/types";
import { leanFrom } from "../../../src/fingers/choose";
import { Fingers } from "../../../src/fingers/fingers";
import type { Lean } from "../../../src/fingers/grip";
import type { Gauge } from "../../../src/fingers/handling";
import { Room } from "../../../src/room/room";
import { hintFor } from "../../../src/screens/room/hint";
import { feelAt, SET } from "../../support/discs";
import { FakeTransport } from "../../support/transport";

vi.mock("../../../src/sound");

function hintWhen(gauge: Partial<Gauge>): string {
  const [transport, room] = [new FakeTransport(), new Room("ABC", [])];
  const turn = { seat: 0, duty: "lean" } as NonNullable<View["turn"]>;
  transport.sendView({ turn, you: { seats: [0] } });
  const fingers = new Fingers(room);
  fingers.grip.value = { kind: "lean", supportSize: 2 } as Lean;
  fingers.stage.value = "holding";
  room.feel.value = { ...feelAt(0), gauge: gauge as Gauge, aimNumber: 0 };
  return hintFor(room, fingers, room.view.value as View, turn);
}

test("when no lean exists, the dock says what would help", () => {
  expect(hintWhen({ reading: "none", advice: "steeper", tilt: 47.2 })).toMatch(/steeper: try 47°/);
  expect(hintWhen({ reading: "none", advice: "room" })).toMatch(/go round/);
  expect(hintWhen({ reading: "none", advice: "support" })).toMatch(/Choose another/);
  expect(hintWhen({ reading: "closer", advice: null })).toMatch(/Let go when it floats/);
});

test("a hint that is taken up is not called crowded, until it is moved elsewhere", () => {
  const [transport, room] = [new FakeTransport(), new Room("ABC", [])];
  const turn = { seat: 0, duty: "lean" } as NonNullable<View["turn"]>;
  const stacks: Stack[] = [0, 90].map((x) => ({ discs: [x], centre: [x, 0, 2], axis: [0, 0, 1] }));
  const board = stacks.map((stack) => ({ kind: "base", stacks: [stack] })) as View["board"];
  const handling = {
    tilts: { lowest: 12, highest: 71 },
    supports: [{ size: 1, reach: 66, tilt: 21 }],
  } as View["handling"];
  const players = [{ may: ["play"] }] as View["players"];
  transport.sendView({ turn, board, handling, players, set: SET, you: { seats: [0] } });
  const [fingers, view] = [new Fingers(room), room.view.value as View];
  const grip = leanFrom(view, stacks[0] as Stack, 20);
  const warns = () => /little room/.test(hintFor(room, fingers, view, turn));

  fingers.plan(grip);
  expect(warns()).toBe(true);
  fingers.takeAdvice(grip);
  expect(warns()).toBe(false);
  fingers.steer({ ...grip, tilt: 30 });
  expect(warns()).toBe(false);
  fingers.steer({ ...grip, bearing: 0 });
  expect(warns()).toBe(true);
});
