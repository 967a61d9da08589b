"""The histories and summaries in `tests/data`, and ways to alter and read them."""

import io
import json
import zipfile

from games.poker import read_hands
from games.text import decode
from tests.support import DATA


def text_of(name):
    return (DATA / f"{name}.txt").read_text(encoding="utf-8")


STARS, GG, WINAMAX = map(text_of, ["hands/pokerstars", "hands/ggpoker", "hands/winamax"])
EVERYTHING = "\n".join([WINAMAX, GG, STARS])
HANDS = {hand.number: hand for hand in read_hands(EVERYTHING.encode()).hands}
STARS_SUMMARY, WINAMAX_SUMMARY = map(text_of, ["summaries/pokerstars", "summaries/winamax"])
GG_SUMMARY = text_of("variants/ggpoker-summary")
ROOM_CASES = json.loads((DATA / "rooms/index.json").read_text(encoding="utf-8"))["cases"]
TEXTS = {
    case["file"].partition(".")[0]: str(decode((DATA / "rooms" / case["file"]).read_bytes()))
    for case in ROOM_CASES
}
TEXTS["wpn-older"] = text_of("rooms/wpn-older")


def zipped(**files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def edited(text, edits=None):
    for before, after in (edits or {}).items():
        assert before in text
        text = text.replace(before, after)
    return read_hands(text.encode())


def hand_in(text, edits=None):
    reading = edited(text, edits)
    assert not reading.skipped
    return reading.hands[0]


def summary_in(text):
    (summary,) = read_hands(text.encode()).summaries
    return summary
