/** Who is where, as far as a view tells. */

import type { Player, View } from "../api/types";

export const isPlayedByBot = (player?: Player) => Boolean(player?.bot || player?.stand_in);

export const ownSeats = (view: View) => view.you.seats.filter((seat) => seat !== null);

/** The people at this device who are at the evening, and have no seat in this game. */
export const ownWaiting = (view: View) => view.waiting_as.filter((name) => name !== null);

/** The seats of the people that the game is waiting for. */
export function awaitedSeats(view: View): number[] {
  const isDue = ({ may, has_bet }: Player) =>
    may.some((action) => (action === "bet" ? !has_bet : !["move_base", "resign"].includes(action)));
  return view.players.flatMap((player, seat) =>
    !isPlayedByBot(player) && isDue(player) ? [seat] : [],
  );
}

/** `tokens` are those that the view was made for. With a seat of null, the host's. */
export function tokenOf(view: View, tokens: string[], seat: number | null): string | undefined {
  const holder = seat ?? view.host_seat;
  if (holder !== null) return tokens[view.you.seats.indexOf(holder)];
  return view.you.host ? tokens[0] : undefined;
}

/** The tokens of freed seats and of a host who handed over, which a rematch would refuse. */
export function spentTokens(view: View, tokens: string[]): string[] {
  const host = view.you.former_host ? tokens[0] : tokenOf(view, tokens, null);
  const isNobodys = (index: number) => view.you.seats[index] === null && !view.waiting_as[index];
  return tokens.filter((token, index) => isNobodys(index) && token !== host);
}
