import pytest

pytestmark = pytest.mark.django_db


def test_the_lesson_hides_each_figure_until_its_step(client):
    figures = ["45.3%", "56.7%", "63.3%", "$9.06", "by $7.31", "+$12.57", "+$13.69"]
    for seen in range(8):
        page = client.get("/bubble/lesson/", {"seen": seen}).text
        assert [figure in page for figure in figures] == [step < seen for step in range(7)]


@pytest.mark.parametrize(
    ("moved", "ruling"),
    [
        ({"bounty": 40}, "$1.19"),
        ({"shove": 6}, "$12.57"),
        ({"behind": 30}, "$11.35"),
        ({"whole_pool": "on"}, "$3.23"),
    ],
)
def test_the_lesson_follows_what_is_moved(client, moved, ruling):
    assert (
        f"<strong>Call</strong>, by {ruling}"
        in client.get("/bubble/lesson/", {"seen": 5, **moved}).text
    )


def test_a_guess_that_cannot_be_read_keeps_its_step_closed(client):
    page = client.get("/bubble/lesson/", {"seen": 1, "guess1": "half", "bounty": "x"}).text
    assert "Enter a number" in page
    assert "45.3%" not in page


def test_the_sixth_step_answers_its_question(client):
    assert "<strong>4</strong> of the five" in client.get("/bubble/lesson/", {"seen": 6}).text


def test_the_last_step_shows_that_folded_cards_hurt_the_nines(client):
    page = client.get("/bubble/lesson/", {"seen": 7})
    before, after = page.context["original"](), page.context["with_folded_cards"]()
    assert after.gain < before.gain
    assert f"from 56.7% to {after.odds.equity:.1%}" in page.text


@pytest.mark.parametrize(
    "moved", [{}, {"width": 2, "shove": 2, "behind": 2}, {"width": 100, "shove": 30, "bounty": 0}]
)
def test_no_slider_takes_a_solve(client, monkeypatch, moved):
    monkeypatch.setattr("games.poker.solver.lines.solve", None)
    assert "of the five" in client.get("/bubble/lesson/", {"seen": 6, **moved}).text
