import { addTexts } from "../i18n";
import type en from "../locales/en/evening.json";

export const say = addTexts<typeof en>(
  "evening",
  import.meta.glob("../locales/*/evening.json", { eager: true, import: "default" }),
);
