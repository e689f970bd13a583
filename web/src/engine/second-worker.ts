/** Works out bots' moves, hints and overlays, one at a time, so that they never hold up the hand. */

import { startRuntime } from "./runtime";

async function start(): Promise<void> {
  const { python, load } = await startRuntime(() => {});
  await load("physics");
  const { work } = python.pyimport("polarity.browser.second_worker");
  addEventListener("message", ({ data }: MessageEvent<Uint8Array>) => {
    const outcome = work(data);
    postMessage(outcome.toJs());
    outcome.destroy();
  });
  postMessage("started");
}

start().catch(() => postMessage(undefined));
