import type { View } from "../api/types";
import { listOf } from "../i18n";

/** Whoever shares a hand: a player in the variant, a team in the base game. */
export function sidesOf({ players, variant }: View) {
  return players.slice(0, variant ? undefined : 2).map((player, side) => {
    const seats = [...players.keys()].filter((seat) => (variant ? seat : seat % 2) === side);
    return { ...player, seats, name: listOf(seats.map((seat) => players[seat]?.name ?? "")) };
  });
}
