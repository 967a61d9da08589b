from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.table.boards.recent import Recent
from games.table.players import guests
from games.table.web import require_game


@require_safe
def recent(request: HttpRequest, game: str) -> HttpResponse:
    require_game(game)
    return render(
        request, "table/_recent.html", {"recent": Recent(guests.require_player(request), game)}
    )
