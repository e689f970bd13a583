import { t } from "../i18n";
import { DEFAULT_BOT } from "../room/bots";
import { awaitedSeats, ownSeats } from "../room/seats";
import { namesOf } from "../room/sides";
import { nameOf } from "../room/words";
import { type AtRoom, ClaimHost, mayClaimHost } from "./ClaimHost";
import { Notice, NoticeButton } from "./Notice";

/** Who the game is waiting for in vain, and the seats here that a bot is keeping warm. */
export function Absences({ room, view, needsHost }: AtRoom & { needsHost: boolean }) {
  const kept = ownSeats(view).filter(
    (seat) => view.players[seat]?.stand_in && !view.players[seat].eliminated,
  );
  // At a real table, phones lie locked for most of the evening.
  const isReal = view.mode === "companion";
  const awaited = awaitedSeats(view);
  const hasOwnPart = awaited.some((seat) => view.you.seats.includes(seat));
  const missed = awaited.filter(
    (seat) => !hasOwnPart && (isReal ? room.isAbsent(seat) : room.isAway(seat)),
  );
  const isStuck = needsHost || view.phase === "lobby" || missed.length > 0;
  const offersClaim = isStuck && room.presence.value?.host_absent && mayClaimHost({ room, view });
  const replaceable = missed.filter((seat) => !isReal && room.mayReplace(seat));
  const others = missed.filter(
    (seat) => !replaceable.includes(seat) && !(offersClaim && seat === view.host_seat),
  );
  return (
    <>
      {view.phase !== "over" &&
        kept.map((seat) => (
          <Notice key={seat} text={t("play.stood_in", { name: nameOf(view, seat) })}>
            <NoticeButton primary onClick={() => room.act(seat, { type: "take_back" })}>
              {t("lobby.option.take_back")}
            </NoticeButton>
          </Notice>
        ))}
      {replaceable.map((seat) => (
        <Notice key={seat} text={t("play.away", { name: nameOf(view, seat) })}>
          <NoticeButton
            onClick={() => room.act(null, { type: "stand_in", seat, bot: DEFAULT_BOT })}
          >
            {t("lobby.option.stand_in")}
          </NoticeButton>
        </Notice>
      ))}
      {others.length > 0 && (
        <Notice text={t("notices.away", { names: namesOf(view, others), count: others.length })} />
      )}
      {offersClaim && (
        <Notice
          text={
            view.host_seat === null
              ? t("notices.host_absent")
              : t("notices.named_host_absent", { name: nameOf(view, view.host_seat) })
          }
        >
          <ClaimHost room={room} view={view} />
        </Notice>
      )}
    </>
  );
}
