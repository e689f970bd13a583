"""A PettingZoo environment. Needs the `rl` extra."""

try:
    from polarity.rl.environment import env
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"{error}: polarity.rl needs pip install '.[rl]', run in the project's folder",
        name=error.name,
    ) from None

__all__ = ["env"]
