import { afterEach, expect, test, vi } from "vitest";
import { RoomSocket } from "../../src/api/socket";

afterEach(() => void vi.useRealTimers());

/** Every socket fails at once. */
function openFailing(server: { isUp: boolean }) {
  vi.useFakeTimers();
  const tried: unknown[] = [];
  class Failing {
    static OPEN = 1;
    onclose?: () => void;
    constructor() {
      tried.push(this);
      setTimeout(() => this.onclose?.());
    }
    close() {}
  }
  vi.stubGlobal("WebSocket", Failing);
  const listener = { received: vi.fn(), dropped: vi.fn(), failed: vi.fn() };
  const socket = new RoomSocket("ABC", [], listener, async () => server.isUp);
  socket.open();
  const causes = () => new Set(listener.dropped.mock.calls.map(([problem]) => problem?.code));
  return { socket, tried, causes };
}

test("no socket is tried, and no proxy blamed, while the server is down", async () => {
  const server = { isUp: false };
  const { socket, tried, causes } = openFailing(server);
  await vi.advanceTimersByTimeAsync(60_000);
  expect([tried.length, causes()]).toEqual([1, new Set([undefined])]);
  server.isUp = true;
  await vi.advanceTimersByTimeAsync(3000);
  expect(tried).toHaveLength(2);
  socket.close();
});

test("sockets that fail while the server answers are blamed on the line, until closed", async () => {
  const { socket, tried, causes } = openFailing({ isUp: true });
  await vi.advanceTimersByTimeAsync(2000);
  expect(causes()).toContain("socket_blocked");
  socket.close();
  const before = tried.length;
  await vi.advanceTimersByTimeAsync(60_000);
  expect(tried).toHaveLength(before);
});
