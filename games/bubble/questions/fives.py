"""Deals a chapter's five questions, so that no blind way of answering gets four right."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from games.bubble.questions import edges, formats, generator, seating
from games.bubble.questions.choices import Chooser
from games.bubble.questions.filters import kind_of
from games.bubble.questions.ideas import BLINDS, DEEPER, IDEAS, Case, Span, table_of, with_raises
from games.decisions import doubts, grading
from games.decisions.labels import EQUILIBRIUM
from games.fair.draws import Draws
from games.poker.ahead.once_round import gains_ahead
from games.poker.cards.deck import CLASSES, Floats
from games.poker.pricing.decisions import price_decision
from games.poker.pricing.price import Price
from games.poker.tournament.betting import ALL_IN
from games.poker.tournament.spot import Spot
from games.text import InputError

MOST_TABLES, CLEAREST_HANDS = 100, 5
# At so many tables, the hero may not sit where they sat for the last question.
TABLES_FOR_ANOTHER_SEAT = 12


class Asked(NamedTuple):
    spot: Spot
    answer: str


def draw_case(chooser: Chooser, name: str, asked: Sequence[Asked]) -> Case:
    """From those that have not been asked, as from a deck."""
    cases = {(case.kind, case.answer): case for case in IDEAS[name]}
    left = Counter((case.kind, case.answer) for case in IDEAS[name])
    left -= Counter((kind_of(each.spot), each.answer) for each in asked)
    deck = list(left.elements())
    return cases[deck[chooser.index("question", len(deck))]]


def deal_table(chooser: Chooser, case: Case) -> Spot:
    def draw(span: Span) -> float:
        low, high = span
        return low + chooser.index("stack", int(2 * (high - low)) + 1) / 2

    depths, shuffled = [*map(draw, case.first_to_act)], [*map(draw, case.spans)]
    depths += [shuffled.pop(chooser.index("seat", len(shuffled))) for _ in case.spans]
    bounties = [chooser.choose("bounty", case.bounties) for _ in depths if case.bounties]
    return table_of(depths, case.payouts, bounties)


def decisions(chooser: Chooser, name: str, case: Case, asked: Sequence[Asked]) -> Iterator[Spot]:
    """At one new table after another, the seats that have been asked least coming first."""
    seats = Counter(each.spot.hero for each in asked)
    for tried in range(MOST_TABLES):
        table = deal_table(chooser, case)
        spots = seating.real_choices(with_raises(table) if name == DEEPER else table)
        spots = [each for each in spots if kind_of(each) == case.kind and case.fits(each)]
        if asked and tried < TABLES_FOR_ANOTHER_SEAT:
            spots = [each for each in spots if each.hero != asked[-1].spot.hero]
        if spots:
            first = chooser.index("first decision tried", len(spots))
            in_order = sorted(spots[first:] + spots[:first], key=lambda each: seats[each.hero])
            yield from filter(seating.is_plausible, in_order)


def verdict_in(name: str, price: Price) -> grading.Verdict:
    """A chapter's grade goes by its own rule alone, when it is first asked and in review. No doubt
    is cast on it, since a hand is only dealt if looking ahead agrees."""
    verdict = grading.verdict_of(price)
    if name == BLINDS:
        return replace(verdict, gains=doubts.doubts_about(price)[doubts.NEXT_HANDS][0])
    return verdict


def lead_of(answer: str, price: Price) -> Floats:
    """For each class, over the best of the other answers."""
    gains = edges.by_answer(price, price.by_class)
    own = gains.pop(answer)
    lead: Floats = own - np.max([*gains.values()], axis=0)
    return lead


def margins_of(name: str, case: Case, price: Price, least: float) -> Floats:
    """By how much each class has the case's answer, and would have the other one otherwise."""
    if case.otherwise is None:
        return lead_of(case.answer, price)
    sign = -1 if case.answer == grading.FOLD else 1
    margins = -sign * case.otherwise(price)
    if name != BLINDS:
        margins = np.minimum(margins, lead_of(case.answer, price))
    if case.by_the_rule:
        margins = np.minimum(margins, sign * case.by_the_rule(price))
    if len(case.payouts) > 1 and (margins > least).any():
        ahead, errors = (each[ALL_IN][:-1] for each in gains_ahead(price))
        margins = np.minimum(margins, sign * ahead - 2 * errors)
    return margins


def clearest_hands(name: str, case: Case, spot: Spot, asked: Sequence[Asked]) -> list[str]:
    # The gains of all 169 classes come with the price of any one.
    price = price_decision(replace(spot, hand="72o"))
    least = (grading.either_way_in(price) + edges.CLEAR_BY) * grading.stack_value(price.spot)
    margins, seen = margins_of(name, case, price, least), {each.spot.hand for each in asked}
    clear = [CLASSES[at] for at in np.argsort(-margins, kind="stable") if margins[at] > least]
    fresh = [hand for hand in clear if hand not in seen]
    # With no other table to set them against, the clearest hands are always the same few.
    return fresh[: CLEAREST_HANDS if case.otherwise else len(fresh) // 2 + 1]


def deal_question(draws: Draws, name: str, asked: Sequence[Asked] = ()) -> generator.Problem:
    """`asked` are those of this five that have been dealt, oldest first."""
    chooser = Chooser(draws)
    case = draw_case(chooser, name, asked)
    for spot in decisions(chooser, name, case, asked):
        if hands := clearest_hands(name, case, spot, asked):
            hand, cards = generator.draw_cards(chooser, hands)
            dealt = replace(spot, hand=hand)
            return generator.Problem(
                spot=dealt,
                format=formats.COURSE + name,
                range_style=EQUILIBRIUM,
                cards=cards,
                verdict=verdict_in(name, price_decision(dealt)),
                draws=chooser.record,
            )
    raise InputError("No table gave a clear question. Change your salt, and deal again.")
