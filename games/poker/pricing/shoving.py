"""The price of shoving when first in: how often everyone folds, and what each call brings."""

from dataclasses import dataclass

import numpy as np

from games.poker.cards.deck import CLASS_INDEX, CLASS_SHARES, Floats, class_of
from games.poker.pricing.calling import NEGLIGIBLE, CallPrice, needs_solver, price_call_against
from games.poker.solver import learning
from games.poker.solver.game import Game, Profile, Responses, pair_index
from games.poker.tournament.spot import Spot
from games.text import InputError


@dataclass(frozen=True)
class Caller:
    seat: int
    calling_range: Floats
    chance: float  # That this seat is the one to call.
    equity: float | None
    value: float | None
    value_if_won: float
    value_if_lost: float


@dataclass(frozen=True)
class ShovePrice:
    spot: Spot
    fold_value: float
    everyone_folds: float
    uncalled_value: float
    callers: list[Caller]
    ev: dict[str, float]
    gains: Floats

    @property
    def gain(self) -> float:
        return self.ev["bounty"]

    @property
    def shove_value(self) -> float:
        return self.fold_value + self.gain

    @property
    def goes_all_in(self) -> bool:
        return self.gain > NEGLIGIBLE * self.spot.pool


Price = CallPrice | ShovePrice


def outcome_chances(game: Game, responses: Responses, shoved: Floats) -> Floats:
    """The chance of each of the game's outcomes, given that of each seat shoving each class."""
    called = np.einsum("pos,ps->po", responses.chances, responses.reach * shoved[game.shovers])
    unanswered = shoved.sum(axis=1) - np.bincount(game.shovers, called.sum(axis=1))
    return np.concatenate([unanswered, [1 - shoved.sum()], called.ravel()])


def shoves_after(profile: Profile, folder: int) -> Floats:
    """The chance that each later seat is the first to shove, with each class."""
    shoved = profile.shove * CLASS_SHARES
    shoved[: folder + 1] = 0
    shoved *= np.cumprod([1, *(1 - shoved.sum(axis=1)[:-1])])[:, None]
    return shoved


def describe_caller(seat: int, calling_range: Floats, chances: Floats, values: Floats) -> Caller:
    chance = float(chances.sum())
    return Caller(
        seat=seat,
        calling_range=calling_range,
        chance=chance,
        equity=float(chances @ [1, 0.5, 0]) / chance if chance else None,
        value=float(chances @ values) / chance if chance else None,
        value_if_won=float(values[0]),
        value_if_lost=float(values[2]),
    )


def price_shove_against(spot: Spot, profile: Profile) -> ShovePrice:
    hero = spot.hero
    if hero is None or spot.hand is None or hero == len(spot.seats) - 1:
        raise InputError("To price a shove, give a hand and any seat but the big blind.")
    game = Game(spot)
    responses = game.respond(profile.call)
    own_shove = np.zeros_like(profile.shove)
    own_shove[hero, CLASS_INDEX[class_of(spot.hand)]] = 1
    shoving = outcome_chances(game, responses, own_shove)
    folding = outcome_chances(game, responses, shoves_after(profile, hero))
    valuation, called = game.valuation, shoving[game.seats :].reshape(-1, 3)
    steps = {"chips": valuation.stacks, "icm": valuation.icm, "bounty": valuation.total}
    rows = {seat: pair_index(hero, seat) for seat in range(hero + 1, game.seats)}
    return ShovePrice(
        spot=spot,
        fold_value=float(folding @ valuation.total[:, hero]),
        everyone_folds=float(shoving[hero]),
        uncalled_value=float(game.uncalled[hero, hero]),
        callers=[
            describe_caller(seat, profile.call[row], called[row], game.called[row, hero])
            for seat, row in rows.items()
        ],
        ev={name: float((shoving - folding) @ table[:, hero]) for name, table in steps.items()},
        gains=game.shove_gains(profile.shove, responses)[hero],
    )


def profile_for(spot: Spot) -> Profile | None:
    """The strategies that the hero's decision depends on. This is the slow part of any price."""
    return learning.equilibrium(spot).profile if needs_solver(spot) else None


def price_decision(spot: Spot, profile: Profile | None) -> Price:
    """A spot with a shover asks whether to call; one without, whether to shove."""
    if spot.shover is None and profile is not None:
        return price_shove_against(spot, profile)
    return price_call_against(spot, profile)
