import { useEffect, useState } from "preact/hooks";
import { api } from "../api/client";
import { Refusal } from "../api/transport";
import { t } from "../i18n";
import { adoptTokens, tokensFor } from "../room/tokens";
import { links, redirect } from "../route";
import { lazy } from "../ui/lazy";
import { attempt } from "../ui/Toast";

const RoomScreen = lazy(async () => (await import("./room/RoomScreen")).RoomScreen);

/** Finds out what kind of room this is before any of the table's code is fetched. */
export function RoomLoader({ code, brought }: { code: string; brought: string[] }) {
  const [open, setOpen] = useState(false);

  useEffect(() => {
    let here = true;
    async function enter() {
      if (brought.length > 0) await attempt(() => adoptTokens(code, brought));
      // A refusal is left to the room's socket, which explains it or keeps trying.
      const view = await api.view(code, tokensFor(code)[0]).catch((error) => {
        if (!(error instanceof Refusal)) throw error;
      });
      if (!here) return;
      if (view?.mode === "companion") redirect(links.companionRoom(code));
      else setOpen(true);
    }
    void enter();
    return () => {
      here = false;
    };
  }, [code]);

  if (open) return <RoomScreen code={code} />;
  return (
    <p class="placeholder" role="status">
      {t("play.connecting")}
    </p>
  );
}
