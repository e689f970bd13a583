import { t } from "../../i18n";
import { sidesOf } from "../../room/sides";
import { nameOf } from "../../room/words";
import { COLOURS, kindOfGame } from "../../rules/tables";
import { Chip } from "../../ui/Chip";
import { handsLabel, say } from "../text";
import type { TableView } from "../types";

/** Who is still in and, if faults are told, the hands and towers. */
export function Standings({ view }: { view: TableView }) {
  const { tracking, counts_are_whole: whole } = view.companion;
  const counted = tracking === "faults";
  const playing = tracking === "none" ? -1 : (view.turn?.seat ?? -1);
  return (
    <div class="real-stack">
      {counted && <p class="eyebrow">{handsLabel(view)}</p>}
      {!counted && kindOfGame(view) === "teams" && <p class="eyebrow">{say("play.teams")}</p>}
      <ol class="real-seats" aria-label={say("play.players")}>
        {sidesOf(view).map(({ name, seats, hand, colour, eliminated }) => (
          <li key={name} class={eliminated ? "gone" : ""} aria-current={seats.includes(playing)}>
            {colour && <Chip colour={colour} />}
            <span class="real-side">
              {colour && <span class="unseen">{t(`colour_title.${colour}`)} </span>}
              {seats.map((seat) => (
                <bdi key={seat}>{nameOf(view, seat)}</bdi>
              ))}
            </span>
            {eliminated && <small>{say("play.out")}</small>}
            {!eliminated && counted && <b>{hand}</b>}
          </li>
        ))}
      </ol>
      {counted && (
        <p class="real-towers">
          {COLOURS.map((colour) => (
            <span key={colour}>
              <Chip colour={colour} /> {say(`count.towers.${colour}`)} <b>{view.towers[colour]}</b>
            </span>
          ))}
        </p>
      )}
      {counted && !whole && <p class="faint">{say("play.gaps")}</p>}
    </div>
  );
}
