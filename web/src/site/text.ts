import { addTexts } from "../i18n";
import type en from "../locales/en/site.json";

export const say = addTexts<typeof en>(
  "site",
  import.meta.glob("../locales/*/site.json", { eager: true, import: "default" }),
);
