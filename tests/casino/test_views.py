import pytest
from django.core.cache import cache
from django.views.i18n import JavaScriptCatalog

CATALOGUE = "/translations.js"


@pytest.fixture(autouse=True)
def newly_started():
    cache.clear()
    yield
    cache.clear()


def test_the_catalogue_is_built_once_and_sent_once(client, monkeypatch):
    first = client.get(CATALOGUE)
    monkeypatch.delattr(JavaScriptCatalog, "get_catalog")
    assert client.get(CATALOGUE).content == first.content
    again = client.get(CATALOGUE, headers={"If-None-Match": first["ETag"]})
    assert (again.status_code, again["Cache-Control"]) == (304, "private, max-age=60")


def test_a_kept_catalogue_gives_way_to_another_language(client):
    english = client.get(CATALOGUE)
    assert {"Cookie", "Accept-Language"} <= set(english["Vary"].split(", "))
    client.get("/language/es/")
    spanish = client.get(CATALOGUE, headers={"If-None-Match": english["ETag"]})
    assert ["No coincide" in reply.text for reply in (english, spanish)] == [False, True]


def test_a_kept_catalogue_gives_way_to_an_upgrade(client, monkeypatch):
    kept = {"If-None-Match": client.get(CATALOGUE)["ETag"]}
    cache.clear()
    monkeypatch.setattr(JavaScriptCatalog, "get_catalog", lambda view: {"Bet": "Wager"})
    assert "Wager" in client.get(CATALOGUE, headers=kept).text
