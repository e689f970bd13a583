/** Getting a seat back after its key was lost: the one who asks, and those who answer. */

import { useEffect, useState } from "preact/hooks";
import { orRefusal } from "../api/answer";
import type { SeatRequest } from "../api/types";
import { listOf, t } from "../i18n";
import { answerForSeat, askForSeat, followOwnRequest } from "../room/seat-requests";
import { ownSeats } from "../room/seats";
import { nameOf } from "../room/words";
import { Dialog } from "../ui/Dialog";
import { attempt } from "../ui/Toast";
import { ON_SITE } from "../where";
import type { AtRoom } from "./ClaimHost";
import { Notice, NoticeButton } from "./Notice";

/** A button for a device that holds no seat, while somebody's is not connected. */
export function AskForSeat({ room, view }: AtRoom) {
  const [choosing, setChoosing] = useState(false);
  const seats = [...view.players.keys()].filter((seat) => room.isAway(seat));
  const mayAsk = view.phase !== "over" && ownSeats(view).length === 0 && !room.memory.value.asked;
  if (ON_SITE || !mayAsk || seats.length === 0) return null;

  async function ask(seat: number) {
    if (await attempt(() => askForSeat(room, seat))) setChoosing(false);
  }

  return (
    <>
      <button type="button" class="button small" onClick={() => setChoosing(true)}>
        {t("notices.request.open")}
      </button>
      {choosing && (
        <Dialog title={t("notices.request.open")} onClose={() => setChoosing(false)}>
          <p class="muted">{t("notices.request.how")}</p>
          <div class="buttons">
            {seats.map((seat) => (
              <button key={seat} type="button" class="button" onClick={() => ask(seat)}>
                {t("bets.i_am", { name: nameOf(view, seat) })}
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

export function SeatRequests({ room, view }: AtRoom) {
  const requests = room.presence.value?.seat_requests ?? [];
  return (
    <>
      <OwnRequest room={room} view={view} />
      {room.tokens.length > 0 &&
        requests
          .filter(({ number }) => number !== room.memory.value.asked?.number)
          .map((request) => <Question key={request.seat} {...{ room, view, request }} />)}
    </>
  );
}

const stillToAgree = ({ view }: AtRoom, { waiting_for }: SeatRequest) =>
  listOf(waiting_for.map((seat) => (seat === null ? t("notices.the_host") : nameOf(view, seat))));

function OwnRequest({ room, view }: AtRoom) {
  const [{ asked }, presence] = [room.memory.value, room.presence.value];
  const [wasRefused, setRefused] = useState(false);
  const request = presence?.seat_requests.find(({ number }) => number === asked?.number);
  useEffect(() => {
    if (!asked || !presence) return;
    setRefused(false);
    // If the server cannot be reached, the next presence brings another try.
    if (!request)
      void orRefusal(followOwnRequest(room)).then((end) => setRefused(end === "refused"));
  }, [asked?.token, presence]);

  if (!asked)
    return wasRefused ? (
      <Notice text={t("notices.request.refused")} onDismiss={() => setRefused(false)} />
    ) : null;
  return (
    <Notice text={t("notices.request.show", { name: nameOf(view, asked.seat) })}>
      <b class="request-number">{asked.number}</b>
      {request && (
        <small>
          {request.waiting_for.length > 0
            ? t("notices.request.waiting", { names: stillToAgree({ room, view }, request) })
            : t("notices.request.nobody")}
        </small>
      )}
    </Notice>
  );
}

function Question({ room, view, request }: AtRoom & { request: SeatRequest }) {
  const { seat, number, waiting_for: awaited } = request;
  const name = nameOf(view, seat);
  // This device has agreed, and the last one that had not has left: only an answer ends it.
  const isAgreed = awaited.length === 0;
  useEffect(() => {
    if (isAgreed) void orRefusal(answerForSeat(room, request, true));
  }, [isAgreed]);

  const answer = (agree: boolean) => attempt(() => answerForSeat(room, request, agree));
  if (isAgreed) return null;
  if (!awaited.some((each) => view.you.seats.includes(each)))
    return (
      <Notice text={t("notices.request.agreed", { name })}>
        <small>
          {t("notices.request.waiting", { names: stillToAgree({ room, view }, request) })}
        </small>
      </Notice>
    );
  return (
    <Notice text={t("notices.request.question", { name })}>
      <b class="request-number">{number}</b>
      <NoticeButton primary onClick={() => answer(true)}>
        {t("notices.request.yes")}
      </NoticeButton>
      <NoticeButton onClick={() => answer(false)}>{t("notices.request.no")}</NoticeButton>
    </Notice>
  );
}
