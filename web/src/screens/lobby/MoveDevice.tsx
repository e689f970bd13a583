import { useState } from "preact/hooks";
import { t } from "../../i18n";
import type { Room } from "../../room/room";
import { links } from "../../route";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { ShareLink } from "../../ui/ShareLink";
import { ON_SITE } from "../../where";

/** The link is as good as the seats themselves, so the warning comes first. */
export function MoveDevice({ room }: { room: Room }) {
  const [step, setStep] = useState<"closed" | "warned" | "shown">("closed");
  if (ON_SITE || room.tokens.length === 0) return null;
  return (
    <>
      <button type="button" class="button small" onClick={() => setStep("warned")}>
        <Icon name="phone" />
        {t("move.title")}
      </button>
      {step !== "closed" && (
        <Dialog title={t("move.title")} onClose={() => setStep("closed")}>
          <div class="stack move">
            <p class="muted">{t("move.how")}</p>
            <p class="caution">{t("move.warning")}</p>
            {step === "shown" ? (
              <ShareLink focused link={links.move(room.code, room.tokens)} label={t("move.link")} />
            ) : (
              <button type="button" class="button primary" onClick={() => setStep("shown")}>
                {t("move.show")}
              </button>
            )}
          </div>
        </Dialog>
      )}
    </>
  );
}
