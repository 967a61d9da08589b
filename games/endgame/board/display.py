"""What the board's templates and its script are given. None of it needs the database."""

from typing import Any

from django.forms import Form

from games.bubble import labels as bubble_labels
from games.endgame import labels
from games.endgame.board.replay import Replay
from games.endgame.models import Endgame
from games.table.boards.standing import Standing
from games.table.forms import server_salt

FORMATS = [(name, bubble_labels.FORMATS[name], blurb) for name, blurb in labels.BLURBS.items()]


def known_to_the_hero(details: dict[str, Any]) -> dict[str, Any]:
    """Of an open hand: who is all in, and no cards but the hero's own."""
    pairs = enumerate(details["cards"])
    cards = [pair if seat == details["hero"] else "" for seat, pair in pairs]
    return {"hero": details["hero"], "cards": cards, "all_in": details["all_in"]}


def stated_of(endgame: Endgame, standing: Standing) -> dict[str, Any]:
    """The house's account of the hand that is open or next, for the browser to hold it to."""
    contest = endgame.contest
    if endgame.is_over:
        return {"table": endgame.public_id, "hand_number": contest.hand_number}
    seating = contest.seating(endgame.public_id)
    opened = standing.open_round
    return seating | known_to_the_hero(opened.state) if opened else seating


def last_receipt(endgame: Endgame, standing: Standing) -> dict[str, Any] | None:
    last = None if standing.open_round else standing.last_round
    if last is None or last.is_void or last.receipt["table"] != endgame.public_id:
        return None
    return last.receipt


def board_context(endgame: Endgame | None, standing: Standing, form: Form | None) -> dict[str, Any]:
    context: dict[str, Any] = {"formats": FORMATS}
    if not standing.open_round and not (form is not None and form.has_error("salt")):
        # The house has seen the form's salt, and may have made a plan since.
        context["salt"] = server_salt()
    if endgame is None:
        return context
    stated, contest = stated_of(endgame, standing), endgame.contest
    shown = last_receipt(endgame, standing) or (None if endgame.is_over else stated)
    return context | {
        "endgame": endgame,
        "contest": contest,
        "leaders": sorted(contest.seated, key=lambda entrant: -entrant.stack),
        "series": endgame.public_id,
        "stated": stated,
        "promised": {"plan": "" if endgame.is_over else endgame.plan_hash},
        "replay": shown and Replay(shown, len(contest.entrants)),
    }
