import { t } from "../i18n";
import { links } from "../route";
import "../styles/invite.css";

/** On the site, it stands where a server would offer to bring in another device. */
export function NeedsHost() {
  return (
    <p class="needs-host muted">
      {t("invite.needs_host")} <a href={links.friends}>{t("home.friends")}</a>
    </p>
  );
}
