import { useMemo } from "preact/hooks";
import { Aids } from "../../aids";
import type { GameEvent } from "../../api/types";
import { listOf, t } from "../../i18n";
import { Banner } from "../room/Banner";
import { DockWords, promptOf } from "../room/DockWords";
import { FingerControls } from "../room/FingerControls";
import { hintFor } from "../room/hint";
import { OtherMoves } from "../room/OtherMoves";
import { type AtTable, SoloScreen } from "../solo/SoloScreen";
import { Tools } from "./Tools";
import { newSandbox, type SandboxState, say } from "./table";
import "./sandbox.css";

export function Sandbox() {
  const table = useMemo(newSandbox, []);
  return (
    <SoloScreen table={table} look="sandbox">
      {(at) => {
        const { room, fingers, view } = at;
        const [{ turn, last }, grip] = [view, fingers.grip.value];
        return (
          <>
            <Tools table={table} view={view} state={at.state} />
            <div class={`report ${grip ? "aside" : ""}`} aria-live="polite">
              {!room.connected.value && <p class="warning">{t("play.reconnecting")}</p>}
              {last && (
                <Banner key={last.index} look={`event ${last.verdict}`}>
                  {describe(last)}
                </Banner>
              )}
            </div>
            <Aids room={room} view={view} />
            <section class="dock yours" data-grip={grip?.kind}>
              {/* The tools keep the focus while they are being set. */}
              <DockWords prompt={grip && promptOf(room, fingers)}>
                <p class="hint">{sandboxHint(at)}</p>
              </DockWords>
              <OtherMoves room={room} fingers={fingers} view={view} passes={false} />
              {grip && turn && (
                <FingerControls room={room} fingers={fingers} turn={turn} grip={grip} />
              )}
            </section>
          </>
        );
      }}
    </SoloScreen>
  );
}

function sandboxHint({ room, fingers, view, state }: AtTable<SandboxState>): string {
  if (!view.turn || !room.plays(view, view.turn.seat)) return say("full");
  const isIdle = !fingers.grip.value && !fingers.otherMove.value;
  const isLaying = state.holding.duty === "lay_base" && isIdle && room.ownTurn.value;
  return isLaying ? say("lay_base") : hintFor(room, fingers, view, view.turn);
}

function describe({ verdict, miss, faults }: GameEvent): string {
  if (verdict === "fault") {
    return say("fault", { what: listOf(faults.map((fault) => t(`events.fault.${fault}`))) });
  }
  if (verdict === "missed") return say("missed", { why: t(`events.miss.${miss ?? "flat"}`) });
  return verdict === "resigned" || verdict === "timed_out" ? "" : say(`verdict.${verdict}`);
}
