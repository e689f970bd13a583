import { useMemo } from "preact/hooks";
import { useAnswer } from "../../api/answer";
import { call } from "../../api/client";
import { Refusal } from "../../api/transport";
import { t } from "../../i18n";
import { TODAYS_PUZZLE } from "../../route";
import { Opening } from "../../ui/Opening";
import { PuzzleList } from "./PuzzleList";
import { PuzzleTable } from "./PuzzleTable";
import { dayOf } from "./progress";
import type { Listing } from "./types";
import "./puzzles.css";

/** One puzzle, or with no `id` the list. One that is open at midnight stays that day's. */
export function Puzzles({ id }: { id: string }) {
  const day = useMemo(() => dayOf(new Date()), []);
  const listing = useAnswer(day, () => call<Listing>("GET", `/puzzles?day=${day}`));

  if (!listing || listing instanceof Refusal) {
    return <Opening waiting={t("common.loading")} failure={listing} />;
  }
  if (!id) return <PuzzleList listing={listing} />;
  const wanted = id === TODAYS_PUZZLE ? listing.daily : id;
  const puzzle = listing.puzzles.find((each) => each.id === wanted);
  if (!puzzle) return <Opening waiting="" failure={new Refusal("no_such_puzzle", "")} />;
  return <PuzzleTable puzzle={puzzle} listing={listing} day={day} />;
}
