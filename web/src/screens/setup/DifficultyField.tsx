import { t } from "../../i18n";
import { Choice } from "../../ui/Choice";
import { DIFFICULTIES, difficultyOf, HELP, type Help } from "./difficulty";

export function DifficultyField({ value, onChange }: { value: Help; onChange(to: Help): void }) {
  const difficulty = difficultyOf(value);
  return (
    <div class="difficulty">
      <Choice
        look="tiles"
        legend={t("setup.difficulty.label")}
        options={DIFFICULTIES}
        value={difficulty}
        label={(option) => t(`setup.difficulty.${option}.name`)}
        onChange={(option) => onChange(HELP[option])}
      />
      <p class="muted">{t(`setup.difficulty.${difficulty}.text`)}</p>
    </div>
  );
}
