import { useEffect, useState } from "preact/hooks";
import { overlaysOf } from "../../aids/overlays";
import { orRefusal } from "../../api/answer";
import { api } from "../../api/client";
import { Refusal } from "../../api/transport";
import type { Problem } from "../../api/types";
import { t } from "../../i18n";
import { Room } from "../../room/room";
import { links } from "../../route";
import { Icon } from "../../ui/Icon";
import { Opening } from "../../ui/Opening";
import { Game } from "./RoomScreen";

/** A finished game, played again from just before a step. It is not saved: a reload starts over. */
export function Retry({ code, step }: { code: string; step: number }) {
  const [room, setRoom] = useState<Room | null>(null);
  const [problem, setProblem] = useState<Problem | null>(null);
  const [round, setRound] = useState(0);

  useEffect(() => {
    let [wanted, opened]: [boolean, Room?] = [true];
    async function open() {
      const made = await orRefusal(api.retry(code, step));
      if (!wanted) return;
      if (made instanceof Refusal) return setProblem(made);
      opened = new Room(made.code, made.tokens);
      opened.open();
      setRoom(opened);
      const found = await orRefusal(api.finding(code, step));
      const better = found instanceof Refusal ? null : found.turn?.better;
      if (better) overlaysOf(opened).offer({ version: better.version, moves: [better] });
    }
    void open();
    return () => {
      wanted = false;
      opened?.close();
    };
  }, [round]);

  function again() {
    setRoom(null);
    setProblem(null);
    setRound((before) => before + 1);
  }

  const [view, failure] = [room?.view.value, problem ?? room?.failure.value ?? null];
  const buttons = (
    <>
      <a class="button" href={links.review(code)}>
        {t("play.retry.back")}
      </a>
      <button type="button" class="button primary" onClick={again}>
        {t("play.retry.again")}
      </button>
    </>
  );
  if (!room || !view || failure) {
    return (
      <Opening waiting={t("play.connecting")} failure={failure}>
        {failure && buttons}
      </Opening>
    );
  }
  const label = t("play.retry.again");
  const tool = (
    <button type="button" class="tool" title={label} aria-label={label} onClick={again}>
      <Icon name="again" />
    </button>
  );
  return <Game key={room.code} room={room} view={view} tool={tool} afterwards={buttons} />;
}
