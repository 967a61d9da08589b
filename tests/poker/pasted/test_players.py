import pytest
from hypothesis import event, given, settings
from hypothesis import strategies as st

from games.poker.pasted.players import Meaning, read_bounties, read_players
from games.text import InputError


def figures(text):
    return [(stack.value, bounty and bounty.value) for stack, bounty, _ in read_players(text)]


@pytest.mark.parametrize(
    "text",
    [
        "12,500\t$450\n8,000\t$300\n950\t$0",
        "\ufeff12,500\t$450\r\n\r\n8,000\t$300\r\n950\t0\r\n",
        "$450\t12500\n$300\t8000\n$0\t950",
        "12,500 $450\n8k $300\n950 $0",
        "12 500\t450,00 €\n8 000\t300,00 €\n950\t0,00 €",
        "1\tAnn\t12,500\t$450\n2\tAgent 47\t8,000\t$300\n5\t99problems\t950\t$0",
        "1. Ann 12,500 $450\n2. bo_99 8,000 $300\n3. Cy 950 $0",
        "41 | Ann | 12500 | $450\n42 | Bo | 8000 | $300\n43 | Cy | 950 | $0",
        "Seat\tPlayer\tChips\tBounty\n7\tAnn\t12500\t450\n9\tBo\t8000\t300\n2\tCy\t950\t0",
        "Recompensa;Fichas\n450;12500\n300;8000\n0;950",
        "name,stack,bounty\nAnn,12500,450\n,,\nBo,8000,300\nCy,950,$0",
        'Ann,"12,500",$450\nBo,"8,000",$300\nCy,950,$0',
        "Ann\n12,500\n$450\nBo\n8,000\n$300\nCy\n950\n$0",
        "12,500\n$450\n8,000\n$300\n950\n$0",
        "BB 950 $0\nBTN 12500 $450\nSB 8000 $300",
        "Cy (BB)\t950\t$0\nAnn\t12500\t$450\nBo (SB)\t8000\t$300",
        "Player\tPosition\tChips\tBounty\nBo\tSB\t8000\t300\nAnn\tBU\t12500\t450\nCy\tBB\t950\t0",
        "Ann\t12,500\t$450\nBo\t8,000\t$300\nCy\t950\t$0\nTotal\t21,450\t$750\nAverage\t7150\t$250",
        "Table '7 3' 9-max Seat #4 is the button\nSeat 1: North 1 (950 in chips, $0 bounty)\n"
        "Seat 4: Ann (12500 in chips, $450 bounty)\nSeat 9: Bo (8000 in chips, $300 bounty)\n"
        "Bo: posts small blind 400\nSeat 4: Ann (button) collected (1200)",
        "Ann\t12,500\tUS$450\nBo\t8,000\tUS$300\nCy\t950\t-",
        "Ann 12,500 ¥450\nBo 8,000 ¥300\nCy 950 -",
        "Ann\t12,500 (31 BB)\tBounty: R$450\nBo\t8,000 (20 BB)\tBounty: R$300\nCy\t950 (2.4 BB)\t",
        "1\tAnn\t12,500 chips\t$450\n2\tBo\t8,000 chips\t$300\n3\tCy\t950 chips\t$0",
        "4\tBo\t8000\t$300\n2\tAnn\t12500\t$450\n6\tCy\t950\t$0",
        "1  Ann99  12500  $450\n2  Agent 47  8000  $300\n3  777  950  $0",
        "Player\tKnockouts\tChips\tBounty\nAnn\t3\t12500\t450\nBo\t1\t8000\t300\nCy\t0\t950\t0",
        "Harbour Turbo $11\nTable 12\n1\tAnn\t12500\t$450\n2\tEmpty\n3\t777\t8000\t$300\n4\t\t\t\n"
        "5\tCy\t950\t$0",
        "BB King 12500 +$450\nsb-crusher 8000 +$300\nmr.bu 950 +$0",
        "SB Ann 8000 $300\nBTN SB-Crusher 12500 $450\nBB Suma 950 $0",
        "Seat 1: Ann (12.5k in chips) $450\nSeat 2: Bo (8k in chips) $300\n"
        "Seat 3: Cy (950 in chips) $0",
        "Seat #2 is the button\nSeat 1: Cy (950, 0€ bounty)\nSeat 4: Ann (12500, 450€ bounty)\n"
        "Seat 5: Bo (8000, 300€ bounty)\nCy posts big blind 100",
        "Ann 12500 (25 BB) $450\nBo 8000 (16 BB) $300\nCy 950 (1.9 BB) $0",
        "Seat 1: Ann (12500 in chips, $450 bounty)\nSeat 3: Bo (8000 in chips, $300 bounty)\n"
        "Seat 4: Cy (950 in chips, $0 bounty) is sitting out",
    ],
)
def test_columns_are_read_as_columns(text):
    assert figures(text) == [(12_500, 450), (8000, 300), (950, 0)]
    assert [each.value for each in read_bounties(text)] == [450, 300, 0]


