import { afterEach, expect, test, vi } from "vitest";
import { Refusal } from "../../src/api/transport";
import type { Player } from "../../src/api/types";
import { RoomClient } from "../../src/room/client";
import { startGame } from "../../src/room/create";
import { lookUp } from "../../src/room/held-games";
import { heldRooms, keepTokens, tokensFor } from "../../src/room/tokens";
import { typedRoom } from "../../src/route";
import { save } from "../../src/storage";
import { FakeTransport } from "../support/transport";

afterEach(() => void vi.useRealTimers());

const players = [{ name: "Ada" }, { name: "Ben" }] as Player[];

function seatedAsBen() {
  const transport = new FakeTransport();
  keepTokens("ABC", ["ben"]);
  const client = new RoomClient("ABC");
  transport.sendView({ saved: true, players, you: { seats: [1] } });
  return { transport, client };
}

test("a seat whose answer is lost is asked for again under the same id", async () => {
  vi.useFakeTimers();
  const { transport, client } = seatedAsBen();
  transport.answers.push(new Refusal("unreachable", ""), { seat: 2, token: "cy" });
  const sitting = client.sit({ name: "Cy" });
  await vi.advanceTimersByTimeAsync(1000);
  await sitting;
  expect(transport.requests[0]?.content).toHaveProperty("id");
  expect(transport.requests[1]).toEqual(transport.requests[0]);
  expect(tokensFor("ABC")).toEqual(["ben", "cy"]);
});

test("the same action is not sent again while its answer is awaited", async () => {
  const { transport, client } = seatedAsBen();
  await Promise.all([client.act(1, { type: "approve" }), client.act(1, { type: "approve" })]);
  expect(transport.requests).toHaveLength(1);
  await client.act(1, { type: "approve" });
  expect(transport.requests).toHaveLength(2);
});

test("a seat that was freed while the page was closed is remembered as freed", () => {
  const { transport } = seatedAsBen();
  new RoomClient("ABC");
  transport.sendView({ saved: true, players: players.slice(0, 1), you: { seats: [null] } });
  expect(new RoomClient("ABC").memory.value.freed).toEqual(["Ben"]);
});

test("leaving a seat is not news", async () => {
  const { transport, client } = seatedAsBen();
  await client.act(1, { type: "leave" });
  transport.sendView({ saved: true, players: players.slice(0, 1), you: { seats: [null] } });
  expect(client.memory.value.freed).toEqual([]);
});

test("a host with no seat keeps the token that takes hosting back", () => {
  const transport = new FakeTransport();
  keepTokens("ABC", ["host"]);
  new RoomClient("ABC");
  transport.sendView({ host_seat: 1, players, you: { former_host: true, seats: [null] } });
  expect(tokensFor("ABC")).toEqual(["host"]);
});

test("a refused name leaves no room behind, and says whose it was", async () => {
  const transport = new FakeTransport();
  transport.answers.push({ code: "ABC", token: "host" }, {}, new Refusal("name_taken", ""));
  const seats = [{ name: "Tesla" }, { name: "Tesla", bot: "steady" }];
  await expect(startGame(seats, {})).rejects.toMatchObject({ code: "name_taken", seat: 1 });
  expect(transport.requests.at(-1)).toMatchObject({ method: "DELETE", token: "host" });
  expect(heldRooms()).toEqual([]);
});

test("a room is dated when it is first kept, and one that the release kept never is", () => {
  save("rooms", [{ code: "OLD", tokens: ["a"] }]);
  vi.setSystemTime(1000);
  keepTokens("NEW", ["b"]);
  vi.setSystemTime(2000);
  for (const code of ["OLD", "NEW"]) keepTokens(code, ["c"]);
  expect(heldRooms().map(({ date }) => date)).toEqual([1000, undefined]);
});

test("rematches that were never opened here are listed, the latest first", async () => {
  const transport = new FakeTransport();
  transport.answers.push({ code: "A", rematch: "B" }, { code: "B", rematch: "C" }, { code: "C" });
  const games = await lookUp({ code: "A", tokens: ["ben"], date: undefined });
  expect(games.map(({ view }) => view.code)).toEqual(["C", "B", "A"]);
  expect(tokensFor("C")).toEqual(["ben"]);
});

test.each([
  ["bcd fgh", []],
  ["http://home:8000/#/real/room/BCDFGH", []],
  [" http://home:8000/#/room/BCDFGH/seats/a-B.c_D ", ["a-B", "c_D"]],
])("%s can be typed to join", (typed, brought) => {
  expect(typedRoom(typed)).toEqual({ code: "BCDFGH", brought });
});

test("at an evening, whoever sits out keeps their token, and whoever has left does not", () => {
  const transport = new FakeTransport();
  keepTokens("ABC", ["ben", "cy", "di"]);
  new RoomClient("ABC");
  const you = { seats: [1, null, null] };
  transport.sendView({ players, you, waiting_as: [null, "Cy", null] });
  expect(tokensFor("ABC")).toEqual(["ben", "cy"]);
});

test("a spare screen takes up none of this browser's seats", () => {
  const transport = new FakeTransport();
  keepTokens("OLD", ["ben"]);
  new RoomClient("ABC", [], true);
  transport.sendView({ players });
  expect(transport.requests).toEqual([]);
});
