import re

import pytest

from tests.support import known, rows_on

FIGURES = known("keno")
pytestmark = pytest.mark.django_db


def test_every_known_figure_is_on_the_page(client):
    page = client.get("/keno/odds/").text
    rows = rows_on(page)
    for picks, counts in FIGURES["draws_by_hits"].items():
        for hits, draws in enumerate(counts):
            assert [picks, str(hits), str(draws)] in [row[:3] for row in rows]
    for level, returns in FIGURES["returns"].items():
        for picks, figures in enumerate(
            zip(returns, FIGURES["beats_stake"][level], strict=True), 1
        ):
            assert [level.title(), str(picks), *figures] in [row[:4] for row in rows]
    assert all(words in page for words in ("1 in 847,660,528", "0.00012%", "98.65%", "CC BY 4.0"))


def test_the_cells_of_a_table_share_out_its_whole_return(client):
    lines = client.get(
        "/keno/odds/keno-paytable.csv", {"level": "high", "picks": 4}
    ).text.splitlines()
    assert sum(float(line.rsplit(",", 1)[1]) for line in lines[1:]) == pytest.approx(100)
    assert len(client.get("/keno/odds/keno-cells.csv").text.splitlines()) == 261


@pytest.mark.parametrize("level", ["low", "classic", "medium", "high"])
def test_the_rarest_top_prize_has_the_same_share_in_words_as_in_the_table(client, level):
    page = client.get("/keno/odds/", {"level": level, "picks": 10}).text
    share = re.search("every pick makes up <strong>(.+?)</strong>", page)[1]
    assert float(share.removesuffix("%")) > 0
    assert page.count(f">{share}<") > 1
