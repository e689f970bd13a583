import { route } from "./route";
import { Home } from "./screens/home/Home";
import { RoomDoor } from "./screens/RoomDoor";
import { lazy } from "./ui/lazy";
import { Toast } from "./ui/Toast";

const Setup = lazy(async () => (await import("./screens/setup/Setup")).Setup);
const Friends = lazy(async () => (await import("./screens/setup/Friends")).Friends);
const Replay = lazy(async () => (await import("./screens/replay/Replay")).Replay);
const Companion = lazy(async () => (await import("./companion/Companion")).Companion);
const Tutorial = lazy(async () => (await import("./screens/tutorial/Tutorial")).Tutorial);
const Sandbox = lazy(async () => (await import("./screens/sandbox/Sandbox")).Sandbox);

export function App() {
  const here = route.value;
  return (
    <>
      {here.screen === "home" && <Home />}
      {here.screen === "setup" && <Setup />}
      {here.screen === "friends" && <Friends />}
      {here.screen === "tutorial" && <Tutorial step={here.step} />}
      {here.screen === "sandbox" && <Sandbox />}
      {here.screen === "companion" && <Companion />}
      {here.screen === "room" && <RoomDoor key={[here.code, ...here.brought].join()} {...here} />}
      {here.screen === "replay" && <Replay key={here.code} code={here.code} />}
      <Toast />
    </>
  );
}
