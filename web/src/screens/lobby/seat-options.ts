import type { Action, Player, View } from "../../api/types";
import { DEFAULT_BOT } from "../../room/bots";

export interface SeatOption {
  name: "up" | "down" | "hand_over" | "stand_in" | "take_back" | "leave" | "unseat";
  /** The seat that acts; null for the host. */
  by: number | null;
  action: Action;
}

/** What this device can offer to do about a seat. The server has the last word. */
export function seatOptions(
  view: View,
  player: Player,
  seat: number,
  mayReplace: boolean,
): SeatOption[] {
  const { host } = view.you;
  const [open, own] = [view.seating_open, view.you.seats.includes(seat)];
  const hosts = view.host_seat === seat;
  const underWay = !["lobby", "over"].includes(view.phase) && !player.eliminated;
  const swapWith = (other: number): Action => ({
    type: "reorder",
    order: view.players.map((_, at) => (at === seat ? other : at === other ? seat : at)),
  });
  const options: (SeatOption | false)[] = [
    host && open && seat > 0 && { name: "up", by: null, action: swapWith(seat - 1) },
    host &&
      open &&
      seat < view.players.length - 1 && { name: "down", by: null, action: swapWith(seat + 1) },
    host &&
      !player.bot &&
      !own && { name: "hand_over", by: null, action: { type: "hand_over", seat } },
    mayReplace &&
      underWay &&
      !player.bot &&
      !player.stand_in && {
        name: "stand_in",
        by: null,
        action: { type: "stand_in", seat, bot: DEFAULT_BOT },
      },
    own &&
      player.stand_in !== null && { name: "take_back", by: seat, action: { type: "take_back" } },
    own && open && !hosts && { name: "leave", by: seat, action: { type: "leave" } },
    mayReplace && open && !own && { name: "unseat", by: null, action: { type: "unseat", seat } },
  ];
  return options.filter((option) => option !== false);
}
