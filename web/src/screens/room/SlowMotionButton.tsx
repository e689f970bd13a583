import type { DiscSet } from "../../api/types";
import type { Fingers } from "../../fingers/fingers";
import { t } from "../../i18n";
import type { Room } from "../../room/room";
import { Icon } from "../../ui/Icon";

/** Shows the latest fault again, or skips the showing. */
export function SlowMotionButton({
  room,
  fingers,
  set,
}: {
  room: Room;
  fingers: Fingers;
  set: DiscSet;
}) {
  const { slowMotion } = room;
  const playing = slowMotion.playing.value;
  if (!slowMotion.replay.value || fingers.grip.value || room.isInMotion.value) return null;
  return (
    <button
      type="button"
      class={`button small slow-motion ${playing ? "playing" : ""}`}
      onClick={() => slowMotion.skip() || slowMotion.play(set)}
    >
      <Icon name={playing ? "skip" : "again"} />
      <span>{t(playing ? "play.slow_motion.skip" : "play.slow_motion.watch")}</span>
    </button>
  );
}
