import facts from "../api/facts.json";
import type { Evening } from "../api/types";
import { describeCorrection } from "../scores/correction";
import { Icon } from "../ui/Icon";
import { say } from "./text";
import { championsOf, pointsText, progressOf } from "./words";
import "./evening.css";

const MISSED = facts.evening.missed_game;

/** How far the evening has got, who leads, and whatever explains the figures. */
export function Standings({ evening }: { evening: Evening }) {
  const { standings, champions, number, planned } = evening;
  const isBroken = standings.some((a) =>
    standings.some((b) => a.points === b.points && a.rank !== b.rank),
  );
  const notes = [
    standings.some(({ by_game }) => by_game.includes(null)) && say("missed", { points: MISSED }),
    isBroken && say("on_wins"),
    number > planned && say("uncounted"),
  ].filter(Boolean);
  return (
    <div class="standings" style={{ "--rows": standings.length }}>
      <p class="eyebrow">{progressOf(evening)}</p>
      {champions.length > 0 && (
        <h3 class="champions">
          <Icon name="crown" />
          {championsOf(evening)}
        </h3>
      )}
      <ol aria-label={say("standings")}>
        {standings.map((standing) => (
          <Row key={standing.name} evening={evening} standing={standing} />
        ))}
      </ol>
      {notes.length > 0 && <p class="faint">{notes.join(" ")}</p>}
    </div>
  );
}

function Row({ evening, standing }: { evening: Evening; standing: Evening["standings"][number] }) {
  const { name, rank, points, wins, by_game, present } = standing;
  const hasBegun = evening.games.length > 0;
  const isInPlay = evening.games.length < evening.number && evening.number <= evening.planned;
  const terms = by_game.map((each) => (each === null ? `(${MISSED})` : pointsText(each)));
  const details = [
    // After one game, its points are the total.
    (terms.length > 1 || by_game.includes(null)) && terms.join(" + "),
    wins > 0 && say("wins", { count: wins }),
    !present && say("left"),
    isInPlay && evening.waiting.includes(name) && say("resting"),
  ];
  return (
    <li class={hasBegun && rank === 1 ? "leads" : ""}>
      <span class="standing-rank">{hasBegun ? rank : "–"}</span>
      <span class="standing-who">
        <bdi>{name}</bdi> <small>{details.filter(Boolean).join(" · ")}</small>
      </span>{" "}
      <b>{pointsText(points)}</b> <span class="unseen">{say("points")}</span>
    </li>
  );
}

/** What was changed in each count that has been corrected. */
export function Corrections({ evening }: { evening: Evening }) {
  return (
    <>
      {evening.games.map(
        ({ number, result, corrected_from: was }) =>
          was && (
            <p key={number} class="corrected">
              {say("corrected", { number, text: describeCorrection(was, result) })}
            </p>
          ),
      )}
    </>
  );
}
