import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { call } from "../../api/client";
import { t } from "../../i18n";
import { preference } from "../../storage";
import { Choice } from "../../ui/Choice";
import { Heading } from "../../ui/Heading";
import { wordsFor } from "../parts/BetLabel";
import { Button } from "../parts/Button";
import { Frame } from "../parts/Frame";
import { NameField } from "../parts/NameField";
import { defaultName, isVariant } from "../setup/draft";
import { say } from "../text";
import { COLOURS, type ScoreBreakdown, type Tally } from "../types";
import { CountForm, type Counts, handOf } from "./CountForm";
import { Results, winnersOf } from "./Results";

/** The base game is scored as its two sides, however many play. */
const SIDES = [3, 5, 2];
const BETS = COLOURS.flatMap((colour) => [4, 5, 6].map((number) => ({ colour, number })));

const five = <T,>(value: T) => Array<T>(5).fill(value);
const BLANK = { white: "", black: "", hands: five(""), out: five(false), bets: five("") };

interface Sums extends Counts {
  sides: number;
  names: string[];
  /** Indexes of BETS. */
  bets: string[];
}

const sums = preference<Sums>("companion.sums", {
  sides: 3,
  names: five(""),
  discs: "52",
  ...BLANK,
});

function namesOf({ sides, names }: Sums): string[] {
  if (!isVariant(sides)) return COLOURS.map((colour) => t(`colour_title.${colour}`));
  return names.slice(0, sides).map((name, side) => name.trim() || defaultName(side));
}

function tallyOf(typed: Sums): Tally {
  return {
    white: Number(typed.white),
    black: Number(typed.black),
    discs: Number(typed.discs),
    players: namesOf(typed).map((name, side) => ({
      name,
      hand: handOf(typed, side),
      eliminated: typed.out[side],
      ...(isVariant(typed.sides)
        ? { bet: BETS[Number(typed.bets[side] || -1)] }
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
  const variant = isVariant(typed.sides);

  async function score() {
    const breakdown = await call<ScoreBreakdown>("POST", "/score", undefined, tallyOf(typed));
    setAnswer({ to: typed, breakdown });
  }

  const nameAndBet = (side: number) => (
    <div class="real-row">
      <NameField
        label={t("setup.name_of", { number: side + 1 })}
        placeholder={defaultName(side)}
        value={typed.names[side] ?? ""}
        onInput={(name) => change({ names: typed.names.with(side, name) })}
      />
      <select
        aria-label={say("sums.bet_of", { name: names[side] ?? "" })}
        value={typed.bets[side]}
        onChange={(event) => change({ bets: typed.bets.with(side, event.currentTarget.value) })}
      >
        <option value="">{say("sums.no_bet")}</option>
        {BETS.map((bet, at) => (
          <option key={at} value={at}>
            {wordsFor(bet)}
          </option>
        ))}
      </select>
    </div>
  );

  return (
    <Frame>
      <section class="real-column">
        <Heading>{say("calculator")}</Heading>
        <Choice
          quiet
          legend={t("setup.how_many")}
          options={SIDES}
          value={typed.sides}
          label={(players) =>
            isVariant(players) ? say("sums.players", { players }) : say("sums.base")
          }
          onChange={(sides) => change({ sides })}
        />
        <CountForm
          variant={variant}
          names={names}
          counts={typed}
          about={variant ? nameAndBet : undefined}
          send={say("sums.send")}
          onChange={change}
          onSend={score}
        />
        {answer?.to === typed && <Answer breakdown={answer.breakdown} />}
        <Button look="plain" onClick={() => change(BLANK)}>
          {say("sums.clear")}
        </Button>
      </section>
    </Frame>
  );
}

function Answer({ breakdown }: { breakdown: ScoreBreakdown }) {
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
      <Results breakdown={breakdown} shown={breakdown.result.players.length} />
    </>
  );
}
