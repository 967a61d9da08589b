"""Plays the tests' spots out from whole decks, and stores each gain in `played-out.json`."""

import json
import os
from typing import Any

import django

from games.poker import Spot
from games.poker.pricing.decisions import profile_for
from tests.poker.pricing.real_deck import simulate_gain

SEEDS = range(8)


def played_out(spot: Spot, seed: int) -> dict[str, Any]:
    played = simulate_gain(spot, profile_for(spot), batches=2, seed=seed)
    return {"spot": spot.to_dict(), "gain": round(played.gain, 4)}


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "casino.settings"
    django.setup()
    from tests.bubble.playing import after_a_small_bet, seeded_question, with_the_raiser_behind
    from tests.poker.pricing.unusual_spots import ROUGH, UNUSUAL
    from tests.support import DATA

    results = {
        "unusual": [played_out(spot, 1) for spot in (UNUSUAL | ROUGH).values()],
        "quiz": [played_out(seeded_question(seed).spot, seed) for seed in SEEDS],
        "after a small bet": [played_out(after_a_small_bet(seed), seed) for seed in SEEDS],
        "with the raiser behind": [
            played_out(with_the_raiser_behind(seed), seed) for seed in SEEDS
        ],
    }
    (DATA / "played-out.json").write_text(json.dumps(results) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
