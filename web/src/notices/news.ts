/** What a device must be told, in sentences. Each stays until it is dismissed or no longer true. */

import type { View } from "../api/types";
import { listOf, t } from "../i18n";
import { ownSeats, ownWaiting } from "../room/seats";
import { nameOf } from "../room/words";

export interface News {
  /** By which it is remembered as read. */
  key: string;
  text: string;
  offer?: "hosting" | "seat";
}

function ofTheServer(view: View, { index, kind, seat, discs }: View["notices"][number]): News[] {
  const [key, name] = [`${kind} ${index} ${seat}`, nameOf(view, seat)];
  const isOwn = seat !== null && view.you.seats.includes(seat);
  if (kind === "host_claimed") {
    if (view.you.host) return [{ key, text: t("notices.host_claimed_own") }];
    const offer = view.you.former_host ? "hosting" : undefined;
    return [{ key, text: t("notices.host_claimed", { name }), offer }];
  }
  if (kind === "host_returned") return view.you.host ? [] : [{ key, text: t(`notices.${kind}`) }];
  if (kind === "seat_recovered") {
    const isBetHidden = isOwn && view.players[seat]?.has_bet;
    return [
      { key, text: t(isBetHidden ? "notices.seat_recovered_own" : `notices.${kind}`, { name }) },
    ];
  }
  if (!isOwn) return [];
  if (kind === "timed_out" && discs > 0)
    return [{ key, text: t("notices.timed_out_with_discs", { name, count: discs }) }];
  const mayBetAgain = kind !== "timed_out" && view.phase === "betting";
  const sentences = [t(`notices.${kind}`, { name }), mayBetAgain && t("notices.may_bet_again")];
  return [{ key, text: sentences.filter(Boolean).join(" ") }];
}

/** Whoever resigned knows it. */
function eliminations(view: View): News[] {
  return ownSeats(view).flatMap((seat) => {
    if (view.players[seat]?.exit?.cause !== "red") return [];
    return [{ key: `out ${seat}`, text: t("notices.eliminated", { name: nameOf(view, seat) }) }];
  });
}

function whyWatching(view: View): News {
  const names = listOf(ownWaiting(view));
  if (names) return { key: "waiting", text: t("notices.sitting_out", { names }) };
  return { key: "full", text: t("notices.full"), offer: "seat" };
}

export function newsOf(view: View): News[] {
  if (view.phase === "over") return [];
  const { host, former_host } = view.you;
  const hasNoSeat = view.phase !== "lobby" && ownSeats(view).length === 0 && !host && !former_host;
  return [
    ...view.notices.flatMap((notice) => ofTheServer(view, notice)),
    ...eliminations(view),
    ...(hasNoSeat ? [whyWatching(view)] : []),
  ];
}
