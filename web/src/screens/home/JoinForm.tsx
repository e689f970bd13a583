import { useState } from "preact/hooks";
import { api } from "../../api/client";
import { t } from "../../i18n";
import { tokensFor } from "../../room/tokens";
import { cleanCode, go, roomLink } from "../../route";
import { attempt } from "../../ui/Toast";

export function JoinForm() {
  const [typed, setTyped] = useState("");
  // A whole link may have been pasted.
  const code = cleanCode(/room\/([\w-]+)/.exec(typed)?.[1] ?? typed);

  // Looked up from here, so that a slip can be corrected in place.
  async function join() {
    const { mode } = await api.view(code, tokensFor(code)[0]);
    go(roomLink(mode, code));
  }

  function submit(event: Event) {
    event.preventDefault();
    if (code) void attempt(join);
  }

  return (
    <form class="join" onSubmit={submit}>
      <input
        type="text"
        required
        aria-label={t("invite.code")}
        placeholder={t("invite.code")}
        autocapitalize="characters"
        autocomplete="off"
        spellcheck={false}
        enterkeyhint="go"
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" class="button">
        {t("home.join")}
      </button>
    </form>
  );
}
