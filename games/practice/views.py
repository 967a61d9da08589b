from collections.abc import Callable
from functools import wraps
from http import HTTPStatus

from django.forms import Form
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from games.bubble.quiz.forms import AnswerForm
from games.endgame.forms import PlanForm
from games.hilo import forms as hilo_forms
from games.keno import forms as keno_forms
from games.practice.board import GAMES, board_of
from games.practice.cheats import CHEATS, cheats_at
from games.practice.forms import SeatForm
from games.practice.house import HILO, KENO
from games.practice.poker_house import ENDGAME, PokerHouse
from games.practice.quiz import Quiz
from games.practice.table import PracticeTable, keep_table, load_table, new_id
from games.table.apps import game_named
from games.table.boards.standing import FIRST_STAKE
from games.table.errors import StaleError
from games.table.formatting import typed_money
from games.table.web import HtmxRequest

# Each is the last part of an address, and the name of the house's method that plays it.
FORMS: dict[tuple[str, str], type[Form]] = {
    (KENO, "bet"): keno_forms.KenoBetForm,
    (HILO, "bet"): hilo_forms.HiloBetForm,
    (HILO, "move"): hilo_forms.MoveForm,
    (ENDGAME, "deal"): PlanForm,
    (ENDGAME, "answer"): AnswerForm,
}
# It wins more often than not, and many cheats need a win to steal.
FIRST_TICKET = "level=low&picks=3,7,12,18,22,27,33,38"


def first_ticket() -> Form:
    ticket = QueryDict(FIRST_TICKET, mutable=True)
    ticket["stake"] = typed_money(FIRST_STAKE)
    return keno_forms.DraftForm(ticket)


def house_at(table: PracticeTable) -> PokerHouse:
    return CHEATS.get(table.cheat, PokerHouse)(table)


def at_table(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Hand a view the house that the address names, and keep whatever it changes."""

    @wraps(view)
    def seated(request: HttpRequest, game: str, table_id: str, **rest: str) -> HttpResponse:
        table = load_table(request, game, table_id)
        if table is None:
            return render(request, "practice/closed.html", status=HTTPStatus.GONE)
        response = view(request, house_at(table), **rest)
        if request.method == "POST":
            keep_table(request, response, table)
        return response

    return seated


@require_safe
def lobby(
    request: HttpRequest, form: Form | None = None, ended: Quiz | None = None
) -> HttpResponse:
    games = [game_named(label) for label in GAMES]
    context = {
        "form": form,
        "games": games,
        "cheats": CHEATS.values(),
        "quiz_id": new_id(),
        "ended": ended,
    }
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form else HTTPStatus.OK
    return render(request, "practice/lobby.html", context, status=status)


@require_safe
def sit_down(request: HttpRequest, game: str) -> HttpResponse:
    if game not in GAMES:
        raise Http404
    form = SeatForm(request.GET, game)
    if not form.is_valid():
        return lobby(request, form)
    if (quiz := form.chosen_quiz()) and quiz.is_over:
        return lobby(request, ended=quiz)
    cheat, cheats = form.chosen_cheat(), cheats_at(game)
    table = PracticeTable(new_id(), game, cheat.slug if cheat else "")
    ticket = first_ticket() if game == KENO else None
    context = board_of(house_at(table)).context(table.standing(), ticket) | {
        "board": f"{game}/board.html",
        "cheat": cheat,
        "next_cheat": cheats[(cheats.index(cheat) + 1) % len(cheats) if cheat else 0],
        "quiz": quiz,
    }
    response = render(request, "practice/table.html", context)
    keep_table(request, response, table)
    return response


@require_POST
@at_table
def play(request: HtmxRequest, house: PokerHouse, action: str) -> HttpResponse:
    if (form := FORMS.get((house.table.game, action))) is None:
        raise Http404
    return board_of(house).act(request, form(request.POST), getattr(house, action))


@require_POST
@at_table
def start_afresh(request: HtmxRequest, house: PokerHouse) -> HttpResponse:
    """A full purse or a new poker table, neither of which plays a round."""
    try:
        (house.start if house.table.game == ENDGAME else house.refill)()
    except StaleError:
        return board_of(house).show(request, status=HTTPStatus.CONFLICT)
    return board_of(house).show(request)


@require_safe
@at_table
def receipt(request: HttpRequest, house: PokerHouse) -> HttpResponse:
    """A cookie has room for the last receipt only, which is all that one tab can have missed."""
    last = house.table.last_receipt
    asked = (request.GET.get("anchor"), request.GET.get("round"))
    if last and asked == (last["anchor"], str(last["round"])):
        return JsonResponse(last)
    # Not Http404, whose page looks up the visitor's real balance.
    return HttpResponse(status=HTTPStatus.NOT_FOUND)
