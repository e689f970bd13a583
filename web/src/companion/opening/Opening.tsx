import * as v from "valibot";
import { t } from "../../i18n";
import { sidesOf } from "../../room/sides";
import { startGoesRound } from "../../room/words";
import { HouseRulesNotice } from "../../rules/HouseRulesNotice";
import { Choice } from "../../ui/Choice";
import { useBackButton } from "../back-button";
import { Button } from "../parts/Button";
import { DealTiles } from "../parts/DealTiles";
import { Step } from "../parts/Step";
import { Tracking } from "../parts/Tracking";
import { useStoredState } from "../stored-state";
import type { AtTable } from "../table";
import { say } from "../text";
import { BasesPicture, RedDisc } from "./pictures";

const STEPS = ["first", "bases", "red"] as const;

type Props = AtTable & { goTo(step: (typeof STEPS)[number]): void };

/** From the last bet to the first turn. Each phone reads at its own pace. */
export function Opening(at: AtTable) {
  const [step, goTo] = useStoredState("opening", v.picklist(STEPS), at.view.code, "first");
  useBackButton(STEPS.indexOf(step), (to) => goTo(STEPS[to] ?? "first"));
  const Screen = { first: First, bases: Bases, red: Red }[at.table.takesPart ? step : "bases"];
  return <Screen {...at} goTo={goTo} />;
}

function First({ table, view, goTo }: Props) {
  const { variant, players } = view;
  const sides = sidesOf(view);
  const white = sides.findIndex((side) => side.colour === "white");
  const name = players[view.drawn ?? -1]?.name ?? "";
  const title = variant ? say("first.title", { name }) : say("first.white_title");
  return (
    <Step step="first" variant={variant} title={title}>
      <p class="muted">
        {startGoesRound(view)
          ? say(variant ? "first.goes_round" : "first.white_goes_round", { name })
          : say(variant ? "first.locked" : "first.white_text")}
      </p>
      {/* The variant has shown them with the bets. */}
      {!variant && <HouseRulesNotice table={view} />}
      {!variant && (
        <Choice
          quiet
          look="tiles"
          legend={title}
          options={[...sides.keys()]}
          value={white}
          label={(side) => <bdi>{sides[side]?.name}</bdi>}
          onChange={(side) =>
            table.act(table.anySeat, { type: "name_white", seat: view.sides.indexOf(side) })
          }
        />
      )}
      <Tracking table={table} view={view} />
      <Button look="primary" disabled={!variant && white < 0} onClick={() => goTo("bases")}>
        {say("next")}
      </Button>
    </Step>
  );
}

function Bases({ table, view, goTo }: Props) {
  const { variant, odd_base: odd } = view;
  // In the base game the red disc is already down, and its face decides nothing more.
  const done = () => (variant ? goTo("red") : table.report({ type: "place_red" }));
  // A rematch skips the step that deals.
  const isRematch = view.players.some((player) => player.wins > 0);
  return (
    <Step step="bases" variant={variant} title={say("bases.title")}>
      <p class="muted">
        {say(variant ? "bases.variant" : "bases.base", { ...view.companion.mat.bases })}{" "}
        {odd && t(`bases.odd.${odd}`)}
      </p>
      <BasesPicture view={view} />
      {isRematch && <DealTiles table={view} />}
      {table.takesPart && (
        <>
          <Button look="primary" onClick={done}>
            {say("bases.done")}
          </Button>
          <Button look="plain" onClick={() => goTo("first")}>
            {say("back")}
          </Button>
        </>
      )}
    </Step>
  );
}

function Red({ table, goTo }: Props) {
  return (
    <Step step="red" variant title={say("red.title")}>
      <p class="muted">{say("red.text")}</p>
      <div class="real-faces" data-any-phone>
        {(["+", "-"] as const).map((face) => (
          <Button key={face} onClick={() => table.report({ type: "place_red", face })}>
            <RedDisc face={face} />
            {say(face === "+" ? "red.plus" : "red.minus")}
          </Button>
        ))}
      </div>
      <Button onClick={() => table.report({ type: "place_red" })}>{say("red.draw")}</Button>
      <Button look="plain" onClick={() => goTo("bases")}>
        {say("back")}
      </Button>
    </Step>
  );
}
