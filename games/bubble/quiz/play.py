from dataclasses import asdict, replace

from games.bubble.models import Preferences, Question
from games.bubble.questions import generator
from games.bubble.study.attempts import answered_so_far, attempt_at
from games.table.models import Player, Round
from games.table.rounds import dealing

GAME = "bubble"


def filters_of(player: Player) -> generator.Filters:
    saved = Preferences.objects.filter(player=player).first()
    return generator.Filters(**saved.filters) if saved else generator.Filters()


def deal(player: Player, *, head: str, salt: str, **chosen: str) -> Round:
    """Deal a question. A filter that is left out stays as the player last chose it."""
    filters = replace(filters_of(player), **{name: word for name, word in chosen.items() if word})
    # Solving takes far longer than any bet, so it is done before the write lock is taken.
    dealt = generator.deal_question(
        dealing.preview_draws(player, GAME, head=head, salt=salt), filters
    )
    question = Question.priced(
        dealt.spot,
        dealt.profile,
        player=player,
        format=dealt.format,
        range_style=dealt.range_style,
        hides_range=filters.difficulty == generator.HARD and dealt.spot.range is None,
        cards=dealt.cards,
    )
    with dealing.new_round(player, GAME, head=head, salt=salt) as opened:
        question.round = opened.keep_open({"draws": dealt.draws, "spot": dealt.spot.to_dict()})
        question.save()
        Preferences.objects.update_or_create({"filters": asdict(filters)}, player=player)
    return question.round


def give_answer(player: Player, *, head: str, answer: str) -> Round:
    with dealing.open_round(player, GAME, head=head) as opened:
        question = opened.round.question
        attempt = attempt_at(question, answer, answered_so_far(player) + 1)
        if not attempt.is_right:
            question.due_at = attempt.answered_at
            question.save(update_fields=["due_at"])
        return settle(opened, answer)


def void(opened: dealing.Deal) -> Round:
    return settle(opened, None)


def settle(opened: dealing.Deal, answer: str | None) -> Round:
    dealt, opened.round.state = opened.round.state, {}
    # Named one by one, because PostgreSQL does not keep the order of a JSON object's keys.
    details = {"draws": dealt["draws"], "spot": dealt["spot"], "answer": answer}
    return opened.settle(details, void=answer is None)
