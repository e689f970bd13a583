import { Icon } from "../../ui/Icon";
import type { AtTable } from "../table";
import { say, teamOf } from "../text";

/** Who sits where. The host can put them in order. */
export function Chairs({ table, view }: AtTable) {
  const arranging = view.you.host && view.seating_open;

  function moveUp(seat: number) {
    const order = [...view.players.keys()].with(seat, seat - 1).with(seat - 1, seat);
    return table.act(null, { type: "reorder", order });
  }

  function note(seat: number) {
    if (view.players[seat]?.has_bet) return say("lobby.has_bet");
    return table.seats.includes(seat) && say("lobby.here");
  }

  return (
    <div class="real-stack">
      <ol class="real-chairs">
        {Array.from({ length: view.seats }, (_, seat) => {
          const name = view.players[seat]?.name;
          return (
            <li key={seat} class={name ? "taken" : ""}>
              <span class="real-chair-number">{seat + 1}</span>
              <span>
                <bdi>{name ?? say("lobby.free")}</bdi>{" "}
                <small>{[teamOf(view, seat), note(seat)].filter(Boolean).join(" · ")}</small>
              </span>
              {name && arranging && seat > 0 && (
                <button
                  type="button"
                  class="tool"
                  aria-label={say("lobby.up", { name })}
                  onClick={() => moveUp(seat)}
                >
                  <Icon name="up" />
                </button>
              )}
              {name && arranging && table.mayReplace(seat) && (
                <button
                  type="button"
                  class="tool"
                  aria-label={say("lobby.remove", { name })}
                  onClick={() => table.act(null, { type: "unseat", seat })}
                >
                  <Icon name="close" />
                </button>
              )}
            </li>
          );
        })}
      </ol>
      <p class="faint">{say(view.variant ? "lobby.order" : "lobby.order_teams")}</p>
    </div>
  );
}
