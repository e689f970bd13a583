import { useState } from "preact/hooks";
import type { Action } from "../../api/types";
import { t } from "../../i18n";
import { links } from "../../route";
import { Dialog } from "../../ui/Dialog";
import { Invite } from "../../ui/Invite";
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

  const asHost = (action: Action) => table.act(null, action);
  return (
    <Dialog title={say("menu.open")} onClose={onClose}>
      <div class="real-form">
        <Tracking table={table} view={view} />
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
              <Button key={seat} onClick={() => asHost({ type: "hand_over", seat })}>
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
                onRename={(typed) => asHost({ type: "rename", seat, name: typed })}
              />
            ))}
          </fieldset>
        )}
        <fieldset>
          <legend>{say("menu.show")}</legend>
          <Invite code={view.code} link={links.companionRoom(view.code)} />
        </fieldset>
      </div>
      <Offline table={table} />
    </Dialog>
  );
}

function Rename(props: { seat: number; name: string; onRename(name: string): void }) {
  const [typed, setTyped] = useState(props.name);
  function submit(event: Event) {
    event.preventDefault();
    props.onRename(typed);
  }
  return (
    <form class="real-row" onSubmit={submit}>
      <NameField
        required
        label={t("setup.name_of", { number: props.seat + 1 })}
        value={typed}
        onInput={setTyped}
      />
      {typed !== props.name && (
        <button type="submit" class="button">
          {say("menu.rename")}
        </button>
      )}
    </form>
  );
}
