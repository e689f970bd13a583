import { t } from "../../i18n";
import { kindOfGame, PLAYER_COUNTS, usualTable } from "../../rules/tables";
import { Choice } from "../../ui/Choice";

const kindOf = (players: number) => kindOfGame(usualTable(players));

interface Props {
  value: number;
  /** Fewer, if some are to sit out. */
  seats: number;
  onChange(to: number): void;
}

export function PlayerCount({ value, seats, onChange }: Props) {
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
            <small class={kindOf(count)}>{t(`setup.kinds.${kindOf(count)}.name`)}</small>
          </>
        )}
        onChange={onChange}
      />
      <p class="muted">{t(`setup.kinds.${kindOf(seats)}.text`)}</p>
    </>
  );
}
