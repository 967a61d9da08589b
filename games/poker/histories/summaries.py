"""The summary of a tournament, which PokerStars, Winamax and GGPoker save beside its hands."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Self

from games.poker.histories import refusals
from games.poker.histories.notation import NUMBER, read_money, read_time
from games.poker.histories.rooms.ggpoker import GGPOKER
from games.poker.histories.rooms.pokerstars import POKERSTARS
from games.poker.histories.rooms.winamax import WINAMAX
from games.poker.pasted.currencies import SIGN, currency_in
from games.poker.tournament.fields import LARGEST_AMOUNT
from games.text import InputError

MOST_ENTRANTS = 1_000_000
GGPOKER_START = r"Tournament #\d+,"
POKERSTARS_START = r"PokerStars Tournament #"
WINAMAX_START = r"Winamax Poker [-–] Tournament summary"
POKERSTARS_HEADER = re.compile(rf"{POKERSTARS_START}(?P<number>\d{{1,20}}) ?, ?(?P<game>.*)")
WINAMAX_HEADER = re.compile(rf"{WINAMAX_START} ?: ?(?P<name>.*)\((?P<number>\d{{1,20}})\).*")
GGPOKER_HEADER = re.compile(r"Tournament #(?P<number>\d{1,20}),(?P<name>.*),(?P<game>.*)")
LABEL = re.compile(
    r"(Buy-[Ii]n|Total Prize Pool|Prizepool|Registered players|Tournament started|Levels"
    r"|You finished (?:the tournament )?in|You won|You received|You have advanced"
    r"|Total rebuys|Total addons"
    r"|Target Tournament #\d+ Buy-In) ?:? ?(.*)"
)
PLAYERS = re.compile(rf"({NUMBER}) [Pp]layers")
# The last bracket before the comma is the player's country, whatever their name holds.
PLACE = re.compile(r"(?P<place>\d{1,5}): (?P<player>.*\)) ?,(?P<result>.*)")
# A re-entry has its number after the name.
AFTER_THE_NAME = re.compile(r"(?: \[\d+\])? ?\([^()]*\)$")
RE_ENTRIES = re.compile(r"You made \d+ re-entr\w+ and")
# One of several opening days, whose summary gives the whole event's pool.
FLIGHT = re.compile(r"(?i)\b(?:Day ?1[A-Z]?|Stage ?1|Flight)\b")
FIGURE = re.compile(NUMBER)
MONEY = re.compile(rf" ?{SIGN}?{NUMBER}")


@dataclass(frozen=True, slots=True, kw_only=True)
class Summary:
    room: str
    tournament: str  # The number that its hands have.
    tournament_name: str  # PokerStars gives none.
    started_at: str
    currency: str
    buy_in: tuple[Decimal, ...]  # Its parts: to the prizes, any to a bounty, and the fee.
    entrants: int  # With re-entries, but Winamax counts each player once.
    prize_pool: Decimal | None  # Without the bounties.
    place: int | None  # The hero's.
    prizes: dict[int, Decimal]  # By place, for those that it gives. Only PokerStars gives all.
    has_every_prize: bool = False
    bounties_won: Decimal | None = None
    rebuys: int | None = None  # With the add-ons. They add chips, and no players.
    # Each name's best place, once they are out.
    finishers: dict[str, int] = field(default_factory=dict, compare=False)

    def __post_init__(self) -> None:
        if max(self.entrants, self.place or 0, self.rebuys or 0) > MOST_ENTRANTS:
            raise InputError("This tournament summary has over the limit of 1,000,000 entries.")
        if max(self.prize_pool or 0, *self.buy_in, *self.prizes.values(), 0) > LARGEST_AMOUNT:
            raise InputError("This tournament summary has an amount over the limit of a trillion.")

    def for_hero(self, name: str) -> Self:
        """Some summaries give the hero's place only in their list, which needs the hands' name."""
        return replace(self, place=self.place or self.finishers.get(name))

    @property
    def payouts(self) -> list[Decimal]:
        """From first place down, or none unless they are all known."""
        return [self.prizes[place] for place in sorted(self.prizes)] if self.has_every_prize else []


def figures_in(text: str) -> list[Decimal]:
    return list(map(read_money, FIGURE.findall(text)[:4]))


def figure_in(text: str) -> Decimal | None:
    return next(iter(figures_in(text)), None)


class Sheet:
    """A summary's labelled lines, and what it says of each finishing place."""

    def __init__(self, lines: Iterable[str]) -> None:
        self.labelled: dict[str, str] = {}
        self.results: dict[int, str] = {}
        self.names: dict[int, str] = {}
        for line in lines:
            if found := PLACE.fullmatch(line):
                self.results[int(found["place"])] = found["result"].strip()
                self.names[int(found["place"])] = AFTER_THE_NAME.sub("", found["player"])
            elif found := LABEL.fullmatch(RE_ENTRIES.sub("You", line)):
                self.labelled.setdefault(found[1].partition(" #")[0], found[2])
            elif found := PLAYERS.fullmatch(line):
                self.labelled.setdefault("Registered players", found[1])

    def __getitem__(self, label: str) -> str:
        return self.labelled.get(label, "")

    @property
    def entrants(self) -> int:
        if not (players := figure_in(self["Registered players"])):
            raise InputError("This tournament summary does not say how many played.")
        return max([int(players), *self.results])

    @property
    def place(self) -> int | None:
        finish = self["You finished in"] or self["You finished the tournament in"]
        return None if self["You have advanced"] else int(figure_in(finish) or 0) or None

    @property
    def finishers(self) -> dict[str, int]:
        best = {self.names[place]: place for place in sorted(self.results, reverse=True)}
        return {name: place for name, place in best.items() if "playing" not in self.results[place]}

    @property
    def rebuys(self) -> int | None:
        counts = figures_in(f"{self['Total rebuys']};{self['Total addons']}")
        return int(sum(counts)) if counts else None

    def prize_for(self, result: str) -> Decimal | None:
        """0 for a place that is out of the money, and None for one whose prize is not known."""
        if "qualified" in result:
            return figure_in(self["Target Tournament"])
        if money := MONEY.match(result):
            return read_money(money[0])
        return None if result else Decimal(0)


