"""What the page must know before it has a room. `python -m polarity.rooms.facts` prints it."""

import json
from typing import Any

from polarity.bots.catalogue import BOT_NAMES, DEFAULT_BOT
from polarity.game.model.values import LONGEST_CLOCK, MOST_TREMOR, SHORTEST_CLOCK, USUAL_TREMOR
from polarity.game.table_rules import table_rules_of
from polarity.rooms.messages import NewRoom
from polarity.rooms.tokens import CODE_LENGTH
from polarity.rules.declaration import Declaration
from polarity.rules.editions import EDITION_RULES, EDITIONS, SCREEN_EDITION, changes_of
from polarity.rules.evening import FIRST_PLACE, MISSED_GAME, MOST_GAMES, seats_for
from polarity.rules.house_rules import AS_WRITTEN, DECLARED, MOST_DISCS
from polarity.rules.names import LONGEST_NAME
from polarity.rules.seats import PLAYER_COUNTS


def facts() -> dict[str, Any]:
    usual = NewRoom(players=PLAYER_COUNTS[0])
    return {
        "house_rules": [_described(rule) for rule in DECLARED.values()],
        "editions": {
            "on_screen": SCREEN_EDITION,
            "rules": EDITION_RULES,
            "changes": {e: {n: changes_of(e, n) for n in PLAYER_COUNTS} for e in EDITIONS},
        },
        "tables": [table_rules_of(n, AS_WRITTEN).model_dump(mode="json") for n in PLAYER_COUNTS],
        "bots": {"levels": BOT_NAMES, "default": DEFAULT_BOT},
        "clock": {"default": usual.clock, "shortest": SHORTEST_CLOCK, "longest": LONGEST_CLOCK},
        "aids": {"default": usual.aids},
        "tremor": {"default": USUAL_TREMOR, "most": MOST_TREMOR},
        "evening": {
            "most_games": MOST_GAMES,
            "first_place": FIRST_PLACE,
            "missed_game": MISSED_GAME,
            "tables": [
                {
                    "present": present,
                    "seats": seats_for(present, variant=False),
                    "variant_seats": seats_for(present, variant=True),
                }
                for present in range(min(PLAYER_COUNTS), max(PLAYER_COUNTS) + 2)
            ],
        },
        "longest_name": LONGEST_NAME,
        "most_discs": MOST_DISCS,
        "code_length": CODE_LENGTH,
    }


def _described(rule: Declaration) -> dict[str, Any]:
    values = rule.values
    return {
        "name": rule.name,
        "range": [values[0], values[-1]] if isinstance(values, range) else None,
        "choices": None if isinstance(values, range) else values,
        "players": [players for players in PLAYER_COUNTS if rule.applies_to(players)],
        "in_workshop": rule.in_workshop,
    }


if __name__ == "__main__":
    print(json.dumps(facts(), indent=2))
