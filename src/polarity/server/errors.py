"""Every HTTP failure as {"error": {"code", "message"}}."""

from collections.abc import Mapping

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from polarity.formats.json_file import describe
from polarity.rooms.errors import Failure, StorageError
from polarity.routes.refusals import not_json, refusal_body, status_of
from polarity.rules.errors import RuleError

_HTTP_CODES = {404: "not_found", 405: "method_not_allowed"}


def error_response(
    status: int, code: str, message: str, headers: Mapping[str, str] | None = None
) -> Response:
    return Response(refusal_body(code, message), status, headers, media_type="application/json")


def refusal_response(error: Failure) -> Response:
    status = status_of(error)
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else None
    return error_response(status, error.code, str(error), headers)


def _drop_tracebacks(error: BaseException | None) -> None:
    """With a worker's future they make a cycle, which would keep a refused file in memory."""
    while error:
        error = error.with_traceback(None).__context__


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(RuleError)
    @app.exception_handler(StorageError)
    async def refused(_: Request, error: Failure) -> Response:
        _drop_tracebacks(error)
        return refusal_response(error)

    @app.exception_handler(ClientDisconnect)
    async def cut_short(_: Request, error: ClientDisconnect) -> Response:
        return error_response(400, "bad_request", "the body was cut short")

    @app.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        if first["type"] == "json_invalid":
            message = not_json(first["ctx"]["error"], first["loc"][-1])
        elif isinstance(first.get("input"), bytes):
            message = "send the body as JSON, with Content-Type: application/json"
        else:
            message = describe(first)
        return error_response(422, "bad_request", message)

    @app.exception_handler(HTTPException)
    async def failed(_: Request, error: HTTPException) -> Response:
        code = _HTTP_CODES.get(error.status_code, "bad_request")
        return error_response(error.status_code, code, error.detail, error.headers)
