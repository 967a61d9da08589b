import pytest

from tests.practice.seat import fix_the_deal


@pytest.fixture(autouse=True)
def same_deal(monkeypatch, settings):
    fix_the_deal(monkeypatch, settings)
