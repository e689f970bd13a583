import common from "./common.json";
import errors from "./errors.json";
import events from "./events.json";
import home from "./home.json";
import lobby from "./lobby.json";
import opening from "./opening.json";
import play from "./play.json";
import rules from "./rules.json";
import score from "./score.json";
import setup from "./setup.json";

export const fr = {
  ...common,
  ...errors,
  ...events,
  ...home,
  ...opening,
  ...play,
  ...rules,
  ...score,
  ...setup,
  ...lobby,
};
