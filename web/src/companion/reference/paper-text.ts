import { addTexts } from "../../i18n";
import type en from "../../locales/en/companion-paper.json";

export const sayOnPaper = addTexts<typeof en>(
  "paper",
  import.meta.glob("../../locales/*/companion-paper.json", { eager: true, import: "default" }),
);
