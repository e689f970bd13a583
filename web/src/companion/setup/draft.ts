import { api } from "../../api/client";
import type { HouseRules } from "../../api/types";
import { t } from "../../i18n";
import { keepTokens } from "../../room/tokens";
import { go, links } from "../../route";
import { preference } from "../../storage";

interface Draft {
  players: number;
  phones: "one" | "each";
  /** All six, so that trying fewer players forgets no name. */
  names: string[];
  ownName: string;
  discs: string;
  rules: Partial<HouseRules>;
}

/** The set-up form, kept for the next evening. */
export const draft = preference<Draft>("companion.setup", {
  players: 3,
  phones: "one",
  names: ["", "", "", "", "", ""],
  ownName: "",
  discs: "52",
  rules: {},
});

export function revise(change: Partial<Draft>): void {
  draft.value = { ...draft.value, ...change };
}

export const isVariant = (players: number) => players % 2 === 1;

export const defaultName = (seat: number) => t("setup.player", { number: seat + 1 });

/** The names of the seats that this phone will hold. */
function namesHere({ players, phones, names, ownName }: Draft): string[] {
  if (phones === "each") return ownName.trim() ? [ownName] : [];
  return names.slice(0, players).map((name, seat) => name.trim() || defaultName(seat));
}

export async function openTable(): Promise<void> {
  const { players, discs, rules } = draft.value;
  const { capture, elimination, ...common } = rules;
  const chosen = { ...(isVariant(players) ? rules : common), discs: Number(discs) };
  const { code, token: host } = await api.createRoom(players, chosen, { mode: "companion" });
  const tokens = [host];
  for (const name of namesHere(draft.value)) {
    const { token } = await api.takeSeat(code, host, { name });
    if (token) tokens.push(token);
  }
  keepTokens(code, tokens);
  go(links.companionRoom(code));
}
