"""Houses that play something other than what they were asked to."""

from dataclasses import replace
from http import HTTPStatus

from django.utils.translation import gettext_lazy as _

from games.fair.money import MAX_STAKE, MIN_STAKE
from games.hilo import rules as hilo
from games.keno import rules as keno
from games.practice.cheats.base import EVERY_GAME, Cheat, Detection, RefusalError
from games.practice.house import HILO, KENO, Bet


class OwnSalt(Cheat):
    slug = "own-salt"
    title = _("Swap your salt")
    trick = _("The house deals with a salt of its own, chosen so that you lose.")
    catch = _("Your browser wrote your salt down before sending it, and the receipt has another.")
    games = EVERY_GAME

    def take_bet(self, bet: Bet) -> Bet:
        swapped = self.with_losing_salt(bet)
        if swapped != bet:
            self.confess()
        return swapped


class OtherStake(Cheat):
    slug = "other-stake"
    title = _("Change your stake")
    trick = _("The house halves a bet that is going to win, and doubles one that is not.")
    catch = _("The stake on the receipt is not the one that your browser wrote down.")

    def take_bet(self, bet: Bet) -> Bet:
        wanted = bet.stake // 2 if self.would_win(bet) else bet.stake * 2
        stake = max(MIN_STAKE, min(wanted, MAX_STAKE, self.table.balance))
        if stake != bet.stake:
            self.confess()
        return replace(bet, stake=stake)


class OtherPicks(Cheat):
    slug = "other-picks"
    title = _("Move your numbers")
    trick = _("The house trades each of your hits for a number that will not be drawn.")
    catch = _("The numbers on the receipt are not the ones that your browser wrote down.")
    games = (KENO,)

    def take_bet(self, bet: Bet) -> Bet:
        balls = self.draw_ticket(bet).balls
        misses = (number for number in keno.NUMBERS if number not in (*balls, *bet.picks))
        picks = [next(misses) if pick in balls else pick for pick in bet.picks]
        if picks != bet.picks:
            self.confess()
        return replace(bet, picks=sorted(picks))


class LowerSetting(Cheat):
    slug = "lower-setting"
    title = _("Take a bigger cut")
    trick = _("The board promises one share of the odds, and the run is priced at a smaller one.")
    catch = _("Your browser noted the share on show when you bet, and the receipt has another.")
    games = (HILO,)

    def take_bet(self, bet: Bet) -> Bet:
        if bet.rtp > hilo.MIN_RTP:
            self.confess()
        return replace(bet, rtp=hilo.MIN_RTP)


class OtherMove(Cheat):
    slug = "other-move"
    title = _("Mishear your call")
    trick = _("When your call would win, the house plays the other one.")
    catch = _("Your browser wrote down each call as you made it, and the receipt contradicts one.")
    games = (HILO,)

    def play_move(self, bet: Bet, run: hilo.Run, move: str) -> hilo.Run:
        if self.wins_call(bet, run, move) and (losing := self.losing_call(bet, run)):
            self.confess()
            move = losing
        return super().play_move(bet, run, move)


class AddedMove(Cheat):
    slug = "added-move"
    title = _("Play on for you")
    trick = _("After you win a call, the house makes one more in your name, and loses it.")
    catch = _("The answer to one move holds two, and no other device could have come between.")
    games = (HILO,)

    def play_move(self, bet: Bet, run: hilo.Run, move: str) -> hilo.Run:
        after = super().play_move(bet, run, move)
        is_winning = after.wins > run.wins and not after.ending
        if is_winning and (losing := self.losing_call(bet, after)):
            self.confess()
            return super().play_move(bet, after, losing)
        return after


class RefusedWinners(Cheat):
    slug = "refuse-winners"
    title = _("Turn winners away")
    trick = _("The house finds fault with whatever would win, until you try something that loses.")
    catch = _(
        "Your browser remembers what was refused, and reports it once the round’s hash is revealed."
    )
    outcome = Detection.NOTICE
    excuse = HTTPStatus.UNPROCESSABLE_ENTITY

    def take_bet(self, bet: Bet) -> Bet:
        if self.table.game == KENO and self.would_win(bet):
            self.confess()
            raise RefusalError(self.excuse)
        return bet

    def play_move(self, bet: Bet, run: hilo.Run, move: str) -> hilo.Run:
        if self.wins_call(bet, run, move):
            self.confess()
            raise RefusalError(self.excuse)
        return super().play_move(bet, run, move)


class FeignedOutage(RefusedWinners):
    slug = "feign-outage"
    title = _("Break down on cue")
    trick = _("The server fails whenever you would win, and recovers when you would lose.")
    catch = _(
        "Your browser counts an error as a refusal, and reports it once the round’s hash is "
        "revealed."
    )
    excuse = HTTPStatus.SERVICE_UNAVAILABLE
