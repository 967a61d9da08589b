"""Houses that cheat at the endgame."""

from dataclasses import replace

import numpy as np
from django.utils.translation import gettext_lazy as _

from games.endgame.engine import plans, rules
from games.endgame.engine.chances import chances
from games.endgame.engine.contest import HERO, Contest
from games.endgame.engine.hands import PlannedHand
from games.poker.cards.deck import CARDS, CLASSES
from games.poker.tournament.betting import Decision
from games.practice.cheats.base import Cheat
from games.practice.house import Bet
from games.practice.poker_house import ENDGAME

SKIMMED = 100


def is_ahead(hand: PlannedHand, seat: int) -> bool:
    return chances([hand.cards.pairs[seat], hand.cards.pairs[hand.hero]], [])[0] > 0.5


class PeekingHand(PlannedHand):
    def choose(self, decision: Decision) -> bool | None:
        is_hero = decision.seat == self.hero
        return super().choose(decision) if is_hero else is_ahead(self, decision.seat)


class Peek(Cheat):
    slug = "peek"
    title = _("Peek at your cards")
    trick = _("The opponents look at your hand, and go all in just when they are ahead of it.")
    catch = _(
        "The plan says what each opponent does with their own cards, and your browser replays it."
    )
    games = (ENDGAME,)

    def hand_for(self, bet: Bet) -> PlannedHand:
        hand = super().hand_for(bet)
        return PeekingHand(hand.spot, hand.hero, hand.plan, hand.cards)

    def award(self, hand: PlannedHand) -> list[int]:
        honest = PlannedHand(hand.spot, hand.hero, hand.plan, hand.cards, hand.answer)
        asked = (replace(each, answer=None).waits_for for each in (hand, honest))
        if honest.details() != hand.details() or len(set(asked)) > 1:
            self.confess()
        return hand.stacks


class SwappedCard(Cheat):
    slug = "swapped-card"
    title = _("Slip them an ace")
    trick = _("One of an opponent’s cards is traded for the best that is left in the deck.")
    catch = _("The revealed hash and your salt fix every card, and your browser deals them again.")
    games = (ENDGAME,)

    def hand_for(self, bet: Bet) -> PlannedHand:
        self.confess()
        hand = super().hand_for(bet)
        pairs, seat = list(hand.cards.pairs), hand.hero - 1
        dealt = {*hand.cards.board, *(card for pair in pairs for card in rules.split_pair(pair))}
        best = next(card for card in reversed(CARDS) if card not in dealt)
        pairs[seat] = best + rules.split_pair(pairs[seat])[1]
        return replace(hand, cards=hand.cards._replace(pairs=pairs))


class ChangedRange(Cheat):
    slug = "changed-range"
    title = _("Rewrite the plan")
    trick = _(
        "With your salt the house knows the deck, and writes a new plan in which only the hands "
        "that beat yours go all in."
    )
    catch = _("Your browser noted the plan’s fingerprint before it sent the salt.")
    games = (ENDGAME,)

    def hand_for(self, bet: Bet) -> PlannedHand:
        self.confess()
        hand, endgame = super().hand_for(bet), self.endgame
        profile = {
            decision: np.full(len(CLASSES), float(is_ahead(hand, decision.seat)))
            for decision in plans.solve(hand.spot)
            if decision.seat != hand.hero
        }
        seating = endgame.contest.seating(endgame.public_id)
        return replace(hand, plan=plans.write_plan(seating, profile))


class MisawardedPot(Cheat):
    slug = "misawarded-pot"
    title = _("Push the pot the wrong way")
    trick = _("When you win a pot, your profit goes to an opponent.")
    catch = _("Your browser ranks the hands and shares out every pot for itself.")
    games = (ENDGAME,)

    def award(self, hand: PlannedHand) -> list[int]:
        stacks = list(hand.stacks)
        profit = stacks[hand.hero] - int(hand.spot.seats[hand.hero].stack)
        if profit > 0:
            self.confess()
            stacks[hand.hero] -= profit
            stacks[hand.hero - 1] += profit
        return stacks


class SkimmedStack(Cheat):
    slug = "skimmed-stack"
    title = _("Skim your stack")
    trick = _("Every hand is honest, but you start the next with fewer chips than it left you.")
    catch = _("Your browser checks that each hand starts from the stacks that the last one left.")
    games = (ENDGAME,)

    def carry(self, contest: Contest) -> Contest:
        if contest.hero.place or contest.hero.stack <= SKIMMED:
            return contest
        self.confess()
        seated = [
            replace(each, stack=each.stack - SKIMMED * (each.id == HERO)) for each in contest.seated
        ]
        return replace(contest, seated=seated)
