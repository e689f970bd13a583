/** A host who took over from an absent one cannot reveal the bets alone. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Notice, NoticeButton } from "../../notices/Notice";
import { nameOf } from "../../room/words";
import type { AtTable } from "../table";
import { say } from "../text";

/** Whether the host has asked, and whether this phone and another have agreed. */
export function consentAt({ table, view }: AtTable) {
  const agreed = view.companion.finish_agreed;
  return {
    isAsked: view.host_claimed && agreed.includes(view.host_seat ?? -1) && view.phase !== "over",
    here: agreed.some((seat) => table.seats.includes(seat)),
    elsewhere: agreed.some((seat) => !table.seats.includes(seat)),
  };
}

export function Consent({ table, view }: AtTable) {
  // Asking again makes a new version, and so asks again.
  const [declinedAt, setDeclinedAt] = useState<number | null>(null);
  const { isAsked, here } = consentAt({ table, view });
  const isShown = isAsked && !here && table.seats.length > 0 && declinedAt !== view.version;
  const prompt = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => prompt.current?.focus(), [isShown]);
  if (!isShown) return null;

  const question = say("consent.question", { name: nameOf(view, view.host_seat) });
  return (
    <fieldset ref={prompt} class="real-answers" aria-label={question} tabIndex={-1}>
      <Notice text={question}>
        <NoticeButton primary onClick={() => table.act(table.anySeat, { type: "agree_finish" })}>
          {say("consent.yes")}
        </NoticeButton>
        <NoticeButton onClick={() => setDeclinedAt(view.version)}>{say("consent.no")}</NoticeButton>
      </Notice>
    </fieldset>
  );
}
