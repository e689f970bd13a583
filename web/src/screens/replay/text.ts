import { addTexts } from "../../i18n";
import en from "../../locales/en/replay.json";
import fr from "../../locales/fr/replay.json";

export const say = addTexts("replay", en, fr);