@pytest.mark.parametrize(
    "text",
    [
        "12,500\n8 000\n950",
        "12500 8000 950",
        "12500\t8000\t950",
        "Stacks\n12.5k,\n8k,\n950",
        "1 x 12500\n8000\n950",
        "Seat 1: 12,500\nSeat 2: 8,000\nSeat 3: 950",
        "1\t12500\n2\t8000\n4\t950",
        "Ann\t12500\nBo\t8000\nCy\t950",
        "Player\tChips\tKnockouts\nAnn\t12500\t3\nBo\t8000\t1\nCy\t950\t0",
        "Chips\tPrize\n12500\t$450\n8000\t$300\n950\t$0",
        "Ann\n12500\nBo\n8000\nCy\n950",
    ],
)
def test_stacks_alone_have_no_bounty(text):
    assert figures(text) == [(12_500, None), (8000, None), (950, None)]


def test_positions_are_followed_by_any_of_their_names():
    text = "SB\t3000\nBB\t4000\nUTG\t5000\nUTG+1 5500\nMP\t6000\nMP\t7000\nBTN\t8000"
    assert [stack for stack, _ in figures(text)] == [5000, 5500, 6000, 7000, 8000, 3000, 4000]
    assert figures("BB 900\nBTN 500") == [(500, None), (900, None)]


