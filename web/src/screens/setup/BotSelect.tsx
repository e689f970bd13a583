import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { api } from "../../api/client";
import { t } from "../../i18n";

const LEVELS = ["novice", "steady", "expert"] as const;

const offered = signal<string[]>([]);

/** A bot that is newer than this page goes by the server's name for it. */
export function levelOf(bot: string): string {
  const level = LEVELS.find((each) => each === bot);
  return level ? t(`setup.levels.${level}`) : bot;
}

export function BotSelect(props: { label: string; value: string; onChange(to: string): void }) {
  useEffect(() => {
    if (offered.peek().length > 0) return;
    // Without an answer, the one level already chosen is still on offer.
    api.about().then(
      ({ bots }) => {
        offered.value = bots;
      },
      () => {},
    );
  }, []);
  return (
    <select
      aria-label={props.label}
      value={props.value}
      onChange={(event) => props.onChange(event.currentTarget.value)}
    >
      {[...new Set([...offered.value, props.value])].map((bot) => (
        <option key={bot} value={bot}>
          {levelOf(bot)}
        </option>
      ))}
    </select>
  );
}
