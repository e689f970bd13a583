import { addTexts } from "../../i18n";
import type en from "../../locales/en/replay.json";

export const say = addTexts<typeof en>(
  "replay",
  import.meta.glob("../../locales/*/replay.json", { eager: true, import: "default" }),
);
