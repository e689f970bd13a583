import { fetchTexts, LANGUAGES } from "../../src/i18n";

await Promise.all(LANGUAGES.map(fetchTexts));
