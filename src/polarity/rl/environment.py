"""The game as PettingZoo's agent-environment cycle."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from polarity.api import Approve, Game
from polarity.game.model.chance import derive, fresh_seed
from polarity.rl.features import features, size_of
from polarity.rl.menu import ACTIONS, Choice, menu
from polarity.rl.picture import picture
from polarity.rules.errors import BadValueError
from polarity.rules.house_rules import FULL_SET


def env(
    players: int = 3,
    *,
    rules: Mapping[str, Any] | None = None,
    tremor: float = 1.0,
    set: str | Mapping[str, float] | None = None,
    render_mode: str | None = None,
) -> AECEnv:
    """Agents `player_0`, `player_1`… The winners share a reward of 1 at the end."""
    new_game = partial(Game, players, rules=rules, tremor=tremor, set=set)
    return OrderEnforcingWrapper(_Polarity(new_game, render_mode))


class _Polarity(AECEnv):  # type: ignore[misc]
    metadata: ClassVar[dict[str, Any]] = {
        "name": "polarity_v0",
        "render_modes": ["rgb_array"],
        "render_fps": 1,
        "is_parallelizable": False,
    }

    def __init__(self, new_game: Callable[..., Game], render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode is None or 'rgb_array', not {render_mode!r}")
        self.render_mode, self._new_game = render_mode, new_game
        self._game = new_game(seed=0)
        players = self._game.view().seats
        if self._game.view().rules.discs > FULL_SET:
            raise BadValueError(
                "bad_rule", f"the environment has room for {FULL_SET} discs at most"
            )
        self._seed: int | None = None
        self._menu: dict[int, Choice] = {}
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.action_spaces = {agent: spaces.Discrete(ACTIONS) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-1, 1, (size_of(players),), np.float32),
                action_mask=spaces.Box(0, 1, (ACTIONS,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Without a seed, the next game follows from the last one's."""
        if seed is None:
            seed = fresh_seed() if self._seed is None else self._seed
        self._seed = derive(int(seed), "episode")
        self.agents = list(self.possible_agents)
        self._game = self._new_game(seed=self._seed)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._go_on()

    def observe(self, agent: str) -> dict[str, Any]:
        seat, mask = self.possible_agents.index(agent), np.zeros(ACTIONS, np.int8)
        if agent == self.agent_selection:
            mask[list(self._menu)] = 1
        return {"observation": features(self._game.view(seat), seat), "action_mask": mask}

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        if action is None or int(action) not in self._menu:
            raise BadValueError("bad_request", f"action {action} is not in {agent}'s action_mask")
        chosen: Any = self._menu[int(action)]()
        self._game.act(self.possible_agents.index(agent), chosen)
        self._go_on()

    def render(self) -> Any:
        return picture(self._game.view()) if self.render_mode else None

    def close(self) -> None:
        """Nothing is held open."""

    def _go_on(self) -> None:
        """To the next decision. The bases stay where they are proposed."""
        game = self._game
        while game.waiting_for:
            seat = game.waiting_for[0]
            view = game.view(seat)
            if "approve" not in view.players[seat].may:
                self.agent_selection: str = self.possible_agents[seat]
                self._menu = menu(view, seat)
                return
            game.act(seat, Approve())
        result = game.view().result
        assert result is not None
        self._menu = {}
        for agent, standing in zip(self.agents, result.players, strict=True):
            self.rewards[agent] = (standing.rank == 1) / len(result.winners)
            self.terminations[agent] = True
            self.infos[agent] = {"score": standing.score, "rank": standing.rank}
        self._accumulate_rewards()
