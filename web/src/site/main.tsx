/** Where the static site starts. The server's page starts in `../main.tsx`, and loads none of this. */

import { effect, untracked } from "@preact/signals";
import { App } from "../App";
import { engine } from "../engine/engine";
import { engineTransport } from "../engine/transport";
import { route } from "../route";
import { start } from "../start";
import { DeviceLink, DeviceScreen } from "./DeviceScreen";
import { askForPersistence, watchDevice } from "./device";
import { FindHost } from "./FindHost";
import { cameFromOfflineCopy, refreshOfflineCopy } from "./offline";
import { StatusBar } from "./StatusBar";
import { notingTrouble } from "./storage-trouble";
import { UpdateOffer } from "./UpdateOffer";
import "./site.css";

/** Someone who only opens a link to a turn is spared the download. */
function startEngineWhenNeeded(): void {
  let hasStarted = false;
  effect(() => {
    if (hasStarted || (route.value.screen === "turn" && engine.waiting.value === 0)) return;
    hasStarted = true;
    untracked(() => engine.start());
  });
}

function keepOfflineCopyFresh(): void {
  // A first copy waits for the engine's download, and so finds its files in the browser's cache.
  const mayRefresh = () => cameFromOfflineCopy || engine.state.value.stage === "ready";
  const refresh = () => {
    if (mayRefresh()) void refreshOfflineCopy();
  };
  effect(refresh);
  // An installed app can stay open for weeks.
  route.subscribe(({ screen }) => screen === "home" && refresh());
  document.addEventListener("visibilitychange", refresh);
  addEventListener("online", refresh);
}

/** Firefox puts the question to the person, so it waits until there is a game to keep. */
function askForPersistenceOnce(): void {
  let hasAsked = false;
  route.subscribe(({ screen }) => {
    if (hasAsked || (screen !== "room" && screen !== "companionRoom")) return;
    hasAsked = true;
    void askForPersistence();
  });
}

// `check-browser.js` reads this mark, and has taken the page away from a browser that is too old.
document.body.dataset.started = "yes";
if (document.getElementById("app")) {
  startEngineWhenNeeded();
  watchDevice();
  keepOfflineCopyFresh();
  askForPersistenceOnce();
  start(
    notingTrouble(engineTransport),
    <>
      <App site={{ FindHost, DeviceScreen, UpdateOffer, DeviceLink }} />
      <StatusBar />
    </>,
  );
}
