import type { ComponentType } from "preact";
import { t } from "../../i18n";
import { links } from "../../route";
import { HeroArt, StepArt } from "../../ui/Art";
import { Heading } from "../../ui/Heading";
import { TopBar } from "../../ui/TopBar";
import { ON_SITE } from "../../where";
import { Games } from "./Games";
import { JoinForm } from "./JoinForm";
import { QuickGame } from "./QuickGame";
import "../../styles/home.css";

const WAYS = [
  { name: "tutorial", link: links.tutorial, look: "primary" },
  { name: "play", link: links.setup, look: "" },
  { name: "friends", link: links.friends, look: "" },
  { name: "companion", link: links.companion, look: "" },
  { name: "sandbox", link: links.sandbox, look: "" },
] as const;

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
                <small id="about-quick">{t("home.about.quick")}</small>
              </div>
              {WAYS.map(({ name, link, look }) => (
                <div key={name} class={`button ${look}`}>
                  <a href={link} aria-describedby={`about-${name}`}>
                    {t(`home.${name}`)}
                  </a>
                  <small id={`about-${name}`}>{t(`home.about.${name}`)}</small>
                </div>
              ))}
            </nav>
            {!ON_SITE && <JoinForm />}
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
