import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { startGame } from "../../room/create";
import { Heading } from "../../ui/Heading";
import { attempt } from "../../ui/Toast";
import { TopBar } from "../../ui/TopBar";
import { draft, revise, seatsOf } from "./draft";
import { SeatRow } from "./SeatRow";
import { SettingsFields } from "./SettingsFields";

export function Setup() {
  const { players, seats, rules, clock, aids, by_feel } = draft.value;
  const [starting, setStarting] = useState(false);

  async function start(event: Event) {
    event.preventDefault();
    setStarting(true);
    await attempt(() => startGame(seatsOf(draft.value), rules, { clock, aids, by_feel }));
    setStarting(false);
  }

  return (
    <div class="page">
      <TopBar />
      <main>
        <form class="setup" onSubmit={start}>
          <Heading>{t("setup.title")}</Heading>
          <SettingsFields value={draft.value} onChange={revise}>
            <ol class="seat-rows">
              {seats.slice(0, players).map((values, seat) => (
                <SeatRow key={seat} seat={seat} values={values} />
              ))}
            </ol>
          </SettingsFields>
          <button type="submit" class="button primary" disabled={starting}>
            {t("setup.start")}
          </button>
        </form>
      </main>
    </div>
  );
}
