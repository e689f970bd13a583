import type { View } from "../../api/types";
import { isCrowded } from "../../fingers/crowding";
import { bearingTo, CENTRE, type Spot, spotOf } from "../../fingers/geometry";
import { t } from "../../i18n";
import type { Cursor } from "../../table/cursor";

/** As on a clock face lying on the mat, with 12 on the far side. */
const hourOf = (bearing: number) => ((Math.round((90 - bearing) / 30) % 12) + 12) % 12 || 12;

export function describeSpot(spot: Spot): string {
  const distance = Math.round(Math.hypot(spot.x, spot.y) / 10);
  return t("keys.said.spot", { hour: hourOf(bearingTo(CENTRE, spot)), distance });
}

/** What the keyboard is pointing at, for someone who cannot see the mat. */
export function describeCursor(view: View, cursor: Cursor): string {
  const [targets, target, grip] = [cursor.targets.value, cursor.target.value, cursor.grip.value];
  if (!target) return "";
  const { piece, stack } = target;
  const kind = piece.kind === "red" ? "base" : piece.kind;
  const name = t(`keys.said.${kind}`, {
    colour: piece.colour ? t(`colour.${piece.colour}`) : "",
    size: piece.stacks.flatMap(({ discs }) => discs).length,
  });
  const rank = t("keys.said.rank", { rank: targets.indexOf(target) + 1, of: targets.length });
  const sentences = [
    `${name}, ${rank}.`,
    describeSpot(cursor.carried.value?.spot.value ?? spotOf(stack)),
  ];
  if (grip?.kind === "lean") sentences.push(t("keys.said.side", { hour: hourOf(grip.bearing) }));
  if (grip && isCrowded(view, grip)) sentences.push(t("keys.said.crowded"));
  return sentences.join(" ");
}
