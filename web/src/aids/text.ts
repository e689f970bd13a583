import { addTexts } from "../i18n";
import type en from "../locales/en/aids.json";

export const say = addTexts<typeof en>(
  "aids",
  import.meta.glob("../locales/*/aids.json", { eager: true, import: "default" }),
);
