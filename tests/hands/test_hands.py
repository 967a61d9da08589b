import pytest

from games.bubble.models import Question
from games.calculator.templatetags.calculator import calculator_link
from games.hands import grader, stages
from games.hands.details import usual_knockouts
from games.hands.models import ImportedHand, Tournament
from tests.hands.reviewing import (
    GG_DETAILS,
    ONE_TABLE,
    bring_in,
    decision,
    describe,
    graded,
    hand,
)
from tests.poker.histories.texts import EVERYTHING, GG, STARS, TEXTS, zipped
from tests.support import SAMPLES, needs_samples


def test_a_hand_imported_twice_is_stored_once_and_skips_are_named(guest):
    assert "New hands: 3. Already here: 0." in bring_in(guest, STARS).text
    page = bring_in(guest, all=zipped(a=EVERYTHING), notes=b"<i>milk</i>").text
    assert "New hands: 3. Already here: 3. Skipped: 1." in page
    assert "notes: This is not a hand history" in page
    assert "more than 25 big blinds" in guest.get("/bubble/hands/", show="left-out").text


def test_prizes_are_not_asked_for_a_tournament_with_nothing_to_grade(guest):
    bring_in(guest, STARS)
    worth_it = ImportedHand.objects.filter(left_out="").earliest("tournament").tournament
    ImportedHand.objects.exclude(tournament=worth_it).update(left_out="deep")
    assert worth_it != Tournament.objects.latest("pk")
    assert guest.get("/bubble/hands/").context["next_step"]["tournament"] == worth_it


def test_every_rooms_hands_are_stored_and_graded(guest):
    assert f"New hands: {len(TEXTS)}." in bring_in(guest, "\n".join(TEXTS.values())).text
    graded(guest)
    assert Tournament.objects.values("room").distinct().count() == 7
    assert decision("3097865718").question.situation == "call"


def test_a_run_of_spaces_in_a_tournaments_name_makes_no_second_one(guest):
    bring_in(guest, GG)
    assert "New hands: 0." in bring_in(guest, GG.replace("Hunter ", "Hunter  ")).text


def test_a_paste_with_no_readable_hand_stays_in_its_open_box(guest):
    bring_in(guest, STARS)
    reply = bring_in(guest, "<i>not a hand</i>")
    assert reply.status_code == 422
    assert "This is not a hand history" in reply.text
    assert "&lt;i&gt;not a hand&lt;/i&gt;</textarea>" in reply.text
    assert '<details class="surface import" open>' in reply.text


def test_until_the_details_are_given_only_chips_are_priced(guest):
    bring_in(guest, STARS)
    assert [each.hand.missing for each in graded(guest).context["page"]] == ["details"] * 2
    page = guest.get(hand("7001").get_absolute_url()).text
    assert "In chips the best is <strong>Call</strong>" in page
    assert "under ICM" not in page
    assert "&lt;b&gt;Zoë&lt;/b&gt;" in page
    guest.client.post(f"{hand('7001').get_absolute_url()}queue/")
    assert not decision("7001").question.is_due


def test_with_them_the_costliest_comes_first_and_can_be_reviewed(guest):
    bring_in(guest, EVERYTHING)
    describe(guest, "55", ONE_TABLE)
    describe(guest, "66", GG_DETAILS)
    page = graded(guest)
    listed = list(page.context["page"])
    assert [each.hand.number for each in listed[:2]] == ["7001", "TM8001"]
    lost = pytest.approx(listed[0].loss + listed[1].loss)
    assert page.context["in_money"].lost == {"$": lost}
    assert guest.get("/bubble/progress/").context["overall"].misses == 2
    assert (
        "Open in the calculator" in guest.get(f"/bubble/why/{listed[0].question.public_id}/").text
    )
    guest.client.post(f"{listed[0].hand.get_absolute_url()}queue/")
    address = guest.get("/bubble/review/").url
    assert "Best" in guest.client.post(address, {"answer": "call"}, follow=True).text


def test_the_field_and_the_heads_can_be_set_for_one_hand(guest):
    bring_in(guest, GG)
    describe(guest, "66", GG_DETAILS)
    graded(guest)
    spot = decision("TM8001").question.spot
    assert (len(spot.everyone), spot.bounties, spot.chips) == (
        10,
        100,
        pytest.approx(250_000, abs=7),
    )
    guest.client.post(
        hand("TM8001").get_absolute_url(),
        {"players_left": 5, "bounties": "1; 2; 3", "figure": "half"},
        follow=True,
    )
    spot = decision("TM8001").question.spot
    assert ([seat.bounty for seat in spot.everyone], spot.chips) == (
        [2, 4, 6, 14.14, 14.14],
        250_000,
    )
    assert Question.objects.count() == 2
    typed = guest.get(address := hand("TM8001").get_absolute_url()).context["form"].initial
    guest.client.post(address, typed | {"bounty_elsewhere": "$18"}, follow=True)
    assert [seat.bounty for seat in decision("TM8001").question.spot.everyone] == [2, 4, 6, 18, 18]


def test_too_few_chips_for_ones_own_table_are_refused(guest):
    bring_in(guest, GG)
    assert "than the 83,300" in describe(guest, "66", GG_DETAILS | {"average_stack": "100"}).text


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"prizes": ""}, "choose a preset"),
        ({"prizes": "", "preset": "65% 35%"}, "need the prize pool"),
        ({"average_stack": ""}, "or neither"),
        ({"average_stack": "", "players_left": "", "entrants": ""}, "or else tick the box"),
        ({"entrants": "9"}, "fewer than your place"),
        ({"prizes": "1: 90\0\n2-9: 20"}, "Prizes</a>: "),
        ({"prizes": "1st\t$90\t\0"}, "Prizes</a>: "),
        ({"save_as": "a\0"}, "Null characters"),
        ({"starting_bounty": ""}, "Give the one that each began with"),
        ({"figure": ""}, "which figure"),
        ({"knockouts": ""}, "Choose which kind"),
    ],
)
def test_nothing_missing_is_filled_in_silently(guest, change, message):
    bring_in(guest, GG)
    reply = describe(guest, "66", GG_DETAILS | change)
    assert reply.status_code == 422
    assert message in reply.text


