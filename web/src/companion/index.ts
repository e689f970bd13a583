/** The companion's screens, which are fetched together with their styles. */

import "../styles/cards.css";
import "../styles/setup.css";
import "./styles/frame.css";
import "./styles/opening.css";
import "./styles/play.css";
import "./styles/ending.css";

export { useAwake } from "./awake";
export { Calculator } from "./ending/Calculator";
export { Results, winnersOf } from "./ending/Results";
export { News } from "./play/News";
export { TurnCard } from "./play/TurnCard";
export { NewTable } from "./setup/NewTable";
export { TableScreen } from "./TableScreen";
export { isTableView } from "./types";
