import type { ComponentType } from "preact";
import { route } from "./route";
import { Home } from "./screens/home/Home";
import { More } from "./screens/home/More";
import { RoomLoader } from "./screens/RoomLoader";
import { lazy } from "./ui/lazy";
import { Toast } from "./ui/Toast";

const Setup = lazy(async () => (await import("./screens/setup/Setup")).Setup);
const Friends = lazy(async () => (await import("./screens/setup/Friends")).Friends);
const Replay = lazy(async () => (await import("./screens/replay/Replay")).Replay);
const Retry = lazy(async () => (await import("./screens/room/Retry")).Retry);
const SpareScreen = lazy(async () => (await import("./screens/spare/SpareScreen")).SpareScreen);
const NewTable = lazy(async () => (await import("./companion")).NewTable);
const TableScreen = lazy(async () => (await import("./companion")).TableScreen);
const Calculator = lazy(async () => (await import("./companion")).Calculator);
const Paper = lazy(async () => (await import("./companion/reference/Paper")).Paper);
const Tutorial = lazy(async () => (await import("./screens/tutorial/Tutorial")).Tutorial);
const Lesson = lazy(async () => (await import("./lesson/Lesson")).Lesson);
const TurnPage = lazy(async () => (await import("./sharing/TurnPage")).TurnPage);
const Workshop = lazy(async () => (await import("./screens/workshop/Workshop")).Workshop);
const Puzzles = lazy(async () => (await import("./screens/puzzles/Puzzles")).Puzzles);
const Sandbox = lazy(async () => (await import("./screens/sandbox/Sandbox")).Sandbox);

/** What the static site has of its own. */
type SiteParts = Record<"FindHost" | "DeviceScreen" | "UpdateOffer" | "DeviceLink", ComponentType>;

export function App({ site }: { site?: SiteParts }) {
  const here = route.value;
  return (
    <>
      {here.screen === "home" && <Home News={site?.UpdateOffer} Footer={site?.DeviceLink} />}
      {here.screen === "more" && <More />}
      {here.screen === "puzzles" && <Puzzles key={here.id} id={here.id} />}
      {here.screen === "device" && (site ? <site.DeviceScreen /> : <Home />)}
      {here.screen === "setup" && <Setup />}
      {here.screen === "friends" && (site ? <site.FindHost /> : <Friends />)}
      {here.screen === "tutorial" && <Tutorial step={here.step} />}
      {here.screen === "teach" && <Lesson key={here.code} step={here.step} code={here.code} />}
      {here.screen === "turn" && <TurnPage key={here.packed} packed={here.packed} />}
      {here.screen === "workshop" && <Workshop query={here.query} />}
      {here.screen === "sandbox" && <Sandbox />}
      {here.screen === "companion" && <NewTable />}
      {here.screen === "companionRoom" && <TableScreen key={here.code} code={here.code} />}
      {here.screen === "calculator" && <Calculator />}
      {here.screen === "paper" && <Paper />}
      {here.screen === "room" && <RoomLoader key={[here.code, ...here.brought].join()} {...here} />}
      {(here.screen === "replay" || here.screen === "review") && (
        <Replay key={here.code} code={here.code} reviewing={here.screen === "review"} />
      )}
      {here.screen === "retry" && <Retry key={`${here.code} ${here.step}`} {...here} />}
      {here.screen === "spare" && <SpareScreen key={here.code} code={here.code} />}
      <Toast />
    </>
  );
}
