"""Finds the one thing that decides an answer, and says it in a sentence with this table's figures.

A cause is named only if it is the largest part of the gain, or if the answer changes without it.
"""

from dataclasses import dataclass

from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from games.bubble.explain.amounts import cash
from games.bubble.explain.price_bar import PriceBar
from games.bubble.explain.scene import Scene, SeatView
from games.poker.cards.deck import class_of
from games.poker.pricing.calling import CallPrice
from games.poker.pricing.flips import gain_at, with_seat
from games.poker.pricing.price import Price
from games.poker.tournament.outcomes import starting_values
from games.table.formatting import number, percent, signed, trimmed

# A stack is waiting to bust if it is this short, in big blinds, and makes this much of the risk.
SHORTEST_THAT_CAN_WAIT, WAITING_SHARE = 6, 0.15

# By cause, and for some causes by the kind of decision as well.
SENTENCES = {
    "strong": _("%(hand)s has %(equity)s equity at a showdown, enough to make %(chips)s BB."),
    "strong with a price": _("You need only %(needed)s equity here, and %(hand)s has %(equity)s."),
    "weak": _("You are called %(called)s of the time, and then have only %(equity)s equity."),
    "weak at a showdown": _("With only %(equity)s equity, going all in makes %(chips)s BB."),
    "weak with a price": _(
        "The chips alone ask for %(asked)s, and %(hand)s has %(equity)s equity."
    ),
    "steal": _("Everyone folds %(folds)s of the time, and you take %(pot)s BB."),
    "steal covering": _("You cover those behind, who give you %(pot)s BB %(folds)s of the time."),
    "risk": _("%(danger)s, so %(chips)s BB in chips comes to %(gain)s in money."),
    "risk with a price": _("%(danger)s, so you need %(points)s points more equity than for chips."),
    "prizes": _(
        "Going all in makes only %(chips)s BB in chips, but moves you up the prizes by %(icm)s."
    ),
    "knockout": _(
        "Going all in makes %(icm)s in prizes, and %(bounties)s in bounties, "
        "since you can win one now."
    ),
    "later bounties": _(
        "Going all in makes %(icm)s in prizes, but %(bounties)s in bounties, now and later."
    ),
}


def change(amount: float, currency: str) -> str:
    """With a word joiner, or a line could break between the sign and the currency."""
    text = signed(cash(amount, currency))
    return f"{text[0]}\u2060{text[1:]}"


@dataclass(frozen=True)
class Cause:
    scene: Scene
    price: Price

    @property
    def steal(self) -> float:
        """The part of the gain that comes from everyone folding."""
        if self.scene.all_in_seats:
            return 0
        return self.price.everyone_folds * (self.price.uncalled_value - self.price.fold_value)

    @property
    def knockouts(self) -> float:
        """The bounty that is collected, on average."""
        return float(self.price.if_all_in @ self.price.valuation.bounty_cash[:, self.price.hero])

    @property
    def bounties(self) -> float:
        """The part that is bounties, whether they are won now or later."""
        return self.price.gain - self.price.ev["icm"]

    @cached_property
    def chips(self) -> float:
        """What the chips won or lost would be worth in prizes, if each kept today's value."""
        prizes, _bounties = starting_values(self.scene.spot)
        return self.price.ev["chips"] * float(prizes[self.price.hero]) / self.scene.hero_seat.stack

    @property
    def risk(self) -> float:
        """What ICM adds to that. On a bubble it is nearly always below zero."""
        return self.price.ev["icm"] - self.chips

    @cached_property
    def name(self) -> str:
        half = self.price.gain / 2
        if not self.price.goes_all_in:
            return "risk" if self.chips > 0 or self.risk < self.chips else "weak"
        if self.steal > max(half, self.knockouts):
            return "steal"
        if self.bounties > half:
            return "knockout" if self.knockouts > self.bounties / 2 else "later bounties"
        return "prizes" if self.risk > self.chips else "strong"

    @cached_property
    def waiting(self) -> SeatView | None:
        """A short stack outside the hand, if there would be less risk were it as deep as yours."""
        hero = self.scene.hero_seat
        others = (seat for seat in self.scene.seats if seat.state in ("folded", "waiting"))
        short = min(others, key=lambda seat: seat.stack, default=hero)
        if short.depth > min(SHORTEST_THAT_CAN_WAIT, hero.depth / 2):
            return None
        deeper = with_seat(self.scene.spot, short.number - 1, "stack", hero.stack)
        relief = gain_at(self.price)(deeper) - self.price.gain
        return short if relief > WAITING_SHARE * abs(self.risk) else None

    @property
    def rivals(self) -> list[SeatView]:
        return self.scene.all_in_seats or [
            self.scene.seats[each.seat] for each in self.price.callers
        ]

    @property
    def danger(self) -> str:
        """Why a loss is so costly, as the first half of a sentence."""
        stack = self.scene.hero_seat.stack
        covering = next((seat for seat in self.rivals[::-1] if seat.stack >= stack), None)
        if covering and self.waiting:
            clause = _("%(position)s covers you and a %(depth)s BB stack is waiting")
        elif covering:
            clause = _("%(position)s covers you and a loss would put you out")
        elif self.waiting:
            clause = _("A %(depth)s BB stack is waiting")
        else:
            clause = _("A loss costs more prize money than a win brings")
        return str(clause) % {
            "position": covering and covering.position,
            "depth": self.waiting and trimmed(self.waiting.depth, 1),
        }

    @property
    def has_a_bar(self) -> bool:
        return isinstance(self.price, CallPrice) and PriceBar(self.price).can_be_drawn

    @property
    def sentence(self) -> str:
        stack = self.scene.hero_seat.stack
        if self.has_a_bar:
            variant = "with a price"
        elif self.scene.all_in_seats:
            variant = "at a showdown"
        else:
            variant = "covering" if all(seat.stack < stack for seat in self.rivals) else ""
        return str(SENTENCES.get(f"{self.name} {variant}") or SENTENCES[self.name]) % self.figures

    @property
    def figures(self) -> dict[str, str]:
        price, currency = self.price, self.scene.currency
        figures = {
            "hand": class_of(price.spot.hand or ""),
            "danger": self.danger if self.name == "risk" else "",
            "equity": percent(self.showdown_equity, 0),
            "folds": percent(price.everyone_folds, 0),
            "called": percent(1 - price.everyone_folds, 0),
            "pot": trimmed(self.scene.pot, 1),
            "chips": signed(number(price.ev["chips"] / price.spot.big_blind, 2)),
            "gain": change(price.gain, currency),
            "icm": change(price.ev["icm"], currency),
            "bounties": change(self.bounties, currency),
        }
        if self.has_a_bar and isinstance(price, CallPrice):
            needed, asked = PriceBar(price).needed, price.required["chips"] or 0
            figures |= {
                "needed": percent(needed, 1),
                "asked": percent(asked, 1),
                "equity": percent(price.odds.equity, 1),
                "points": trimmed(100 * (needed - asked), 1),
            }
        return figures

    @property
    def showdown_equity(self) -> float | None:
        price = self.price
        if self.scene.all_in_seats:
            return price.equity
        called = [
            row
            for seat, rows in price.rows_by_next_seat.items()
            if seat is not None
            for row in rows
        ]
        return price.average(price.pot_shares, called)
