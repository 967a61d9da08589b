"""Finds the one thing that makes an option better than another, and says it in a sentence.

The difference in money has three parts. Take a stack of 10 BB that is worth $50, and a call that
wins 1 BB on average, yet loses $3 beside folding. At $5 a big blind, `chips` gives the call +$5.
If it collects $2 of bounties on average, `bounties` is about +$2, and `prizes` is the other -$10:
what ICM charges for the risk. The sentence names the part that favours the better option most.
"""

from dataclasses import dataclass

from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from games.decisions.explain.explanation import Explanation
from games.decisions.explain.prospects import Prospect
from games.decisions.explain.scene import Scene, SeatView
from games.poker.pricing.flips import gains_at, with_seat
from games.poker.tournament.betting import ALL_IN, CALL, FOLD
from games.poker.tournament.outcomes import starting_values
from games.table.formatting import number, percent, signed, trimmed

# A stack is waiting to bust if it is this short, in big blinds, and makes this much of the risk.
SHORTEST_THAT_CAN_WAIT, WAITING_SHARE = 6, 0.15
# Folds are given as a reason only if they are this likely, or this much likelier.
FEWEST_FOLDS, FEWEST_MORE_FOLDS = 0.25, 0.1
# A seat behind is named as the danger only if it is in this share of the contested pots.
FEWEST_CONTESTS = 0.2
# A bounty is given as a reason only if it is this much likelier.
FEWEST_MORE_KNOCKOUTS = 0.01
# Two equities that are closer than this are no reason.
NOTABLE_EQUITY = 0.02

SENTENCES = {
    "enough": _("You need %(needed)s equity here, and %(hand)s has %(exact)s."),
    "not enough": _("The pot alone asks for %(asked)s, and %(hand)s has %(exact)s equity."),
    "premium": _("%(danger)s, so you need %(points)s points more equity than for chips."),
    "cheap": _(
        "It costs only %(call)s BB to play for a pot of %(final_pot)s BB, and %(hand)s has "
        "%(equity)s equity at a showdown."
    ),
    "strong": _(
        "With %(pot)s BB in the pot already, %(hand)s’s %(equity)s equity at a showdown is enough "
        "to make %(chips)s BB."
    ),
    "steal": _("Everyone folds %(takes)s of the time, and you take %(pot)s BB."),
    "steal covering": _(
        "You cover everyone in the hand, and they give you %(pot)s BB %(takes)s of the time."
    ),
    "pressure": _(
        "“%(better)s” takes the pot at once %(takes)s of the time, and “%(worse)s” only "
        "%(other_takes)s."
    ),
    "pressure alone": _(
        "“%(better)s” takes the pot at once %(takes)s of the time, which “%(worse)s” never does."
    ),
    "value": _(
        "%(hand)s has %(equity)s equity at a showdown, so it wants more chips in the pot than "
        "“%(worse)s” puts there."
    ),
    "trap": _(
        "%(hand)s wants rivals in, and “%(worse)s” drives everyone out %(other_takes)s of the time."
    ),
    "weaker hands": _(
        "“%(better)s” keeps weaker hands in: %(hand)s then has %(equity)s equity at a showdown, "
        "and only %(other_equity)s after “%(worse)s”."
    ),
    "weak": _(
        "With %(other_equity)s equity at a showdown, “%(worse)s” loses %(chips_lost)s BB "
        "on average."
    ),
    "overbet": _(
        "“%(worse)s” risks more chips than “%(better)s”, and has only %(other_equity)s equity when "
        "it comes to a showdown."
    ),
    "chips": _("“%(better)s” makes %(chips_lost)s BB more than “%(worse)s” on average."),
    "risk": _("%(danger)s, which is the main thing against “%(worse)s”."),
    "risk despite chips": _(
        "%(danger)s, so the %(chips_lost)s BB more that “%(worse)s” wins is not worth the risk."
    ),
    "prizes": _(
        "The prizes decide it more than the chips do: beside “%(worse)s”, “%(better)s” makes "
        "%(chips)s BB."
    ),
    "knockout": _("“%(better)s” collects a bounty in this hand %(knockouts)s of the time."),
    "more knockouts": _(
        "“%(better)s” collects a bounty in this hand %(knockouts)s of the time, and “%(worse)s” "
        "%(other_knockouts)s."
    ),
    "bounties": _("“%(better)s” leaves you a better claim on the bounties than “%(worse)s” does."),
}


