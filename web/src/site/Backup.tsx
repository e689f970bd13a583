import { useState } from "preact/hooks";
import { type Restored, restoreEverything, saveEverything } from "../engine/backup";
import { listOf } from "../i18n";
import { links } from "../route";
import { everythingStored } from "../storage";
import { save } from "../ui/Download";
import { FileButton } from "../ui/FileButton";
import { Icon } from "../ui/Icon";
import { attempt } from "../ui/Toast";
import { askForPersistence } from "./device";
import { restorePage } from "./restore-page";
import { say } from "./text";

function linesAbout({ added, updated, unchanged, damaged, copies }: Restored): string[] {
  const counted = (kind: "added" | "updated" | "unchanged", count: number) =>
    count > 0 ? [say(`backup.${kind}`, { count })] : [];
  const named = (kind: "copies" | "damaged", codes: string[]) =>
    codes.length > 0 ? [say(`backup.${kind}`, { count: codes.length, codes: listOf(codes) })] : [];
  const lines = [
    ...counted("added", added),
    ...counted("updated", updated),
    ...counted("unchanged", unchanged),
    ...named("copies", Object.keys(copies)),
    ...named("damaged", damaged),
  ];
  return lines.length > 0 ? lines : [say("backup.no_games")];
}

export function Backup() {
  const [isBusy, setBusy] = useState(false);
  const [restored, setRestored] = useState<Restored | null>(null);

  async function alone(work: () => Promise<void>) {
    if (isBusy) return;
    setBusy(true);
    setRestored(null);
    await attempt(work).finally(() => setBusy(false));
  }

  async function restore(file: File) {
    const outcome = await restoreEverything(file);
    restorePage(outcome.page, outcome.copies);
    setRestored(outcome);
    void askForPersistence();
  }

  const download = async () => save(await saveEverything(everythingStored()));
  return (
    <section aria-busy={isBusy}>
      <h2>{say("backup.title")}</h2>
      <p>{say("backup.what")}</p>
      <div class="buttons">
        <button type="button" class="button primary" onClick={() => alone(download)}>
          <Icon name="download" />
          {say("backup.save")}
        </button>
        <FileButton accept=".gz,.json" onPick={(file) => alone(() => restore(file))}>
          {say("backup.restore")}
        </FileButton>
      </div>
      <div class="restored" role="status">
        {isBusy && <p>{say("backup.busy")}</p>}
        {restored && linesAbout(restored).map((line) => <p key={line}>{line}</p>)}
        {restored && <a href={links.home}>{say("backup.see_games")}</a>}
      </div>
    </section>
  );
}
