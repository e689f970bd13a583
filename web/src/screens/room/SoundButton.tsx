import { t } from "../../i18n";
import { muted } from "../../sound";
import { Icon } from "../../ui/Icon";

function toggleSound() {
  muted.value = !muted.value;
}

export function SoundButton() {
  const label = t(muted.value ? "play.unmute" : "play.mute");
  return (
    <button type="button" class="tool" title={label} aria-label={label} onClick={toggleSound}>
      <Icon name={muted.value ? "muted" : "sound"} />
    </button>
  );
}
