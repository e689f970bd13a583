import type { Turn } from "../../api/types";
import type { Fingers } from "../../fingers/fingers";
import { type Grip, heightsOf } from "../../fingers/grip";
import { t } from "../../i18n";
import type { Room } from "../../room/room";
import { Chip } from "../../ui/Chip";
import { Choice } from "../../ui/Choice";
import { Gauge } from "./Gauge";

export function FingerControls({
  room,
  fingers,
  turn,
  grip,
}: {
  room: Room;
  fingers: Fingers;
  turn: Turn;
  grip: Grip;
}) {
  const planning = fingers.stage.value === "planning";
  const locked = !fingers.steerable.value;
  const [view, step] = [room.view.value, nextStep(grip, planning)];
  if (!view?.handling) return null;
  const { set, handling } = view;
  // A drop is measured from the piece below it.
  const floor = grip.kind === "drop" ? grip.top : 0;

  function chooseColour(colour: Turn["colour"]) {
    if (!locked) fingers.chosenColour.value = colour;
  }

  return (
    <fieldset class="hand-controls" disabled={locked} aria-label={t("hand.controls")}>
      {grip.kind === "lean" && (
        <>
          {!view.by_feel && <Gauge room={room} diameter={set.diameter} />}
          <Slider
            label={t("hand.tilt")}
            unit="°"
            range={[handling.tilts.lowest, handling.tilts.highest]}
            value={grip.tilt}
            onInput={(tilt) => fingers.steer({ ...grip, tilt })}
          />
        </>
      )}
      {"height" in grip && (
        <Slider
          label={t("hand.height")}
          unit=" mm"
          range={heightsOf(set, grip)}
          zero={floor}
          value={grip.height}
          onInput={(height) => fingers.steer({ ...grip, height })}
        />
      )}
      {"spot" in grip && turn.colours.length > 1 && (
        <Choice
          quiet
          legend={t("hand.face_up")}
          options={turn.colours}
          value={fingers.colour.value}
          label={(colour) => (
            <>
              <Chip colour={colour} />
              {t(`colour_title.${colour}`)}
            </>
          )}
          onChange={chooseColour}
        />
      )}
      <div class="buttons">
        <button
          type="button"
          class="button"
          aria-keyshortcuts="Escape"
          {...pressing(() => fingers.backOut())}
        >
          {t(planning ? "common.cancel" : "hand.lift_away")}
          <kbd aria-hidden>{t("hand.escape")}</kbd>
        </button>
        {step && (
          <button
            type="button"
            class="button primary"
            aria-keyshortcuts="Space"
            {...pressing(() => fingers.proceed())}
          >
            {t(`hand.${step}`)}
            <kbd aria-hidden>{t("hand.space")}</kbd>
          </button>
        )}
      </div>
    </fieldset>
  );
}

type Step = "set_down" | "drop" | "bring_in" | "let_go";

/** What Space and the main button do. A disc that converts is never let go. */
export function nextStep({ kind }: Grip, planning: boolean): Step | null {
  if (kind === "place") return "set_down";
  if (kind === "drop") return "drop";
  if (planning) return "bring_in";
  return kind === "lean" ? "let_go" : null;
}

/** While one finger is still on the mat, a tap by another makes no click. */
function pressing(act: () => void) {
  return { onClick: act, onPointerUp: (event: PointerEvent) => event.isPrimary || act() };
}

interface SliderProps {
  label: string;
  unit: string;
  range: [number, number];
  /** The value that is shown as 0. */
  zero?: number;
  value: number;
  onInput(value: number): void;
}

function Slider({ label, unit, range: [min, max], zero = 0, value, onInput }: SliderProps) {
  return (
    <label class="slider">
      <span class="caption">
        {label} <b>{`${Math.round(value - zero)}${unit}`}</b>
      </span>
      <input
        type="range"
        min={min}
        max={max}
        value={value}
        onInput={(event) => onInput(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}
