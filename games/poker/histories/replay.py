"""Follows one hand's chips line by line, and checks them against the hand's own pot line."""

import re
from collections import Counter
from decimal import Decimal

from games.poker.cards.deck import HOLDING_INDEX
from games.poker.histories.hand import Action, Entrant, Hand
from games.poker.histories.rooms.grammar import CHIPS, Room
from games.poker.tournament.pasted import currency_in
from games.text import InputError

SUMMARY = "*** SUMMARY ***"
STREETS = ("*** FLOP", "*** TURN", "*** RIVER")
DEALT = re.compile(r"Dealt to (.+) \[(\w\w) (\w\w)\]")
RETURNED = re.compile(rf"Uncalled bet \(({CHIPS})\) returned to (.+)")
# The bar shows that the figure is whole, and not the start of one that was cut off.
POT = re.compile(rf"Total pot ({CHIPS})(?: .*)? \|")


def chips(text: str | None) -> int:
    return int(text.replace(",", "")) if text else 0


class Replay:
    def __init__(self, room: Room, header: re.Match[str]) -> None:
        self.room, self.header = room, header
        self.players: dict[str, Entrant] = {}
        self.paid: Counter[str] = Counter()
        self.this_street: Counter[str] = Counter()
        self.antes: dict[str, int] = {}
        self.blinds: dict[str, str] = {}
        self.preflop: list[tuple[str, str, int]] = []
        self.is_preflop = True
        self.hero: tuple[str, str] | None = None

    def misread(self, detail: InputError) -> InputError:
        return InputError(
            "Hand %(number)s could not be read: %(detail)s",
            number=self.header["number"],
            detail=detail.phrase,
        )

    def read(self, line: str) -> None:
        if line.startswith(STREETS):
            self.is_preflop = False
            self.this_street.clear()
        elif not self.paid and (seat := self.room.seat.fullmatch(line)):
            bounty = Decimal(seat["bounty"].replace(",", "")) if seat["bounty"] else None
            self.players[seat["name"]] = Entrant(seat["name"], chips(seat["stack"]), bounty)
        elif (action := self.room.action.fullmatch(line)) and action["name"] in self.players:
            self.act(action["name"], action["verb"], chips(action["amount"]), chips(action["to"]))
        elif (dealt := DEALT.fullmatch(line)) and not self.hero:
            self.hero = dealt[1], dealt[2] + dealt[3]
        elif (returned := RETURNED.fullmatch(line)) and returned[2] in self.players:
            self.paid[returned[2]] -= chips(returned[1])

    def act(self, name: str, verb: str, amount: int, raised_to: int) -> None:
        if verb.endswith("ante"):
            self.antes[name] = amount
        else:
            amount = raised_to - self.this_street[name] if raised_to else amount
            self.this_street[name] += amount
        self.paid[name] += amount
        if self.paid[name] > self.players[name].stack:
            raise InputError("a player puts in more chips than they have.")
        if verb.endswith("blind"):
            self.blinds[verb.split()[1]] = name
        elif self.is_preflop and not verb.startswith("posts"):
            self.preflop.append((name, verb.replace("bets", "raises"), self.this_street[name]))

    def order_of_action(self) -> list[str]:
        """Counted from the big blind, since the button may be on an empty seat."""
        # Someone who has just been moved here has a seat, but is not dealt in.
        names = [name for name in self.players if name in self.paid]
        if "big" not in self.blinds or not 2 <= len(names) <= 10:
            raise InputError("it needs 2 to 10 players and a big blind.")
        after = names.index(self.blinds["big"]) + 1
        order = names[after:] + names[:after]
        if self.blinds.get("small", order[-2]) != order[-2]:
            raise InputError("its blinds are not next to each other.")
        return order

    def check_pot(self, stated: int) -> None:
        if (total := self.paid.total()) != stated:
            raise InputError(
                "its bets add up to %(total)s, but its pot line says %(stated)s.",
                total=total,
                stated=stated,
            )

    def hand(self) -> Hand:
        order, header = self.order_of_action(), self.header
        hero, cards = self.hero or (None, None)
        if self.hero and (hero not in order or cards not in HOLDING_INDEX):
            raise InputError("its hole cards make no sense.")
        ante = max(self.antes.get(name, 0) for name in order[:-1])
        return Hand(
            room=self.room.name,
            number=header["number"],
            tournament=header["tournament"],
            tournament_name=header["name"].strip()[:100],
            played_at=f"{header['day'].replace('/', '-')} {header['time']:0>8}",
            currency=currency_in(header[0]) or ("€" if self.room.name == "Winamax" else "$"),
            small_blind=chips(header["small"]) if "small" in self.blinds else 0,
            big_blind=chips(header["big"]),
            ante=ante,
            big_blind_ante=max(self.antes.get(order[-1], 0) - ante, 0),
            seats=tuple(self.players[name] for name in order),
            hero=order.index(hero) if hero else None,
            hero_cards=cards,
            preflop=tuple(
                Action(order.index(name), verb, total) for name, verb, total in self.preflop
            ),
        )


def replay(room: Room, header: re.Match[str], lines: list[str]) -> Hand:
    end = lines.index(SUMMARY) if SUMMARY in lines else len(lines)
    pot = next(filter(None, map(POT.match, lines[end:])), None)
    if pot is None:
        raise InputError("Hand %(number)s is cut off before its end.", number=header["number"])
    played = Replay(room, header)
    try:
        for line in lines[1:end]:
            played.read(line)
        played.check_pot(chips(pot[1]))
        return played.hand()
    except InputError as error:
        raise played.misread(error) from error
