import { useState } from "preact/hooks";
import { links } from "../../route";
import { HouseRulesNotice } from "../../rules/HouseRulesNotice";
import { Form, Refused } from "../../ui/Form";
import { Invite } from "../../ui/Invite";
import { Button } from "../parts/Button";
import { DealTiles } from "../parts/DealTiles";
import { NameField } from "../parts/NameField";
import { Step } from "../parts/Step";
import type { AtTable, Table } from "../table";
import { say } from "../text";
import { Chairs } from "./Chairs";

export function Lobby({ table, view, onReady }: AtTable & { onReady(): void }) {
  const full = view.phase !== "lobby";
  const title = say(table.takesPart ? "lobby.title" : "lobby.join_title");
  return (
    <Step step="deal" variant={view.variant} title={title}>
      <HouseRulesNotice table={view} />
      {!table.takesPart && <SitDown table={table} guest={false} />}
      {table.takesPart && !full && (
        <Invite code={view.code} link={links.companionRoom(view.code)} />
      )}
      <Chairs table={table} view={view} />
      {table.takesPart && !full && <SitDown table={table} guest />}
      <DealTiles table={view} />
      {full && (
        <Button look="primary" onClick={onReady}>
          {say("lobby.ready")}
        </Button>
      )}
    </Step>
  );
}

/** A guest shares this phone with whoever already holds it. */
function SitDown({ table, guest }: { table: Table; guest: boolean }) {
  const [name, setName] = useState("");
  const label = say(guest ? "lobby.add_name" : "names.yours");
  async function sit() {
    await table.sit({ name });
    setName("");
  }
  return (
    <Form class="real-row" onSubmit={sit}>
      <NameField
        required
        name="name"
        label={label}
        placeholder={label}
        value={name}
        onInput={setName}
      />
      <button type="submit" class={guest ? "button" : "button primary"}>
        {say(guest ? "lobby.add" : "lobby.join")}
      </button>
      <Refused field="name" />
    </Form>
  );
}
