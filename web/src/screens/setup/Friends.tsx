import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { openTable } from "../../room/create";
import { PLAY, PLAYERS } from "../../rules/fields";
import { CHOSEN_RULES } from "../../rules/house-rules";
import { storedForm } from "../../storage";
import { Heading } from "../../ui/Heading";
import { attempt } from "../../ui/Toast";
import { TopBar } from "../../ui/TopBar";
import { me, SeatFields, type Sitter } from "./SeatFields";
import { SettingsFields } from "./SettingsFields";

const settings = storedForm("friends", {
  players: PLAYERS,
  rules: CHOSEN_RULES,
  ...PLAY,
});

export function Friends() {
  const [opening, setOpening] = useState(false);

  async function open(seat: Sitter | null) {
    setOpening(true);
    await attempt(() => openTable(settings.value, seat));
    setOpening(false);
  }

  function submit(event: Event) {
    event.preventDefault();
    void open(me.value);
  }

  return (
    <div class="page">
      <TopBar />
      <main>
        <form class="setup" onSubmit={submit}>
          <Heading>{t("home.friends")}</Heading>
          <SeatFields
            label={t("lobby.your_name")}
            value={me.value}
            onChange={(to) => {
              me.value = to;
            }}
          />
          <SettingsFields
            value={settings.value}
            onChange={(to) => {
              settings.value = to;
            }}
          />
          <div class="buttons">
            <button type="submit" class="button primary" disabled={opening}>
              {t("lobby.open")}
            </button>
            <button type="button" class="button" disabled={opening} onClick={() => open(null)}>
              {t("lobby.host_only")}
            </button>
          </div>
        </form>
      </main>
    </div>
  );
}
