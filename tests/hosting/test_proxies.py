"""What the host and the visitor are told when a proxy is set up wrongly."""

import pytest
from django.core.cache import cache
from django.test import Client

from casino.serving import proxies


@pytest.fixture(autouse=True)
def no_advice_yet():
    cache.clear()


@pytest.mark.parametrize(
    ("headers", "advice"),
    [
        ({"Origin": "https://testserver"}, "GLASSHOUSE_TRUSTED_PROXY"),
        ({"Origin": "https://casino.example", "Sec-Fetch-Site": "same-origin"}, "keep that header"),
        ({"Origin": "https://other.example", "Sec-Fetch-Site": "cross-site"}, None),
        ({"Origin": "http://testserver"}, None),
    ],
)
def test_a_form_refused_for_the_proxy_logs_what_to_change_once(db, caplog, headers, advice):
    for _ in range(2):
        reply = Client(enforce_csrf_checks=True).post("/keno/bet/", headers=headers)
    assert reply.status_code == 403
    assert ("Allow cookies" in reply.text) == (advice is None)
    assert [advice in line for line in caplog.messages] == [True] * bool(advice)


@pytest.mark.parametrize(
    ("peer", "advice"), [("::1", "GLASSHOUSE_TRUSTED_PROXY"), ("127.0.0.1", "redirected")]
)
def test_a_proxy_at_another_address_or_with_no_scheme_is_logged(settings, caplog, peer, advice):
    settings.TRUSTED_PROXY = "127.0.0.1"
    proxies.visitor_address(peer, {"X_FORWARDED_FOR": "192.0.2.1"})
    (line,) = caplog.messages
    assert peer in line
    assert advice in line


def test_an_unlisted_name_is_logged_with_its_setting(client, caplog):
    assert client.get("/", headers={"Host": "casino.example"}).status_code == 400
    (line,) = caplog.messages
    assert "'casino.example'" in line
    assert "GLASSHOUSE_ALLOWED_HOSTS" in line
