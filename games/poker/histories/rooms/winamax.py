import re

from games.poker.histories.rooms.grammar import BOUNTY, CHIPS, TIME, VERBS, Room

WINAMAX = Room(
    name="Winamax",
    start=r"Winamax Poker - ",
    # The tournament's number is on the second line, which the reader joins to the first.
    header=re.compile(
        r'Winamax Poker - Tournament "(?P<name>.*)" buyIn:.* HandId: #(?P<number>[0-9-]{1,50}) - '
        rf"Holdem no limit \((?:{CHIPS}/)?(?P<small>{CHIPS})/(?P<big>{CHIPS})\) - {TIME}"
        r".*\nTable: '.*\((?P<tournament>[0-9]{1,20})\)"
    ),
    seat=re.compile(rf"Seat [0-9]+: (?P<name>.+) \((?P<stack>{CHIPS}){BOUNTY}\)"),
    action=re.compile(rf"(?P<name>.+) {VERBS}"),
)
