import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Frame, Presence } from "../../src/api/types";
import { FRAME } from "../../src/room/pace";
import { Room } from "../../src/room/room";
import { feelAt } from "../support/discs";
import { FakeTransport } from "../support/transport";

vi.mock("../../src/sound");

const frameAt = (x: number): Frame => ({
  gone: [],
  stacks: [{ discs: [1], centre: [x, 0, 3], axis: [0, 0, 1] }],
});
const CLIP = Array.from({ length: 26 }, (_, x) => frameAt(x));
const CLIP_TIME = 25 * FRAME;

let transport: FakeTransport;
let room: Room;
let shown: number[];

beforeEach(() => {
  vi.useFakeTimers();
  transport = new FakeTransport();
  room = new Room("ABC", []);
  shown = [];
  room.view.subscribe((view) => view && shown.push(view.version));
});
afterEach(() => void vi.useRealTimers());

test("a view is shown after its clip, and the next one after that", async () => {
  transport.sendView({ version: 1 }, CLIP);
  transport.sendView({ version: 2 });
  await vi.advanceTimersByTimeAsync(10 * FRAME);
  expect(shown).toEqual([]);
  expect(room.film.stacks.value[0]?.centre[0]).toBe(10);
  await vi.advanceTimersByTimeAsync(CLIP_TIME);
  expect(shown).toEqual([1, 2]);
});

test("far behind, clips are skipped until only a few wait, and no view is", async () => {
  for (let version = 1; version <= 8; version++) transport.sendView({ version }, CLIP);
  await vi.advanceTimersByTimeAsync(2 * FRAME);
  expect(shown).toEqual([1, 2, 3, 4]);
  await vi.advanceTimersByTimeAsync(4 * CLIP_TIME);
  expect(shown).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
});

test("a live frame waits behind a clip, and who is present does not", async () => {
  transport.sendView({ version: 1 }, CLIP);
  const frame = { between: [], ...frameAt(99) };
  transport.listener.received({ type: "live", seat: 0, frame, feel: feelAt(5), aim_number: 4 });
  transport.listener.received({ type: "presence", seats: [2] } as Presence);
  expect([room.feel.value, room.presence.value?.seats]).toEqual([null, [2]]);
  await vi.advanceTimersByTimeAsync(CLIP_TIME);
  expect(room.feel.value?.aimNumber).toBe(4);
  expect(room.film.stacks.value[0]?.centre[0]).toBe(99);
});

test("the room hears that the latest view was seen, once there was time to read it", async () => {
  transport.sendView({ version: 1 });
  transport.sendView({ version: 2 });
  await vi.advanceTimersByTimeAsync(500);
  expect(transport.sent).toEqual([]);
  await vi.runAllTimersAsync();
  expect(transport.sent).toEqual([{ type: "seen", version: 2 }]);
});

test("a room that is closed shows and sends nothing more", async () => {
  transport.sendView({ version: 1 }, CLIP);
  transport.sendView({ version: 2 });
  room.close();
  await vi.runAllTimersAsync();
  expect([shown, transport.sent]).toEqual([[], []]);
});

test("of live frames that have piled up only the newest is felt, and none of the mat is lost", async () => {
  const felt: number[] = [];
  room.feel.subscribe((feel) => feel && felt.push(feel.aimNumber));
  for (let number = 1; number <= 50; number++) {
    const stacks = frameAt(number).stacks.map((stack) => ({ ...stack, discs: [number] }));
    const frame = { between: [], gone: [], stacks };
    transport.listener.received({
      type: "live",
      seat: 0,
      frame,
      feel: feelAt(5),
      aim_number: number,
    });
  }
  await vi.advanceTimersByTimeAsync(FRAME);
  expect(felt).toEqual([1, 50]);
  expect(room.film.stacks.value).toHaveLength(50);
});
