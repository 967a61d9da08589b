from hypothesis import strategies as st

from games.poker import Spot
from games.poker.cards.deck import CLASS_SHARES, CLASSES
from games.poker.tournament.outcomes import starting_values
from tests.support import known


def lesson(**changes):
    """The lesson's spot as data. A change may be a path, such as `seats.6.bounty`."""
    data = known("lesson-spot")
    for path, value in changes.items():
        *parents, key = (int(part) if part.isdigit() else part for part in path.split("."))
        place = data
        for parent in parents:
            place = place[parent]
        place[key] = value
    return data


SEATS = st.fixed_dictionaries({"stack": st.integers(251, 5000), "bounty": st.integers(0, 90)})
TABLES = st.fixed_dictionaries(
    {
        "blinds": st.sampled_from([[50, 100], [0, 100], [33, 100]]),
        "ante": st.integers(0, 50),
        "big_blind_ante": st.sampled_from([0, 100]),
        "seats": st.lists(SEATS, min_size=2, max_size=10),
        "payouts": st.sampled_from([[100], [50, 30, 20], [9] * 7]),
        "dead_blinds": st.booleans(),
        "bounty_cash_share": st.sampled_from([0.5, 1]),
    }
).map(Spot.from_dict)


RAISED = [{"seat": 0, "to": 1000, "range": "40%"}, {"seat": 1, "to": 3000, "range": "15%"}]


def table(*stacks, **keys):
    """A knockout table with blinds of 500 and 1,000, where three are paid."""
    seats = [{"stack": stack, "bounty": 20} for stack in stacks]
    usual = {"blinds": [500, 1000], "ante": 100, "payouts": [300, 200, 120]}
    return Spot.from_dict({**usual, "seats": seats, **keys})


def all_ins(*seats):
    return [{"seat": seat, "all_in": True} for seat in seats]


def percent(frequencies):
    """Of all hands, in a range that is given by the names of the classes."""
    return 100 * CLASS_SHARES @ [frequencies[name] for name in CLASSES]


def stack_value(spot):
    return sum(starting_values(spot))[spot.hero]
