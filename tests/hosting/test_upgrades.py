"""A database of each earlier release is upgraded by today's server, and played on."""

import json
import re
import sqlite3
from contextlib import closing

import pytest

from games.decisions.grading import Verdict
from tests.hosting.conftest import URL
from tests.servers import Player, head_in
from tests.support import DATA

# The band and the cost of each attempt, as the release that stored it gave them.
GRADES = {
    "first-release": [("best", 0)],
    "third-release": [
        ("mistake", 7.695286), ("best", 0), ("mistake", 3.13949), ("inaccuracy", 1.687747),
        ("mistake", 2.033289), ("best", 0), ("blunder", 0.934669), ("blunder", 1.650077),
        ("best", 0), ("best", 0), ("best", 0),
    ],
}  # fmt: skip
STILL_TO_GRADE = "SELECT id FROM bubble_importedhand WHERE is_pending"
LEFT_IN_THE_DRILL = (
    "SELECT id FROM bubble_question WHERE drill_id = 1 AND due_at IS NOT NULL AND id NOT IN "
    "(SELECT question_id FROM bubble_attempt WHERE id > 11)"
)


def copy_to_postgresql(source, site):
    """The release's own migrations make its tables, and then its rows are put in."""
    for app, name in source.execute("SELECT app, MAX(name) FROM django_migrations GROUP BY app"):
        assert site.manage("migrate", app, name).returncode == 0
    tables = source.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    with site.connect() as target:
        for table in {name for (name,) in tables} - {"django_migrations", "sqlite_sequence"}:
            rows = source.execute(f"SELECT * FROM {table}")
            names = [column[0] for column in rows.description]
            columns = ", ".join(f'"{name}"' for name in names)
            with target.cursor().copy(f"COPY {table} ({columns}) FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
            if "id" in names:
                sequence = f"pg_get_serial_sequence('{table}', 'id')"
                target.execute(f"SELECT setval({sequence}, MAX(id)) FROM {table}")
        target.commit()


def upgraded(site, release):
    site.folder.mkdir()
    path = ":memory:" if URL else site.folder / "glasshouse.sqlite3"
    with closing(sqlite3.connect(path)) as database:
        database.executescript((DATA / f"{release}.sql").read_text(encoding="utf-8"))
        if URL:
            copy_to_postgresql(database, site)
    return site.start()


def rows_of(site, query):
    with site.connect() as database:
        return database.execute(query).fetchall()


def expect_the_grades_as_given(site, release):
    rows = rows_of(site, "SELECT answer, CAST(figures AS text) FROM bubble_attempt ORDER BY id")
    given = [(answer, Verdict(**json.loads(figures))) for answer, figures in rows]
    found = [(each.band(answer), round(each.cost(answer), 6)) for answer, each in given]
    assert found[: len(GRADES[release])] == GRADES[release]


def expect_every_question_to_open(site, player):
    asked = (
        "SELECT q.public_id FROM bubble_question q LEFT JOIN table_round r ON r.id = q.round_id "
        "WHERE q.player_id = 1 AND COALESCE(r.status, '') != 'open' "
        # A hand that has no prizes leads to its own page.
        "AND NOT (q.format = 'imported' AND q.currency = '')"
    )
    for (name,) in rows_of(site, asked):
        assert player.get(f"/bubble/review/{name}/").status == 200
    assert "Accuracy" in player.get("/bubble/progress/").text


def answer_the_open_question(player):
    page = player.get("/bubble/").text
    offered = re.findall(r'name="answer"\s+value="(\w+)"', page)
    assert len(offered) == 2
    assert player.post("/bubble/answer/", head=head_in(page), answer=offered[1]).status == 303
    assert 'class="grade' in player.get("/bubble/").text


def play_a_hand(player):
    page = player.get("/endgame/").text
    if 'id="fold"' not in page:
        plan = re.search(r'name="plan"\s+value="(\w+)"', page)[1]
        dealt = player.post("/endgame/deal/", head=head_in(page), salt="new", plan=plan)
        assert dealt.status == 303
        page = player.get("/endgame/").text
    if 'id="fold"' in page:
        assert player.post("/endgame/answer/", head=head_in(page), answer="fold").status == 303


def test_the_first_releases_questions_keep_their_grades(site):
    player = Player(upgraded(site, "first-release"), cookies={"glasshouse_player": "first-release"})
    situations = rows_of(site, "SELECT situation FROM bubble_question ORDER BY id")
    assert situations == [("call",), ("call",), ("shove",)]
    answer_the_open_question(player)
    expect_every_question_to_open(site, player)
    expect_the_grades_as_given(site, "first-release")
    site.expect_clean_audit()


def test_the_second_releases_grades_stand_and_its_hands_and_endgame_go_on(site):
    player = Player(
        upgraded(site, "second-release"), cookies={"glasshouse_player": "second-release"}
    )
    rows = rows_of(site, "SELECT answer, CAST(figures AS text) FROM bubble_attempt ORDER BY id")
    losses = [Verdict(**json.loads(figures)).loss_share(answer) for answer, figures in rows]
    assert losses == pytest.approx([0.007527, 0.037548, 0.048341, 0.007147, 0.034272], abs=1e-6)
    answer_the_open_question(player)
    play_a_hand(player)
    while rows_of(site, STILL_TO_GRADE):
        assert player.post("/bubble/hands/grade/").status < 400
    hands = rows_of(site, "SELECT public_id FROM bubble_importedhand")
    assert [player.get(f"/bubble/hands/{name}/").status for (name,) in hands] == [200] * 5
    expect_every_question_to_open(site, player)
    site.expect_clean_audit()


def test_the_third_releases_reviews_and_drill_go_on_and_its_grades_stand(site):
    player = Player(upgraded(site, "third-release"), cookies={"glasshouse_player": "open-hand"})
    answer_the_open_question(player)
    reviewed = []
    for _ in range(4):
        address = player.get("/bubble/review/").headers["Location"]
        reviewed.append(page := player.get(address).text)
        if "has left your reviews" not in page:
            assert "Today’s ten" in page
            assert player.post(address, answer="fold").status == 303
    assert not rows_of(site, LEFT_IN_THE_DRILL)
    assert {"has left your reviews" in page for page in reviewed} == {True, False}
    while rows_of(site, STILL_TO_GRADE):
        assert player.post("/bubble/hands/grade/").status < 400
    expect_every_question_to_open(site, player)
    expect_the_grades_as_given(site, "third-release")
    site.expect_clean_audit()


@pytest.mark.parametrize("cookie", ["open-hand", "stored-plan"])
def test_an_endgame_that_was_begun_plays_on_and_its_whole_series_matches(site, cookie):
    player = Player(upgraded(site, "third-release"), cookies={"glasshouse_player": cookie})
    before = len(player.receipts())
    for _ in range(2):
        play_a_hand(player)
    old_plan, new_plan = (json.loads(each["plan"]) for each in player.receipts()[before:])
    assert "most_all_in" in old_plan["spot"]
    assert new_plan["spot"]["all_in_or_fold"]
    verified = site.manage("verify", "-", stdin=player.get("/history.json").text)
    assert verified.returncode == 0, verified.stdout
    for address in set(re.findall(r"/endgame/hands/\w+/", player.get("/endgame/").text)):
        assert player.get(address).status == 200
    site.expect_clean_audit()
