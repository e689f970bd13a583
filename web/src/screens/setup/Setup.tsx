import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { startGame } from "../../room/create";
import { Choice } from "../../ui/Choice";
import { Heading } from "../../ui/Heading";
import { attempt } from "../../ui/Toast";
import { TopBar } from "../../ui/TopBar";
import { draft, isVariant, revise, rulesOf, seatsOf } from "./draft";
import { HouseRulesForm } from "./HouseRulesForm";
import { SeatRow } from "./SeatRow";
import "../../styles/setup.css";

const PLAYER_COUNTS = [2, 3, 4, 5, 6];

function kindOfGame(players: number) {
  if (isVariant(players)) return "variant";
  return players === 2 ? "duel" : "teams";
}

export function Setup() {
  const { players, seats } = draft.value;
  const [starting, setStarting] = useState(false);

  async function start(event: Event) {
    event.preventDefault();
    setStarting(true);
    await attempt(() => startGame(seatsOf(draft.value), rulesOf(draft.value)));
    setStarting(false);
  }

  return (
    <div class="page">
      <TopBar />
      <main>
        <form class="setup" onSubmit={start}>
          <Heading>{t("setup.title")}</Heading>
          <Choice
            quiet
            look="tiles"
            legend={t("setup.how_many")}
            options={PLAYER_COUNTS}
            value={players}
            label={(count) => (
              <>
                <b>{count}</b>{" "}
                <small class={kindOfGame(count)}>
                  {t(`setup.kinds.${kindOfGame(count)}.name`)}
                </small>
              </>
            )}
            onChange={(count) => revise({ players: count })}
          />
          <p class="muted">{t(`setup.kinds.${kindOfGame(players)}.text`)}</p>
          <ol class="seat-rows">
            {seats.slice(0, players).map((values, seat) => (
              <SeatRow key={seat} seat={seat} values={values} />
            ))}
          </ol>
          <HouseRulesForm />
          <button type="submit" class="button primary" disabled={starting}>
            {t("setup.start")}
          </button>
        </form>
      </main>
    </div>
  );
}