def test_stacks_in_big_blinds_are_kept_beside_money_and_small_ones_are_not_seats():
    assert figures("25bb $5\n16bb $7,50") == [(25, 5), (16, 7.5)]
    assert figures("5\t$10\n8\t$20") == [(5, 10), (8, 20)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("12500\t450\n8000\t300", "Which is the stack"),
        ("12500,45\n8000,30", "Which is the stack"),
        ("12500\t3\t$450\n8000\t3\t$300", "Which is the stack"),
        ("12500\t$450\n8000", "“8000” does not have the same columns"),
        ("12500\t$450\t8000\t$300", "Some of these are money"),
        ("Player 1 500\nPlayer 2 800\nPlayer 3 650", "ambiguous"),
        ("12.500\t$4\n8.000\t$3", "thousands or decimals"),
        ("SB 500\nBB 800\nBB 900", "do not make one table"),
        ("UTG 500\nCO 800\nBTN 900", "do not make one table"),
        ("Ann (BB) 500\nBo (SB) 800\nCy 900", "do not make one table"),
        ("Ann\t500\t$4\nBo\t800", "“Bo 800” does not have the same columns"),
        ("Seat 1: Ann 1500 (15)\nSeat 2: Bo 2500 (25)", "Which is the stack"),
        ("1\tAnn\t12,500 pts\n2\tBo\t8,000 pts", "“12,500 pts” is not an amount"),
        ("Ann\t900\t$4\nBo\tlots\t$3\nCy\t700\t$1", "“lots” is not an amount"),
        ("Ann\t900\t$4\nBo\t800\t4 stars\nCy\t700\t$1", "“4 stars” is not an amount"),
        ("2 Agent 47 850 $30\n3 Bo 900 $30", "“47 850” is ambiguous"),
        ("1  Ann99  950  450\n2  Bo  800  300", "Which is the stack"),
        ("12 million\n8 million", "“12 million” is not an amount"),
        ("500\n-300\n200", "“-300” is not an amount"),
        ("5\n" * 1002, "more than 1,000"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_unclear_is_asked(text, cause):
    with pytest.raises(InputError, match=cause):
        read_players(text)


def test_the_player_can_say_what_each_column_is():
    chosen = [Meaning.UNUSED, Meaning.PLAYER, Meaning.BOUNTY, Meaning.STACK]
    players = read_players("2  Ann99  950  450\n1  Bo  800  300", chosen)
    assert [(each.name, each.stack.value, each.bounty.value) for each in players] == [
        ("Ann99", 450, 950),
        ("Bo", 300, 800),
    ]


NAMES = ["Ann", "Bo99", "Agent 47", "777", "99problems", "Héloïse", "mr.k", "Big Al", "x_1 2"]
PLAYERS = st.lists(
    st.tuples(st.sampled_from(NAMES), st.integers(101, 2_000_000), st.integers(0, 1500)),
    min_size=2,
    max_size=9,
    unique_by=(lambda player: player[0], lambda player: player[1] // 10),
)
LAYOUTS = st.fixed_dictionaries(
    {
        "separator": st.sampled_from(["\t", "  ", " ", " | ", ";"]),
        "seat": st.sampled_from([None, "{}", "{}.", "Seat {}:"]),
        "has_names": st.booleans(),
        "stack": st.sampled_from(["{}", "{:,}", "{:,} chips", "{:,} (31 BB)", "{:_}"]),
        "bounty": st.sampled_from([None, "${}", "US${:,}", "¥{}", "{} €", "Bounty: ${}", "{}"]),
        "has_knockouts": st.booleans(),
        "has_heading": st.booleans(),
        "title": st.sampled_from(["", "Harbour Turbo $11\n", "Table 12\n"]),
    }
)


def written(players, layout):
    """Only a heading can say that a column is knockouts, so there is none without one."""
    columns = {
        "Seat": layout["seat"] and [layout["seat"].format(n + 1) for n in range(len(players))],
        "Player": layout["has_names"] and [name for name, _, _ in players],
        "Chips": [layout["stack"].format(stack).replace("_", " ") for _, stack, _ in players],
        "Knockouts": layout["has_knockouts"] and layout["has_heading"] and ["2"] * len(players),
        "Bounty": layout["bounty"] and [layout["bounty"].format(each) for _, _, each in players],
    }
    columns = {name: cells for name, cells in columns.items() if cells}
    rows = [columns] * layout["has_heading"] + list(zip(*columns.values(), strict=True))
    return layout["title"] + "\n".join(map(layout["separator"].join, rows))


@settings(max_examples=600)
@given(PLAYERS, LAYOUTS)
def test_a_table_is_read_as_itself_or_refused(players, layout):
    expected = [(stack, bounty if layout["bounty"] else None) for _, stack, bounty in players]
    try:
        found = figures(written(players, layout))
    except InputError:
        is_plain = layout["separator"] == "\t" and layout["has_heading"]
        assert not is_plain
        event("refused")
    else:
        assert found == expected


def test_quoted_cells_are_read_and_a_quote_that_is_left_open_is_refused():
    players = read_players('"Ann"\t"12500"\t"$45"\n"Bo"\t"8000"\t"$30"')
    assert [(each.stack.value, each.bounty.value) for each in players] == [(12500, 45), (8000, 30)]
    with pytest.raises(InputError, match="Ann"):
        read_players('1,"Ann\nMore",12500,$45\n2,Bo,8000,$30\n3,Cy,9000,$30')
