"""What a board asks for by itself, apart from any action."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.table.boards.recent import Recent
from games.table.players import guests
from games.table.web import require_game


@require_safe
def recent(request: HttpRequest, game: str) -> HttpResponse:
    """For a page that a lost reply or another tab has left behind."""
    context = {"game": require_game(game), "recent": Recent(guests.require_player(request), game)}
    return render(request, "table/boards/_recent.html", context)


@require_safe
def chart(request: HttpRequest, game: str) -> HttpResponse:
    if not require_game(game).has_stakes:
        raise Http404
    context = {"recent": Recent(guests.require_player(request), game)}
    return render(request, "table/boards/_profit_chart.html", context)
