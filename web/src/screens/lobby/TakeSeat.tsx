import { useState } from "preact/hooks";
import facts from "../../api/facts.json";
import type { View } from "../../api/types";
import { t } from "../../i18n";
import { BOT_NAMES, DEFAULT_BOT } from "../../room/bots";
import type { Room } from "../../room/room";
import { ownSeats } from "../../room/seats";
import { Dialog } from "../../ui/Dialog";
import { Form } from "../../ui/Form";
import { Icon } from "../../ui/Icon";
import { me } from "../setup/me";
import { SeatFields, type Sitter } from "../setup/SeatFields";

/** The first seat of this device. */
export function TakeSeat({ room, view }: { room: Room; view: View }) {
  if (ownSeats(view).length > 0) return null;
  return (
    <SeatForm
      room={room}
      label={t("lobby.your_name")}
      initial={me.value}
      note={t("lobby.or_watch")}
      onSeated={(sitter) => {
        me.value = sitter;
      }}
    />
  );
}

/** Ways to fill the free seats from here. */
export function FillSeats({ room, view }: { room: Room; view: View }) {
  const [adding, setAdding] = useState(false);
  const taken = view.players.map((player) => player.name.toLowerCase());
  const name = BOT_NAMES.find((each) => !taken.includes(each.toLowerCase()));
  return (
    <div class="buttons small">
      {view.you.host && name && (
        <button
          type="button"
          class="button"
          onClick={() => room.takeSeat({ name, bot: DEFAULT_BOT })}
        >
          <Icon name="bot" />
          {t("lobby.add_bot")}
        </button>
      )}
      {ownSeats(view).length > 0 && (
        <button type="button" class="button" onClick={() => setAdding(true)}>
          {t("lobby.add_person")}
        </button>
      )}
      {adding && (
        <Dialog title={t("lobby.add_person")} onClose={() => setAdding(false)}>
          <SeatForm
            room={room}
            label={t("lobby.their_name")}
            initial={{ name: "", tremor: facts.tremor.default }}
            note={t("lobby.sharing")}
            onSeated={() => setAdding(false)}
          />
        </Dialog>
      )}
    </div>
  );
}

interface FormProps {
  room: Room;
  label: string;
  initial: Sitter;
  note: string;
  onSeated(sitter: Sitter): void;
}

function SeatForm({ room, label, initial, note, onSeated }: FormProps) {
  const [sitter, setSitter] = useState(initial);

  async function submit() {
    await room.sit(sitter);
    onSeated(sitter);
  }

  return (
    <Form class="stack" onSubmit={submit}>
      <SeatFields label={label} value={sitter} onChange={setSitter} />
      <button type="submit" class="button primary">
        {t("lobby.sit")}
      </button>
      <p class="faint">{note}</p>
    </Form>
  );
}
