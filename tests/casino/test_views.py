import re

import pytest
from django.core.cache import cache
from django.views.i18n import JavaScriptCatalog

from casino.version import page_version
from tests.support import HTMX


def catalogue_on(page):
    return re.search(r'src="(/translations/[^"]+)"', page.text)[1]


def test_the_catalogue_is_built_once_and_kept_for_good(client, monkeypatch):
    cache.clear()
    first = client.get("/translations/es.js")
    monkeypatch.delattr(JavaScriptCatalog, "get_catalog")
    assert client.get("/translations/es.js").content == first.content
    assert first["Cache-Control"] == "public, max-age=31536000"


def test_a_catalogues_address_alone_decides_its_language(client):
    english = catalogue_on(client.get("/"))
    client.get("/language/es/")
    spanish = catalogue_on(client.get("/"))
    assert ["No coincide" in client.get(each).text for each in (english, spanish)] == [False, True]
    assert spanish == f"/translations/es.js?version={page_version()}"
    assert client.get("/translations/xx.js").status_code == 404


@pytest.mark.parametrize(
    "version", [{"Page-Version": "older"}, {}], ids=["another", "before versions"]
)
def test_a_page_from_another_release_is_turned_away_before_it_plays(guest, version):
    reply = guest.keno(headers=HTMX | {"Page-Language": "en"} | version)
    assert (reply.status_code, reply["Page-Version"]) == (412, page_version())
    assert "nothing was played" in reply.text
    assert not guest.player.rounds.exists()


def test_a_page_of_this_release_and_a_program_both_play(guest):
    page = HTMX | {"Page-Language": "en", "Page-Version": page_version()}
    assert [guest.keno(headers=page).status_code, guest.keno().status_code] == [200, 303]
