import { useState } from "preact/hooks";
import { links } from "../route";
import { Backup } from "./Backup";
import { askForPersistence, install, installation, isInstalled, isPersistent } from "./device";
import { offlineCopy, refreshOfflineCopy } from "./offline";
import { SitePage } from "./SitePage";
import { say } from "./text";

/** For the foot of the home page. */
export function DeviceLink() {
  const copy = offlineCopy.value;
  return (
    <p class="device-link">
      <a href={links.device}>{say("device.title")}</a>
      {(copy === "ready" || copy === "failed") && <span>{say(`device.${copy}`)}</span>}
    </p>
  );
}

/** Where the games are kept, how to keep them safe, and how to play with no network. */
export function DeviceScreen() {
  return (
    <SitePage title={say("device.title")} lede={say("device.lede")}>
      <Backup />
      <Keeping />
      <Offline />
      <a class="faint" href="licences/index.html" target="_blank" rel="noopener">
        {say("device.licences")}
      </a>
    </SitePage>
  );
}

function Keeping() {
  const [wasDenied, setDenied] = useState(false);
  const ask = async () => setDenied(!(await askForPersistence()));
  const state = isPersistent.value ? "granted" : wasDenied ? "denied" : "not_granted";
  return (
    <section>
      <h2>{say("keeping.title")}</h2>
      <p role="status">{say(`keeping.${state}`)}</p>
      {state === "not_granted" && (
        <button type="button" class="button small" onClick={ask}>
          {say("keeping.ask")}
        </button>
      )}
      <p>{say("keeping.safari")}</p>
    </section>
  );
}

function Offline() {
  return (
    <section>
      <h2>{say("offline.title")}</h2>
      <p role="status" data-offline={offlineCopy.value}>
        {say(`offline.${offlineCopy.value}`)}
      </p>
      {offlineCopy.value === "failed" && (
        <button type="button" class="button small" onClick={refreshOfflineCopy}>
          {say("retry")}
        </button>
      )}
      {installation.value ? (
        <button type="button" class="button small" onClick={install}>
          {say("offline.install")}
        </button>
      ) : (
        !isInstalled() && <p>{say("offline.how_to_install")}</p>
      )}
    </section>
  );
}
