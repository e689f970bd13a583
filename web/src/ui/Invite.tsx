import { t } from "../i18n";
import { ON_SITE } from "../where";
import { NeedsHost } from "./NeedsHost";
import { ShareLink } from "./ShareLink";

/** The three ways into a room. `link` is the page's own, such as `links.room(code)`. */
export function Invite({ code, link }: { code: string; link: string }) {
  if (ON_SITE) return <NeedsHost />;
  return (
    <ShareLink link={link} label={t("invite.link")}>
      <p class="invite-code">
        <span class="eyebrow">{t("invite.code")}</span> <b translate={false}>{code}</b>
      </p>
    </ShareLink>
  );
}
