from typing import Any

from django.db import OperationalError
from rest_framework import exceptions
from rest_framework.response import Response
from rest_framework.views import exception_handler


def handle(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, RecursionError):
        error = exceptions.ParseError("The request is nested too deeply.")
    if isinstance(error, OperationalError):
        detail = "The database is away for a moment. Send the request again."
        return Response({"detail": detail}, status=503, headers={"Retry-After": "2"})
    return exception_handler(error, context)
