import { EveningButton } from "../evening/EveningButton";
import { t } from "../i18n";
import { Absences } from "./Absences";
import { type AtRoom, ClaimHost } from "./ClaimHost";
import { Notice } from "./Notice";
import { newsOf } from "./news";
import { AskForSeat, SeatRequests } from "./SeatRequests";

/**
 * All that a table of either kind has to say about seats and hosting. `needsHost` is for a screen
 * that cannot go on without the host, for a reason that the view does not show.
 */
export function TableNotices({ room, view, needsHost = false }: AtRoom & { needsHost?: boolean }) {
  const { read, freed, asked } = room.memory.value;
  const news = newsOf(view).filter(
    ({ key, offer }) => !read.includes(key) && !(offer === "seat" && asked),
  );
  if (!view.saved || room.onlyWatches) return null;
  return (
    <div class="notices" aria-live="polite">
      <SeatRequests room={room} view={view} />
      {freed.map((name) => (
        <Notice
          key={name}
          text={t("notices.freed", { name })}
          onDismiss={() => room.remember({ freed: freed.filter((other) => other !== name) })}
        />
      ))}
      {news.map(({ key, text, offer }) => (
        <Notice key={key} text={text} onDismiss={() => room.remember({ read: [...read, key] })}>
          {offer === "hosting" && <ClaimHost room={room} view={view} />}
          {offer === "seat" && <AskForSeat room={room} view={view} />}
          {offer === "seat" && view.evening && (
            <EveningButton class="button small" label={t("score.evening.join")} />
          )}
        </Notice>
      ))}
      <Absences room={room} view={view} needsHost={needsHost} />
    </div>
  );
}
