import { useState } from "preact/hooks";
import type { View } from "../../api/types";
import { explain } from "../../i18n";
import { Choice } from "../../ui/Choice";
import { FileButton } from "../../ui/FileButton";
import { Icon } from "../../ui/Icon";
import { attempt } from "../../ui/Toast";
import { isBadScene, type SandboxState, type SandboxTable, say } from "./table";

const RED_FACES = { none: null, plus: "+", minus: "-" } as const;
const RED_CHOICES = ["none", "plus", "minus"] as const;
const LARGEST_SCENE = 1_000_000; // bytes; beyond, the server hangs up before it can say why

interface Props {
  table: SandboxTable;
  view: View;
  state: SandboxState;
  onDone?: () => void;
}

interface Refused {
  name: string;
  cause: string;
  /** The server's own words, which name the place in the file. */
  detail?: string;
  version: number;
}

const bringIntoView = (element: Element | null) => element?.scrollIntoView({ block: "nearest" });

/** What changes the whole mat: the red disc, clearing, and scene files. */
export function MatTools({ table, view, state, onDone }: Props) {
  const [refused, setRefused] = useState<Refused | null>(null);

  async function change(method: string, route: string, content?: unknown) {
    await table.send(method, route, content);
    onDone?.();
  }

  async function loadScene(file: File) {
    const refuse = (cause: string, detail?: string) =>
      setRefused({ name: file.name, cause, detail, version: view.version });
    if (file.size > LARGEST_SCENE) return refuse(say("too_large"));
    await change("PUT", "/scene", file).catch((error) => {
      if (!isBadScene(error)) throw error;
      refuse(explain(error), error.message);
    });
  }

  const file = encodeURIComponent(`${JSON.stringify(state.scene, null, 1)}\n`);
  return (
    <div class="mat-tools">
      <Choice
        legend={say("red.legend")}
        options={RED_CHOICES}
        value={RED_CHOICES.find((choice) => RED_FACES[choice] === view.red_face)}
        label={(choice) => say(`red.${choice}`)}
        onChange={(choice) => attempt(() => change("PUT", "/red", { face: RED_FACES[choice] }))}
      />
      <button
        type="button"
        class="button small"
        onClick={() => attempt(() => change("POST", "/clear"))}
      >
        {say("clear")}
      </button>
      <a class="button small" href={`data:application/json,${file}`} download="polarity-scene.json">
        <Icon name="download" />
        {say("save")}
      </a>
      <FileButton small accept=".json" onPick={loadScene}>
        {say("load")}
      </FileButton>
      {refused?.version === view.version && (
        <p ref={bringIntoView} class="refused" role="alert">
          <b>{say("refused", { name: refused.name })}</b>
          {refused.cause}
          <small class="muted" lang="en">
            {refused.detail}
          </small>
        </p>
      )}
    </div>
  );
}