@pytest.mark.parametrize("average", ["8330", "8400", "8.5k", "8,000"])
def test_a_table_that_holds_every_chip_is_the_only_one(guest, average):
    bring_in(guest, GG)
    describe(guest, "66", GG_DETAILS | {"average_stack": average})
    graded(guest)
    assert (hand("TM8001").missing, decision("TM8001").question.spot.other_tables) == ("", ())


def test_a_reviewed_answer_keeps_its_grade_when_its_hand_is_graded_again(guest):
    bring_in(guest, STARS)
    describe(guest, "55", ONE_TABLE)
    graded(guest)
    guest.client.post(f"{hand('7001').get_absolute_url()}queue/")
    guest.client.post(decision("7001").question.get_absolute_url(), {"answer": "fold"})
    given = decision("7001").question.verdict
    describe(guest, "55", ONE_TABLE | {"prizes": "$5000"})
    graded(guest)
    question = decision("7001").question
    assert question.attempts.get().verdict == given != question.verdict


def test_a_scheduled_hand_keeps_its_date_and_streak(guest):
    bring_in(guest, STARS)
    describe(guest, "55", ONE_TABLE)
    graded(guest)
    queue = f"{hand('7001').get_absolute_url()}queue/"
    guest.client.post(queue)
    guest.client.post(decision("7001").question.get_absolute_url(), {"answer": "call"})
    due_at = decision("7001").question.due_at
    guest.client.post(queue)
    describe(guest, "55", ONE_TABLE | {"prizes": "$5000"})
    graded(guest)
    assert (decision("7001").question.due_at, decision("7001").question.streak) == (due_at, 1)


def test_a_hand_in_chips_is_not_in_dollars_in_the_calculator(guest):
    bring_in(guest, STARS)
    page = guest.get(hand("7001").get_absolute_url())
    calculator = guest.get(calculator_link(page.context["scene"]))
    assert f"by {page.context['why'].margin:.2f}," in calculator.text


def test_a_grade_solved_for_old_details_is_dropped(guest):
    bring_in(guest, GG)
    describe(guest, "66", GG_DETAILS | {"prizes": "1: 80\n2-9: 20"})
    stages.stage(Tournament.objects.get())
    solving = ImportedHand.objects.select_related("tournament").get(number="TM8001")
    describe(guest, "66", GG_DETAILS)
    stages.stage(Tournament.objects.get())
    grader.grade(solving)
    assert hand("TM8001").is_pending


def test_a_long_review_goes_on_where_it_stopped(guest, monkeypatch):
    monkeypatch.setattr(grader, "SECONDS_PER_REQUEST", -1)
    bring_in(guest, GG)
    guest.client.post("/bubble/hands/grade/")
    assert "Graded 1 of 2" in guest.get("/bubble/hands/").text


def test_hands_are_private_and_can_be_deleted(guest, stranger):
    bring_in(guest, EVERYTHING)
    graded(guest)
    own = hand("7001")
    for address in (
        own.get_absolute_url(),
        own.tournament.get_absolute_url(),
        decision("7001").question.get_absolute_url(),
    ):
        assert stranger.get(address).status_code == 404
    counts = []
    for visitor, tail in (
        (stranger, f"{own.public_id}/"),
        (guest, f"{own.public_id}/"),
        (guest, ""),
    ):
        visitor.client.post(f"/bubble/hands/delete/{tail}")
        counts.append([model.objects.count() for model in (ImportedHand, Question, Tournament)])
    assert counts == [[6, 5, 5], [5, 4, 4], [0, 0, 0]]


def test_too_much_is_refused_with_the_limit(guest):
    reply = bring_in(guest, "kept text", big=zipped(a=" " * (21 * 2**20)))
    assert reply.status_code == 422
    assert "limit of 20 MB" in reply.text
    assert "kept text" in reply.text


@needs_samples
def test_the_double_or_nothing_samples_two_calls_are_graded(guest):
    bring_in(guest, don=(SAMPLES / "hand-histories/ps_don_bubble_bom.txt").read_bytes())
    describe(guest, "100000001", {"prizes": "1-5: 40", "one_table": "on", "knockouts": "none"})
    calls = {
        each.hand.cards: each for each in graded(guest).context["page"] if each.answer == "call"
    }
    assert calls.keys() == {"ThTd", "Kd7c"}
    assert all(
        not each.hand.missing and each.question.spot.payouts == (40,) * 5 for each in calls.values()
    )


def test_a_room_that_lists_no_bounties_is_asked_about_them(guest):
    bring_in(guest, "\n\n".join(TEXTS.values()))
    rooms = set()
    for tournament in Tournament.objects.exclude(room="PokerStars"):
        form = guest.get(tournament.get_absolute_url()).context["form"]
        assert form["knockouts"].value() == ""
        assert not str(tournament).endswith("#")
        rooms.add(tournament.room)
    assert rooms == {"GGPoker", "888poker", "partypoker", "WPN", "iPoker", "Ignition"}


@pytest.mark.parametrize(("name", "usual"), [("$10+$1 USD", "none"), ("$5+$4.50+$1 USD", "")])
def test_a_pokerstars_buy_in_shows_a_bounty_that_its_seats_do_not(name, usual):
    assert usual_knockouts(Tournament(room="PokerStars", name=name)) == usual
