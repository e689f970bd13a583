import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Colour, TableRules } from "../api/types";
import { hasText, t } from "../i18n";
import { HouseRulesNotice } from "../rules/HouseRulesNotice";
import { COLOURS } from "../rules/tables";
import { Chip } from "../ui/Chip";
import { Choice } from "../ui/Choice";
import { Heading } from "../ui/Heading";
import { signed } from "./words";

interface Props {
  table: TableRules;
  name: string;
  /** In place of the notice of the table's rules. */
  rules?: ComponentChildren;
  onBet(colour: Colour, number: number): void;
}

const gain = (points: number) => (points < 0 ? signed(points) : `+${points}`);

function nicknameOf(number: number): string {
  const key = `bets.numbers.${number}`;
  return hasText(key) ? t(key) : "";
}

export function BetForm({ table, name, rules, onBet }: Props) {
  const { stakes, hand_cost } = table.scoring;
  const [colour, setColour] = useState<Colour | null>(null);
  const [number, setNumber] = useState<number | null>(null);
  const stake = stakes.find((each) => each.number === number);
  const worth = (of: Colour) => colour && stake && gain(of === colour ? stake.own : stake.other);

  function submit(event: Event) {
    event.preventDefault();
    if (colour && stake) onBet(colour, stake.number);
  }

  return (
    <form class="card bet" onSubmit={submit}>
      <Heading>{t("bets.title", { name })}</Heading>
      {rules ?? <HouseRulesNotice table={table} />}
      <p class="muted">{t("bets.meaning")}</p>
      <Choice
        quiet
        look="tiles"
        legend={t("bets.colour")}
        options={COLOURS}
        value={colour}
        label={(option) => (
          <>
            <Chip colour={option} />
            {t(`colour_title.${option}`)}
          </>
        )}
        onChange={setColour}
      />
      <Choice
        quiet
        look="tiles"
        legend={t("bets.number")}
        options={stakes.map((each) => each.number)}
        value={number}
        label={(option) => (
          <>
            <b>{option}</b> <small>{nicknameOf(option)}</small>
          </>
        )}
        onChange={setNumber}
      />
      <dl class="worth" aria-live="polite">
        {COLOURS.map((of) => (
          <div key={of}>
            <dt>{t(`bets.worth.${of}`)}</dt>
            <dd>{worth(of) ?? "?"}</dd>
          </div>
        ))}
        <div>
          <dt>{t("bets.worth.hand")}</dt>
          <dd>{signed(-hand_cost)}</dd>
        </div>
        {stakes.some(({ price }) => price) && (
          <div>
            <dt>{t("bets.worth.price")}</dt>
            <dd>{stake ? signed(-(stake.price ?? 0)) : "?"}</dd>
          </div>
        )}
      </dl>
      <button type="submit" class="button primary" disabled={!colour || !stake}>
        {t("bets.confirm")}
      </button>
    </form>
  );
}
