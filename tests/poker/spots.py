from hypothesis import strategies as st

from games.poker import Spot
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
