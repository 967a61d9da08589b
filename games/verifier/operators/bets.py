"""The bet that a claim may carry: its hits, its multiplier and its payout."""

from games.text import InputError, Phrase
from games.verifier.operators import amounts
from games.verifier.operators.amounts import amount_text, last_place, read_amount
from games.verifier.operators.deals import listed
from games.verifier.operators.scheme import BALLS, DRAWN, Outcome, Scheme
from games.verifier.reading import fields
from games.verifier.reading.fields import Receipt
from games.verifier.verdicts import Check, UnreadableError, attempt

# Where an operator's rounding is not known, a payout must agree to this many decimals.
USUAL_PLACES = 8


def expect_amount(bet: Receipt, key: str, expected: int) -> None:
    stated = read_amount(bet, key)
    if stated == expected:
        return
    values = {"key": key, "stated": amount_text(stated), "expected": amount_text(expected)}
    if stated and abs(stated - expected) < last_place(stated):
        raise InputError(
            "“%(key)s” is %(stated)s, but the rules give %(expected)s. If the site rounded it for "
            "display, use every decimal from the bet’s record.",
            **values,
        )
    raise InputError("“%(key)s” is %(stated)s, but the rules give %(expected)s.", **values)


def expect_any_rounding(bet: Receipt, product: int) -> None:
    stated = read_amount(bet, "payout")
    if abs(stated - product) < amounts.unit_at(USUAL_PLACES):
        return
    if abs(stated - product) < last_place(stated, read_amount(bet, "stake")):
        raise UnreadableError(
            "The payout is %(stated)s and the exact figure is %(expected)s. That could be "
            "rounding, and how this operator rounds is not known.",
            stated=amount_text(stated),
            expected=amount_text(product),
        )
    expect_amount(bet, "payout", product)


class BetReview:
    """Checks what it can of a bet, and keeps track of which of its keys it has used."""

    def __init__(
        self, scheme: Scheme, inputs: Receipt, outcome: Outcome, bet: Receipt, card_count: int
    ) -> None:
        self.scheme, self.inputs, self.outcome = scheme, inputs, outcome
        self.card_count = card_count
        self.bet = {key: value for key, value in bet.items() if value is not None}
        self.is_replayed = bool(scheme.replay) and "moves" in self.bet
        self.used: set[str] = set()
        self.working: list[Phrase] = []
        self.omissions: list[Phrase] = []

    def run(self) -> list[Check]:
        checks = []
        if self.scheme.is_keno and "picks" in self.bet:
            self.used.add("picks")
            checks.append(attempt("hits", self.count_hits))
        if self.is_replayed:
            self.used |= {"start_card", "moves", "multiplier"}
            checks.append(attempt("multiplier", self.check_multiplier))
        if "payout" not in self.bet:
            self.omissions.append(Phrase("No payout was given, so none was checked."))
            return checks
        self.used |= {"stake", "multiplier", "payout"}
        payout = attempt("payout", self.check_payout)
        # A payout that only fits the multiplier on the ticket can be wrong, but is not shown right.
        return [*checks, payout] if payout.reason or self.is_replayed else checks

    def count_hits(self) -> None:
        picks = fields.items(self.bet, "picks", fields.as_integer, BALLS)
        board = range(self.scheme.lowest_ball, self.scheme.lowest_ball + BALLS)
        if not 1 <= len(picks) == len(set(picks) & set(board)) <= DRAWN:
            raise UnreadableError(
                "A ticket has 1 to 10 different picks, from %(lowest)s to %(highest)s.",
                lowest=board[0],
                highest=board[-1],
            )
        hits = sorted(pick for pick in picks if pick in self.outcome)
        values = {"count": len(hits), "picks": len(picks), "hits": listed(hits)}
        self.working.append(
            Phrase("Hits: %(count)s of %(picks)s (%(hits)s).", **values)
            if hits
            else Phrase("None of the picks was drawn.")
        )

    def expect_a_move_for_each_card(self) -> None:
        """With any other number of moves, the multiplier would be that of a different run."""
        moves = self.bet["moves"]
        if self.card_count and isinstance(moves, list) and len(moves) != self.card_count:
            raise UnreadableError(
                "Each move turns one card, but the counts differ (cards: %(cards)s, moves: "
                "%(moves)s). Give every move, skips too, and every card after the start card.",
                cards=self.card_count,
                moves=len(moves),
            )

    def multiplier(self) -> int:
        if self.scheme.replay and self.is_replayed:
            self.expect_a_move_for_each_card()
            return self.scheme.replay(self.inputs, self.bet)
        return read_amount(self.bet, "multiplier")

    def check_multiplier(self) -> None:
        multiplier = self.multiplier()
        line = Phrase("The moves give ×%(multiplier)s.", multiplier=amount_text(multiplier))
        self.working.append(line)
        if "multiplier" in self.bet:
            expect_amount(self.bet, "multiplier", multiplier)

    def check_payout(self) -> None:
        stake, multiplier = read_amount(self.bet, "stake"), self.multiplier()
        product = stake * multiplier // amounts.ONE
        figures = {"stake": stake, "multiplier": multiplier, "product": product}
        values = {name: amount_text(each) for name, each in figures.items()}
        self.working.append(Phrase("Stake %(stake)s × %(multiplier)s = %(product)s.", **values))
        if not self.is_replayed:
            self.omissions.append(self.unchecked_multiplier())
        if self.scheme.payout_places is None:
            expect_any_rounding(self.bet, product)
        else:
            expect_amount(
                self.bet, "payout", amounts.round_down(product, self.scheme.payout_places)
            )

    def unchecked_multiplier(self) -> Phrase:
        if self.scheme.replay:
            return Phrase("The multiplier was taken as given. Add the moves to have it checked.")
        return Phrase(
            "The multiplier was taken as given, because this operator’s rule for it is not known. "
            "Compare it with the site’s own table."
        )
