"""Prices the hero's decision in a spot."""

from games.poker.arguments import wrong_type
from games.poker.pricing.calling import CallPrice
from games.poker.pricing.chances import Forecast
from games.poker.pricing.price import Price
from games.poker.solver.lines import place_of
from games.poker.tournament.spot import Spot
from games.text import InputError


def faces_one_all_in(spot: Spot) -> bool:
    betting = spot.betting
    is_owing = betting.may_fold(spot.decision.seat)
    return is_owing and len(betting.all_in) == 1 and not betting.posted_all_in


def price_decision(spot: Spot) -> Price:
    """Each of the hero's options, when the others play the solution or a given range."""
    if not isinstance(spot, Spot):
        raise wrong_type("spot", "a Spot, from Spot.from_dict", spot)
    if missing := [key for key in ("hero", "hand") if getattr(spot, key) is None]:
        raise InputError("To price a decision, the spot needs: %(keys)s.", keys=", ".join(missing))
    place = place_of(spot)
    if len(place.children) < 2:
        raise InputError(
            "%(position)s owes nothing, and nobody is left to bet against.",
            position=spot.positions[place.seat],
        )
    forecast = Forecast(place, spot.hand or "")
    choices = {move.option: forecast.choice(node) for move, node in place.children.items()}
    kind = CallPrice if faces_one_all_in(spot) else Price
    return kind(spot, choices, place.steps, place.solved.converged)


def price_call(spot: Spot) -> CallPrice:
    if not isinstance(spot, Spot):
        raise wrong_type("spot", "a Spot, from Spot.from_dict", spot)
    given = {"shover": spot.actions or None, "hero": spot.hero, "hand": spot.hand}
    if missing := [key for key, value in given.items() if value is None]:
        raise InputError("To price a call, the spot needs: %(keys)s.", keys=", ".join(missing))
    price = price_decision(spot)
    if not isinstance(price, CallPrice):
        raise InputError("This is not a call of a single all-in. Use price_decision.")
    return price
