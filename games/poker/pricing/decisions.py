"""Prices the hero's decision in a spot."""

from games.poker.arguments import wrong_type
from games.poker.cards.deck import Floats
from games.poker.pricing.calling import CallPrice
from games.poker.pricing.chances import BEST_HAND, chances_of
from games.poker.pricing.price import Price
from games.poker.solver.solutions import equilibrium, with_opening_ranges
from games.poker.solver.tree import Profile, assumed_hands, frequencies_in
from games.poker.tournament.betting import Decision
from games.poker.tournament.outcomes import value_outcomes
from games.poker.tournament.spot import Spot
from games.text import InputError


def profile_for(spot: Spot) -> Profile:
    """The strategies that the hero's decision depends on. This is the slow part of any price."""
    is_last = spot.hero == len(spot.seats) - 1
    # Only the big blind facing a given range depends on nobody's strategy.
    return {} if is_last and spot.range and not spot.folded_cards else equilibrium(spot).profile


def price_decision(spot: Spot, profile: Profile | None = None) -> Price:
    """Going all in against folding, when everyone else plays `profile` or else the equilibrium."""
    if not isinstance(spot, Spot):
        raise wrong_type("spot", "a Spot, from Spot.from_dict", spot)
    if missing := [key for key in ("hero", "hand") if getattr(spot, key) is None]:
        raise InputError("To price a decision, the spot needs: %(keys)s.", keys=", ".join(missing))
    profile = profile_for(spot) if profile is None else profile
    chances = chances_of(with_opening_ranges(spot), profile)
    is_call = len(chances.players) == 2 and len(spot.decision.after) == 1
    return (CallPrice if is_call else Price)(spot, chances, value_outcomes(spot, chances.outcomes))


def price_call(spot: Spot) -> CallPrice:
    if not isinstance(spot, Spot):
        raise wrong_type("spot", "a Spot, from Spot.from_dict", spot)
    given = {"shover": spot.history or None, "hero": spot.hero, "hand": spot.hand}
    if missing := [key for key, value in given.items() if value is None]:
        raise InputError("To price a call, the spot needs: %(keys)s.", keys=", ".join(missing))
    price = price_decision(spot)
    if not isinstance(price, CallPrice):
        raise InputError("This is not a call of a single all-in. Use price_decision.")
    return price


def range_of(spot: Spot, profile: Profile, decision: Decision) -> Floats:
    """For each class, how often a seat goes all in at a decision, as a price takes it."""
    if text := with_opening_ranges(spot).held.get(decision):
        return frequencies_in(text)
    is_taken = (*decision.after, decision.seat) == spot.decision.after[: len(decision.after) + 1]
    return (
        frequencies_in(BEST_HAND) if is_taken and not profile[decision].any() else profile[decision]
    )


def hands_of(spot: Spot, profile: Profile, decision: Decision) -> Floats:
    """Those that it goes all in with. After a limp or a raise, it has only its assumed range."""
    return range_of(spot, profile, decision) * assumed_hands(spot, decision.seat)
