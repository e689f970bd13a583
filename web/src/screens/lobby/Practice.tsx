import { useEffect, useMemo, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { GameEvent, View } from "../../api/types";
import { Fingers } from "../../fingers/fingers";
import { listOf, t } from "../../i18n";
import { Room } from "../../room/room";
import { attempt } from "../../ui/Toast";
import { TopBar } from "../../ui/TopBar";
import { Banner } from "../room/Banner";
import { DockWords, promptOf } from "../room/DockWords";
import { FingerControls } from "../room/FingerControls";
import { hintFor } from "../room/hint";
import { LazyTable } from "../room/LazyTable";
import { OtherMoves } from "../room/OtherMoves";

/** A table of one's own, to learn the hand on. `status` tells how the real one is filling. */
export function Practice({ status, onLeave }: { status: string; onLeave(): void }) {
  const [room, setRoom] = useState<Room | null>(null);
  const [round, setRound] = useState(0);
  const view = room?.view.value;
  const again = () => setRound((before) => before + 1);

  useEffect(() => {
    let [wanted, opened]: [boolean, Room?] = [true];
    async function open() {
      const { code, tokens } = await api.practice();
      if (!wanted) return;
      opened = new Room(code, tokens);
      opened.open();
      setRoom(opened);
    }
    void attempt(open).then((done) => done || onLeave());
    return () => {
      wanted = false;
      opened?.close();
    };
  }, [round]);

  // It is not saved, so a server that restarts has forgotten it.
  const spent = Boolean(room?.failure.value) || view?.phase === "over";
  useEffect(() => {
    if (spent) again();
  }, [spent]);

  return (
    <main class="room practice" data-version={view?.version} data-code={room?.code}>
      <TopBar />
      <nav class="practice-bar buttons small">
        <button type="button" class="button" onClick={onLeave}>
          {t("practice.back")}
        </button>
        <button type="button" class="button" onClick={again}>
          {t("practice.again")}
        </button>
        <p class="faint">{status}</p>
      </nav>
      {room && view ? (
        <Lesson key={room.code} room={room} view={view} />
      ) : (
        <p class="placeholder">{t("common.loading")}</p>
      )}
    </main>
  );
}

function Lesson({ room, view }: { room: Room; view: View }) {
  const fingers = useMemo(() => new Fingers(room), [room]);
  useEffect(() => fingers.attach(), [fingers]);
  const [{ turn, last }, grip] = [view, fingers.grip.value];
  return (
    <>
      <LazyTable room={room} fingers={fingers} set={view.set} />
      <div class={`report ${grip ? "aside" : ""}`} aria-live="polite">
        {!room.connected.value && <p class="warning">{t("play.reconnecting")}</p>}
        {last && (
          <Banner key={last.index} look={`event ${last.verdict}`}>
            {coach(last)}
          </Banner>
        )}
      </div>
      {turn && (
        <section class="dock yours" data-grip={grip?.kind}>
          <DockWords prompt={promptOf(room, fingers)}>
            <h1>{t("practice.heading")}</h1>
            <p class="hint">{hintFor(room, fingers, view, turn)}</p>
          </DockWords>
          <OtherMoves room={room} fingers={fingers} view={view} passes={false} />
          {grip && <FingerControls room={room} fingers={fingers} turn={turn} grip={grip} />}
        </section>
      )}
    </>
  );
}

function coach({ verdict, miss, faults }: GameEvent): string {
  if (verdict === "leaned") return t("practice.leaned");
  if (verdict === "fault") {
    const what = listOf(faults.map((fault) => t(`events.fault.${fault}`)));
    return t("practice.fault", { what });
  }
  if (verdict !== "missed") return t("practice.good");
  if (miss === "flat") return t("practice.too_far");
  return t("practice.missed", { why: t(`events.miss.${miss ?? "flat"}`) });
}
