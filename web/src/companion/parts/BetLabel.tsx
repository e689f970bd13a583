import { t } from "../../i18n";
import { Chip } from "../../ui/Chip";
import type { Bet } from "../types";

export const wordsFor = (bet: Bet) => `${bet.number} ${t(`colour.${bet.colour}`)}`;

export function BetLabel({ bet }: { bet: Bet }) {
  return (
    <>
      <Chip colour={bet.colour} /> {wordsFor(bet)}
    </>
  );
}
