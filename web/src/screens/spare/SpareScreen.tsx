/** A screen that nobody touches. It holds no seat, and goes from game to game by itself. */

import { useEffect, useMemo } from "preact/hooks";
import { useAnswer } from "../../api/answer";
import { Refusal } from "../../api/transport";
import type { View } from "../../api/types";
import { useAwake } from "../../companion";
import { Corrections, Standings } from "../../evening/Standings";
import { describeNext } from "../../evening/words";
import { t } from "../../i18n";
import { Joining, whyOffline } from "../../notices/Joining";
import { RoomClient } from "../../room/client";
import { latestGame } from "../../room/latest-game";
import { LAST_LOOK } from "../../room/rematch";
import { Room } from "../../room/room";
import { links, redirect } from "../../route";
import { useSharedReveal } from "../../scores/revealed";
import { Opening } from "../../ui/Opening";
import { TopBar } from "../../ui/TopBar";
import { Mat } from "./Mat";
import { Stage } from "./Stage";
import "./spare.css";

export function SpareScreen({ code }: { code: string }) {
  useAwake();
  const latest = useAnswer(code, latestGame);
  if (latest && !(latest instanceof Refusal)) return <Following game={latest} />;
  return <Opening waiting={t("play.connecting")} failure={latest ?? null} />;
}

function Following({ game: { code, mode } }: { game: View }) {
  const room = useMemo(() => new (mode === "digital" ? Room : RoomClient)(code, [], true), [code]);
  useEffect(() => {
    room.open();
    return () => room.close();
  }, [room]);
  const view = room.view.value;
  return view && !room.failure.value ? <Board room={room} view={view} /> : <Joining room={room} />;
}

function Board({ room, view }: { room: RoomClient; view: View }) {
  const { evening, phase, rematch, seats } = view;
  const [revealed] = useSharedReveal(room, view, true);
  useEffect(() => {
    if (!rematch) return;
    const timer = setTimeout(
      () => redirect(links.spare(rematch)),
      revealed < seats ? LAST_LOOK : 0,
    );
    return () => clearTimeout(timer);
  }, [rematch]);

  const shown = rematch ? seats : revealed;
  // The standings would give the result away.
  const standings = evening && (phase !== "over" || shown >= seats) && (
    <>
      <Standings evening={evening} />
      {evening.next && <p class="spare-next">{describeNext(evening.next)}</p>}
      <Corrections evening={evening} />
    </>
  );
  if (room instanceof Room && (phase === "bases" || phase === "playing"))
    return (
      <Mat room={room} view={view}>
        {standings}
      </Mat>
    );
  return (
    <div class="page">
      <TopBar view={view} />
      <main class="spare" data-version={view.version}>
        {!room.connected.value && (
          <p class="real-offline" role="status">
            {whyOffline(room, t("play.reconnecting"))}
          </p>
        )}
        <Stage view={view} shown={shown} />
        {standings && <section class="spare-side">{standings}</section>}
      </main>
    </div>
  );
}
