import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/http";
import { t } from "../../i18n";
import { latestRoom } from "../../room/tokens";
import { links } from "../../route";
import { HeroArt, StepArt } from "../../ui/Art";
import { TopBar } from "../../ui/TopBar";
import "../../styles/home.css";

const STEPS = ["lean", "capture", "bet"] as const;

/** The code of this browser's latest game, if the server has it and it is not over. */
function useUnfinishedGame(): string | null {
  const [unfinished, setUnfinished] = useState<string | null>(null);
  useEffect(() => {
    const code = latestRoom();
    if (!code) return;
    api.view(code).then(
      (view) => setUnfinished(view.phase === "over" ? null : code),
      () => setUnfinished(null),
    );
  }, []);
  return unfinished;
}

export function Home() {
  const unfinished = useUnfinishedGame();
  return (
    <div class="page">
      <TopBar />
      <main class="home">
        <section class="hero">
          <div>
            <p class="eyebrow">{t("home.eyebrow")}</p>
            <h1>{t("home.title")}</h1>
            <p class="lede">{t("home.lede")}</p>
            <div class="buttons">
              <a class="button primary" href={links.setup}>
                {t("home.play")}
              </a>
              {unfinished && (
                <a class="button" href={links.room(unfinished)}>
                  {t("home.resume")}
                </a>
              )}
            </div>
          </div>
          <HeroArt />
        </section>
        <section class="steps">
          {STEPS.map((step) => (
            <article key={step}>
              <StepArt step={step} />
              <div>
                <h2>{t(`home.steps.${step}.title`)}</h2>
                <p>{t(`home.steps.${step}.text`)}</p>
              </div>
            </article>
          ))}
        </section>
      </main>
      <footer class="faint">{t("common.credit")}</footer>
    </div>
  );
}
