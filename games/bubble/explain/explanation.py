"""Why a decision comes out as it does, in the steps that a player can follow."""

from dataclasses import dataclass, replace

import numpy as np

# Python 3.11's own has one lock for all instances, so one slow search would hold up every answer.
from django.utils.functional import cached_property

from games.bubble import labels
from games.bubble.explain.causes import Cause
from games.bubble.explain.grids import GainGrid, RangeGrid
from games.bubble.explain.price_bar import PriceBar
from games.bubble.explain.scene import Scene
from games.bubble.questions import grading
from games.poker.cards.deck import CLASS_INDEX, class_of
from games.poker.pricing import widths
from games.poker.pricing.calling import CallPrice
from games.poker.pricing.decisions import hands_of, price_decision
from games.poker.pricing.flips import find_flips, levers
from games.poker.pricing.price import Price
from games.poker.solver.tree import assumed_hands, frequencies_in
from games.poker.tournament.betting import Action, Decision
from games.poker.tournament.spot import ONE_HAND, WHOLE_POOL, Spot
from games.table.formatting import percent


@dataclass(frozen=True)
class Explanation:
    scene: Scene

    @property
    def spot(self) -> Spot:
        return self.scene.spot

    @cached_property
    def price(self) -> Price:
        return price_decision(self.spot, self.scene.profile)

    @property
    def is_call(self) -> bool:
        """Whether it is a call of one all-in, and so has a required equity."""
        return isinstance(self.price, CallPrice)

    @property
    def all_in(self) -> str:
        return grading.all_in_answer(self.spot)

    @property
    def has_showdown(self) -> bool:
        """Whether someone is all in already, so that the hero cannot win uncontested."""
        return bool(self.scene.all_in_seats)

    @property
    def hand(self) -> str:
        return class_of(self.spot.hand or "")

    @cached_property
    def stack_value(self) -> float:
        return grading.stack_value(self.spot)

    @property
    def margin(self) -> float:
        return abs(self.price.gain)

    @property
    def margin_share(self) -> float:
        return self.margin / self.stack_value

    @property
    def either_way(self) -> float:
        return grading.either_way_in(self.spot)

    @property
    def is_rough(self) -> bool:
        return grading.is_rough(self.spot)

    @property
    def is_either_way(self) -> bool:
        return self.margin_share <= self.either_way

    def answer_name(self, *, all_in: bool) -> str:
        return str(labels.ANSWERS[self.all_in if all_in else grading.FOLD])

    @property
    def best_name(self) -> str:
        return self.answer_name(all_in=self.price.goes_all_in)

    @property
    def other_name(self) -> str:
        return self.answer_name(all_in=not self.price.goes_all_in)

    def dissent(self, spot: Spot) -> float | None:
        """By how much the other answer wins in `spot` against the same ranges, if it does."""
        other = price_decision(spot, self.scene.profile)
        return None if other.goes_all_in == self.price.goes_all_in else abs(other.gain)

    @cached_property
    def without_overcalls(self) -> float | None:
        """The other answer's margin if only two could be all in."""
        spot = self.spot
        if spot.most_all_in == 2 or not self.scene.may_be_joined or spot.betting.posted_all_in:
            return None
        two_way = tuple(held for held in spot.ranges if len(held.after) < 2)
        return self.dissent(replace(spot, most_all_in=2, ranges=two_way))

    @cached_property
    def without_folded_cards(self) -> float | None:
        """The other answer's margin if folded hands had held no cards."""
        if not self.spot.folded_cards:
            return None
        return self.dissent(replace(self.spot, folded_cards=False))

    @cached_property
    def cause(self) -> Cause:
        return Cause(self.scene, self.price)

    @property
    def chip_gain(self) -> float:
        """In big blinds."""
        return self.price.ev["chips"] / self.spot.big_blind

    @property
    def grid(self) -> GainGrid:
        # Having limped or raised, the hero can hold only what was assumed for that.
        can_hold = assumed_hands(self.spot, self.price.hero) > 0
        can_hold[CLASS_INDEX[self.hand]] = True
        gains = np.where(can_hold, self.price.gains, np.nan)
        return GainGrid(gains, self.stack_value, self.either_way)

    @cached_property
    def other_model(self) -> dict[str, object] | None:
        """The other bounty model's answer against the same ranges, if it differs."""
        if not self.spot.bounties:
            return None
        model = ONE_HAND if self.spot.bounty_model == WHOLE_POOL else WHOLE_POOL
        margin = self.dissent(replace(self.spot, bounty_model=model))
        return None if margin is None else {"name": labels.BOUNTY_MODELS[model], "margin": margin}

    @cached_property
    def flips(self) -> list[dict[str, object]]:
        return [
            {
                "seat": self.scene.seats[flip.seat],
                "field": flip.field,
                "before": flip.before / (self.spot.big_blind if flip.field == "stack" else 1),
                "after": flip.after / (self.spot.big_blind if flip.field == "stack" else 1),
            }
            for flip in find_flips(self.price)
        ]

    @property
    def tried(self) -> list[dict[str, object]]:
        """The amounts that were moved in the search for a flip."""
        return [
            {"seat": self.scene.seats[seat], "field": field}
            for seat, field, *_ in levers(self.spot)
        ]

    @cached_property
    def flipping_width(self) -> dict[str, object] | None:
        if (factor := widths.flipping_width(self.price)) is None:
            return None
        return {"is_wider": factor > 1, "change": abs(factor - 1), "seats": self.widths_at(factor)}

    def widths_at(self, factor: float) -> str:
        """Such as `BTN 42% → 21%`, for each range that is moved."""
        before, after = map(widths.assumed_in, (self.spot, widths.with_width(self.spot, factor)))

        def share(action: Action) -> str:
            return percent(RangeGrid(frequencies_in(action.range or "")).share, 0)

        return ", ".join(
            f"{self.spot.positions[old.seat]} {share(old)} → {share(new)}"
            for old, new in zip(before, after, strict=True)
        )

    @property
    def bar(self) -> PriceBar | None:
        return PriceBar(self.price) if isinstance(self.price, CallPrice) else None

    @property
    def ends(self) -> list[dict[str, object]]:
        """Folding, winning, tying and losing, by each measure."""
        price = self.price
        assert isinstance(price, CallPrice)
        return [
            {
                "name": label,
                "chance": getattr(price.odds, name, None),
                "depth": getattr(price.stacks, name) / self.spot.big_blind,
                "icm": getattr(price.icm, name),
                "bounty": getattr(price.value, name) - getattr(price.icm, name),
                "value": getattr(price.value, name),
            }
            for name, label in labels.ENDS.items()
        ]

    @property
    def bounty(self) -> dict[str, float | bool]:
        """What a win adds to a fold in bounty value, part by part."""
        price, spot = self.price, self.spot
        assert isinstance(price, CallPrice)
        head = spot.seats[price.shover].bounty
        is_knockout = price.knocks_out and head > 0
        carried = (head - price.bounty_cash) * is_knockout
        chip_share = price.stacks.win / spot.chips
        return {
            "is_knockout": is_knockout,
            "cash": price.bounty_cash,
            "carried": carried,
            "carried_value": carried * chip_share,
            "whole": price.bounty_cash + carried * chip_share,
            "chip_share": chip_share,
            "on_win": price.value.win - price.icm.win,
            "on_fold": price.value.fold - price.icm.fold,
            "on_loss": price.value.lose - price.icm.lose,
        }

    @property
    def callers(self) -> list[dict[str, object]]:
        return [
            {
                "seat": self.scene.seats[each.seat],
                "result": each,
                "effect": -each.cost,
            }
            for each in self.price.callers
            if each.chance > 0
        ]

    @property
    def calling_ranges(self) -> list[dict[str, object]]:
        """Of each seat that can be next in, and of a limper or raiser who comes in after it."""
        positions, profile = self.spot.positions, self.scene.profile
        first = [each.decision for each in self.price.callers if each.chance > 0]
        second = [
            Decision(seat.number - 1, (*each.after, each.seat))
            for seat in self.scene.entered_seats
            for each in first
        ]
        return [
            {
                "position": positions[each.seat],
                "after": "" if each in first else positions[each.after[-1]],
                "range": RangeGrid(hands_of(self.spot, profile, each)),
            }
            for each in first + [each for each in second if each in profile]
        ]

    @property
    def someone_joins(self) -> float:
        return sum(each.chance for each in self.price.callers)

    @property
    def cost_of_joiners(self) -> float:
        """What those who come in after the hero take from the hero's value. It can be negative."""
        return sum(each.cost for each in self.price.callers)

    @property
    def effect_of_joiners(self) -> float:
        return -self.cost_of_joiners