@dataclass(frozen=True)
class Cause:
    why: Explanation
    better: Prospect
    worse: Prospect

    @property
    def scene(self) -> Scene:
        return self.why.scene

    @property
    def gap(self) -> float:
        return self.better.gain - self.worse.gain

    @property
    def is_bolder(self) -> bool:
        """Whether the better option puts more chips in."""
        return self.better.option.move.to > self.worse.option.move.to

    @cached_property
    def parts(self) -> dict[str, float]:
        chips, icm = (self.better.ev[each] - self.worse.ev[each] for each in ("chips", "icm"))
        share = chips / self.scene.hero_seat.stack
        prizes, bounties = (float(each[self.scene.hero]) for each in starting_values(self.why.spot))
        return {
            "chips": share * (prizes + bounties),
            "prizes": icm - share * prizes,
            "bounties": self.gap - icm - share * bounties,
        }

    @cached_property
    def name(self) -> str:
        parts = self.parts
        largest = max(parts, key=parts.__getitem__)
        knocks_out_more = self.better.knocks_out - self.worse.knocks_out > FEWEST_MORE_KNOCKOUTS
        # A bounty is also named wherever the answer would change without it.
        if knocks_out_more and (largest == "bounties" or parts["bounties"] > self.gap):
            return "more knockouts" if self.worse.knocks_out else "knockout"
        if self.why.is_call and self.why.bar and self.why.bar.can_be_drawn:
            return self.by_required_equity()
        if largest == "chips":
            return self.for_more_chips() if self.is_bolder else self.for_fewer_chips()
        if largest == "prizes" and not self.is_bolder:
            return "risk despite chips" if parts["chips"] < 0 else "risk"
        return largest

    @property
    def equities(self) -> tuple[float, float, float]:
        """What the hand has, what the chips ask for, and what is needed in the end."""
        bar = self.why.bar
        assert bar is not None
        return bar.equity, bar.price.required["chips"] or 0, bar.needed

    def by_required_equity(self) -> str:
        """A hand that falls short is blamed on the larger part of its shortfall."""
        equity, asked, needed = self.equities
        if self.is_bolder:
            return "enough"
        return "premium" if needed - asked > asked - equity else "not enough"

    def for_more_chips(self) -> str:
        better, worse = self.better, self.worse
        needs_folds = better.if_contested < worse.choice.value
        if worse.option.move.option != FOLD:
            if needs_folds and better.takes_pot >= worse.takes_pot + FEWEST_MORE_FOLDS:
                return "pressure" if worse.takes_pot else "pressure alone"
            return "value" if not needs_folds and (better.choice.equity or 0) > 0.5 else "chips"
        if better.option.move.option == CALL:
            return "cheap"
        if needs_folds and better.takes_pot >= FEWEST_FOLDS:
            stack = self.scene.hero_seat.stack
            covers = all(seat.stack < stack for seat in self.rivals)
            # With one prize, a short stack risks no more than its chips.
            return "steal covering" if covers and len(self.scene.spot.prizes) > 1 else "steal"
        return "strong"

    def for_fewer_chips(self) -> str:
        better, worse = self.better, self.worse
        if better.option.move.option == FOLD:
            return "weak"
        scares = worse.takes_pot >= max(FEWEST_FOLDS, better.takes_pot + FEWEST_MORE_FOLDS)
        if scares and worse.if_contested > worse.if_taken:
            return "trap"
        equity, other_equity = better.choice.equity or 0, worse.choice.equity or 0
        if other_equity < 0.5:
            return "overbet"
        return "weaker hands" if scares and equity > other_equity + NOTABLE_EQUITY else "chips"

    @property
    def rivals(self) -> list[SeatView]:
        return [seat for seat in self.scene.seats if seat.state not in ("hero", "folded")]

    @cached_property
    def waiting(self) -> SeatView | None:
        """A short stack outside the hand, if there would be less risk were it as deep as yours."""
        hero = self.scene.hero_seat
        others = (seat for seat in self.scene.seats if seat.state in ("folded", "waiting"))
        short = min(others, key=lambda seat: seat.stack, default=hero)
        if short.depth > min(SHORTEST_THAT_CAN_WAIT, hero.depth / 2):
            return None
        deeper = with_seat(self.why.spot, short.number - 1, "stack", hero.stack)
        gains = gains_at(self.why.price)(deeper)
        gap = gains[self.better.option.move.option] - gains[self.worse.option.move.option]
        return short if self.gap - gap > WAITING_SHARE * abs(self.parts["prizes"]) else None

    @property
    def covering(self) -> SeatView | None:
        """Of those who could put the hero out, the likeliest to be in the pot."""
        if self.worse.option.move.option != ALL_IN:
            return None
        scene, often = self.scene, FEWEST_CONTESTS * (1 - self.worse.takes_pot)
        replies = sorted(self.worse.choice.replies, key=lambda each: -each.chance)
        joiners = [scene.seats[each.seat] for each in replies if each.chance >= often]
        rivals = (*scene.all_in_seats, *joiners)
        return next((each for each in rivals if each.stack >= scene.hero_seat.stack), None)

    @property
    def danger(self) -> str:
        """Why a loss is so costly, as the first half of a sentence."""
        covering = self.covering
        if covering and self.waiting:
            clause = _("%(position)s covers you and a %(depth)s BB stack is waiting")
        elif covering:
            clause = _("%(position)s covers you and a loss would put you out")
        elif self.waiting:
            clause = _("A %(depth)s BB stack is waiting")
        else:
            clause = _("A chip lost costs more prize money than a chip won brings")
        return str(clause) % {
            "position": covering and covering.position,
            "depth": self.waiting and trimmed(self.waiting.depth, 1),
        }

    @property
    def sentence(self) -> str:
        sentence = str(SENTENCES[self.name])
        return sentence % (self.figures | {"danger": self.danger if "danger" in sentence else ""})

    @property
    def figures(self) -> dict[str, str]:
        better, worse, scene = self.better, self.worse, self.scene
        figures = {
            "hand": self.why.hand,
            "better": better.option.name,
            "worse": worse.option.name,
            "equity": percent(better.choice.equity, 0),
            "other_equity": percent(worse.choice.equity, 0),
            "takes": percent(better.takes_pot, 0),
            "other_takes": percent(worse.takes_pot, 0),
            "knockouts": percent(better.knocks_out, 0),
            "other_knockouts": percent(worse.knocks_out, 0),
            "pot": trimmed(scene.pot, 1),
            "call": trimmed(scene.to_call, 1),
            "final_pot": trimmed(scene.final_pot, 1),
            "chips": signed(number(better.chips - worse.chips, 2)),
            "chips_lost": number(abs(better.chips - worse.chips), 2),
        }
        if self.name in ("enough", "not enough", "premium"):
            equity, asked, needed = self.equities
            figures |= {
                "exact": percent(equity, 1),
                "asked": percent(asked, 1),
                "needed": percent(needed, 1),
                "points": trimmed(100 * (needed - asked), 1),
            }
        return figures
