import { t } from "../../i18n";
import { openRecord } from "../../room/records";
import { links } from "../../route";
import { FileButton } from "../../ui/FileButton";
import { Heading } from "../../ui/Heading";
import { TopBar } from "../../ui/TopBar";
import { ON_SITE } from "../../where";
import { JoinForm } from "./JoinForm";
import { Way } from "./Way";

/** All that the home page leaves one step behind it. */
export function More() {
  return (
    <div class="page">
      <TopBar />
      <main class="home more">
        <Heading>{t("home.more")}</Heading>
        <div>
          <nav class="ways">
            <Way name="friends" link={links.friends} primary />
            <Way name="companion" link={links.companion} primary />
            <Way name="play" link={links.setup} />
            <Way name="sandbox" link={links.sandbox} />
          </nav>
          {!ON_SITE && <JoinForm />}
        </div>
        <div class="buttons small">
          <a class="button" href={links.puzzles}>
            {t("home.puzzles")}
          </a>
          <a class="button" href={links.calculator}>
            {t("home.calculator")}
          </a>
          <a class="button" href={links.workshop()}>
            {t("home.workshop")}
          </a>
          <FileButton accept=".json,.gz" onPick={openRecord}>
            {t("home.games.open_record")}
          </FileButton>
        </div>
      </main>
      <footer class="faint">{t("common.credit")}</footer>
    </div>
  );
}
