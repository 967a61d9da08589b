"""Reads the lines of one hand by its room's grammar."""

import re
from collections.abc import Callable
from functools import lru_cache

from games.poker.histories.hand import SeatedPlayer, Street, Verb
from games.poker.histories.notation import read_cards, read_chips, read_money, read_time
from games.poker.histories.rooms.grammar import AMOUNT, CARDS, MEANINGS, SEAT, STREETS, Room
from games.poker.histories.transcript import Heading, Transcript
from games.poker.pasted.currencies import currency_in

POT = re.compile(rf"Total [Pp]ot ?[:(]? ?{AMOUNT}(?P<rest>.*)")
SEAT_SHOWED = re.compile(rf"{SEAT}.* (?:showed|mucked) {CARDS}.*")
SEAT_WON = re.compile(rf"{SEAT}.* did not show and won {AMOUNT}")
SUMMARY_LINE = re.compile(
    r"Seat[ +]|Board|(?:Total|Main|Side) [Pp]ot|Rake|Hand was run|FIRST|SECOND"
    r"|\*?Player |Game ended"
)

Line = re.Match[str]
Rules = list[tuple[re.Pattern[str], Callable[[Line], None]]]


@lru_cache
def meaning_of(word: str) -> Verb | None:
    return next((verb for stem, verb in MEANINGS.items() if stem in word.lower()), None)


def heading_of(room: Room, header: Line) -> Heading:
    name = (header["name"] or "").strip(" -")
    currency = currency_in(name) or currency_in(header[0]) or room.usual_currency
    number, tournament = header["number"], header.groupdict().get("tournament") or ""
    return Heading(room.name, number, tournament, name[:100], read_time(header["time"]), currency)


class Transcriber:
    def __init__(self, room: Room, header: Line) -> None:
        self.room = room
        self.transcript = Transcript(heading_of(room, header), is_rounded=room.is_rounded)
        if header.groupdict().get("big"):
            self.transcript.blinds = read_chips(header["small"]), read_chips(header["big"])
        self.gives_totals = "to" in room.action.groupindex
        self.street = Street.POSTING
        self.is_in_summary = False

    @property
    def has_ended(self) -> bool:
        if self.room.has_pot_line:
            return self.transcript.pot is not None
        return bool(self.transcript.collected)

    def read(self, lines: list[str]) -> list[str]:
        """Returns whatever follows the hand and is no part of it."""
        room = self.room
        play: Rules = [
            (room.action, self.act),
            (room.marker, self.mark),
            (room.dealt, self.deal),
            (room.returned, self.give_back),
            (room.collected, self.collect),
            (room.shown, self.show),
            (POT, self.count_pot),
        ]
        summary: Rules = [
            (POT, self.count_pot),
            (room.collected, self.collect),
            (room.shown, self.show),
            (SEAT_SHOWED, self.show_seat),
            (SEAT_WON, self.award_seat),
        ]
        for index, line in enumerate(lines):
            if self.is_in_summary and self.has_ended and self.is_stray(line):
                return lines[index:]
            self.transcript.stops_at_pot = False
            if self.transcript.moves or not self.read_table(line):
                self.apply(summary if self.is_in_summary else play, line)
        return []

    def apply(self, rules: Rules, line: str) -> None:
        """A line of the summary can say two things, and any other says one."""
        for pattern, handle in rules:
            # Chat can end like an action, and so can the deal to a hero called "Seat 9: calls".
            found = pattern.fullmatch(line)
            if found and (handle != self.act or found["name"] in self.transcript.seats):
                handle(found)
                if not self.is_in_summary:
                    return
        is_in_play = not (self.is_in_summary or self.transcript.collected)
        if is_in_play and self.is_a_players(line) and not self.room.button.fullmatch(line):
            self.transcript.unread.append(line)

    def is_a_players(self, line: str) -> bool:
        return line.startswith((*self.transcript.seats, "Player "))

    def is_stray(self, line: str) -> bool:
        return not (SUMMARY_LINE.match(line) or self.is_a_players(line))

    def read_table(self, line: str) -> bool:
        if self.transcript.button is None and (button := self.room.button.fullmatch(line)):
            self.transcript.button = self.room.seat_number(button)
        if seat := self.room.seat.fullmatch(line):
            bounty = seat.groupdict().get("bounty")
            head = read_money(bounty) if bounty else None
            player = SeatedPlayer(seat["name"], read_chips(seat["stack"]), head)
            self.transcript.seat(self.room.seat_number(seat), player)
        return bool(seat)

    def mark(self, line: Line) -> None:
        title = line["title"].lower()
        if title in STREETS:
            self.street = STREETS[title]
            self.transcript.deal_to_board(read_cards(line["cards"]))
        self.is_in_summary = title == "summary"

    def act(self, line: Line) -> None:
        name, word, amount = line.group("name", "verb", "amount")
        to = line["to"] if self.gives_totals else None
        verb = meaning_of(word)
        self.transcript.add(self.street, name, verb, read_chips(amount), read_chips(to))

    def deal(self, line: Line) -> None:
        if self.transcript.hero is None and line["name"].endswith(self.room.hero_mark):
            self.transcript.hero = line["name"]
        self.transcript.deal_to_seat(line["name"], read_cards(line["cards"]))

    def show(self, line: Line) -> None:
        self.reveal(line["name"], line["cards"])

    def reveal(self, name: str, text: str) -> None:
        if len(cards := read_cards(text)) == 2:
            self.transcript.cards.setdefault(name, "".join(cards))

    def give_back(self, line: Line) -> None:
        if line["name"] in self.transcript.seats:
            self.transcript.returned[line["name"]] += read_chips(line["amount"])

    def collect(self, line: Line) -> None:
        if line["name"] in self.transcript.seats:
            self.transcript.collected[line["name"]] += read_chips(line["amount"])

    def count_pot(self, line: Line) -> None:
        if self.transcript.pot is None:
            self.transcript.pot = read_chips(line["amount"])
            self.transcript.stops_at_pot = line["rest"] in ("", ",", ".")

    def name_at(self, line: Line) -> str:
        numbers = self.transcript.seat_numbers
        return next((name for name in numbers if numbers[name] == int(line["number"])), "")

    def show_seat(self, line: Line) -> None:
        self.reveal(self.name_at(line), line["cards"])

    def award_seat(self, line: Line) -> None:
        """WPN says only here who took a pot that nobody contested."""
        self.transcript.collected.setdefault(self.name_at(line), read_chips(line["amount"]))
