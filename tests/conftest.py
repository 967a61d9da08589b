import gc
import secrets
from random import Random

import pytest
from django.utils import translation
from hypothesis import HealthCheck, settings

from tests.support import Guest

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def default_language():
    """The test client leaves its last request's language in force."""
    translation.deactivate()


@pytest.fixture(autouse=True)
def seeded_secrets(monkeypatch, request):
    """A test gets the same chains, ids and tokens in every run. Its name is the seed."""
    random = Random(request.node.nodeid)
    monkeypatch.setattr(secrets, "token_bytes", random.randbytes)
    monkeypatch.setattr(secrets, "choice", random.choice)
    monkeypatch.setattr(secrets, "randbelow", random.randrange)


@pytest.fixture
def guest(db):
    return Guest()


@pytest.fixture
def stranger(db):
    return Guest()


# These need no Django, so a second version of it has nothing to show in them.
WITHOUT_DJANGO = (
    "games/fair/", "games/poker/", "tests/fair/", "tests/poker/", "tests/endgame/engine/",
    "tests/hilo/test_rules", "tests/hilo/test_pricing", "tests/keno/test_rules",
    "tests/keno/test_pricing", "tests/bubble/questions/", "tests/verifier/checks/",
    "tests/verifier/operators/", "tests/verifier/rounds/", "tests/bubble/course/test_rules",
    "tests/decisions/test_causes", "tests/decisions/test_grading",
)  # fmt: skip


def pytest_itemcollected(item):
    """Marks each test by what it needs. `pyproject.toml` says what the marks are for."""
    needs = set(getattr(item, "fixturenames", ()))
    in_browser, on_server = item.nodeid.startswith("tests/browser/"), "site" in needs
    stores = bool(needs & {"db", "transactional_db"} or item.get_closest_marker("django_db"))
    marks = {
        "browser": in_browser,
        "slow": on_server or (in_browser and not item.get_closest_marker("first_round")),
        "database": on_server or (stores and not in_browser),
        "django": stores or not item.nodeid.startswith(WITHOUT_DJANGO),
    }
    for name in filter(marks.get, marks):
        item.add_marker(name)


def pytest_collection_finish():
    """What is loaded by now lives for good, so the collector need not look through it again."""
    gc.freeze()
