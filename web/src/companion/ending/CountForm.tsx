import type { ComponentChildren } from "preact";
import type { Problem, TableRules } from "../../api/types";
import { t } from "../../i18n";
import { COLOURS } from "../../rules/tables";
import { replacementKey } from "../../rules/words";
import { Form, Refused } from "../../ui/Form";
import { Counter, CounterRow } from "../parts/Counter";
import { fieldRefused, whyRefused } from "../refusals";
import { handsLabel, say } from "../text";
import { type Counts, handOf } from "./counts";

const indexOfName = (names: string[], name: string) =>
  names.findIndex((other) => other.toLowerCase() === name.toLowerCase());

interface Props {
  table: TableRules;
  names: string[];
  counts: Counts;
  /** Goes above a side's hand. */
  about?(side: number): ComponentChildren;
  /** Goes under the size of the set. */
  children?: ComponentChildren;
  /** The `name` of the first bet that is still to be given, where the form asks for bets. */
  missingBet?: string;
  send: string;
  onChange(counts: Counts): void;
  onSend(): Promise<unknown>;
}

/** What is on the mat and in the hands when play stops. */
export function CountForm({
  table,
  names,
  counts,
  about,
  children,
  missingBet,
  send,
  onChange,
  onSend,
}: Props) {
  const change = (to: Partial<Counts>) => onChange({ ...counts, ...to });
  const { variant } = table;
  const lostMeans = replacementKey(table, "companion", "lost_means");
  const outWord = say(variant ? "count.out" : "count.lost");

  function fieldOf(problem: Problem) {
    const empty = names.findLastIndex((_, side) => !counts.out[side] && handOf(counts, side) === 0);
    const fields: Record<string, string | undefined> = {
      bad_count_tower_of_one: COLOURS.find((colour) => Number(counts[colour]) === 1),
      bad_count_two_empty: `hand-${empty}`,
      bad_count_total: "discs",
      bad_count_first: "first",
      bad_count_bet: missingBet,
      name_taken: `name-${names.findLastIndex((name, side) => indexOfName(names, name) < side)}`,
    };
    return fields[problem.code] ?? fieldRefused(problem, counts.discs);
  }

  return (
    <Form
      class="real-form"
      values={[counts, names]}
      fieldOf={fieldOf}
      wordsFor={(refusal) => whyRefused(refusal, counts.discs)}
      onSubmit={onSend}
    >
      <div class="real-stack">
        {COLOURS.map((colour) => (
          <CounterRow
            key={colour}
            name={colour}
            label={say(`count.towers.${colour}`)}
            value={counts[colour]}
            onChange={(typed) => change({ [colour]: typed })}
          />
        ))}
      </div>
      <fieldset class="real-stack">
        <legend>{about ? say("play.players") : handsLabel(table)}</legend>
        {names.map((name, side) => (
          <div key={side} class="real-hand">
            {about?.(side)}
            <div class="real-row">
              <div>
                <bdi>{about ? say("count.hands") : name}</bdi>
                <label class="real-check">
                  <input
                    type="checkbox"
                    aria-label={say("count.out_of", { what: outWord, name })}
                    checked={counts.out[side]}
                    onChange={() => change({ out: counts.out.with(side, !counts.out[side]) })}
                  />
                  {outWord}
                </label>
              </div>
              <Counter
                name={`hand-${side}`}
                label={say("count.hand_of", { name })}
                disabled={counts.out[side]}
                value={counts.out[side] ? "" : (counts.hands[side] ?? "")}
                onChange={(typed) => change({ hands: counts.hands.with(side, typed) })}
              />
            </div>
            <Refused field={`hand-${side}`} />
          </div>
        ))}
        {!variant && <p class="faint">{lostMeans ? t(lostMeans) : say("count.lost_means")}</p>}
      </fieldset>
      <CounterRow
        name="discs"
        label={say("deal.discs")}
        value={counts.discs}
        onChange={(discs) => change({ discs })}
      />
      {children}
      <button type="submit" class="button primary">
        {send}
      </button>
    </Form>
  );
}
