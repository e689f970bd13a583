import { api } from "../api/client";
import type { HouseRules, NewSeat } from "../api/types";
import { go, links } from "../route";
import { keepTokens } from "./tokens";

export interface Settings {
  players: number;
  rules: HouseRules;
  /** Seconds for a turn; 0 for no clock. */
  clock: number;
  /** Missing from settings that an older page kept. */
  aids?: boolean;
}

export const BOT = "steady";
export const BOT_NAMES = ["Gauss", "Tesla", "Curie", "Ampère", "Faraday", "Maxwell"];

/** Open a room in which this browser holds every person's seat, and go there. */
export async function startGame(
  seats: NewSeat[],
  rules: Partial<HouseRules>,
  aids = true,
): Promise<void> {
  const { code, token: host } = await api.createRoom(seats.length, rules, { aids });
  const tokens = [host];
  for (const seat of seats) {
    const { token } = await api.takeSeat(code, host, seat);
    if (token) tokens.push(token);
  }
  keepTokens(code, tokens);
  go(links.room(code));
}

/** Open a room for others to join, and go there. With no seat, this browser only hosts. */
export async function openTable(settings: Settings, seat: NewSeat | null): Promise<void> {
  const { players, rules, clock, aids } = settings;
  const { code, token: host } = await api.createRoom(players, rules, { clock, aids });
  const taken = seat && (await api.takeSeat(code, host, seat));
  // Hosting goes with the seat, so that the others see who the host is.
  if (taken) await api.act(code, host, { type: "hand_over", seat: taken.seat });
  keepTokens(code, [taken?.token ?? host]);
  go(links.room(code));
}
