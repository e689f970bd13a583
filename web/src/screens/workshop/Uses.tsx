/** Where the rules can be taken from here. */

import { sums } from "../../companion/ending/sums";
import { draft as realDraft } from "../../companion/setup/draft";
import { t } from "../../i18n";
import { links } from "../../route";
import { withVariant } from "../../rules/editions";
import type { ChosenRules } from "../../rules/house-rules";
import { type Planned, workshopLink } from "../../rules/rules-link";
import { ShareLink } from "../../ui/ShareLink";
import { ON_SITE } from "../../where";
import { draft } from "../setup/draft";
import { friendsDraft } from "../setup/friends-draft";
import { say } from "./text";

export function Uses({ players, rules }: Planned) {
  /** A form keeps its names and its set. */
  const fill =
    <Form extends { rules: ChosenRules }>(form: { value: Form }, size: Partial<Form>) =>
    () => {
      form.value = { ...form.value, ...size, rules: withVariant(form.value.rules, rules) };
    };
  return (
    <section class="uses">
      <h2>{say("use.title")}</h2>
      <div>
        <a class="button primary" href={links.setup} onClick={fill(draft, { players })}>
          {say("use.play")}
        </a>
        <nav class="buttons small" aria-label={say("use.elsewhere")}>
          {!ON_SITE && (
            <a class="button" href={links.friends} onClick={fill(friendsDraft, { players })}>
              {t("home.friends")}
            </a>
          )}
          <a class="button" href={links.companion} onClick={fill(realDraft, { players })}>
            {t("home.companion")}
          </a>
          <a class="button" href={links.calculator} onClick={fill(sums, { sides: players })}>
            {t("home.calculator")}
          </a>
          <a class="button" href={links.paper} onClick={fill(realDraft, { players })}>
            {say("use.print")}
          </a>
        </nav>
      </div>
      <ShareLink link={workshopLink({ players, rules })} label={say("use.link")}>
        <p class="muted">{say("use.about_link")}</p>
      </ShareLink>
    </section>
  );
}
