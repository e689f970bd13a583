import { t } from "../../i18n";
import { links } from "../../route";
import { HeroArt, StepArt } from "../../ui/Art";
import { TopBar } from "../../ui/TopBar";
import { Games } from "./Games";
import { JoinForm } from "./JoinForm";
import "../../styles/home.css";

const WAYS = [
  { name: "play", link: links.setup, look: "primary" },
  { name: "friends", link: links.friends, look: "primary" },
  { name: "companion", link: links.companion, look: "" },
  { name: "calculator", link: links.calculator, look: "" },
] as const;

const STEPS = ["lean", "capture", "bet"] as const;

export function Home() {
  return (
    <div class="page">
      <TopBar />
      <main class="home">
        <section class="hero">
          <div>
            <p class="eyebrow">{t("home.eyebrow")}</p>
            <h1>{t("home.title")}</h1>
            <p class="lede">{t("home.lede")}</p>
            <nav class="ways">
              {WAYS.map(({ name, link, look }) => (
                <a
                  key={name}
                  class={`button ${look}`}
                  href={link}
                  aria-labelledby={`way-${name}`}
                  aria-describedby={`about-${name}`}
                >
                  <span id={`way-${name}`}>{t(`home.${name}`)}</span>
                  <small id={`about-${name}`}>{t(`home.about.${name}`)}</small>
                </a>
              ))}
            </nav>
            <JoinForm />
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
      <footer class="faint">{t("common.credit")}</footer>
    </div>
  );
}
