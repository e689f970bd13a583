import { useState } from "preact/hooks";
import type { Colour } from "../api/types";
import { t } from "../i18n";
import { Chip } from "../ui/Chip";
import { Choice } from "../ui/Choice";
import { Heading } from "../ui/Heading";

const COLOURS = ["white", "black"] as const;
const NUMBERS = [4, 5, 6] as const;
const POINTS_SHARED = 6;

export function BetForm(props: { name: string; onBet(colour: Colour, number: number): void }) {
  const [colour, setColour] = useState<Colour | null>(null);
  const [number, setNumber] = useState<(typeof NUMBERS)[number] | null>(null);
  const worth = (of: Colour) =>
    colour && number && `+${of === colour ? number : POINTS_SHARED - number}`;

  function submit(event: Event) {
    event.preventDefault();
    if (colour && number) props.onBet(colour, number);
  }

  return (
    <form class="card bet" onSubmit={submit}>
      <Heading>{t("bets.title", { name: props.name })}</Heading>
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
        options={NUMBERS}
        value={number}
        label={(option) => (
          <>
            <b>{option}</b> <small>{t(`bets.numbers.${option}`)}</small>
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
          <dd>−2</dd>
        </div>
      </dl>
      <button type="submit" class="button primary" disabled={!colour || !number}>
        {t("bets.confirm")}
      </button>
    </form>
  );
}
