from dataclasses import asdict, replace
from random import SystemRandom

from games.bubble.models import Question
from games.bubble.study.attempts import check_answer, first_attempt_at
from games.decisions import doubts, grading
from games.decisions.labels import EQUILIBRIUM
from games.endgame.engine import plans, rules
from games.endgame.engine.formats import new_contest
from games.endgame.engine.hands import PlannedHand
from games.endgame.models import Endgame, SettledHand
from games.fair.draws import Draws
from games.poker.cards import evaluator
from games.poker.cards.deck import class_of
from games.poker.pricing.decisions import price_decision
from games.poker.tournament.betting import Action
from games.table.errors import StaleError
from games.table.models import Player, Round
from games.table.players.accounts import holding
from games.table.rounds import dealing

GAME = "endgame"


def current(player: Player) -> Endgame | None:
    return player.endgames.order_by("pk").last()


def start(player: Player, *, format: str, head: str = "") -> None:  # noqa: A002 - A public name.
    """A board that names its head cannot give up hands that were played since it was shown."""
    head = head or dealing.current_chain(player, GAME).head
    contest = new_contest(format, SystemRandom())
    with dealing.between_rounds(player, GAME, head=head):
        release_grades(player)
        player.endgames.create(format=format, state=asdict(contest), first_value=contest.hero_value)


def stop(player: Player, *, head: str) -> None:
    with dealing.between_rounds(player, GAME, head=head):
        endgame = current(player)
        if endgame is None or not endgame.can_stop:
            raise StaleError
        endgame.is_stopped = True
        endgame.save(update_fields=["is_stopped"])
        release_grades(player)


def release_grades(player: Player) -> None:
    """A held answer has no attempt yet, and so is in no list, total or review."""
    with holding(player.pk):
        hands = SettledHand.objects.filter(endgame=current(player)).held()
        for hand in hands.select_related("question"):
            assert hand.question
            first_attempt_at(hand.question, hand.answer)


def needs_plan(endgame: Endgame) -> bool:
    return not endgame.plan and not endgame.is_over


def make_plan(endgame: Endgame) -> None:
    """Solve the next hand, under no lock. If two requests do, the first to finish counts."""
    contest = endgame.contest
    plan = plans.write_plan(contest.seating(endgame.public_id), plans.solve(contest.spot))
    unplanned = Endgame.objects.filter(
        pk=endgame.pk, state__hand_number=contest.hand_number, plan=""
    )
    unplanned.update(plan=plan)
    endgame.refresh_from_db()


def planned(endgame: Endgame | None, plan: str) -> Endgame:
    """The game, if `plan` is still the hash of its next hand's plan."""
    if endgame is None or endgame.is_over or not plan or endgame.plan_hash != plan:
        raise StaleError
    return endgame


def hand_at(endgame: Endgame, draws: Draws) -> PlannedHand:
    contest = endgame.contest
    cards = rules.deal_cards(draws, len(contest.seated))
    return PlannedHand(contest.spot, contest.hero_seat, endgame.plan, cards)


def question_in(hand: PlannedHand, endgame: Endgame) -> Question | None:
    """None unless the hero has a decision, and the solver can stand behind its price."""
    if hand.waits_for is None:
        return None
    pair = hand.cards.pairs[hand.hero]
    actions = tuple(Action(seat, all_in=True) for seat in hand.waits_for.after)
    spot = replace(hand.spot, hero=hand.hero, hand=class_of(pair), actions=actions)
    price = price_decision(spot)
    if not price.converged:
        return None
    return Question.priced(
        spot,
        grading.verdict_of(price, doubts.doubts_about(price)),
        player_id=endgame.player_id,
        format=endgame.format,
        range_style=EQUILIBRIUM,
        cards=pair,
    )


def deal(player: Player, *, head: str, salt: str, plan: str) -> Round:
    # Pricing takes far longer than any bet, so it is done before the write lock is taken.
    endgame = planned(current(player), plan)
    hand = hand_at(endgame, dealing.preview_draws(player, GAME, head=head, salt=salt))
    question = question_in(hand, endgame)
    evaluator.build_tables()
    with dealing.new_round(player, GAME, head=head, salt=salt) as opened:
        endgame = planned(current(player), plan)
        if hand.waits_for is None:
            return settle(opened, endgame, hand)
        opened.keep_open(hand.details())
        if question:
            question.round = opened.round
            question.save()
        return opened.round


def answered(hand: PlannedHand, answer: str) -> PlannedHand:
    assert hand.waits_for is not None
    check_answer(answer, [rules.FOLD, rules.all_in_answer(hand.waits_for)])
    return replace(hand, answer=answer)


def give_answer(player: Player, *, head: str, answer: str, hold: bool = False) -> Round:
    evaluator.build_tables()
    with dealing.open_round(player, GAME, head=head) as opened:
        endgame = player.endgames.latest("pk")
        hand = answered(hand_at(endgame, opened.draws), answer)
        played = settle(opened, endgame, hand, Question.objects.filter(round=opened.round).first())
        if not hold:
            release_grades(player)
        return played


def void(opened: dealing.Deal) -> Round:
    endgame = opened.chain.player.endgames.latest("pk")
    return settle(opened, endgame, hand_at(endgame, opened.draws))


def settle(
    opened: dealing.Deal, endgame: Endgame, hand: PlannedHand, question: Question | None = None
) -> Round:
    before = endgame.contest
    after = before.after(hand.stacks, hand.knockouts)
    opened.round.state = {}
    played = opened.settle(hand.details(), void=hand.waits_for is not None)
    SettledHand.objects.create(
        endgame=endgame,
        round=played,
        question=question,
        number=before.hand_number,
        cards=hand.cards.pairs[hand.hero],
        answer=hand.answer or "",
        value=after.hero_value,
    )
    endgame.state, endgame.plan = asdict(after), ""
    endgame.save(update_fields=["state", "plan"])
    if endgame.is_over:
        release_grades(endgame.player)
    return played
