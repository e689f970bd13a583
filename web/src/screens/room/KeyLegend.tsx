import type { Fingers } from "../../fingers/fingers";
import { t } from "../../i18n";
import type { Room } from "../../room/room";
import type { Cursor } from "../../table/cursor";

const PROMPTS = {
  choosing: [
    ["sideways", "piece"],
    ["upright", "side"],
    ["space", "take"],
    ["shift_arrows", "look"],
    ["signs", "zoom"],
  ],
  picking: [
    ["sideways", "piece"],
    ["space", "take"],
    ["shift_arrows", "look"],
    ["signs", "zoom"],
  ],
  starting: [
    ["arrows", "spot"],
    ["shift_arrows", "look"],
    ["signs", "zoom"],
  ],
  lean: [
    ["sideways", "slide"],
    ["upright", "round"],
    ["signs", "tilt"],
    ["shift", "far"],
  ],
  convert: [
    ["upright", "press"],
    ["sideways", "slide"],
    ["shift", "far"],
  ],
  place: [
    ["arrows", "move"],
    ["shift", "far"],
  ],
  carrying: [
    ["arrows", "move"],
    ["shift", "far"],
    ["space", "set_down"],
    ["escape", "put_back"],
  ],
} as const;

function momentOf(room: Room, fingers: Fingers, cursor: Cursor): keyof typeof PROMPTS | null {
  const [grip, duty] = [fingers.grip.value, room.ownTurn.value?.duty];
  if (grip) return grip.kind;
  if (cursor.carried.value) return "carrying";
  if (duty === "lean") return "choosing";
  if (cursor.targets.value.length > 0) return "picking";
  return duty ? "starting" : null;
}

/** The keys that do something now. The fingers' own buttons show Space and Escape. */
export function KeyLegend({
  room,
  fingers,
  cursor,
}: {
  room: Room;
  fingers: Fingers;
  cursor: Cursor;
}) {
  const moment = momentOf(room, fingers, cursor);
  if (!moment) return null;
  return (
    <dl id="key-legend" class="key-legend">
      {PROMPTS[moment].map(([key, deed]) => (
        <div key={key}>
          <dt>
            <kbd>{t(`keys.name.${key}`)}</kbd>
          </dt>
          <dd>{t(`keys.to.${deed}`)}</dd>
        </div>
      ))}
    </dl>
  );
}
