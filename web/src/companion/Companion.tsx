import { cleanCode, links, route } from "../route";
import { lazy } from "../ui/lazy";
import { Calculator } from "./ending/Calculator";
import { PRINT_LINK } from "./parts/Frame";
import { NewTable } from "./setup/NewTable";
import { TableScreen } from "./TableScreen";
import "../styles/cards.css";
import "../styles/setup.css";
import "./styles/frame.css";
import "./styles/opening.css";
import "./styles/play.css";
import "./styles/ending.css";

const Paper = lazy(async () => (await import("./reference/Paper")).Paper);

export function Companion() {
  // The router leaves the rest of the address to us, and signals each change of it.
  const hash = route.value.screen === "companion" ? location.hash : "";
  const code = cleanCode(/^#\/real\/room\/([\w-]+)$/.exec(hash)?.[1] ?? "");
  if (code) return <TableScreen key={code} code={code} />;
  if (hash === links.calculator) return <Calculator />;
  if (hash === PRINT_LINK) return <Paper />;
  return <NewTable />;
}
