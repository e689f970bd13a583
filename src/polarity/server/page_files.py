"""Serving the built page."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI, Response
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from polarity.server.errors import error_response

PAGE = Path(__file__).parent / "page"

# Windows takes these from its registry, where any program may have made them text/plain.
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".md": "text/markdown",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".woff2": "font/woff2",
}


def serve_page(app: FastAPI) -> None:
    for suffix, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)

    @app.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)
    async def page() -> Response:
        if not (PAGE / "index.html").exists():
            return error_response(404, "no_page", "the page is not built: run `make page`")
        return FileResponse(PAGE / "index.html", headers={"Cache-Control": "no-cache"})

    if (PAGE / "assets").is_dir():
        app.mount("/assets", StaticFiles(directory=PAGE / "assets"))
