"""Prints what dealing the quiz's questions costs, as JSON, for `benchmarks.poker`.

It runs in a process of its own, so that the peers' memory is not counted.
"""

import json
import os
import resource
import sys
import time

import django
import numpy as np

QUESTIONS = {"full": 280, "simplified": 280, "small": 100, "look": 60}


def main(work: str) -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "casino.settings"
    django.setup()
    from games.bubble.models import Question
    from games.bubble.questions.generator import deal_question
    from games.poker import look_ahead
    from tests.bubble.playing import (
        seeded_question,
        simplified_question,
        small_draws,
        small_question,
    )

    deal = {
        "full": seeded_question,
        "simplified": simplified_question,
        "small": lambda seed: deal_question(*next(small_draws(seed))),
        "look": small_question,
    }[work]
    times = []
    for seed in range(QUESTIONS[work]):
        start = time.process_time()
        dealt = deal(seed)
        Question.priced(dealt.spot, dealt.profile, dealt.verdict)
        if work == "look":
            start = time.process_time()
            assert look_ahead(dealt.spot).gain is not None
        times.append(time.process_time() - start)
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(json.dumps([*np.percentile(times, [50, 95]), megabytes]))


if __name__ == "__main__":
    main(sys.argv[1])
