/** The companion's screens, which are fetched together with their styles. */

import "../styles/cards.css";
import "../styles/setup.css";
import "./styles/frame.css";
import "./styles/opening.css";
import "./styles/play.css";
import "./styles/ending.css";

export { Calculator } from "./ending/Calculator";
export { NewTable } from "./setup/NewTable";
export { TableScreen } from "./TableScreen";
