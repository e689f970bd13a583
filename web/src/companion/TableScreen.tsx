import { useEffect, useMemo } from "preact/hooks";
import * as v from "valibot";
import { explain } from "../i18n";
import { links, redirect } from "../route";
import { useAwake } from "./awake";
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
import { say } from "./text";
import { isTableView } from "./types";

export function TableScreen({ code }: { code: string }) {
  const table = useMemo(() => new Table(code), [code]);
  useEffect(() => {
    table.open();
    return () => table.close();
  }, [table]);

  const [view, failure] = [table.view.value, table.failure.value];
  const isOnScreen = view !== null && !isTableView(view);
  useEffect(() => {
    if (isOnScreen) redirect(links.room(code));
  }, [isOnScreen]);

  if (view && isTableView(view) && !failure) {
    const hasMenu = table.takesPart && view.phase !== "over";
    return (
      <Frame tools={hasMenu && <Menu table={table} view={view} />} view={view}>
        <Offline table={table} />
        <Phase table={table} view={view} />
      </Frame>
    );
  }
  return (
    <Frame>
      <div class="placeholder">
        <p role="status">{failure ? explain(failure) : say("connecting")}</p>
        {failure && (
          <a class="button primary" href={links.companion}>
            {say("new_table")}
          </a>
        )}
      </div>
    </Frame>
  );
}

function Phase({ table, view }: AtTable) {
  const awake = useAwake();
  // People join in any order, so a host who saw them come in checks the chairs before going on.
  const [checking, setChecking] = useStoredState("chairs", v.boolean(), view.code, false);
  const inLobby = view.phase === "lobby";
  useEffect(() => {
    if (inLobby) setChecking(true);
  }, [inLobby]);

  if (inLobby || (checking && view.you.host && view.seating_open))
    return <Lobby table={table} view={view} onReady={() => setChecking(false)} />;
  if (view.phase === "betting") return <Bets table={table} view={view} />;
  if (view.phase === "bases") return <Opening table={table} view={view} />;
  if (view.phase === "over") return <Reveal table={table} view={view} />;
  return <Play table={table} view={view} awake={awake} />;
}
