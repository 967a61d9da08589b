from playwright.sync_api import expect

from games.table.players import accounts, wallet
from games.table.rounds import dealing


def play_then_enter(open_tab, code):
    tab = open_tab("/keno/")
    tab.allowed_errors = "404|422"
    tab.keno()
    tab.expect_verdict("match")
    tab.page.goto("/wallet/")
    tab("#id_code").fill(code)
    tab("#id_leave").check()
    with tab.page.expect_navigation():
        tab("#recover button").click()
    return tab


def test_a_mistyped_code_leaves_the_panel_following_its_chains(open_tab):
    tab = play_then_enter(open_tab, "typo")
    dealing.retire(tab.chain("keno").pk)
    tab.page.goto("/keno/")
    expect(tab("#notices")).to_contain_text("started a new chain")


def test_another_wallet_raises_no_alarm(open_tab):
    tab = play_then_enter(open_tab, accounts.new_recovery_code(wallet.open_wallet()))
    tab.page.goto("/keno/")
    tab.keno()
    tab.expect_verdict("match")
    expect(tab("#notices li")).to_have_count(0)
