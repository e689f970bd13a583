import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { unlessRefused } from "../../api/answer";
import { api } from "../../api/client";
import type { ScoreBreakdown, TableRules, Tally } from "../../api/types";
import { eitherOf, t } from "../../i18n";
import { useTableRules } from "../../rules/answers";
import { HouseRulesForm } from "../../rules/HouseRulesForm";
import { rulesFor } from "../../rules/house-rules";
import { COLOURS, PLAYER_COUNTS, usualTable, VARIANT_COUNTS } from "../../rules/tables";
import { Choice } from "../../ui/Choice";
import { Refused } from "../../ui/Form";
import { Heading } from "../../ui/Heading";
import { wordsFor } from "../parts/BetLabel";
import { Button } from "../parts/Button";
import { Frame } from "../parts/Frame";
import { NameField } from "../parts/NameField";
import { defaultName, NOT_ASKED } from "../setup/draft";
import { say } from "../text";
import { CountForm } from "./CountForm";
import { handOf } from "./counts";
import { Results, winnersOf } from "./Results";
import { BLANK, SIDES, type Sums, sums } from "./sums";

const BASE_GAME_COUNTS = PLAYER_COUNTS.filter((players) => !VARIANT_COUNTS.includes(players));

const betsAt = ({ scoring }: TableRules) =>
  COLOURS.flatMap((colour) => scoring.stakes.map(({ number }) => ({ colour, number })));

function namesOf({ sides, names }: Sums): string[] {
  if (!usualTable(sides).variant) return COLOURS.map((colour) => t(`colour_title.${colour}`));
  return names.slice(0, sides).map((name, side) => name.trim() || defaultName(side));
}

/** Empty until it is chosen, and if that player has since left the form. */
const firstOf = ({ first, sides }: Sums) => (Number(first) < sides ? first : "");

function tallyOf(typed: Sums, table: TableRules): Tally {
  return {
    white: Number(typed.white),
    black: Number(typed.black),
    rules: rulesFor(typed.sides, { ...typed.rules, discs: Number(typed.discs) }),
    first: firstOf(typed) ? Number(typed.first) : null,
    players: namesOf(typed).map((name, side) => ({
      name,
      hand: handOf(typed, side),
      eliminated: typed.out[side],
      ...(table.variant
        ? { bet: betsAt(table)[Number(typed.bets[side] || -1)] }
        : { colour: COLOURS[side] }),
    })),
  };
}

export function Calculator() {
  const typed = sums.value;
  // Kept with the figures it answers, so that it never shows beside others.
  const [answer, setAnswer] = useState<{ to: Sums; breakdown: ScoreBreakdown } | null>(null);
  const change = (to: Partial<Sums>) => {
    sums.value = { ...typed, ...to };
  };
  const names = namesOf(typed);
  const ruled = unlessRefused(useTableRules(typed.sides, typed.rules));
  const table = ruled?.seats === typed.sides ? ruled : usualTable(typed.sides);
  const { variant } = table;

  async function score() {
    const breakdown = await api.score(tallyOf(typed, table));
    setAnswer({ to: typed, breakdown });
  }

  const nameAndBet = (side: number) => (
    <div class="real-row">
      <NameField
        name={`name-${side}`}
        label={t("setup.name_of", { number: side + 1 })}
        placeholder={defaultName(side)}
        value={typed.names[side] ?? ""}
        onInput={(name) => change({ names: typed.names.with(side, name) })}
      />
      <select
        name={`bet-${side}`}
        aria-label={say("sums.bet_of", { name: names[side] ?? "" })}
        value={typed.bets[side]}
        onChange={(event) => change({ bets: typed.bets.with(side, event.currentTarget.value) })}
      >
        <option value="">{say("sums.no_bet")}</option>
        {betsAt(table).map((bet, at) => (
          <option key={at} value={at}>
            {wordsFor(bet)}
          </option>
        ))}
      </select>
      <Refused field={`name-${side}`} />
      <Refused field={`bet-${side}`} />
    </div>
  );

  return (
    <Frame
      planned={{ players: typed.sides, rules: { ...typed.rules, discs: Number(typed.discs) } }}
    >
      <section class="real-column">
        <Heading>{say("calculator")}</Heading>
        <Choice
          quiet
          legend={t("setup.how_many")}
          options={SIDES}
          value={typed.sides}
          label={(players) =>
            usualTable(players).variant
              ? say("sums.players", { players })
              : eitherOf(BASE_GAME_COUNTS.map(String))
          }
          onChange={(sides) => change({ sides })}
        />
        <CountForm
          table={table}
          names={names}
          counts={typed}
          about={variant ? nameAndBet : undefined}
          missingBet={`bet-${typed.bets.findIndex((bet, side) => !bet && !typed.out[side])}`}
          send={say("sums.send")}
          onChange={change}
          onSend={score}
        >
          <HouseRulesForm
            players={typed.sides}
            rules={typed.rules}
            without={NOT_ASKED}
            onChange={(rules) => change({ rules })}
          />
          {Boolean(table.scoring.starts?.length) && (
            <div class="real-stack">
              <label class="field">
                {say("sums.first")}
                <select
                  name="first"
                  value={firstOf(typed)}
                  onChange={(event) => change({ first: event.currentTarget.value })}
                >
                  <option value="">{say("sums.no_first")}</option>
                  {names.map((name, side) => (
                    <option key={side} value={side}>
                      {name}
                    </option>
                  ))}
                </select>
              </label>
              <Refused field="first" />
              <p class="muted">{say("sums.seat_order")}</p>
            </div>
          )}
        </CountForm>
        {answer?.to === typed && <Answer table={table} breakdown={answer.breakdown} />}
        <Button look="plain" onClick={() => change(BLANK)}>
          {say("sums.clear")}
        </Button>
      </section>
    </Frame>
  );
}

function Answer({ table, breakdown }: { table: TableRules; breakdown: ScoreBreakdown }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView();
  }, [breakdown]);
  return (
    <>
      <h2 ref={heading} tabIndex={-1} class="real-winner">
        {winnersOf(breakdown)}
      </h2>
      <Results table={table} breakdown={breakdown} shown={breakdown.result.players.length} />
    </>
  );
}
