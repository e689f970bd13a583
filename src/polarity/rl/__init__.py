"""A PettingZoo environment. Needs the `rl` extra."""

from polarity.extras import install_hint

try:
    from polarity.rl.environment import env
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"{error}: polarity.rl needs the rl extra: {install_hint('rl')}",
        name=error.name,
    ) from None

__all__ = ["env"]
