"""Ends a request plainly when what it was working on has been deleted by another."""

import logging
from http import HTTPStatus

from django.core.exceptions import ObjectDoesNotExist
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from games.table.models import Player
from games.table.players import guests

logger = logging.getLogger(__name__)


class DeletedMeanwhile(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        visitor = guests.visitor_of(request)
        if not (visitor and visitor.player):
            return None
        if not isinstance(error, ObjectDoesNotExist | IntegrityError):
            return None
        if not Player.objects.filter(pk=visitor.player.pk, is_leaving=False).exists():
            # Or the reply would give the browser its dead cookie again.
            guests.remember(request, guests.Visitor())
        elif isinstance(error, IntegrityError):
            return None
        logger.info("A request was overtaken by a deletion.", exc_info=error)
        return render(request, "table/players/deleted.html", status=HTTPStatus.NOT_FOUND)
