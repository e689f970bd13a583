import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { startGame } from "../../room/create";
import { HouseRulesForm } from "../../rules/HouseRulesForm";
import { Heading } from "../../ui/Heading";
import { attempt } from "../../ui/Toast";
import { TopBar } from "../../ui/TopBar";
import { AidsField } from "./AidsField";
import { draft, revise, seatsOf } from "./draft";
import { PlayerCount } from "./PlayerCount";
import { SeatRow } from "./SeatRow";
import "../../styles/setup.css";

export function Setup() {
  const { players, seats, rules, aids } = draft.value;
  const [starting, setStarting] = useState(false);

  async function start(event: Event) {
    event.preventDefault();
    setStarting(true);
    await attempt(() => startGame(seatsOf(draft.value), rules, aids));
    setStarting(false);
  }

  return (
    <div class="page">
      <TopBar />
      <main>
        <form class="setup" onSubmit={start}>
          <Heading>{t("setup.title")}</Heading>
          <PlayerCount value={players} onChange={(count) => revise({ players: count })} />
          <ol class="seat-rows">
            {seats.slice(0, players).map((values, seat) => (
              <SeatRow key={seat} seat={seat} values={values} />
            ))}
          </ol>
          <AidsField value={aids} onChange={(to) => revise({ aids: to })} />
          <HouseRulesForm
            players={players}
            rules={rules}
            onChange={(to) => revise({ rules: to })}
          />
          <button type="submit" class="button primary" disabled={starting}>
            {t("setup.start")}
          </button>
        </form>
      </main>
    </div>
  );
}
