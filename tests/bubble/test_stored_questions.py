import json
import sqlite3
from contextlib import closing

import pytest

from games.bubble.explain.explanation import Explanation
from games.bubble.explain.questions import scene_of
from games.bubble.models import Question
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
