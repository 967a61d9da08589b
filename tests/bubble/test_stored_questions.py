import json
import sqlite3
from contextlib import closing
from importlib import import_module

import pytest
from django.apps import apps

from games.bubble.explain.explanation import Explanation
from games.bubble.explain.questions import scene_of
from games.bubble.models import Question
from tests.bubble.playing import answer_one
from tests.support import DATA


def test_the_first_releases_questions_keep_their_model_and_their_price():
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript((DATA / "first-release.sql").read_text(encoding="utf-8"))
        rows = database.execute("SELECT spot_data, ranges, gain FROM bubble_question").fetchall()
    assert len(rows) == 3
    for spot, ranges, gain in rows:
        question = Question(spot_data=json.loads(spot), ranges=json.loads(ranges))
        assert question.spot.is_simplified
        assert Explanation(scene_of(question)).price.gain == pytest.approx(gain, abs=1e-9)


def test_stored_questions_are_told_apart_by_kind_and_keep_their_grade(guest):
    kinds = ["call", "overcall", "reshove", "shove"]
    asked = [answer_one(guest, misses=True, format="sng9", kind=kind) for kind in kinds]
    Question.objects.update(situation="", doubts={})
    import_module("games.bubble.migrations.0007_name_situations").name_situations(apps, None)
    for kind, question in zip(kinds, asked, strict=True):
        question.refresh_from_db()
        assert question.situation == kind
        assert question.first_attempt.cost == pytest.approx(abs(question.gain))
