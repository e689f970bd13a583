import type { ComponentChildren } from "preact";
import { files } from "../api/client";
import facts from "../api/facts.json";
import { language } from "../i18n";
import { links } from "../route";
import { ShareResult } from "../sharing/ShareResult";
import { Download } from "../ui/Download";
import { ShareLink } from "../ui/ShareLink";
import { ON_SITE } from "../where";
import { cardOfEvening } from "./card";
import { Games } from "./Games";
import { NextGame } from "./NextGame";
import { Arrival, People } from "./People";
import { Corrections, Standings } from "./Standings";
import { say } from "./text";
import type { AtEvening } from "./types";
import "../styles/setup.css";

/** All of an evening in one place, the same for a real set and for the screen. */
export function Sheet(at: AtEvening) {
  const { room, view, evening } = at;
  const { next, games, planned } = evening;
  const isLatest = view.saved && !view.rematch;
  const isOver = evening.champions.length > 0;
  const isNewcomer = room.tokens.length === 0;
  const oneMore = () => room.act(null, { type: "set_games", games: planned + 1 });
  const exports = games.length > 0 && (
    <div class="evening-buttons">
      <ShareResult label={say("share")} card={() => cardOfEvening(view, evening)} />
      <Download class="button" path={files.evening(view.code, language.value)}>
        {say("sheet")}
      </Download>
    </div>
  );
  return (
    <div class="evening">
      {isLatest && !isOver && isNewcomer && <Arrival {...at} />}
      <Standings evening={evening} />
      {isLatest && next && <NextGame {...at} next={next} />}
      {view.rematch && (
        <button type="button" class="button primary" onClick={() => room.rematch()}>
          {say("next.latest")}
        </button>
      )}
      {isOver && exports}
      {isLatest && isOver && view.you.host && planned < facts.evening.most_games && (
        <button type="button" class="button" onClick={oneMore}>
          {say("next.one_more")}
        </button>
      )}
      <Corrections evening={evening} />
      <div>
        {isLatest && !isOver && !isNewcomer && (
          <Fold title={say("people.title")}>
            <People {...at} />
          </Fold>
        )}
        <Fold title={say("games.title")}>
          <Games {...at} />
        </Fold>
        {view.saved && !ON_SITE && (
          <Fold title={say("spare.title")}>
            <p class="faint">{say("spare.text")}</p>
            <ShareLink link={links.spare(view.code)} label={say("spare.link")} />
          </Fold>
        )}
      </div>
      {!isOver && exports}
    </div>
  );
}

function Fold({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <details class="evening-fold">
      <summary>{title}</summary>
      <div>{children}</div>
    </details>
  );
}
