import { route } from "./route";
import { Home } from "./screens/home/Home";
import { Setup } from "./screens/setup/Setup";
import { lazy } from "./ui/lazy";
import { Toast } from "./ui/Toast";

const RoomScreen = lazy(async () => (await import("./screens/room/RoomScreen")).RoomScreen);

export function App() {
  const here = route.value;
  return (
    <>
      {here.screen === "home" && <Home />}
      {here.screen === "setup" && <Setup />}
      {here.screen === "room" && <RoomScreen key={here.code} code={here.code} />}
      <Toast />
    </>
  );
}
