import { api } from "../api/client";
import type { NewSeat } from "../api/types";
import { go, links } from "../route";
import { type ChosenRules, rulesFor } from "../rules/house-rules";
import { keepTokens } from "./tokens";

export interface Settings {
  players: number;
  rules: ChosenRules;
  /** Seconds for a turn; 0 for no clock. */
  clock: number;
  aids: boolean;
  by_feel: boolean;
}

/** Open a room in which this browser holds every person's seat, and go there. */
export async function startGame(
  seats: NewSeat[],
  rules: ChosenRules,
  options: Partial<Omit<Settings, "players" | "rules">> = {},
): Promise<void> {
  const { code, token: host } = await api.createRoom(
    seats.length,
    rulesFor(seats.length, rules),
    options,
  );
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
  const { players, rules, ...options } = settings;
  const { code, token: host } = await api.createRoom(players, rulesFor(players, rules), options);
  const taken = seat && (await api.takeSeat(code, host, seat));
  // Hosting goes with the seat, so that the others see who the host is.
  if (taken) await api.act(code, host, { type: "hand_over", seat: taken.seat });
  keepTokens(code, [taken?.token ?? host]);
  go(links.room(code));
}
