"""Seeded endgames with made-up plans, which need no solver, and a guest who plays real ones."""

import re
from dataclasses import replace
from itertools import combinations, count
from random import Random

import numpy as np

from games.endgame import play
from games.endgame.engine import plans, rules
from games.endgame.engine.contest import Contest, Entrant
from games.endgame.engine.hands import PlannedHand
from games.fair.chain import link_at
from games.fair.draws import Draws
from games.poker.cards.deck import CLASSES
from games.poker.tournament.betting import Decision


def odd_contest(random):
    """With tiny, odd and equal stacks, so that side pots, odd chips and shared places come up."""
    size = random.randint(2, 7)
    stacks = random.choices([7, 100, 451, 1100, 3001, 3001, 3001, 8000, 15_003], k=size)
    bounties = random.choices([5_01, 20_00, 7_77], k=size)
    prizes = sorted(random.sample(range(10_01, 200_00), size - 1), reverse=True)
    if size > 2 and random.random() < 0.25:
        prizes, bounties = [109_00] * (size - 1), [0] * size
    first = random.randrange(size)
    ids = [(first + seat) % size for seat in range(size)]
    return Contest(prizes, list(map(Entrant, ids, stacks, bounties)))


def made_up_profile(random, seats):
    decisions = [
        Decision(seat, after)
        for seat in range(seats)
        for size in range(3)
        for after in combinations(range(seat), size)
    ]
    weights = [0, 0, 0, 1, 1, 0.5, 0.001]
    return {each: np.array(random.choices(weights, k=len(CLASSES))) for each in decisions}


def played_hand(random, contest, table, draws):
    seats = len(contest.seated)
    plan = plans.write_plan(contest.seating(table), made_up_profile(random, seats))
    hand = PlannedHand(contest.spot, contest.hero_seat, plan, rules.deal_cards(draws, seats))
    if hand.waits_for is None or random.random() < 0.04:
        return hand
    return play.answered(hand, random.choice(["fold", "fold", rules.all_in_answer(hand.waits_for)]))


def receipt_at(random, seed, number, contest, table):
    """With the contest that it leaves."""
    draws = Draws(link_at(seed, number), "salt", number)
    hand = played_hand(random, contest, table, draws)
    place = {"anchor": link_at(seed, 0), "round": number, "head": link_at(seed, number - 1)}
    dealt = {"format": 1, "game": "endgame", **place, "link": draws.link, "salt": "salt"}
    void = {"void": True} if hand.waits_for else {}
    return dealt | hand.details() | void, contest.after(hand.stacks, hand.knockouts)


def endgame_chain(random, rounds):
    """Receipts of one game after another, on one chain."""
    seed, contest, receipts = random.randbytes(32).hex(), None, []
    for number in range(1, rounds + 1):
        if contest is None or contest.hero.place:
            contest, table = odd_contest(random), f"{seed[:8]}-{number}"
        receipt, contest = receipt_at(random, seed, number, contest, table)
        receipts.append(receipt)
    return receipts


def broken_games():
    """Two hands that are each honest alone, and a word of anything that is wrong between them."""
    random, seed = Random(3), "a" * 64
    deep = Contest([2, 1], [Entrant(seat, 90_000 + seat, 5_00) for seat in range(4)])
    first, left = receipt_at(random, seed, 999, deep, "one")
    assert not left.hero.place

    def changed(**values):
        return replace(left, seated=[replace(left.seated[0], **values), *left.seated[1:]])

    for contest, table, reason in [
        (left, "one", ""),
        (deep, "two", ""),
        (changed(stack=left.seated[0].stack + 1), "one", "stacks"),
        (changed(bounty=1), "one", "bounties"),
        (replace(left, seated=left.seated[::-1]), "one", "players"),
        (replace(left, payouts=[3, 1]), "one", "payouts"),
    ]:
        for place in ((seed, 1000), ("b" * 64, 1)):
            yield [first, receipt_at(random, *place, contest, table)[0]], reason
    for contest, table in [(replace(left, hand_number=3), "one"), (left, "two")]:
        yield [first, receipt_at(random, seed, 1000, contest, table)[0]], "hand_number"


def plan_in(page):
    return re.search(r'name="plan"\s+value="(\w*)"', page.text)[1]


class Seated:
    def __init__(self, guest, name="sng6"):
        self.guest = guest
        assert guest.post("/endgame/start/", format=name).status_code == 303

    @property
    def endgame(self):
        return play.current(self.guest.player)

    @property
    def open_round(self):
        return self.guest.player.rounds.filter(game="endgame", status="open").first()

    def page(self):
        return self.guest.get("/endgame/")

    def deal(self, **fields):
        return self.guest.post("/endgame/deal/", **{"plan": plan_in(self.page()), **fields})

    def deal_a_decision(self):
        """Tries salts as only the house could, and gives the hand that was dealt."""
        self.page()
        chain = self.guest.chain("endgame")
        for attempt in count():
            draws = Draws(link_at(chain.seed, chain.next_number), f"{attempt}", chain.next_number)
            if (hand := play.hand_at(self.endgame, draws)).waits_for:
                assert self.deal(salt=draws.salt).status_code == 303
                return hand
        return None

    def answer(self, answer, **fields):
        return self.guest.post("/endgame/answer/", answer=answer, **fields)

    def all_in_word(self):
        return re.search(r'name="answer"\s+value="(call|shove)"', self.page().text)[1]

    def play_hand(self, *, goes_all_in):
        assert self.deal().status_code == 303
        if self.open_round:
            assert self.answer(self.all_in_word() if goes_all_in else "fold").status_code == 303
