import { BOT_LEVELS, levelOf } from "../../room/bots";

export function BotSelect(props: { label: string; value: string; onChange(to: string): void }) {
  return (
    <select
      aria-label={props.label}
      value={props.value}
      onChange={(event) => props.onChange(event.currentTarget.value)}
    >
      {[...new Set([...BOT_LEVELS, props.value])].map((bot) => (
        <option key={bot} value={bot}>
          {levelOf(bot)}
        </option>
      ))}
    </select>
  );
}
