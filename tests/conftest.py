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


@pytest.fixture
def guest(db):
    return Guest()


@pytest.fixture
def stranger(db):
    return Guest()
