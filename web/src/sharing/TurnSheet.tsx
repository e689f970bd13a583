import { useEffect, useState } from "preact/hooks";
import { useAnswer } from "../api/answer";
import { Refusal } from "../api/transport";
import type { View } from "../api/types";
import { explain, t } from "../i18n";
import { links } from "../route";
import { useAddress } from "../ui/address";
import { ON_SITE } from "../where";
import { CopyField, SendButton } from "./buttons";
import { GifButtons } from "./GifButtons";
import { TurnPlayer } from "./TurnPlayer";
import { say } from "./text";
import { filmTurn, type SharedTurn, type TurnSource } from "./turn";
import { BadLink, packTurn } from "./turn-link";

export function TurnSheet(props: { view: View; source: TurnSource; step: number }) {
  const turn = useAnswer(props.step, (step) => filmTurn(props.view, props.source, step));
  if (turn && !(turn instanceof Refusal)) return <Ways turn={turn} />;
  return (
    <p class="placeholder" role="status">
      {turn ? explain(turn) : t("common.loading")}
    </p>
  );
}

function Ways({ turn }: { turn: SharedTurn }) {
  const [busy, setBusy] = useState(false);
  const [packed, setPacked] = useState<string | BadLink | null>(null);
  useEffect(() => void packTurn(turn).then(setPacked, setPacked), [turn]);
  const address = useAddress();
  // A site may be in a folder, and a server may know of a better name than localhost.
  const home = address === null ? location.href : address;
  const url = home && typeof packed === "string" && new URL(links.turn(packed), home).href;
  return (
    <div class="share">
      <TurnPlayer turn={turn} busy={busy} />
      <div class="share-buttons">
        <GifButtons turn={turn} onBusy={setBusy} />
        <SendButton label={say("turn.send_link")} data={url ? [{ url }] : []} />
      </div>
      {url && (
        <>
          <CopyField name={say("turn.link")} label={t("invite.copy")} text={url} rows={2} />
          <p class="faint">
            {say("turn.about_link", { length: url.length })} {!ON_SITE && say("turn.on_a_server")}
          </p>
        </>
      )}
      {packed instanceof BadLink && <p class="muted">{say("turn.no_link")}</p>}
    </div>
  );
}
