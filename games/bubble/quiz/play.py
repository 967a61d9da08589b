from dataclasses import asdict
from itertools import takewhile
from typing import Any

from games.bubble.models import Drill, Preferences, Question
from games.bubble.questions import fives, ideas
from games.bubble.questions.filters import ANY, HARD, Filters
from games.bubble.questions.generator import QUESTIONS_A_TABLE, Sitting, deal_question
from games.bubble.study import sets
from games.bubble.study.attempts import answered_so_far, first_attempt_at
from games.decisions.grading import RAISE
from games.fair.draws import Draws
from games.poker.tournament.spot import Spot
from games.table.errors import invalid
from games.table.models import Player, Round
from games.table.players.accounts import holding
from games.table.rounds import dealing
from games.text import InputError

GAME = "bubble"
# Format 1 has no such answer, so its verifiers would call an honest raise a mismatch.
FORMAT_WITH_RAISES = 2


def preferences_of(player: Player) -> Preferences:
    return Preferences.objects.filter(player=player).first() or Preferences(player=player)


def choose_table(player: Player, spot: Spot | None, currency: str = "$") -> None:
    """Take the player's next questions from this table, or with None from their format again."""
    chosen = {"table": spot.to_dict() if spot else {}, "currency": currency}
    with holding(player.pk):
        Preferences.objects.update_or_create(chosen, player=player)
        sets.leave_drill(player)


def clear_filters(player: Player) -> bool:
    """Those chosen for other tables may fit nothing at a new one. Returns whether any was set."""
    cleared = dict.fromkeys(("kind", "position", "depth"), ANY)
    with holding(player.pk):
        saved = preferences_of(player)
        Preferences.objects.filter(player=player).update(filters=saved.filters | cleared)
    return any(saved.filters.get(name, ANY) != ANY for name in cleared)


def filters_with(saved: Preferences, chosen: dict[str, str]) -> Filters:
    """A filter that is left out stays as the player last chose it."""
    return Filters(**saved.filters | {name: word for name, word in chosen.items() if word})


def save_filters(player: Player, filters: Filters) -> None:
    Preferences.objects.update_or_create({"filters": asdict(filters)}, player=player)


def choose_filters(player: Player, chosen: dict[str, str]) -> None:
    with holding(player.pk):
        save_filters(player, filters_with(preferences_of(player), chosen))


def last_sitting(player_id: int) -> Sitting | None:
    """The table of the player's latest question. Five in a row there are read, at most."""
    dealt = Question.objects.filter(player=player_id, round__game=GAME).order_by("-pk")
    if not (latest := list(dealt[:QUESTIONS_A_TABLE])):
        return None
    table = latest[0].spot.table
    there = takewhile(lambda question: question.spot.table == table, latest)
    return Sitting(latest[0].format, table, [question.spot for question in there])


def next_question(
    draws: Draws, saved: Preferences, filters: Filters, drill: Drill | None
) -> tuple[Question, list[dict[str, Any]]]:
    if drill is None:
        dealt = deal_question(draws, filters, saved.own_table, last_sitting(saved.pk))
    elif drill.name in ideas.IDEAS:
        asked = [
            fives.Asked(each.spot, each.verdict.best) for each in drill.questions.order_by("pk")
        ]
        dealt = fives.deal_question(draws, drill.name, asked)
    else:
        drilled = Filters(**{"format": ANY, **drill.filters})
        dealt = deal_question(draws, drilled, last=last_sitting(saved.pk))
    question = Question.priced(
        dealt.spot,
        dealt.verdict,
        player_id=saved.pk,
        format=dealt.format,
        range_style=dealt.range_style,
        hides_range=drill is None and filters.difficulty == HARD,
        cards=dealt.cards,
        currency="$" if drill else saved.currency,
    )
    return question, dealt.draws


def deal(player: Player, *, head: str, salt: str, **chosen: str) -> Round:
    saved = preferences_of(player)
    # The board sends no filters during a drill, so a request that has any is not asking for it.
    drill = None if any(chosen.values()) else sets.dealing_drill(player)
    filters = filters_with(saved, chosen)
    # Solving takes far longer than any bet, so it is done before the write lock is taken.
    draws = dealing.preview_draws(player, GAME, head=head, salt=salt)
    try:
        question, drawn = next_question(draws, saved, filters, drill)
    except InputError as error:
        raise invalid(error) from error
    with dealing.new_round(player, GAME, head=head, salt=salt) as opened:
        question.round = opened.keep_open({"draws": drawn, "spot": question.spot_data})
        question.drill = drill and sets.take_place(drill)
        question.save()
        save_filters(player, filters)
    return question.round


def give_answer(player: Player, *, head: str, answer: str) -> Round:
    with dealing.open_round(player, GAME, head=head) as opened:
        question = opened.round.question
        if question.drill:
            first_attempt_at(question, answer)
            sets.note_a_pass(question.drill)
        else:
            first_attempt_at(question, answer, answered_so_far(player) + 1)
        return settle(opened, answer)


def void(opened: dealing.Deal) -> Round:
    return settle(opened, None)


def settle(opened: dealing.Deal, answer: str | None) -> Round:
    dealt, opened.round.state = opened.round.state, {}
    # Named one by one, because PostgreSQL does not keep the order of a JSON object's keys.
    details: dict[str, Any] = {"draws": dealt["draws"], "spot": dealt["spot"], "answer": answer}
    if answer == RAISE:
        details["format"] = FORMAT_WITH_RAISES
    return opened.settle(details, void=answer is None)
