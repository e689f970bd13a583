import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import * as v from "valibot";
import { EveningDialog, EveningTool } from "../evening/EveningButton";
import { Joining } from "../notices/Joining";
import { AskForSeat } from "../notices/SeatRequests";
import { TableNotices } from "../notices/TableNotices";
import { useRematch } from "../room/rematch";
import { links, redirect } from "../route";
import { revealedOf } from "../scores/revealed";
import { useAwake } from "./awake";
import { Consent } from "./ending/Consent";
import { Correction } from "./ending/Correction";
import { Count } from "./ending/Count";
import { Reveal } from "./ending/Reveal";
import { Bets } from "./opening/Bets";
import { Lobby } from "./opening/Lobby";
import { Opening } from "./opening/Opening";
import { Frame } from "./parts/Frame";
import { Offline } from "./parts/Offline";
import { Menu } from "./play/Menu";
import { Play } from "./play/Play";
import { useStoredState } from "./stored-state";
import { type AtTable, Table } from "./table";
import { isTableView, type TableView } from "./types";

export function TableScreen({ code }: { code: string }) {
  const table = useMemo(() => new Table(code), [code]);
  useEffect(() => {
    table.open();
    return () => table.close();
  }, [table]);

  const view = table.view.value;
  const isOnScreen = view !== null && !isTableView(view);
  useEffect(() => {
    if (isOnScreen) redirect(links.room(code));
  }, [isOnScreen]);

  if (!view || !isTableView(view) || table.failure.value) return <Joining room={table} />;
  return <Game table={table} view={view} />;
}

function Game({ table, view }: AtTable) {
  const awake = useAwake();
  const [counting, setCounting] = useCounting(view);
  // Here, so that a phone that slept through the whole ending follows too.
  const isLeaving = useRematch(table, view, revealedOf(view) >= view.seats);
  // People join in any order, so a host who saw them come in checks the chairs before going on.
  const [checking, setChecking] = useStoredState("chairs", v.boolean(), view.code, false);
  const { phase, turn } = view;
  useEffect(() => {
    if (phase === "lobby") setChecking(true);
  }, [phase]);

  function screen() {
    const at = { table, view };
    if (phase === "lobby" || (checking && view.you.host && view.seating_open))
      return <Lobby {...at} onReady={() => setChecking(false)} />;
    if (phase === "betting") return <Bets {...at} />;
    if (phase === "bases") return <Opening {...at} />;
    if (phase === "over") return <Reveal {...at} isLeaving={isLeaving} />;
    if (!turn || counting) return <Count {...at} onBack={() => setCounting(false)} />;
    return <Play {...at} turn={turn} awake={awake} onCount={() => setCounting(true)} />;
  }

  const tools = phase !== "over" && (
    <>
      <EveningTool view={view} />
      {table.takesPart && <Menu table={table} view={view} />}
    </>
  );
  return (
    <Frame tools={tools} view={view}>
      <Offline table={table} />
      <div class="real-notices">
        <TableNotices
          room={table}
          view={view}
          needsHost={phase === "playing" && (counting || !turn)}
        />
        <Consent table={table} view={view} />
      </div>
      {screen()}
      <EveningDialog room={table} view={view} Correction={Correction} />
      {table.memory.value.read.includes("full") && (
        <div class="real-links">
          <AskForSeat room={table} view={view} />
        </div>
      )}
    </Frame>
  );
}

/** Whether the count is open. Reports leave it open, but a later visit to a later turn does not. */
function useCounting({ code, turn }: TableView) {
  const [stored, store] = useStoredState("counting", v.boolean(), `${code} ${turn?.number}`, false);
  const [counting, setCounting] = useState(stored);
  useLayoutEffect(() => store(counting), [counting, turn?.number]);
  return [counting, setCounting] as const;
}
