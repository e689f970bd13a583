import { addTexts } from "../../i18n";
import type english from "../../locales/en/puzzles.json";

export const say = addTexts<typeof english>(
  "puzzles",
  import.meta.glob("../../locales/*/puzzles.json", { eager: true, import: "default" }),
);
