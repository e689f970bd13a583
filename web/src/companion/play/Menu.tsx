import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { ClaimHost } from "../../notices/ClaimHost";
import { CloseGame } from "../../notices/CloseGame";
import { links } from "../../route";
import { Dialog } from "../../ui/Dialog";
import { Form, Refused } from "../../ui/Form";
import { Invite } from "../../ui/Invite";
import { ON_SITE } from "../../where";
import { Button } from "../parts/Button";
import { NameField } from "../parts/NameField";
import { Offline } from "../parts/Offline";
import { Tracking } from "../parts/Tracking";
import type { AtTable } from "../table";
import { say } from "../text";

/** What a table needs once in a while. */
export function Menu(at: AtTable) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="tool" onClick={() => setOpen(true)}>
        {say("menu.open")}
      </button>
      {open && <Options {...at} onClose={() => setOpen(false)} />}
    </>
  );
}

function Options({ table, view, onClose }: AtTable & { onClose(): void }) {
  const players = view.players.map((player, seat) => ({ ...player, seat }));
  const here = players.filter(({ seat }) => table.seats.includes(seat));
  const mayResign = here.filter(({ may }) => may.includes("resign"));
  const elsewhere = players.filter((player) => !here.includes(player));

  function resign(seat: number) {
    onClose();
    return table.act(seat, { type: "resign" });
  }

  return (
    <Dialog title={say("menu.open")} onClose={onClose}>
      <div class="real-form">
        <Tracking table={table} view={view} />
        <ClaimHost room={table} view={view} />
        {mayResign.length > 0 && (
          <fieldset class="real-stack">
            <legend>{say("menu.leaving")}</legend>
            {mayResign.map(({ name, seat }) => (
              <Button key={seat} look="danger" onClick={() => resign(seat)}>
                {say("menu.resign", { name })}
              </Button>
            ))}
          </fieldset>
        )}
        {view.you.host && elsewhere.length > 0 && (
          <fieldset class="real-stack">
            <legend>{say("menu.hosting")}</legend>
            {elsewhere.map(({ name, seat }) => (
              <Button key={seat} onClick={() => table.act(null, { type: "hand_over", seat })}>
                <bdi>{name}</bdi>
              </Button>
            ))}
          </fieldset>
        )}
        {view.you.host && players.length > 0 && (
          <fieldset class="real-stack">
            <legend>{say("menu.names")}</legend>
            {players.map(({ name, seat }) => (
              <Rename
                key={`${seat} ${name}`}
                seat={seat}
                name={name}
                onRename={(typed) => table.request(null, { type: "rename", seat, name: typed })}
              />
            ))}
          </fieldset>
        )}
        {!ON_SITE && (
          <fieldset>
            <legend>{say("menu.show")}</legend>
            <Invite code={view.code} link={links.companionRoom(view.code)} />
          </fieldset>
        )}
        <CloseGame room={table} view={view} />
      </div>
      <Offline table={table} />
    </Dialog>
  );
}

function Rename(props: { seat: number; name: string; onRename(name: string): Promise<unknown> }) {
  const [typed, setTyped] = useState(props.name);
  return (
    <Form class="real-row" onSubmit={() => props.onRename(typed)}>
      <NameField
        required
        name="name"
        label={t("setup.name_of", { number: props.seat + 1 })}
        value={typed}
        onInput={setTyped}
      />
      {typed !== props.name && (
        <button type="submit" class="button">
          {say("menu.rename")}
        </button>
      )}
      <Refused field="name" />
    </Form>
  );
}
