import { seatsFor } from "../../evening/choice";
import { t } from "../../i18n";
import { openTable } from "../../room/create";
import { RULE_REFUSALS } from "../../rules/refusals";
import { Form } from "../../ui/Form";
import { Heading } from "../../ui/Heading";
import { TopBar } from "../../ui/TopBar";
import { friendsDraft as settings } from "./friends-draft";
import { me } from "./me";
import { SeatFields } from "./SeatFields";
import { SettingsFields } from "./SettingsFields";

const HOST_ONLY = "host-only";

export function Friends() {
  const open = (pressed: HTMLElement | null) =>
    openTable(settings.value, pressed?.getAttribute("name") === HOST_ONLY ? null : me.value);
  return (
    <div class="page">
      <TopBar planned={{ players: seatsFor(settings.value), rules: settings.value.rules }} />
      <main>
        <Form class="setup" values={settings.value} onSubmit={open} {...RULE_REFUSALS}>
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
            <button type="submit" class="button primary">
              {t("lobby.open")}
            </button>
            <button type="submit" class="button" name={HOST_ONLY} formNoValidate>
              {t("lobby.host_only")}
            </button>
          </div>
        </Form>
      </main>
    </div>
  );
}
