import { useState } from "preact/hooks";
import type { View } from "../../api/types";
import { gameOf } from "../../evening/game-of";
import { t } from "../../i18n";
import type { Settings } from "../../room/create";
import type { Room } from "../../room/room";
import { asChosen, ON_SCREEN } from "../../rules/editions";
import { HouseRulesNotice } from "../../rules/HouseRulesNotice";
import { everyRule } from "../../rules/house-rules";
import { RULE_REFUSALS } from "../../rules/refusals";
import { kindOfGame } from "../../rules/tables";
import { Dialog } from "../../ui/Dialog";
import { Form } from "../../ui/Form";
import { describeClock } from "../setup/ClockField";
import { difficultyOf } from "../setup/difficulty";
import { SettingsFields } from "../setup/SettingsFields";

export function TableSettings({ room, view }: { room: Room; view: View }) {
  const [edited, setEdited] = useState<Settings | null>(null);
  const mayChange = view.you.host && view.seating_open;
  const edit = () =>
    setEdited({
      players: view.seats,
      rules: asChosen(view.seats, view.rules, ON_SCREEN),
      clock: view.clock,
      aids: view.aids,
      by_feel: view.by_feel,
    });

  async function apply(settings: Settings) {
    const rules = everyRule(settings.players, settings.rules);
    await room.request(null, { type: "configure", ...settings, rules });
    setEdited(null);
  }

  return (
    <div class="table-settings">
      <div>
        <p>
          {view.evening && `${t("score.evening.game", gameOf(view.evening))} · `}
          {t(`setup.kinds.${kindOfGame(view)}.name`)} · {describeClock(view.clock)} ·{" "}
          {t(`setup.difficulty.${difficultyOf(view)}.name`)}
        </p>
        <HouseRulesNotice table={view} />
      </div>
      {mayChange && (
        <button type="button" class="button small" onClick={edit}>
          {t("lobby.settings")}
        </button>
      )}
      {mayChange && edited && (
        <Dialog title={t("lobby.settings")} onClose={() => setEdited(null)}>
          <Form class="stack" onSubmit={() => apply(edited)} {...RULE_REFUSALS}>
            <SettingsFields value={edited} onChange={setEdited} />
            <button type="submit" class="button primary">
              {t("lobby.apply")}
            </button>
          </Form>
        </Dialog>
      )}
    </div>
  );
}
