import facts from "../../api/facts.json";
import { t } from "../../i18n";
import { DEFAULT_BOT } from "../../room/bots";
import { Choice } from "../../ui/Choice";
import { Refused } from "../../ui/Form";
import { BotSelect } from "./BotSelect";
import { defaultNames, draft, revise, type SeatDraft } from "./draft";
import { TremorSelect } from "./TremorSelect";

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
        name={`name-${seat}`}
        type="text"
        aria-label={t("setup.name_of", { number })}
        placeholder={defaultNames(draft.value)[seat]}
        maxLength={facts.longest_name}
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
      <div class="seat-selects">
        {values.bot && (
          <BotSelect
            label={t("setup.level_of", { number })}
            value={values.level ?? DEFAULT_BOT}
            onChange={(level) => change({ level })}
          />
        )}
        <TremorSelect
          label={t("setup.tremor_of", { number })}
          value={values.tremor}
          onChange={(tremor) => change({ tremor })}
        />
      </div>
      <Refused field={`name-${seat}`} />
    </li>
  );
}
