import type { View } from "../api/types";
import { listOf } from "../i18n";
import { onePerSide, seatsBySide } from "../rules/tables";
import { nameOf } from "./words";

export const namesOf = (view: View, seats: number[]) =>
  listOf(seats.map((seat) => nameOf(view, seat)));

/** Whoever shares a hand: a player in the variant, a team in the base game. */
export function sidesOf(view: View) {
  return onePerSide(view, view.players).map((player, side) => {
    const seats = seatsBySide(view)[side] ?? [];
    return { ...player, seats, name: namesOf(view, seats) };
  });
}
