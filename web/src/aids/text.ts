import { addTexts } from "../i18n";
import en from "../locales/en/aids.json";
import fr from "../locales/fr/aids.json";

export const say = addTexts("aids", en, fr);
