import { orRefusal } from "../api/answer";
import { api, PAGE_SET } from "../api/client";
import { Refusal } from "../api/transport";
import type { NewSeat, RoomCreated } from "../api/types";
import { type EveningChoice, eveningOf, seatsFor } from "../evening/choice";
import { go, links, unlessLeft } from "../route";
import { type ChosenRules, rulesFor } from "../rules/house-rules";
import { keepTokens } from "./tokens";

export interface Settings {
  players: number;
  rules: ChosenRules;
  /** Seconds for a turn; 0 for no clock. */
  clock: number;
  aids: boolean;
  by_feel: boolean;
  /** Left out where it is too late to choose. */
  evening?: EveningChoice;
}

/**
 * Fill a new room's first seats, and return the tokens, with the host's first. If a seat is
 * refused, the room is closed again, and the Refusal says which `seat`. At an evening,
 * those past the number of `places` wait for a later game.
 */
export async function fillSeats(
  room: RoomCreated,
  seats: NewSeat[],
  places = seats.length,
): Promise<string[]> {
  const tokens = [room.token];
  for (const [at, seat] of seats.entries()) {
    const enter = at < places ? api.takeSeat : api.joinEvening;
    const taken = await orRefusal(enter(room.code, room.token, seat));
    if (taken instanceof Refusal) {
      await orRefusal(api.closeRoom(room.code, room.token));
      throw Object.assign(taken, { seat: at });
    }
    if (taken.token) tokens.push(taken.token);
  }
  return tokens;
}

/** Open a room in which this browser holds every person's seat, and go there. */
export async function startGame(
  seats: NewSeat[],
  rules: ChosenRules,
  options: Parameters<typeof api.createRoom>[2] = {},
  places = seats.length,
): Promise<void> {
  const enter = unlessLeft(go);
  const room = await api.createRoom(places, rulesFor(places, rules), {
    ...PAGE_SET,
    ...options,
  });
  keepTokens(room.code, await fillSeats(room, seats, places));
  enter(links.room(room.code));
}

/** Open a room for others to join, and go there. With no seat, this browser only hosts. */
export async function openTable(settings: Settings, seat: NewSeat | null): Promise<void> {
  const { rules, clock, aids, by_feel } = settings;
  const [players, options] = [seatsFor(settings), { clock, aids, by_feel, ...eveningOf(settings) }];
  const room = await api.createRoom(players, rulesFor(players, rules), { ...PAGE_SET, ...options });
  const tokens = await fillSeats(room, seat ? [seat] : []);
  // Hosting goes with the seat, so that the others see who the host is.
  if (seat) await api.act(room.code, room.token, { type: "hand_over", seat: 0 });
  keepTokens(room.code, tokens.slice(-1));
  go(links.room(room.code));
}
