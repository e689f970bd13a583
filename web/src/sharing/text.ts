import { addTexts } from "../i18n";
import type en from "../locales/en/sharing.json";

export const say = addTexts<typeof en>(
  "sharing",
  import.meta.glob("../locales/*/sharing.json", { eager: true, import: "default" }),
);
