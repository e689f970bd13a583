import { t } from "../i18n";
import { Icon } from "../ui/Icon";
import "../styles/movie.css";

export function PauseButton({
  paused,
  onChange,
}: {
  paused: boolean;
  onChange(to: boolean): void;
}) {
  const action = paused ? "play" : "pause";
  return (
    <button
      type="button"
      class="tool movie-pause"
      aria-label={t(`rules.movie.${action}`)}
      onClick={() => onChange(!paused)}
    >
      <Icon name={action} />
    </button>
  );
}
