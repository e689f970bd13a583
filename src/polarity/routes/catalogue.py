"""Every route that the page can ask for."""

from polarity.routes import (
    aids,
    evening,
    home,
    lesson,
    puzzles,
    replays,
    reviews,
    room,
    sandbox,
    tutorial,
    workshop,
)

ROUTERS = (
    home.router,
    room.router,
    evening.router,
    aids.router,
    replays.router,
    reviews.router,
    sandbox.router,
    tutorial.router,
    lesson.router,
    workshop.router,
    puzzles.router,
)
ROUTES = tuple(route for router in ROUTERS for route in router.routes)
