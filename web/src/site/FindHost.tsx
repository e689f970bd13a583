import { useState } from "preact/hooks";
import * as v from "valibot";
import { t } from "../i18n";
import { links, typedTurn } from "../route";
import { preference } from "../storage";
import { Form, Refused } from "../ui/Form";
import { hostAddress } from "./host-address";
import { SitePage } from "./SitePage";
import { say } from "./text";

const lastHost = preference("host", v.string(), "");

/** "Play with friends" on the site, which cannot itself bring two devices together. */
export function FindHost() {
  const [typed, setTyped] = useState(lastHost.value);

  async function go() {
    const turn = typedTurn(typed);
    if (turn) return location.assign(turn);
    const url = hostAddress(typed, new URL(".", location.href).href);
    lastHost.value = url.origin;
    location.assign(url);
  }

  return (
    <SitePage title={t("home.friends")} lede={say("friends.why")}>
      <section>
        <h2>{say("friends.invited")}</h2>
        <Form onSubmit={go} fieldOf={() => "address"}>
          <label for="address">{say("friends.address")}</label>
          <input
            id="address"
            name="address"
            type="text"
            inputMode="url"
            required
            maxLength={20_000}
            autocapitalize="off"
            autocomplete="off"
            spellcheck={false}
            enterkeyhint="go"
            placeholder="192.168.1.20:8452"
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
          <Refused field="address" />
          <button type="submit" class="button primary">
            {say("friends.go")}
          </button>
        </Form>
        <p>{say("friends.same_network")}</p>
      </section>
      <section>
        <h2>{say("friends.hosting")}</h2>
        <p>{say("friends.how")}</p>
        <code translate={false}>polarity serve --lan</code>
      </section>
      <section>
        <h2>{say("friends.together")}</h2>
        <p>{say("friends.pass")}</p>
        <div class="buttons small">
          <a class="button" href={links.setup}>
            {t("home.play")}
          </a>
          <a class="button" href={links.companion}>
            {t("home.companion")}
          </a>
        </div>
      </section>
    </SitePage>
  );
}
