import { addTexts } from "../../i18n";
import type en from "../../locales/en/workshop.json";

export const say = addTexts<typeof en>(
  "workshop",
  import.meta.glob("../../locales/*/workshop.json", { eager: true, import: "default" }),
);

export type Topic = keyof typeof en.workshop.topics;
