import { useState } from "preact/hooks";
import type { HouseRules, View } from "../../api/types";
import { type Key, t } from "../../i18n";
import type { Settings } from "../../room/create";
import type { Room } from "../../room/room";
import { Dialog } from "../../ui/Dialog";
import { rulesOf, USUAL_RULES } from "../setup/draft";
import { kindOfGame } from "../setup/PlayerCount";
import { describeClock, SettingsFields } from "../setup/SettingsFields";

/** Only the rules that are not the usual ones need telling. */
function describeRules(rules: Partial<HouseRules>): string[] {
  return Object.entries(rules)
    .filter(([name, value]) => value !== USUAL_RULES[name as keyof HouseRules])
    .map(([name, value]) => {
      const say = (part = "") => t(`setup.rules.${name}${part}` as Key);
      return typeof value === "number"
        ? t("lobby.rule", { rule: say(), value })
        : t("lobby.rule", { rule: say(".label"), value: say(`.${value}`) });
    });
}

export function TableSettings({ room, view }: { room: Room; view: View }) {
  const [edited, setEdited] = useState<Settings | null>(null);
  const mayChange = view.you.host && view.seating_open;
  const edit = () =>
    setEdited({ players: view.seats, rules: view.rules, clock: view.clock, aids: view.aids });

  async function apply(event: Event) {
    event.preventDefault();
    if (!edited) return;
    if (await room.act(null, { type: "configure", ...edited, rules: rulesOf(edited) })) {
      setEdited(null);
    }
  }

  return (
    <div class="table-settings">
      <div>
        <p>
          {t(`setup.kinds.${kindOfGame(view.seats)}.name`)} · {describeClock(view.clock)} ·{" "}
          {t(view.aids ? "setup.aids.on" : "setup.aids.off")}
        </p>
        {describeRules(view.rules).map((line) => (
          <p key={line} class="faint">
            {line}
          </p>
        ))}
      </div>
      {mayChange && (
        <button type="button" class="button small" onClick={edit}>
          {t("lobby.settings")}
        </button>
      )}
      {mayChange && edited && (
        <Dialog title={t("lobby.settings")} onClose={() => setEdited(null)}>
          <form class="stack" onSubmit={apply}>
            <SettingsFields value={edited} onChange={setEdited} />
            <button type="submit" class="button primary">
              {t("lobby.apply")}
            </button>
          </form>
        </Dialog>
      )}
    </div>
  );
}
