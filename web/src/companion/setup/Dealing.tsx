import { useState } from "preact/hooks";
import { unlessRefused } from "../../api/answer";
import { Refusal } from "../../api/transport";
import { useTableRules } from "../../rules/answers";
import { HouseRulesForm } from "../../rules/HouseRulesForm";
import { usualTable } from "../../rules/tables";
import { complain } from "../../ui/Toast";
import { Button } from "../parts/Button";
import { CounterRow } from "../parts/Counter";
import { DealTiles } from "../parts/DealTiles";
import { Step } from "../parts/Step";
import { say, whyRefused } from "../text";
import { chosenRules, draft, NOT_ASKED, openTable, revise } from "./draft";

export function Dealing({ onBack }: { onBack(): void }) {
  const { players, discs, rules } = draft.value;
  const table = useTableRules(players, chosenRules(draft.value));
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
    <Step step="deal" variant={usualTable(players).variant} title={say("deal.title")}>
      <form class="real-form" onSubmit={submit}>
        <CounterRow
          label={say("deal.discs")}
          value={discs}
          onChange={(typed) => revise({ discs: typed })}
        />
        <DealTiles table={usualTable(players)} deal={unlessRefused(table)?.deal ?? null} />
        {table instanceof Refusal && (
          <p class="real-refusal" role="alert">
            {whyRefused(table, discs)}
          </p>
        )}
        <HouseRulesForm
          players={players}
          rules={rules}
          without={NOT_ASKED}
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
