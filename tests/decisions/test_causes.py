import re
from dataclasses import replace

import pytest

from games.bubble.questions.filters import Filters
from games.bubble.questions.generator import deal_question
from games.decisions.explain.causes import SENTENCES, Cause
from games.decisions.explain.explanation import Explanation
from games.decisions.explain.rulings import Account, Ruling
from games.decisions.explain.scene import Scene
from games.poker import icm_values
from games.poker.pricing.flips import with_seat
from games.poker.tournament.spot import Seat
from tests.bubble.playing import seeded_draws
from tests.decisions.tables import explain


def cause_at(*depths, answer="", **rest):
    why = explain(*depths, **rest)
    return Account(why, Ruling(why.verdict, answer, why.scene)).cause


def test_it_names_who_covers_and_the_stack_that_is_waiting():
    cause = cause_at(3, 25, 12, 12, shover=1, hero=3, hand="AJo", range="random")
    points = 100 * (cause.why.price.required["icm"] - cause.why.price.required["chips"])
    assert cause.sentence.startswith("BTN covers you and a 3 BB stack is waiting, so you need")
    assert float(re.search(r"need (\S+) points", cause.sentence)[1]) == pytest.approx(
        points, abs=1.5
    )
    assert "waiting" not in cause_at(12, 25, 12, 12, shover=1, hero=3, hand="A5o").sentence


def test_a_weak_hand_that_shoves_because_nobody_dares_call_is_not_called_strong():
    cause = cause_at(3, 12, 30, 12, hero=2, hand="J4o", all_in_or_fold=True)
    assert cause.sentence.startswith("You cover everyone in the hand")


def test_a_player_who_covers_nobody_is_promised_no_bounty():
    assert "bount" not in cause_at(4, 12, 12, 12, bounty=200, hero=0, hand="AQs").sentence


def test_a_weak_hand_is_blamed_and_not_a_sliver_of_risk():
    cause = cause_at(2, 40, 40, 60, shover=0, range="QQ+", hero=3, hand="72o")
    assert cause.why.price.risk_premium > 0
    assert cause.sentence.startswith("The pot alone asks for")


def test_folds_that_hardly_happen_are_not_the_reason_to_shove():
    cause = cause_at(2.2, 20, 20, ante=100, payouts=[1], hero=0, hand="K9o")
    assert (cause.why.price.best, cause.why.price.all_in.everyone_folds < 0.1) == ("all in", True)
    assert "equity" in cause.sentence
    assert "folds" not in cause.sentence


def test_aces_at_twenty_big_blinds_are_told_why_not_to_shove():
    cause = cause_at(20, 20, 20, payouts=[1], hero=0, hand="AA", answer="shove")
    assert cause.sentence.startswith("AA wants rivals in, and “All in” drives everyone out")


def test_no_sentence_quotes_money_that_could_differ_from_the_grade():
    cause = cause_at(3, 25, 12, 12, shover=1, hero=3, hand="AJo", range="random")
    assert not any("$" in figure for figure in cause.figures.values())


class Facts:
    """What the engine says of two options, with one thing after another taken off the table."""

    def __init__(self, price, better, worse):
        self.price, self.spot, self.options = price, price.spot, (better, worse)
        self.better, self.worse = price.choices[better], price.choices[worse]
        bare = {
            key: tuple(Seat(seat.stack) for seat in getattr(self.spot, key))
            for key in ("seats", "other_tables")
        }
        self.gap, self.in_prizes = self.gap_with(), self.gap_with(**bare)
        self.in_blinds = self.gap_with(**bare, payouts=(self.spot.chips / self.spot.big_blind,))
        self.stack = self.spot.seats[price.hero].stack
        self.is_meeker = self.better.move.to < self.worse.move.to
        out = {price.hero, *self.spot.betting.folded}
        self.rivals = [seat.stack for at, seat in enumerate(self.spot.seats) if at not in out]

    def gap_with(self, **changes):
        gains = self.price.at(replace(self.spot, **changes)).gains
        return gains[self.options[0]] - gains[self.options[1]]

    def takes(self, choice):
        """That the hero ends with more chips, and is the only one who did not fold."""
        is_alone = (choice.outcomes.strengths >= 0).sum(axis=1) == 1
        has_more = choice.valuation.stacks[:, self.price.hero] > self.stack
        return choice.own @ (is_alone & has_more)

    def per_blind(self):
        """What a big blind of the hero's stack is worth in prizes."""
        values = icm_values([seat.stack for seat in self.spot.everyone], self.spot.prizes)
        return values[self.price.hero] / self.stack * self.spot.big_blind

    def needs_folds(self):
        before_any_call = self.better.value - self.takes(self.better) * self.better.uncalled_value
        return before_any_call < (1 - self.takes(self.better)) * self.worse.value

    def wins_bounties(self):
        without = self.gap_with(bounty_cash_share=0, bounty_model="whole-pool")
        if self.spot.bounty_model == "one-hand":
            without = self.in_prizes
        return min(self.rivals) <= self.stack and without < 0.7 * self.gap

    def shortfalls(self):
        """In points of equity: beside the price in chips, and from there to the real price."""
        asked, price = self.price.required["chips"], self.price
        return asked - price.odds.equity, price.required["bounty"] - asked


