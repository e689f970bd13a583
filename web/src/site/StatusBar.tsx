import { useState } from "preact/hooks";
import { engine } from "../engine/engine";
import { Notice, NoticeButton } from "../notices/Notice";
import { go, links, route } from "../route";
import { isForgetful } from "../storage";
import { storageTrouble } from "./storage-trouble";
import { say } from "./text";

/** At the foot of any screen: the engine's loading, and what keeps games from being saved. */
export function StatusBar() {
  // Elsewhere, a screen that needs no engine is left in peace.
  const showsLoading = ["home", "device"].includes(route.value.screen) || engine.waiting.value > 0;
  return (
    <aside class="status-bar" aria-label={say("status")} aria-live="polite">
      <StorageNotice />
      {showsLoading && <Loading />}
    </aside>
  );
}

function Loading() {
  const state = engine.state.value;
  if (state.stage === "ready") return null;
  if (state.stage === "failed")
    return (
      <Notice text={say(`failed.${state.reason}`)}>
        <NoticeButton primary onClick={() => engine.retry()}>
          {say("retry")}
        </NoticeButton>
      </Notice>
    );
  const { stage, loaded, total } = state;
  // Nobody knows how long starting takes, so the bar then claims no share.
  const isStarting = total > 0 && loaded >= total;
  const share = total > 0 ? loaded / total : 0;
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: each branch below is a progress bar.
    <label class="loading">
      <span>{say(`loading.${stage}.${isStarting ? "starting" : "fetching"}`)}</span>
      {isStarting ? (
        <progress key="starting" />
      ) : (
        <>
          <span aria-hidden="true">
            {say("loading.percent", { percent: Math.floor(100 * share) })}
          </span>
          <progress key="fetching" value={share} />
        </>
      )}
    </label>
  );
}

function StorageNotice() {
  const [hasReadForgetful, setReadForgetful] = useState(false);
  const trouble = storageTrouble.value;
  if (!trouble)
    return isForgetful.value && !hasReadForgetful ? (
      <Notice text={say("trouble.forgetful")} onDismiss={() => setReadForgetful(true)} />
    ) : null;
  return (
    <Notice text={say(`trouble.${trouble}`)} onDismiss={() => (storageTrouble.value = null)}>
      {trouble === "storage_lost" && (
        <NoticeButton primary onClick={() => location.reload()}>
          {say("trouble.reload")}
        </NoticeButton>
      )}
      {trouble === "storage_full" && route.value.screen !== "device" && (
        <NoticeButton onClick={() => go(links.device)}>{say("backup.title")}</NoticeButton>
      )}
    </Notice>
  );
}
