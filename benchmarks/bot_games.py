"""What whole games between bots look like. They are no evidence of how people play."""

import json
from statistics import fmean

from late_games import bot_game

from polarity.game.summary import summarise

GAMES = 20

for players in (3, 5):
    games = [summarise(bot_game(players, seed)) for seed in range(GAMES)]
    turns, towers = [g["turns"] for g in games], [g["discs"]["in_towers"] for g in games]
    figures = {
        "players": players,
        "ended by an empty hand": sum(game["end"] == "empty_hand" for game in games),
        "turns": [min(turns), round(fmean(turns)), max(turns)],
        "leans a turn": round(sum(game["leans"] for game in games) / sum(turns), 2),
        "discs in towers": [min(towers), round(fmean(towers), 1), max(towers)],
    }
    print(json.dumps(figures), flush=True)
