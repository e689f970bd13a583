import { useState } from "preact/hooks";
import { Notice, NoticeButton } from "../notices/Notice";
import { newVersion, switchTo } from "./offline";
import { say } from "./text";

/** For the home page alone, where no game is on the screen. */
export function UpdateOffer() {
  const [isBlocked, setBlocked] = useState(false);
  const version = newVersion.value;
  if (!version) return null;
  return (
    <div role="status">
      <Notice text={say(isBlocked ? "update.other_tabs" : "update.offer")}>
        <NoticeButton primary onClick={async () => setBlocked(!(await switchTo(version)))}>
          {say("update.accept")}
        </NoticeButton>
      </Notice>
    </div>
  );
}
