import { t } from "../../i18n";
import { links } from "../../route";
import { CopyField, SendButton } from "../../sharing/buttons";
import { Dialog } from "../../ui/Dialog";
import { say } from "./text";
import type { Listed } from "./types";
import { dailyLine } from "./words";
import "../../sharing/sharing.css";

export function ShareDaily(props: { puzzle: Listed; day: number; onClose(): void }) {
  const { puzzle, day, onClose } = props;
  const text = dailyLine(puzzle, day, new URL(links.puzzle(puzzle.id), location.href).href);
  return (
    <Dialog title={t("home.puzzle")} onClose={onClose}>
      <div class="share">
        <CopyField name={say("share.line")} label={say("share.copy")} text={text} rows={4} />
        <SendButton label={say("share.send")} data={[{ text }]} />
        <p class="muted">{say("share.tomorrow")}</p>
      </div>
    </Dialog>
  );
}
