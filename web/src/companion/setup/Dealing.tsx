import { useEffect, useState } from "preact/hooks";
import { call } from "../../api/client";
import { Refusal } from "../../api/transport";
import { explain } from "../../i18n";
import { HouseRulesForm } from "../../rules/HouseRulesForm";
import { USUAL_RULES } from "../../screens/setup/draft";
import { complain } from "../../ui/Toast";
import { Button } from "../parts/Button";
import { CounterRow } from "../parts/Counter";
import { DealTiles } from "../parts/DealTiles";
import { Step } from "../parts/Step";
import { say } from "../text";
import type { Deal } from "../types";
import { draft, isVariant, openTable, revise } from "./draft";

function useDeal(players: number, discs: string): Deal | Refusal | null {
  const [answer, setAnswer] = useState<Deal | Refusal | null>(null);
  useEffect(() => {
    let latest = true;
    void call<Deal>("GET", `/deal?players=${players}&discs=${Number(discs)}`)
      .catch((refusal: Refusal) => refusal)
      .then((dealt) => latest && setAnswer(dealt));
    return () => {
      latest = false;
    };
  }, [players, discs]);
  return answer;
}

export function Dealing({ onBack }: { onBack(): void }) {
  const { players, discs, rules } = draft.value;
  const deal = useDeal(players, discs);
  const [opening, setOpening] = useState(false);

  async function submit(event: Event) {
    event.preventDefault();
    setOpening(true);
    try {
      await openTable();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      complain(error);
      setOpening(false);
      if (["bad_name", "name_taken"].includes(error.code)) onBack();
    }
  }

  return (
    <Step step="deal" variant={isVariant(players)} title={say("deal.title")}>
      <form class="real-form" onSubmit={submit}>
        <CounterRow
          label={say("deal.discs")}
          value={discs}
          onChange={(typed) => revise({ discs: typed })}
        />
        <DealTiles deal={deal instanceof Refusal ? null : deal} players={players} />
        {deal instanceof Refusal && (
          <p class="real-refusal" role="alert">
            {["bad_rule", "bad_request"].includes(deal.code) ? say("deal.range") : explain(deal)}
          </p>
        )}
        <HouseRulesForm
          players={players}
          rules={{ ...USUAL_RULES, ...rules }}
          withoutCounts
          onChange={(to) => revise({ rules: to })}
        />
        <button type="submit" class="button primary" disabled={opening}>
          {say("deal.done")}
        </button>
        <Button look="plain" onClick={onBack}>
          {say("back")}
        </Button>
      </form>
    </Step>
  );
}
