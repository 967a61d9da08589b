"""The honest house's steps at the endgame, which it deals three-handed so that solving is quick."""

from dataclasses import asdict
from random import Random

from games.endgame import play
from games.endgame.board import display
from games.endgame.engine import plans
from games.endgame.engine.contest import Contest
from games.endgame.engine.formats import new_contest
from games.endgame.engine.hands import PlannedHand
from games.endgame.models import Endgame
from games.practice.house import Bet, House
from games.table.errors import StaleError

ENDGAME = play.GAME
FORMAT = "sng6"


class PokerHouse(House):
    @property
    def endgame(self) -> Endgame:
        """Never saved. The cookie has no room for the plan, which follows from the table anyway."""
        name = f"{self.table.id}-{self.table.contests}"
        state = self.table.contest or asdict(new_contest(FORMAT, Random(name)))
        endgame = Endgame(public_id=name, format=FORMAT, state=state)
        if not endgame.is_over:
            contest = endgame.contest
            endgame.plan = plans.write_plan(contest.seating(name), plans.solve(contest.spot))
        return endgame

    # What a player can ask for.

    def start(self) -> None:
        if self.table.open_run:
            raise StaleError
        self.table.contest, self.table.contests = {}, self.table.contests + 1

    def deal(self, *, head: str, salt: str, plan: str) -> None:
        if head != self.table.head or self.table.open_run:
            raise StaleError
        play.planned(self.endgame, plan)
        bet = self.take_bet(Bet(salt, stake=0))
        self.store_hand(bet, self.hand_for(bet))

    def answer(self, *, head: str, answer: str) -> None:
        if head != self.table.head or not self.table.open_run:
            raise StaleError
        bet = Bet(self.table.open_run["salt"], stake=0)
        self.store_hand(bet, play.answered(self.hand_for(bet), answer))

    # Dealing.

    def hand_for(self, bet: Bet) -> PlannedHand:
        return play.hand_at(self.endgame, self.table.draws(bet.salt))

    def plan_on_show(self) -> str:
        run = self.table.open_run
        return self.hand_for(Bet(run["salt"], stake=0)).plan if run else self.endgame.plan

    def store_hand(self, bet: Bet, hand: PlannedHand) -> None:
        if hand.waits_for:
            self.table.open_run = {"salt": bet.salt, **display.known_to_the_hero(hand.details())}
            return
        stacks = self.award(hand)
        knockouts = {seat: takers for seat, takers in hand.knockouts.items() if not stacks[seat]}
        self.table.contest = asdict(self.carry(self.endgame.contest.after(stacks, knockouts)))
        self.settle(bet, hand.details() | {"stacks": stacks}, payout=0)

    def award(self, hand: PlannedHand) -> list[int]:
        return hand.stacks

    def carry(self, contest: Contest) -> Contest:
        """The table that the next hand starts from."""
        return contest
