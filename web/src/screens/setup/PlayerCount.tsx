import { t } from "../../i18n";
import { Choice } from "../../ui/Choice";
import { isVariant } from "./draft";

const PLAYER_COUNTS = [2, 3, 4, 5, 6];

export function kindOfGame(players: number) {
  if (isVariant(players)) return "variant";
  return players === 2 ? "duel" : "teams";
}

export function PlayerCount({ value, onChange }: { value: number; onChange(to: number): void }) {
  return (
    <>
      <Choice
        look="tiles"
        legend={t("setup.how_many")}
        options={PLAYER_COUNTS}
        value={value}
        label={(count) => (
          <>
            <b>{count}</b>{" "}
            <small class={kindOfGame(count)}>{t(`setup.kinds.${kindOfGame(count)}.name`)}</small>
          </>
        )}
        onChange={onChange}
      />
      <p class="muted">{t(`setup.kinds.${kindOfGame(value)}.text`)}</p>
    </>
  );
}
