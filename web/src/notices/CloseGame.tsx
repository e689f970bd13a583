import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Dialog } from "../ui/Dialog";
import type { AtRoom } from "./ClaimHost";

/** For the host alone, and not one who claimed the place. */
export function CloseGame({ room, view }: AtRoom) {
  const [asking, setAsking] = useState(false);
  if (!view.you.host || view.host_claimed || !view.saved) return null;
  return (
    <>
      <button type="button" class="tool" onClick={() => setAsking(true)}>
        {t("notices.close.open")}
      </button>
      {asking && (
        <Dialog title={t("notices.close.title")} onClose={() => setAsking(false)}>
          <p class="muted">{t("notices.close.warning")}</p>
          <div class="buttons">
            <button type="button" class="button" onClick={() => setAsking(false)}>
              {t("common.cancel")}
            </button>
            <button type="button" class="button danger" onClick={() => room.closeGame()}>
              {t("notices.close.confirm")}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
