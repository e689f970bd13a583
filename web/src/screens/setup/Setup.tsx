import { eveningOf, seatsFor } from "../../evening/choice";
import { t } from "../../i18n";
import { startGame } from "../../room/create";
import { RULE_REFUSALS } from "../../rules/refusals";
import { Form } from "../../ui/Form";
import { Heading } from "../../ui/Heading";
import { TopBar } from "../../ui/TopBar";
import { draft, revise, seatsOf } from "./draft";
import { SeatRow } from "./SeatRow";
import { SettingsFields } from "./SettingsFields";

export function Setup() {
  const { players, seats, rules, clock, aids, by_feel } = draft.value;
  const options = { clock, aids, by_feel, ...eveningOf(draft.value) };
  const start = () => startGame(seatsOf(draft.value), rules, options, seatsFor(draft.value));
  return (
    <div class="page">
      <TopBar planned={{ players: seatsFor(draft.value), rules }} />
      <main>
        <Form class="setup" values={draft.value} onSubmit={start} {...RULE_REFUSALS}>
          <Heading>{t("setup.title")}</Heading>
          <SettingsFields value={draft.value} onChange={revise}>
            <ol class="seat-rows">
              {seats.slice(0, players).map((values, seat) => (
                <SeatRow key={seat} seat={seat} values={values} />
              ))}
            </ol>
          </SettingsFields>
          <button type="submit" class="button primary">
            {t("setup.start")}
          </button>
        </Form>
      </main>
    </div>
  );
}
