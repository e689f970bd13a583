import { useState } from "preact/hooks";
import { api } from "../../api/client";
import { Refusal } from "../../api/transport";
import { t } from "../../i18n";
import { tokensFor } from "../../room/tokens";
import { go, links, roomLink, typedRoom, typedTurn } from "../../route";
import { Form, Refused } from "../../ui/Form";

export function JoinForm() {
  const [typed, setTyped] = useState("");

  // Looked up from here, so that a slip can be corrected in place.
  async function join() {
    const turn = typedTurn(typed);
    if (turn) return go(turn);
    const { code, brought } = typedRoom(typed);
    if (!code) throw new Refusal("no_such_room", "");
    // A token that no longer works is for the room to explain.
    const { mode } = await api.view(code, tokensFor(code)[0]).catch((error) => {
      if (error instanceof Refusal && error.code === "bad_token") return api.view(code);
      throw error;
    });
    go(brought.length > 0 ? links.move(code, brought) : roomLink(mode, code));
  }

  return (
    <Form class="join" onSubmit={join}>
      <input
        type="text"
        name="code"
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
      <Refused field="code" />
    </Form>
  );
}
