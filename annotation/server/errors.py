"""The API's one error shape: {"detail": why}, with "fields" when particular fields are to blame."""

import logging
from typing import Any

from django.db import InterfaceError, OperationalError
from django.utils.translation import gettext as _
from rest_framework import status
from rest_framework.exceptions import ValidationError
from rest_framework.response import Response
from rest_framework.views import exception_handler

from annotation.layers.clashes import Clash
from corpus.errors import Refusal

logger = logging.getLogger(__name__)


def api_error(error: Exception, context: dict[str, Any]) -> Response | None:
    match error:
        case Clash():
            return Response({"detail": str(error), "ids": error.ids}, status.HTTP_409_CONFLICT)
        case Refusal():
            return Response({"detail": str(error)}, status.HTTP_400_BAD_REQUEST)
        case ValidationError():
            body = {"detail": _("Some fields are not valid."), "fields": error.detail}
            return Response(body, status.HTTP_400_BAD_REQUEST)
        case OperationalError() | InterfaceError():
            logger.error("The database failed: %s", error)
            body = {"detail": _("The database can't be used just now. Try again in a moment.")}
            return Response(body, status.HTTP_503_SERVICE_UNAVAILABLE)
        case OSError():
            logger.error("The storage failed: %s", error)
            body = {"detail": _("The server could not read or write its files. Is its disk full?")}
            return Response(body, status.HTTP_503_SERVICE_UNAVAILABLE)
    return exception_handler(error, context)
