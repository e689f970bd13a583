"""Takes the place of `polarity.physics.kernels.machine` on the site. Only kernels use its names."""


def __getattr__(name: str) -> None:
    if name.startswith("__"):
        raise AttributeError(name)
