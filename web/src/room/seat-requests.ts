import { api } from "../api/client";
import type { SeatRequest } from "../api/types";
import type { RoomClient } from "./client";
import { honouredTokens } from "./tokens";

export async function askForSeat(room: RoomClient, seat: number): Promise<void> {
  room.remember({ asked: { seat, ...(await api.askForSeat(room.code, seat)) } });
}

/** One answer covers every seat of this device. */
export function answerForSeat(room: RoomClient, { seat, number }: SeatRequest, agree: boolean) {
  return api.answerForSeat(room.code, room.tokens.at(-1), seat, { number, agree });
}

/** The server is asked afresh, as the socket's news may be older than the request. */
export async function followOwnRequest(room: RoomClient): Promise<"open" | "granted" | "refused"> {
  const { asked } = room.memory.peek();
  if (!asked) return "open";
  const { seat_requests: open } = await api.presence(room.code);
  if (open.some(({ seat, number }) => seat === asked.seat && number === asked.number))
    return "open";
  const [token] = await honouredTokens(room.code, [asked.token]);
  if (token) room.addToken(token);
  room.remember({ asked: null });
  return token ? "granted" : "refused";
}
