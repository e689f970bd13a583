"""Playing the games of a run, and keeping how each ended.

To save time, the things compared share one game for as long as they would play alike. A trick bot
takes over a seat of an honest game at the first move that it would play differently, and the end
of a round or an elimination is played on from one position under each rule.
"""

import json
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from random import Random
from typing import Any

from polarity.bots.loading import load_bot
from polarity.bots.players.trickster import Trickster
from polarity.bots.roster import Bot, bot_action, due_bot
from polarity.bots.turn import Turn
from polarity.game.acting import act, begin, record
from polarity.game.model.actions import Join, PlaceBet, Resign
from polarity.game.model.chance import derive
from polarity.game.model.log import GameState, Setup
from polarity.game.view import view_of
from polarity.physics.named_sets import NAMED_SETS
from polarity.rules.bets import BET_NUMBERS
from polarity.rules.declaration import Value
from polarity.rules.house_rules import HouseRules
from polarity.rules.pieces import COLOURS, opposite

Ending = dict[str, Any]
Played = dict[str, Any]
Trick = tuple[str, tuple[int, ...]]
"""A trick bot, and the seats that it takes over together."""

ELIMINATION_ROUNDS = (1, 2, 3, 4)  # after which a player is put out


@dataclass(frozen=True)
class Run:
    name: str
    """The seeds come from it, so no two runs share a game."""
    games: int
    bots: tuple[str, ...]
    rules: Mapping[str, Value]
    set: str = "thin"
    tricks: tuple[Trick, ...] = ()
    finishes_round: bool = False
    """Whether each game also goes on under `last_round=finish`."""
    eliminates: bool = False
    """Whether a player is put out, and the game played on under both `elimination` rules."""
    league: int = 0
    """How many of the first seats agree on a colour."""
    draws_numbers: bool = False
    """Whether each seat is given a number at random, so that every number is played for."""

    @property
    def players(self) -> int:
        return len(self.bots)

    @property
    def conditions(self) -> Any:
        return json.loads(json.dumps([self.bots, self.rules, self.set, self.league]))


def key_of(trick: Trick) -> str:
    return f"{trick[0]} in {'+'.join(map(str, trick[1]))}"


def saved(run: Run, folder: Path) -> list[Played]:
    """A line that a crash cut short is left out."""
    path = folder / f"{run.name}.jsonl"
    lines = path.read_text("utf-8").splitlines(keepends=True) if path.exists() else []
    games = [json.loads(line) for line in lines if line.endswith("\n")]
    if any(game["conditions"] != run.conditions for game in games):
        raise SystemExit(f"{path} holds games of other bots or rules: move it away")
    return games


def play_one(run: Run, number: int, folder: Path) -> None:
    began = time.process_time()
    endings = dict(_endings(run, number))
    game = {"conditions": run.conditions, "seconds": time.process_time() - began, **endings}
    with (folder / f"{run.name}.jsonl").open("ab+") as file:
        file.seek(0)
        file.truncate(file.read().rfind(b"\n") + 1)
        file.write(json.dumps(game).encode() + b"\n")


def seated(run: Run, number: int) -> GameState:
    seed, rules = derive(0, run.name, number), HouseRules.from_options(run.rules)
    game = begin(Setup(players=run.players, rules=rules, set=NAMED_SETS[run.set], seed=seed))
    for seat, name in enumerate(run.bots):
        game = act(game, None, Join(name=f"Bot {seat}", bot=name))
    for seat in range(run.league):
        bet = bot_action(game, seat, load_bot(run.bots[seat]))
        assert isinstance(bet, PlaceBet)
        game = act(game, seat, PlaceBet(colour=COLOURS[seed % 2], number=bet.number))
    if run.draws_numbers:
        for seat in range(run.players):
            random = Random(derive(seed, "bet", seat))
            drawn = PlaceBet(colour=random.choice(COLOURS), number=random.choice(BET_NUMBERS))
            game = act(game, seat, drawn)
    return game


def to_the_end(game: GameState, bots: Sequence[Bot]) -> GameState:
    while game.phase != "over":
        game = _step(game, bots)
    return game


def ending_of(game: GameState) -> Ending:
    """The seats are in the order of play."""
    state, seats = game.state, []
    for seat in sorted(range(state.players), key=lambda seat: state.position_of(seat) or 0):
        bet = state.bets[seat]
        assert bet is not None
        verdicts = [e.outcome.verdict for e in game.log if e.seat == seat and e.outcome]
        seats.append(
            {"seat": seat, "colour": bet.colour, "number": bet.number}
            | {"hand": state.hand_of(seat), "out": state.is_out(seat)}
            | {"leans": verdicts.count("leaned"), "faults": verdicts.count("fault")}
        )
    return {**asdict(state.scoring_mat.tower_discs), "turns": state.turns, "seats": seats}


def _endings(run: Run, number: int) -> Iterator[tuple[str, Ending]]:
    history, bots = [seated(run, number)], [load_bot(name) for name in run.bots]
    if run.eliminates:
        yield from _after_an_elimination(history[0], bots)
        return
    while history[-1].phase != "over":
        history.append(_step(history[-1], bots))
    yield "honest", ending_of(history[-1])
    if run.finishes_round:
        going_on = record(_under(history[-2], last_round="finish"), history[-1].log[-1])
        yield "finish", ending_of(to_the_end(going_on, bots))
    for trick in run.tricks:
        yield key_of(trick), ending_of(_with_trick(history, bots, trick))


def _with_trick(history: list[GameState], honest: list[Bot], trick: Trick) -> GameState:
    name, seats = trick
    trickster = load_bot(name)
    assert isinstance(trickster, Trickster)
    bots = [trickster if seat in seats else bot for seat, bot in enumerate(honest)]
    for game in history:
        seat = game.state.seat
        if game.phase != "playing" or seat is None or seat not in seats:
            continue
        if trickster.is_tempted(Turn(view_of(game, [seat]), seat, Random(0))):
            move = bot_action(game, seat, trickster)
            if move != history[-1].log[game.version].action:
                return to_the_end(act(game, seat, move), bots)
    return history[-1]


def _after_an_elimination(game: GameState, bots: list[Bot]) -> Iterator[tuple[str, Ending]]:
    """The player to move resigns, which is an elimination that leaves the board as it is."""
    players, seed = game.state.players, game.setup.seed
    rounds = ELIMINATION_ROUNDS[derive(seed, "round") % len(ELIMINATION_ROUNDS)]
    turn = rounds * players + derive(seed, "position") % players
    while game.phase != "over" and game.state.turns < turn:
        game = _step(game, bots)
    out, colour = game.state.seat, game.state.colour
    if game.phase == "over" or game.state.eliminated or out is None or colour is None:
        return
    # The colour that each survivor keeps, unless the empty seat uses one up.
    locked = {(out + n) % players: colour if n % 2 else opposite(colour) for n in range(1, players)}
    for rule in ("alternate", "skip"):
        ending = ending_of(to_the_end(act(_under(game, elimination=rule), out, Resign()), bots))
        for seat in ending["seats"]:
            seat["locked"] = locked.get(seat["seat"])
        yield rule, ending


def _under(game: GameState, **rules: Any) -> GameState:
    return replace(game, state=replace(game.state, rules=replace(game.state.rules, **rules)))


def _step(game: GameState, bots: Sequence[Bot]) -> GameState:
    seat = due_bot(game)
    assert seat is not None
    return act(game, seat, bot_action(game, seat, bots[seat]))
