import { unlessRefused } from "../../api/answer";
import { Refusal } from "../../api/transport";
import { seatsFor } from "../../evening/choice";
import { useTableRules } from "../../rules/answers";
import { HouseRulesForm } from "../../rules/HouseRulesForm";
import { usualTable } from "../../rules/tables";
import { Form } from "../../ui/Form";
import { Button } from "../parts/Button";
import { CounterRow } from "../parts/Counter";
import { DealTiles } from "../parts/DealTiles";
import { Step } from "../parts/Step";
import { fieldRefused, whyRefused } from "../refusals";
import { say } from "../text";
import { chosenRules, draft, NOT_ASKED, openTable, revise } from "./draft";

/** A name that is refused is sent back to the step that asked for it. */
export function Dealing({ onBack }: { onBack(refusal?: Refusal): void }) {
  const { discs, rules } = draft.value;
  const players = seatsFor(draft.value);
  const table = useTableRules(players, chosenRules(draft.value));

  const open = () =>
    openTable().catch((error) => {
      if (!(error instanceof Refusal && ["bad_name", "name_taken"].includes(error.code)))
        throw error;
      onBack(error);
    });

  return (
    <Step step="deal" variant={usualTable(players).variant} title={say("deal.title")}>
      <Form
        class="real-form"
        values={draft.value}
        fieldOf={(refusal) => fieldRefused(refusal, discs)}
        wordsFor={(refusal) => whyRefused(refusal, discs)}
        onSubmit={open}
      >
        <CounterRow
          name="discs"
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
        <button type="submit" class="button primary">
          {say("deal.done")}
        </button>
        <Button look="plain" onClick={() => onBack()}>
          {say("back")}
        </Button>
      </Form>
    </Step>
  );
}
