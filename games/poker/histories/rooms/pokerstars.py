import re

from games.poker.histories.rooms.grammar import BOUNTY, CHIPS, TIME, VERBS, Room

POKERSTARS = Room(
    name="PokerStars",
    start=r"PokerStars (?:Zoom |Home Game )?(?:Hand|Game|Home Game) #",
    header=re.compile(
        r"[^#]+#(?P<number>[0-9]{1,20}): +(?:\{.*\} +)?(?:Zoom )?"
        r"Tournament #(?P<tournament>[0-9]{1,20}),"
        rf"(?P<name>.*?)Hold'em No Limit - .*?\((?P<small>{CHIPS})/(?P<big>{CHIPS})\) - {TIME}"
    ),
    seat=re.compile(rf"Seat [0-9]+: (?P<name>.+) \((?P<stack>{CHIPS}) in chips{BOUNTY}\).*"),
    action=re.compile(rf"(?P<name>.+): {VERBS}"),
)
