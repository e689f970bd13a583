import { useState } from "preact/hooks";
import type { NextGame as Plan } from "../api/types";
import { t } from "../i18n";
import { asChosen } from "../rules/editions";
import { HouseRulesForm } from "../rules/HouseRulesForm";
import { HouseRulesNotice } from "../rules/HouseRulesNotice";
import { type ChosenRules, everyRule, SCREEN_ONLY } from "../rules/house-rules";
import { RULE_REFUSALS } from "../rules/refusals";
import { kindOfGame, tableOf } from "../rules/tables";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { SitOutField } from "./EveningField";
import { say } from "./text";
import type { AtEvening } from "./types";
import { describeNext } from "./words";

/** Who plays next and by which rules, as the host has planned it so far. */
export function NextGame(at: AtEvening & { next: Plan }) {
  const { room, view, evening, next } = at;
  const { host } = view.you;
  const table = tableOf(next.seats.length, next);
  // The host is left the time to arrange things, but is not waited for in vain.
  const mayStart = host || (room.tokens.length > 0 && room.presence.value?.host_absent);
  return (
    <section class="next-game">
      <h3>{say("next.title")}</h3>
      <p role="status">
        {t(`setup.kinds.${kindOfGame(table)}.name`)}. {describeNext(next)}
      </p>
      {host && next.variant_seats !== null && (
        <SitOutField
          present={evening.chairs.length}
          seats={next.variant_seats}
          value={next.variant}
          onChange={(variant) => room.act(null, { type: "plan_game", variant })}
        />
      )}
      <HouseRulesNotice table={table} />
      <div class="evening-buttons">
        {host && <ChangeRules {...at} />}
        {mayStart && (
          <button type="button" class="button primary" onClick={() => room.rematch()}>
            {say("next.start", { number: evening.number + 1 })}
          </button>
        )}
      </div>
      {!mayStart && <p class="faint">{say("next.wait")}</p>}
    </section>
  );
}

function ChangeRules({ room, view, next }: AtEvening & { next: Plan }) {
  const [edited, setEdited] = useState<ChosenRules | null>(null);
  const players = next.seats.length;

  async function apply(rules: ChosenRules) {
    await room.request(null, { type: "plan_game", rules: everyRule(players, rules) });
    setEdited(null);
  }

  return (
    <>
      <button type="button" class="button" onClick={() => setEdited(asChosen(players, next.rules))}>
        {say("next.rules")}
      </button>
      {edited && (
        <Dialog title={say("next.rules")} onClose={() => setEdited(null)}>
          <Form class="evening" values={edited} onSubmit={() => apply(edited)} {...RULE_REFUSALS}>
            <HouseRulesForm
              unfolded
              players={players}
              rules={edited}
              without={view.mode === "companion" ? SCREEN_ONLY : []}
              onChange={setEdited}
            />
            <button type="submit" class="button primary">
              {t("lobby.apply")}
            </button>
          </Form>
        </Dialog>
      )}
    </>
  );
}
