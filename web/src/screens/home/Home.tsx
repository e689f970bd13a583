import type { ComponentType } from "preact";
import { t } from "../../i18n";
import { levelOf } from "../../room/bots";
import { links, TODAYS_PUZZLE } from "../../route";
import { HeroArt, StepArt } from "../../ui/Art";
import { Heading } from "../../ui/Heading";
import { TopBar } from "../../ui/TopBar";
import { dailyOn, dayOf, streakOn } from "../puzzles/progress";
import { Games } from "./Games";
import { nextLevel } from "./ladder";
import { QuickGame } from "./QuickGame";
import { Way } from "./Way";
import "../../styles/home.css";

const STEPS = ["lean", "capture", "bet"] as const;

export function Home({ News, Footer }: { News?: ComponentType; Footer?: ComponentType }) {
  return (
    <div class="page">
      <TopBar />
      <main class="home">
        {News && <News />}
        <section class="hero">
          <div>
            <p class="eyebrow">{t("home.eyebrow")}</p>
            <Heading>{t("home.title")}</Heading>
            <p class="lede">{t("home.lede")}</p>
            <nav class="ways">
              <div class="button primary">
                <QuickGame aria-describedby="about-quick">{t("home.quick")}</QuickGame>
                <small id="about-quick">
                  {t("home.about.quick", { level: levelOf(nextLevel()) })}
                </small>
              </div>
              <Way name="tutorial" link={links.tutorial} primary />
              <Way name="puzzle" link={links.puzzle(TODAYS_PUZZLE)} about={streakToday()} />
              <Way name="more" link={links.more} />
            </nav>
          </div>
          <HeroArt />
        </section>
        <Games />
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
      <footer class="faint">
        {Footer && <Footer />}
        {t("common.credit")}
      </footer>
    </div>
  );
}

function streakToday(): string | undefined {
  const today = dayOf(new Date());
  const count = streakOn(today);
  if (count === 0) return;
  const streak = t("home.streak", { count });
  return dailyOn(today).solved ? t("home.solved_today", { streak }) : streak;
}
