import { afterEach, expect, test, vi } from "vitest";
import { Refusal } from "../../src/api/transport";
import { Table } from "../../src/companion/table";
import { heldRooms, keepTokens, tokensFor } from "../../src/room/tokens";
import { FakeTransport } from "../support/transport";

/** The companion's table is the room client with no mat to animate. */
function enter(tokens: string[], seats: (number | null)[], host = false) {
  const transport = new FakeTransport();
  keepTokens("ABC", tokens);
  const client = new Table("ABC");
  client.open();
  transport.sendView({ you: { host, seats } });
  return { transport, client };
}

afterEach(() => void vi.useRealTimers());

test("each action goes with the token of its seat, or the host's", async () => {
  const { transport, client } = enter(["host", "ada", "bo"], [null, 2, 0], true);
  for (const seat of [0, 2, null]) await client.act(seat, { type: "approve" });
  expect(transport.requests.map(({ token }) => token)).toEqual(["bo", "ada", "host"]);
  expect(transport.requests[0]).toMatchObject({ method: "POST", path: "/rooms/ABC/actions" });
});

test("an action with no answer is sent again under the same id", async () => {
  vi.useFakeTimers();
  const { transport, client } = enter(["ada"], [0]);
  transport.answers.push(new Refusal("unreachable", ""));
  const acted = client.act(0, { type: "approve" });
  await vi.advanceTimersByTimeAsync(1000);
  expect(await acted).toBe(true);
  const [first, second] = transport.requests;
  expect(first?.content).toHaveProperty("id");
  expect(second).toEqual(first);
});

test("a refused action is not sent again", async () => {
  const { transport, client } = enter(["ada"], [0]);
  transport.answers.push(new Refusal("host_only", ""));
  expect(await client.act(0, { type: "start" })).toBe(false);
  expect(transport.requests).toHaveLength(1);
});

test("a seat that is taken is remembered, and the connection speaks for it", async () => {
  const { transport, client } = enter(["ada"], [0]);
  transport.answers.push({ seat: 1, token: "bo" });
  await client.takeSeat({ name: "Bo" });
  expect(tokensFor("ABC")).toEqual(["ada", "bo"]);
  expect(transport.tokens).toEqual(["ada", "bo"]);
});

test("the token of a freed seat is dropped, and the others still find their seats", async () => {
  const { transport, client } = enter(["ada", "bo"], [null, 0]);
  expect([tokensFor("ABC"), transport.tokens]).toEqual([["bo"], ["bo"]]);
  await client.act(0, { type: "approve" });
  expect(transport.requests[0]?.token).toBe("bo");
});

test("a lost connection interrupts, and the next view mends it", () => {
  const { transport, client } = enter(["ada"], [0]);
  transport.listener.dropped();
  expect([client.connected.value, client.interruptions.value]).toEqual([false, 1]);
  transport.sendView({ you: { host: false, seats: [0] } });
  expect(client.connected.value).toBe(true);
});

test.each([
  ["no_such_room", 0],
  ["damaged_room", 1],
])("after %s, %i rooms are remembered", (code, rooms) => {
  const { transport, client } = enter(["ada"], [0]);
  transport.listener.failed({ code, message: "" });
  expect([client.failure.value?.code, transport.isOpen]).toEqual([code, false]);
  expect(heldRooms()).toHaveLength(rooms);
});

test.each([
  ["digital", "#/room/NEW"],
  ["companion", "#/real/room/NEW"],
] as const)("a rematch of a %s game keeps the seats, at %s", async (mode, link) => {
  const { transport, client } = enter(["ada"], [0]);
  transport.sendView({ mode, you: { host: false, seats: [0] } });
  transport.answers.push({ code: "NEW" });
  await client.rematch();
  expect([location.hash, tokensFor("NEW")]).toEqual([link, ["ada"]]);
});

test("a report counts once for each view, unless it was refused", async () => {
  const { transport, client } = enter(["ada"], [0]);
  transport.answers.push(new Refusal("conflict", ""));
  await client.report({ type: "leaned" });
  await Promise.all([client.report({ type: "leaned" }), client.report({ type: "leaned" })]);
  expect(transport.requests).toHaveLength(2);
});
