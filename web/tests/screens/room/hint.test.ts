import { expect, test, vi } from "vitest";
import type { View } from "../../../src/api/types";
import { Fingers } from "../../../src/fingers/fingers";
import type { Lean } from "../../../src/fingers/grip";
import type { Gauge } from "../../../src/fingers/handling";
import { Room } from "../../../src/room/room";
import { hintFor } from "../../../src/screens/room/hint";
import { feelAt } from "../../support/discs";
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
