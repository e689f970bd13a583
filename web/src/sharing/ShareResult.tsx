/** The buttons that open a card. All else is fetched when one is pressed. */

import { useState } from "preact/hooks";
import type { View } from "../api/types";
import { t } from "../i18n";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { lazy } from "../ui/lazy";
import type { Card } from "./card";

const CardSheet = lazy(async () => (await import("./CardSheet")).CardSheet);

/** A card gives every bet away, so this is only for a screen that has revealed them all. */
export function ShareResult({ label, card }: { label: string; card: View | (() => Card) }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <Icon name="share" />
        {label}
      </button>
      {open && (
        <Dialog title={label} onClose={() => setOpen(false)}>
          <CardSheet source={card} />
        </Dialog>
      )}
    </>
  );
}

export function ShareGame({ view }: { view: View }) {
  return view.result && <ShareResult label={t("score.share")} card={view} />;
}
