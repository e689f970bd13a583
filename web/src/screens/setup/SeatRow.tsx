import { t } from "../../i18n";
import { Choice } from "../../ui/Choice";
import { defaultName, draft, revise, type SeatDraft } from "./draft";

const TREMORS = { none: 0, slight: 0.5, normal: 1, shaky: 2, wild: 4 };
const LONGEST_NAME = 40;

export function SeatRow({ seat, values }: { seat: number; values: SeatDraft }) {
  const number = seat + 1;
  const change = (to: Partial<SeatDraft>) =>
    revise({
      seats: draft.value.seats.map((each, at) => (at === seat ? { ...each, ...to } : each)),
    });
  return (
    <li class="seat-row">
      <span class="seat-number" aria-hidden="true">
        {number}
      </span>
      <input
        type="text"
        aria-label={t("setup.name_of", { number })}
        placeholder={defaultName(values, seat)}
        maxLength={LONGEST_NAME}
        autocomplete="off"
        value={values.name}
        onInput={(event) => change({ name: event.currentTarget.value })}
      />
      <Choice
        quiet
        legend={t("setup.who", { number })}
        options={[false, true]}
        value={values.bot}
        label={(bot) => t(bot ? "common.bot" : "setup.person")}
        onChange={(bot) => change({ bot })}
      />
      <select
        aria-label={t("setup.tremor_of", { number })}
        value={values.tremor}
        onChange={(event) => change({ tremor: Number(event.currentTarget.value) })}
      >
        {(Object.keys(TREMORS) as (keyof typeof TREMORS)[]).map((level) => (
          <option key={level} value={TREMORS[level]}>
            {t(`setup.tremor.${level}`)}
          </option>
        ))}
      </select>
    </li>
  );
}
