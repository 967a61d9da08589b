"""A database that was copied back with its chains still live."""

import pytest
from playwright.sync_api import expect

from games.table.rounds import dealing
from tests.browser import mishaps


@pytest.mark.parametrize("board", ["keno", "hilo"])
def test_a_returning_browser_has_every_chain_retired_from_any_board(open_tab, stranger, board):
    tab = open_tab("/hilo/")
    tab.allowed_errors = "404"
    tab.visit("/keno/")
    backup, shown = mishaps.back_up(), tab.chain(board).head
    copied = list(dealing.active_chains().values_list("pk", flat=True))
    tab.keno()
    tab.keno()
    mishaps.copy_back(backup)
    tab.page.goto(f"/{board}/")
    expect(tab("[name=head]")).not_to_have_value(shown)
    assert not dealing.active_chains().filter(pk__in=copied).exists()
    for address in ("/hilo/", "/keno/"):
        tab.visit(address)
    tab.keno()
    tab.expect_verdict("match")
    (notice,) = tab.notices()
    assert "gone back to an earlier state" in notice
