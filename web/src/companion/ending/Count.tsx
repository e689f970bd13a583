import { useEffect, useRef, useState } from "preact/hooks";
import { Refusal } from "../../api/transport";
import { sidesOf } from "../../room/sides";
import { whyOver } from "../../scores/ending";
import { Dialog } from "../../ui/Dialog";
import { Heading } from "../../ui/Heading";
import { Button } from "../parts/Button";
import { Undo } from "../parts/Undo";
import { News } from "../play/News";
import { Rulings } from "../reference/Rulings";
import type { AtTable } from "../table";
import { say } from "../text";
import { consentAt } from "./Consent";
import { CountForm } from "./CountForm";
import { countOf, rememberSet, useCounts } from "./counts";

export function Count({ table, view, onBack }: AtTable & { onBack(): void }) {
  const [counts, setCounts] = useCounts(view);
  const sides = sidesOf(view);
  const host = view.players[view.host_seat ?? -1]?.name;

  const { isAsked, elsewhere: isAgreed } = consentAt({ table, view });
  const section = useRef<HTMLElement>(null);
  // A form that is opened afterwards must not send itself.
  const isWaiting = useRef(false);
  const submit = () => section.current?.querySelector("form")?.requestSubmit();
  useEffect(() => {
    if (isWaiting.current && isAgreed) submit();
  }, [isAgreed]);

  const [isDoubted, setDoubted] = useState(false);
  /** The count with no empty hand that the table has said it means. */
  const meant = useRef("");
  function endEarly() {
    meant.current = JSON.stringify(counts);
    setDoubted(false);
    submit();
  }

  async function askIfNeeded(error: unknown) {
    if (error instanceof Refusal && error.code === "no_empty_hand") return setDoubted(true);
    if (!(error instanceof Refusal && error.code === "consent_needed")) throw error;
    isWaiting.current = true;
    await table.request(view.host_seat, { type: "agree_finish" });
  }

  function finish() {
    const isSure = view.ending !== null || meant.current === JSON.stringify(counts);
    return table
      .request(null, { type: "finish", ...countOf(counts, view), unless_early: !isSure })
      .then(() => rememberSet(counts, view))
      .catch(askIfNeeded);
  }

  return (
    <section ref={section} class="real-column">
      <Heading>{say("count.title")}</Heading>
      <p class="muted">
        {view.ending && whyOver(view)}{" "}
        {view.you.host && view.ending === "no_base" && say("count.no_base")}{" "}
        {say(view.you.host && view.companion.counts_are_whole ? "count.check" : "count.how")}
      </p>
      {view.you.host ? (
        <>
          <CountForm
            table={view}
            names={sides.map((side) => side.name)}
            counts={counts}
            send={say("count.send")}
            onChange={setCounts}
            onSend={finish}
          />
          <p class={isAsked ? "" : "faint"} role="status">
            {say(isAsked && !isAgreed ? "consent.waiting" : "count.final")}
          </p>
        </>
      ) : (
        <p role="status">{host ? say("count.wait_for", { name: host }) : say("count.wait")}</p>
      )}
      {isDoubted && (
        <Dialog title={say("count.early.title")} onClose={() => setDoubted(false)}>
          <p class="muted">{say("count.early.text")}</p>
          <div class="buttons">
            <Button look="primary" onClick={() => setDoubted(false)}>
              {say("count.early.check")}
            </Button>
            <Button onClick={endEarly}>{say("count.early.end")}</Button>
          </div>
        </Dialog>
      )}
      <News view={view} />
      <div class="real-grid">
        <Rulings view={view} />
        {view.turn ? (
          <Button onClick={onBack}>{say("count.back")}</Button>
        ) : (
          <Undo table={table} view={view} />
        )}
      </div>
    </section>
  );
}