def header_in(line: str, pattern: re.Pattern[str]) -> re.Match[str]:
    if not (header := pattern.fullmatch(line)):
        raise InputError("This tournament summary does not give the tournament’s number.")
    return header


def read_pokerstars(first_line: str, lines: Iterable[str]) -> Summary:
    header, sheet = header_in(first_line, POKERSTARS_HEADER), Sheet(lines)
    entrants = sheet.entrants
    if not refusals.NO_LIMIT_HOLDEM.search(header["game"]):
        raise refusals.wrong_game(header["game"])
    prizes = {place: sheet.prize_for(result) for place, result in sheet.results.items()}
    paid = {place: prize for place, prize in prizes.items() if prize}
    # Last place must be listed too, or the file may have been cut short.
    is_whole = len(prizes) == entrants and None not in prizes.values() and bool(paid)
    return Summary(
        room=POKERSTARS.name,
        tournament=header["number"],
        tournament_name="",
        started_at=read_time(sheet["Tournament started"]),
        currency=currency_in(sheet["Total Prize Pool"] + sheet["Buy-In"]) or "$",
        buy_in=tuple(figures_in(sheet["Buy-In"])),
        entrants=entrants,
        prize_pool=figure_in(sheet["Total Prize Pool"]),
        place=sheet.place,
        prizes=paid,
        has_every_prize=is_whole,
        finishers=sheet.finishers,
    )


def read_winamax(first_line: str, lines: Iterable[str]) -> Summary:
    header, sheet = header_in(first_line, WINAMAX_HEADER), Sheet(lines)
    if sheet["Levels"] and "holdem-no-limit" not in sheet["Levels"]:
        raise refusals.wrong_game(sheet["Levels"])
    winnings, _, bounties = sheet["You won"].partition("Bounty")
    # A ticket's worth is part of the prize.
    prize = sum(figures_in(winnings), Decimal(0))
    return Summary(
        room=WINAMAX.name,
        tournament=header["number"],
        tournament_name=header["name"].strip(" -")[:100],
        started_at=read_time(sheet["Tournament started"]),
        currency=currency_in(sheet["Prizepool"] + sheet["Buy-In"]) or WINAMAX.usual_currency,
        buy_in=tuple(figures_in(sheet["Buy-In"])),
        entrants=sheet.entrants,
        prize_pool=figure_in(sheet["Prizepool"]),
        place=sheet.place,
        prizes={sheet.place: prize} if sheet.place and prize else {},
        bounties_won=figure_in(bounties),
        rebuys=sheet.rebuys,
    )


def without_bounties(pool: Decimal | None, entrants: int, buy_in: list[Decimal]) -> Decimal | None:
    """GGPoker's pool may count the bounties in. Only the buy-in can tell, so it has to add up.

    >>> buy_in = [Decimal(3), Decimal(2), Decimal(1)]
    >>> [without_bounties(Decimal(pool), 100, buy_in) for pool in (500, 300, 1000)]
    [Decimal('300'), Decimal('300'), None]
    """
    if len(buy_in) < 3:
        return pool
    prizes, bounties = entrants * buy_in[0], entrants * buy_in[1]
    return prizes if pool in (prizes, prizes + bounties) else None


def read_ggpoker(first_line: str, lines: Iterable[str]) -> Summary:
    header, sheet = header_in(first_line, GGPOKER_HEADER), Sheet(lines)
    if not refusals.NO_LIMIT_HOLDEM.search(header["game"]):
        raise refusals.wrong_game(header["game"])
    # It writes the fee second, before any bounty.
    parts = figures_in(sheet["Buy-in"])
    buy_in = parts[:1] + parts[2:] + parts[1:2]
    # Where there are bounties, they are mixed into what the hero received.
    prize = figure_in(sheet["You received"]) if len(buy_in) < 3 else None
    is_flight = sheet["You have advanced"] or FLIGHT.search(header["name"])
    pool = None if is_flight else figure_in(sheet["Total Prize Pool"])
    return Summary(
        room=GGPOKER.name,
        tournament=header["number"],
        tournament_name=header["name"].strip()[:100],
        started_at=read_time(sheet["Tournament started"]),
        currency=currency_in(sheet["Total Prize Pool"] + sheet["Buy-in"]) or "$",
        buy_in=tuple(buy_in),
        entrants=sheet.entrants,
        prize_pool=without_bounties(pool, sheet.entrants, buy_in),
        place=sheet.place,
        prizes={sheet.place: prize} if sheet.place and prize else {},
    )


READERS = {
    POKERSTARS_START: read_pokerstars,
    GGPOKER_START: read_ggpoker,
    WINAMAX_START: read_winamax,
}
