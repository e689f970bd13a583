import { useState } from "preact/hooks";
import facts from "../api/facts.json";
import type { Action } from "../api/types";
import { t } from "../i18n";
import { BOT_NAMES, DEFAULT_BOT } from "../room/bots";
import { ownSeats } from "../room/seats";
import { nameOf } from "../room/words";
import { Form, Refused } from "../ui/Form";
import { Icon } from "../ui/Icon";
import { attempt } from "../ui/Toast";
import { say } from "./text";
import type { AtEvening } from "./types";

/** Who is there. People arrive at any time, and all else changes between games. */
export function People(at: AtEvening) {
  const { room, view, evening } = at;
  const known = [...evening.standings, ...view.players].map(({ name }) => name.toLowerCase());
  const name = BOT_NAMES.find((each) => !known.includes(each.toLowerCase()));
  return (
    <>
      <Arrival {...at} />
      {view.you.host && view.mode === "digital" && name && (
        <button
          type="button"
          class="button"
          onClick={() => attempt(() => room.arrive({ name, bot: DEFAULT_BOT }))}
        >
          <Icon name="bot" />
          {t("lobby.add_bot")}
        </button>
      )}
      {evening.next && (
        <ol class="evening-chairs">
          {evening.chairs.map((name) => (
            <Chair key={name} {...at} name={name} />
          ))}
        </ol>
      )}
      <p class="faint">{say(evening.next ? "people.order" : "people.later")}</p>
    </>
  );
}

export function Arrival({ room }: AtEvening) {
  const [name, setName] = useState("");
  const isNewcomer = room.tokens.length === 0;
  const label = isNewcomer ? t("lobby.your_name") : say("people.name");

  async function arrive() {
    await room.arrive({ name });
    setName("");
  }

  return (
    <Form class="evening-arrival" onSubmit={arrive}>
      <input
        name="name"
        type="text"
        required
        maxLength={facts.longest_name}
        autocomplete="off"
        aria-label={label}
        placeholder={label}
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <button type="submit" class={isNewcomer ? "button primary" : "button"}>
        {say(isNewcomer ? "people.join" : "people.add")}
      </button>
      <Refused field="name" />
    </Form>
  );
}

function Chair({ room, view, evening: { chairs, next }, name }: AtEvening & { name: string }) {
  const { host } = view.you;
  const [place, resting] = [chairs.indexOf(name), next?.sitting_out ?? []];
  const seat = ownSeats(view).find((each) => nameOf(view, each) === name);
  const plan = (change: Omit<Extract<Action, { type: "plan_game" }>, "type">) =>
    room.act(null, { type: "plan_game", ...change });
  const moveUp = () => plan({ chairs: chairs.toSpliced(place, 1).toSpliced(place - 1, 0, name) });
  // They take the place of one who was to sit out, and the others still do.
  const rest = () => plan({ sitting_out: [...resting.slice(1), name] });
  const leave = () => (host ? plan({ leaving: name }) : room.act(seat ?? null, { type: "leave" }));
  return (
    <li>
      <span>
        <bdi>{name}</bdi> {resting.includes(name) && <small>{say("resting")}</small>}
      </span>
      {host && resting.length > 0 && !resting.includes(name) && (
        <button
          type="button"
          class="tool"
          aria-label={say("people.rest_of", { name })}
          onClick={rest}
        >
          {say("people.rest")}
        </button>
      )}
      {host && (
        <button
          type="button"
          class="tool"
          aria-label={say("people.up", { name })}
          disabled={place === 0}
          onClick={moveUp}
        >
          <Icon name="up" />
        </button>
      )}
      {(host || seat !== undefined) && (
        <button
          type="button"
          class="tool"
          aria-label={say("people.leaves", { name })}
          onClick={leave}
        >
          <Icon name="close" />
        </button>
      )}
    </li>
  );
}
