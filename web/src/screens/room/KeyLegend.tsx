import type { Fingers } from "../../fingers/fingers";
import { t } from "../../i18n";
import type { Room } from "../../room/room";
import type { Cursor } from "../../table/cursor";
import { nextStep } from "./FingerControls";

const LOOKING = [
  ["shift_arrows", "look"],
  ["signs", "zoom"],
] as const;
const FAR = ["shift", "far"] as const;
const OTHER_MOVES = ["m", "other_moves"] as const;

const STEERING = {
  lean: [["sideways", "slide"], ["upright", "round"], ["signs", "tilt"], FAR],
  convert: [["upright", "press"], ["sideways", "slide"], FAR],
  drop: [["upright", "press"], FAR],
  place: [["arrows", "move"], FAR],
} as const;

/** Each key that does something now, with what it does. */
export function keysFor(room: Room, fingers: Fingers, cursor: Cursor) {
  const [grip, duty] = [fingers.grip.value, room.ownTurn.value?.duty];
  if (grip) {
    if (!fingers.steerable.value) return [];
    const planning = fingers.stage.value === "planning";
    const step = nextStep(grip, planning);
    const onward = step ? ([["space", step]] as const) : [];
    return [
      ...STEERING[grip.kind],
      ...onward,
      ["escape", planning ? "cancel" : "lift_away"],
    ] as const;
  }
  if (cursor.carried.value) {
    return [...STEERING.place, ["space", "set_down"], ["escape", "put_back"]] as const;
  }
  if (fingers.otherMove.value) {
    return [["sideways", "piece"], ["space", "take"], ["escape", "cancel"], ...LOOKING] as const;
  }
  if (duty === "lean") {
    const choosing = [
      ["sideways", "piece"],
      ["upright", "side"],
      ["space", "take"],
    ] as const;
    return [...choosing, OTHER_MOVES, ...LOOKING] as const;
  }
  if (duty === "lift") return [["sideways", "piece"], ["space", "lift"], ...LOOKING] as const;
  if (duty) return [["arrows", "spot"], OTHER_MOVES, ...LOOKING] as const;
  if (cursor.targets.value.length === 0) return [];
  return [["sideways", "base"], ["space", "pick_up"], ...LOOKING] as const;
}

export function KeyLegend({
  room,
  fingers,
  cursor,
}: {
  room: Room;
  fingers: Fingers;
  cursor: Cursor;
}) {
  const keys = keysFor(room, fingers, cursor);
  if (keys.length === 0) return null;
  return (
    <dl id="key-legend" class="key-legend">
      {keys.map(([key, deed]) => (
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
