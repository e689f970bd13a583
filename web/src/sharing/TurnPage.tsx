import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { links } from "../route";
import { Heading } from "../ui/Heading";
import { TopBar } from "../ui/TopBar";
import { GifButtons } from "./GifButtons";
import { TurnPlayer } from "./TurnPlayer";
import { say } from "./text";
import type { SharedTurn } from "./turn";
import { BadLink, unpackTurn } from "./turn-link";
import { rulesOfTurn } from "./turn-words";

/** Where a turn's link leads. It asks nothing of the server or of the engine. */
export function TurnPage({ packed }: { packed: string }) {
  const [turn, setTurn] = useState<SharedTurn | BadLink | null>(null);
  const [busy, setBusy] = useState(false);
  useEffect(() => void unpackTurn(packed).then(setTurn, setTurn), []);
  const discover = (
    <a class="button primary" href={links.home}>
      {say("turn.discover")}
    </a>
  );
  return (
    <div class="page">
      <TopBar />
      {turn && !(turn instanceof BadLink) ? (
        <main class="share turn-page">
          <Heading>{say("turn.heading", { number: turn.number })}</Heading>
          <TurnPlayer turn={turn} busy={busy} />
          <p class="faint">{rulesOfTurn(turn)}</p>
          <div class="share-buttons">
            {discover}
            <GifButtons turn={turn} onBusy={setBusy} />
          </div>
        </main>
      ) : (
        <main class="placeholder">
          <p role="status">
            {turn ? say(`turn.bad.${turn.reason}`, turn.figures) : t("common.loading")}
          </p>
          {turn && discover}
        </main>
      )}
    </div>
  );
}
