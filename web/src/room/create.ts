import { api } from "../api/http";
import type { HouseRules, NewSeat } from "../api/types";
import { go, links } from "../route";
import { keepTokens } from "./tokens";

export const BOT = "steady";
export const BOT_NAMES = ["Gauss", "Tesla", "Curie", "Ampère", "Faraday", "Maxwell"];

/** Open a room in which this browser holds every person's seat, and go there. */
export async function startGame(seats: NewSeat[], rules: Partial<HouseRules>): Promise<void> {
  const { code, token: host } = await api.createRoom(seats.length, rules);
  const tokens = [host];
  for (const seat of seats) {
    const { token } = await api.takeSeat(code, host, seat);
    if (token) tokens.push(token);
  }
  keepTokens(code, tokens);
  go(links.room(code));
}
