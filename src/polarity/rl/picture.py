"""The mat from above."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from polarity.game.view import View
from polarity.physics.stack import Stack

SIDE = 480  # pixels
SMOOTHING = 2
CANVAS, INK = "#cdbf9f", "#2a2723"
FACES = {"white": "#f7f4ee", "black": "#1c1b1a", "red": "#b3372c"}


def picture(view: View) -> NDArray[np.uint8]:
    side = SIDE * SMOOTHING
    image = Image.new("RGB", (side, side), CANVAS)
    draw, scale = ImageDraw.Draw(image), side / (view.set.circle + 3 * view.set.diameter)
    edge = side / 2 - scale * view.set.circle / 2
    draw.ellipse((edge, edge, side - edge, side - edge), outline=INK, width=SMOOTHING)
    stacks = [(piece.kind, stack) for piece in view.board for stack in piece.stacks]
    for kind, stack in sorted(stacks, key=lambda item: item[1].centre[2]):
        face = FACES["red" if kind == "red" else "white" if stack.white_up else "black"]
        rim = side / 2 + scale * _rim(stack, view.set.radius) * (1, -1)
        draw.polygon(rim.ravel().tolist(), face, "#77706a", SMOOTHING)
        if len(stack.discs) > 1:
            ink = FACES["black" if stack.white_up else "white"]
            draw.text(tuple(rim.mean(0)), str(len(stack.discs)), ink, anchor="mm", font_size=28)
    hands = "  ".join(str(player.hand) for player in view.players)
    draw.text((16, 12), f"Hands  {hands}", INK, font_size=26)
    return np.array(image.reduce(SMOOTHING))


def _rim(stack: Stack, radius: float) -> NDArray[np.float64]:
    angles = np.linspace(0, 2 * np.pi, 40)
    flat = np.cos(angles) * np.cos(np.radians(stack.tilt)) + 1j * np.sin(angles)
    points = complex(*stack.spot) + radius * flat * np.exp(1j * np.radians(stack.heading))
    return np.stack([points.real, points.imag], axis=1)
