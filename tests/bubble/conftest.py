from random import Random

import pytest

from games.table.rounds import dealing


@pytest.fixture(autouse=True)
def _same_chains(monkeypatch):
    """So that a test is dealt the same questions every time."""
    random = Random(1)
    monkeypatch.setattr(dealing, "new_seed", lambda: random.randbytes(32).hex())
