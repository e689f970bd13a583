import { useLayoutEffect, useState } from "preact/hooks";
import facts from "../../api/facts.json";
import type { View } from "../../api/types";
import { t } from "../../i18n";
import { BOT_LEVELS, levelOf } from "../../room/bots";
import { links } from "../../route";
import { me } from "../setup/me";
import { knownPerson, levelBeatenIn, loneSeat, nextLevel, noteBeaten } from "./ladder";
import { QuickGame } from "./QuickGame";

/** Under the scores of a game against bots: the level that it opens or its review, and a name. */
export function NextTime({ view }: { view: View }) {
  const [isNameless] = useState(() => !knownPerson().name);
  const beaten = levelBeatenIn(view);
  useLayoutEffect(() => {
    if (beaten) noteBeaten(beaten);
  }, [beaten]);
  const next = nextLevel();
  const movesUp = beaten !== undefined && BOT_LEVELS[BOT_LEVELS.indexOf(beaten) + 1] === next;
  if (loneSeat(view) === null) return null;
  return (
    <div class="next-time">
      {isNameless && (
        <input
          type="text"
          aria-label={t("home.your_name")}
          placeholder={t("home.your_name")}
          maxLength={facts.longest_name}
          autocomplete="nickname"
          value={me.value.name}
          onInput={(event) => {
            me.value = { ...me.value, name: event.currentTarget.value };
          }}
        />
      )}
      {movesUp ? (
        <QuickGame class="button">{t("home.next_level", { level: levelOf(next) })}</QuickGame>
      ) : (
        <a class="button" href={links.review(view.code)}>
          {t("home.review")}
        </a>
      )}
    </div>
  );
}
