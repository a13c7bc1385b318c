"""The API's reply to each error that a view lets through."""

from typing import Any

from django.db import OperationalError
from rest_framework import exceptions
from rest_framework.response import Response
from rest_framework.views import exception_handler

from courses.refusals import NotReadyError, RefusedError, RefusedFieldsError, TooManyError


def handle(error: Exception, context: dict[str, Any]) -> Response | None:
    match error:
        case RefusedFieldsError():
            error = exceptions.ValidationError({k: [v] for k, v in error.messages.items()})
        case TooManyError():
            error = exceptions.Throttled(wait=error.wait_seconds, detail=str(error))
        case NotReadyError():
            return Response({"detail": str(error)}, status=409)
        case RefusedError():
            error = exceptions.ValidationError({"detail": str(error)})
        case RecursionError():
            error = exceptions.ParseError("The request is nested too deeply.")
        case OperationalError():
            detail = "The database is away for a moment. Send the request again."
            return Response({"detail": detail}, status=503, headers={"Retry-After": "2"})
    return exception_handler(error, context)
