export { Aids } from "./Aids";
export { showAids } from "./show";