CLAIMS = {
    "enough": lambda f: f.price.effective_equity > f.price.required["bounty"],
    "not enough": lambda f: f.in_blinds > 0 and f.shortfalls()[0] > f.shortfalls()[1] - 0.02,
    "premium": lambda f: f.price.risk_premium > 0 and f.shortfalls()[1] > f.shortfalls()[0] - 0.02,
    "cheap": lambda f: f.in_blinds > 0 and f.options == ("call", "fold"),
    "strong": lambda f: f.in_blinds > 0 and (f.takes(f.better) < 0.25 or not f.needs_folds()),
    "steal": lambda f: f.takes(f.better) >= 0.25 and f.needs_folds(),
    "steal covering": lambda f: CLAIMS["steal"](f) and max(f.rivals) < f.stack,
    "pressure": lambda f: f.takes(f.better) > f.takes(f.worse) and f.needs_folds(),
    "pressure alone": lambda f: f.takes(f.worse) == 0 and f.needs_folds(),
    "value": lambda f: f.in_blinds > 0 and f.better.equity > 0.5,
    "trap": lambda f: f.in_blinds > 0 and f.worse.value > f.worse.uncalled_value,
    "weaker hands": lambda f: f.in_blinds > 0 and f.is_meeker and f.better.equity > f.worse.equity,
    "weak": lambda f: f.in_blinds > 0 and f.options[0] == "fold",
    "overbet": lambda f: f.in_blinds > 0 and f.worse.equity < 0.5 and f.is_meeker,
    "chips": lambda f: f.in_blinds > 0,
    "risk": lambda f: f.in_blinds >= 0 and f.in_prizes > 2 * f.in_blinds * f.per_blind(),
    "risk despite chips": lambda f: f.in_blinds < 0 and f.in_prizes > f.in_blinds * f.per_blind(),
    "prizes": lambda f: f.in_prizes > 2 * f.in_blinds * f.per_blind(),
    "knockout": Facts.wins_bounties,
    "more knockouts": Facts.wins_bounties,
    "bounties": lambda f: f.gap > f.in_prizes,
}


def hold_to_the_engine(why, better, worse):
    cause = Cause(why, why.prospects[better], why.prospects[worse])
    facts = Facts(why.price, cause.better.option.move.option, cause.worse.option.move.option)
    sentence, spot = cause.sentence, why.spot
    assert CLAIMS[cause.name](facts), (cause.name, sentence, spot.to_dict())
    assert not re.search("–|None| but ", sentence), sentence
    for quoted in re.findall(r"(\d+\.\d\d) BB", sentence):
        assert float(quoted) == pytest.approx(abs(facts.in_blinds), abs=0.006)
    if cause.name.startswith(("steal", "pressure")):
        assert f"{facts.takes(facts.better):.0%} of the time" in sentence
    if covering := re.match(r"(\S+) covers you", sentence):
        assert spot.seats[spot.positions.index(covering[1])].stack >= facts.stack
        assert facts.options[1] == "all in"
    if "is waiting" in sentence:
        shortest = next(
            at
            for at, seat in enumerate(spot.seats)
            if f" {round(seat.stack / spot.big_blind, 1):g} BB stack" in sentence
        )
        assert (
            facts.gap_with(seats=with_seat(spot, shortest, "stack", facts.stack).seats) < facts.gap
        )
    return cause.name


def test_every_sentence_has_a_check():
    assert CLAIMS.keys() == SENTENCES.keys()


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["shove", "reshove", "call", "overcall"])
def test_each_cause_holds_for_every_miss_of_seeded_questions(kind):
    seen = set()
    for seed, name in enumerate(["sng6", "pko-final", "knockout", "satellite"]):
        dealt = deal_question(seeded_draws(seed), Filters(name, kind)).spot
        for hand in (dealt.hand, "AA", "A5s", "T7o"):
            why = Explanation(Scene(replace(dealt, hand=hand)))
            seen |= {hold_to_the_engine(why, why.verdict.best, each) for each in why.verdict.misses}
    assert len(seen) >= 3, seen
