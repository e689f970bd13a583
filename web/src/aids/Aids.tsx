import { useEffect, useRef, useState } from "preact/hooks";
import type { View } from "../api/types";
import type { Fingers } from "../fingers/fingers";
import type { Room } from "../room/room";
import { Icon } from "../ui/Icon";
import { BADGES, INK, RISKS } from "./badges";
import { HintCard } from "./HintCard";
import { chosen, KINDS, type Kind, type Overlays, overlaysOf } from "./overlays";
import { ReportLink } from "./ReportLink";
import { say } from "./text";
import "./aids.css";

interface Props {
  room: Room;
  view: View;
  /** Those that would play a hint. There are none to give where there is no game to win. */
  fingers?: Fingers;
}

/** A corner of the table: the overlays, a hint, and reporting the position. */
export function Aids({ room, view, fingers }: Props) {
  const overlays = overlaysOf(room);
  const [open, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  useEffect(() => overlays.follow(), [overlays]);
  if (view.board.length === 0) return null;

  function close() {
    setOpen(false);
    opener.current?.focus();
  }

  function closeOnEscape(event: KeyboardEvent) {
    if (event.key !== "Escape" || !open) return;
    event.stopPropagation(); // It would also take the fingers away.
    close();
  }

  const [turn, hint, thinking] = [room.ownTurn.value, overlays.hint.value, overlays.thinking.value];
  const toggleHint = () => {
    if (hint) overlays.dropHint();
    else if (turn && !thinking) void overlays.askForHint(view, turn.seat);
  };
  return (
    <section class="aids" aria-label={say("title")} onKeyDown={closeOnEscape}>
      <div class="aids-buttons">
        <button
          ref={opener}
          type="button"
          class="tool"
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          <Icon name="loops" />
          <span>{say(view.aids ? "title" : "title_off")}</span>
        </button>
        {fingers && view.aids && turn && !view.players[turn.seat]?.recovered && (
          <button type="button" class="tool" aria-pressed={Boolean(hint)} onClick={toggleHint}>
            <Icon name="bulb" />
            <span>{say("hint.ask")}</span>
          </button>
        )}
      </div>
      <div role="status">
        {thinking && !hint && <p class="aids-hint">{say("hint.wait")}</p>}
        {hint && turn && fingers && (
          <HintCard room={room} view={view} turn={turn} fingers={fingers} hint={hint} />
        )}
      </div>
      {open && (
        <div class="aids-panel">
          <header>
            <p class="faint">{say(view.aids ? "allowed" : "off")}</p>
            <button type="button" class="tool" aria-label={say("close")} onClick={close}>
              <Icon name="close" />
            </button>
          </header>
          {view.aids && KINDS.map((kind) => <Switch key={kind} kind={kind} overlays={overlays} />)}
          <ReportLink code={room.code} />
        </div>
      )}
    </section>
  );
}

function Switch({ kind, overlays }: { kind: Kind; overlays: Overlays }) {
  const on = chosen.value.includes(kind);
  function toggle() {
    chosen.value = on ? chosen.value.filter((each) => each !== kind) : [...chosen.value, kind];
  }
  const nowhere = kind === "leans" && overlays.leans.value?.spots.length === 0;
  return (
    <div>
      <label>
        <input type="checkbox" checked={on} onChange={toggle} />
        {say(`${kind}.label`)}
      </label>
      {on && <p class="faint">{nowhere ? say("leans.none") : say(`${kind}.about`)}</p>}
      {on && kind === "risks" && <RiskKey overlays={overlays} />}
    </div>
  );
}

function RiskKey({ overlays }: { overlays: Overlays }) {
  const leaners = overlays.risks.value?.leaners;
  return (
    <ul class="aids-key">
      {RISKS.map((risk) => (
        <li key={risk}>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={BADGES[risk].shape} fill={BADGES[risk].fill} />
            <path d={BADGES[risk].sign} fill="none" stroke={INK} />
          </svg>
          {say(`risks.${risk}`)} <b>{leaners?.filter((leaner) => leaner.risk === risk).length}</b>
        </li>
      ))}
    </ul>
  );
}
