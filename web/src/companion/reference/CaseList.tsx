import type { View } from "../../api/types";
import { addTexts } from "../../i18n";
import type en from "../../locales/en/companion-rulings.json";
import { HouseRulesNotice } from "../../rules/HouseRulesNotice";
import { casesFor } from "./cases";
import "../styles/rulings.css";

const sayRuling = addTexts<typeof en>(
  "rulings",
  import.meta.glob("../../locales/*/companion-rulings.json", { eager: true, import: "default" }),
);

function bringIntoView({ currentTarget: answer }: { currentTarget: HTMLDetailsElement }) {
  if (answer.open) answer.scrollIntoView({ block: "nearest" });
}

export function CaseList({ view }: { view: View }) {
  return (
    <>
      <HouseRulesNotice table={view} />
      <p class="muted">{sayRuling("pick")}</p>
      {casesFor(view).map(([name, lines]) => (
        <details key={name} class="real-case" name="case" onToggle={bringIntoView}>
          <summary>{sayRuling(`case.${name}`)}</summary>
          {lines.map(([mark, line]) => (
            <p key={line}>
              <b class={`real-mark ${mark}`}>{sayRuling(`mark.${mark}`)}</b>{" "}
              {sayRuling(`line.${line}`)}
            </p>
          ))}
        </details>
      ))}
    </>
  );
}
