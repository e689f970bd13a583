import { addTexts } from "../../i18n";
import type en from "../../locales/en/workshop.json";

export const say = addTexts<typeof en>(
  "workshop",
  import.meta.glob("../../locales/*/workshop.json", { eager: true, import: "default" }),
);

type Place = keyof typeof en.workshop.positions;

/** In the order of play, from 0. */
export const positionName = (at: number) => say(`positions.${String(at + 1) as Place}`);

export type Topic = keyof typeof en.workshop.topics;
