import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Refusal } from "../../api/transport";
import type { TableRules } from "../../api/types";
import { t } from "../../i18n";
import { replacementKey } from "../../rules/words";
import { Counter, CounterRow } from "../parts/Counter";
import { handsLabel, say, whyRefused } from "../text";
import { COLOURS } from "../types";
import type { Counts } from "./counts";

interface Props {
  table: TableRules;
  names: string[];
  counts: Counts;
  /** Goes above a side's hand. */
  about?(side: number): ComponentChildren;
  /** Goes under the size of the set. */
  children?: ComponentChildren;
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
  send,
  onChange,
  onSend,
}: Props) {
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [sending, setSending] = useState(false);
  const change = (to: Partial<Counts>) => onChange({ ...counts, ...to });
  const { variant } = table;
  const lostMeans = replacementKey(table, "companion", "lost_means");
  const outWord = say(variant ? "count.out" : "count.lost");

  async function submit(event: Event) {
    event.preventDefault();
    setRefusal(null);
    setSending(true);
    try {
      await onSend();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setRefusal(error);
    } finally {
      setSending(false);
    }
  }

  return (
    <form class="real-form" onSubmit={submit}>
      <div class="real-stack">
        {COLOURS.map((colour) => (
          <CounterRow
            key={colour}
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
                label={say("count.hand_of", { name })}
                disabled={counts.out[side]}
                value={counts.out[side] ? "" : (counts.hands[side] ?? "")}
                onChange={(typed) => change({ hands: counts.hands.with(side, typed) })}
              />
            </div>
          </div>
        ))}
        {!variant && <p class="faint">{lostMeans ? t(lostMeans) : say("count.lost_means")}</p>}
      </fieldset>
      <CounterRow
        label={say("deal.discs")}
        value={counts.discs}
        onChange={(discs) => change({ discs })}
      />
      {children}
      {refusal && (
        <p class="real-refusal" role="alert">
          {whyRefused(refusal, counts.discs)}
        </p>
      )}
      <button type="submit" class="button primary" disabled={sending}>
        {send}
      </button>
    </form>
  );
}
