"""Why a decision comes out as it does, in the steps that a player can follow."""

from dataclasses import dataclass, replace

import numpy as np

# Python 3.11's own has one lock for all instances, so one slow search would hold up every answer.
from django.utils.functional import cached_property

from games.decisions import grading
from games.decisions.explain.grids import OptionGrid, RangeGrid
from games.decisions.explain.options import Option
from games.decisions.explain.price_bar import PriceBar
from games.decisions.explain.prospects import Prospect
from games.decisions.explain.scene import Scene
from games.decisions.labels import BOUNTY_MODELS, ENDS
from games.poker.cards.deck import CLASSES, Floats, class_of
from games.poker.pricing.calling import CallPrice
from games.poker.pricing.decisions import price_decision
from games.poker.pricing.flips import find_flips, gains_at, levers, with_seat
from games.poker.pricing.price import Price, best_of
from games.poker.solver.lines import place_of
from games.poker.solver.start import Source, hands_after
from games.poker.tournament.betting import ALL_IN
from games.poker.tournament.spot import ONE_HAND, WHOLE_POOL, Spot


@dataclass(frozen=True)
class Explanation:
    scene: Scene

    @property
    def spot(self) -> Spot:
        return self.scene.spot

    @cached_property
    def price(self) -> Price:
        return price_decision(self.spot)

    @cached_property
    def strategy(self) -> dict[str, Floats]:
        """By option: how often the solution takes it with each class."""
        return {move.option: each for move, each in place_of(self.spot).strategy.items()}

    @cached_property
    def verdict(self) -> grading.Verdict:
        """By this hand alone."""
        return grading.verdict_of(self.price)

    @cached_property
    def prospects(self) -> dict[str, Prospect]:
        """By answer."""
        return {each.answer: Prospect(self.price, each) for each in self.scene.options}

    @property
    def is_call(self) -> bool:
        """Whether it is all in or fold against one all-in, and so has a required equity."""
        return isinstance(self.price, CallPrice) and len(self.price.choices) == 2

    @property
    def hand(self) -> str:
        return class_of(self.spot.hand or "")

    @property
    def best_name(self) -> str:
        return self.prospects[self.price.name_of(self.price.best)].option.verb

    @property
    def margin(self) -> float:
        """Over the next best option."""
        *_, second, first = sorted(self.price.gains.values())
        return first - second

    @property
    def margin_share(self) -> float:
        return self.margin / self.verdict.stack_value

    @property
    def chip_gain(self) -> float:
        """Of going all in, in big blinds."""
        return self.price.ev["chips"] / self.spot.big_blind

    @property
    def grid(self) -> OptionGrid:
        """A price is finer than the solution. Where it would grade one of the solution's moves as
        a miss, the grid shows the best move in its place."""
        price, verdict = self.price, self.verdict
        answers, gains = list(self.prospects), np.array(list(price.by_class.values()))
        is_right = gains.max(axis=0) - gains <= verdict.either_way * verdict.stack_value
        played = np.array([self.strategy[option] for option in price.choices]) * is_right
        played[gains.argmax(axis=0), range(len(CLASSES))] += 1 - played.sum(axis=0)
        return OptionGrid(
            dict(zip(answers, played, strict=True)),
            self.scene.names,
            hands_after(price.steps, price.hero),
            dict(zip(answers, gains, strict=True)),
            self.scene.currency,
            self.hand,
        )

    @property
    def all_in_prospect(self) -> Prospect:
        return self.prospects[self.price.name_of(ALL_IN)]

    @property
    def all_in_range(self) -> RangeGrid:
        return self.grid.part(self.price.name_of(ALL_IN)).range

    @property
    def assumed_positions(self) -> list[str]:
        seats = (step.move.seat for step in self.price.steps if step.source == Source.ASSUMED)
        return [self.spot.positions[seat] for seat in dict.fromkeys(seats)]

    @property
    def is_limped(self) -> bool:
        return grading.is_limped(self.spot)

    @property
    def is_crowded(self) -> bool:
        return grading.rivals_in(self.spot) > 2

    @cached_property
    def other_model(self) -> dict[str, object] | None:
        """The other bounty model's best option, if it differs."""
        model = ONE_HAND if self.spot.bounty_model == WHOLE_POOL else WHOLE_POOL
        option = self.option_at(replace(self.spot, bounty_model=model))
        if option.move.option == self.price.best:
            return None
        return {"name": BOUNTY_MODELS[model], "option": option}

    @cached_property
    def flips(self) -> list[dict[str, object]]:
        return [
            {
                "seat": self.scene.seats[flip.seat],
                "field": flip.field,
                "before": flip.before / (self.spot.big_blind if flip.field == "stack" else 1),
                "after": flip.after / (self.spot.big_blind if flip.field == "stack" else 1),
                "option": self.option_at(with_seat(self.spot, flip.seat, flip.field, flip.after)),
            }
            for flip in find_flips(self.price)
        ]

    def option_at(self, spot: Spot) -> Option:
        """The best at another table, against the same play."""
        best = best_of(gains_at(self.price)(spot), self.spot)
        return next(each for each in self.scene.options if each.move.option == best)

    @property
    def tried(self) -> list[dict[str, object]]:
        """The amounts that were moved in the search for a flip."""
        return [
            {"seat": self.scene.seats[seat], "field": field}
            for seat, field, *_ in levers(self.spot)
        ]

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
            for name, label in ENDS.items()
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
