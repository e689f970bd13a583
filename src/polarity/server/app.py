"""The application: routes, socket and page."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing, nullcontext
from importlib.metadata import version

from fastapi import FastAPI, Response
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import JSONResponse
from sqlalchemy import Engine

from polarity.physics.disc_set import DiscSet
from polarity.rooms.registry import Rooms
from polarity.rooms.services import Services
from polarity.server import socket
from polarity.server.errors import error_response, handle_errors
from polarity.server.guards import BodyLimit, OwnPageOnly
from polarity.server.host_names import HostNames
from polarity.server.page_files import serve_page
from polarity.server.routing import api_routes
from polarity.server.store.database import IN_MEMORY, open_database
from polarity.server.store.store import SqlStore
from polarity.server.workers import ThreadWorkers


def create_app(
    database: Engine | None = None,
    *,
    host_names: HostNames | None = None,
    disc_set: DiscSet | None = None,
    seed: int | None = None,
    warm_up: Callable[[], None] = lambda: None,
) -> FastAPI:
    """Without a `database`, games last only as long as the process.

    `warm_up` runs on a thread once the server listens; `/healthz` waits for it.
    """

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        with (
            nullcontext(database) if database else open_database(IN_MEMORY) as engine,
            closing(SqlStore(engine)) as store,
            closing(ThreadWorkers()) as workers,
        ):
            app.state.store = store
            app.state.rooms = Rooms(Services(store, workers), disc_set, seed)
            app.state.warming = asyncio.create_task(asyncio.to_thread(warm_up))
            yield
            await app.state.rooms.close()

    # The stock documentation pages would load their scripts from elsewhere.
    app = FastAPI(
        title="Polarity",
        version=version("polarity-game"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
    )
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(BodyLimit)
    app.state.host_names = host_names or HostNames()
    app.add_middleware(OwnPageOnly, host_names=app.state.host_names)
    handle_errors(app)
    app.router.routes.extend(api_routes())  # `include_router` would build each one again.
    app.include_router(socket.router)

    @app.head("/healthz", include_in_schema=False)
    @app.get("/healthz")
    async def health() -> Response:
        """200 once the server can play."""
        await app.state.store.check()
        if not app.state.warming.done():
            return error_response(503, "warming_up", "the physics is being compiled")
        app.state.warming.result()
        return JSONResponse({"status": "ok"})

    serve_page(app)
    return app
