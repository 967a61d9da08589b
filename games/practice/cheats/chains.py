"""Houses whose every receipt agrees with itself, but that do not keep to their chain."""

from django.utils.translation import gettext_lazy as _

from games.practice.cheats.base import EVERY_GAME, Cheat, Detection
from games.practice.house import Bet


class OtherChain(Cheat):
    slug = "other-chain"
    title = _("Switch the deck")
    trick = _("Having seen your bet, the house deals it from another chain, on which it loses.")
    catch = _(
        "The revealed hash does not lead back to the commitment that your browser saw before the "
        "bet."
    )
    games = EVERY_GAME

    def take_bet(self, bet: Bet) -> Bet:
        while self.would_win(bet):
            self.confess()
            self.table.start_new_chain()
        return bet


class SkippedRounds(Cheat):
    slug = "skip-rounds"
    title = _("Skip your lucky rounds")
    trick = _("The house passes over the rounds that your last bet and salt would win.")
    catch = _(
        "Each commitment must be the hash just revealed, so the panel names the rounds that are "
        "missing."
    )
    outcome = Detection.NOTICE

    def advance(self, bet: Bet) -> None:
        super().advance(bet)
        while self.would_win(bet):
            self.confess()
            super().advance(bet)


class AbandonedChain(Cheat):
    slug = "abandon-chain"
    title = _("Tear up the chain")
    trick = _("When the next round looks good for you, the house starts a new chain.")
    catch = _("A chain is a promise of 1,000 rounds, and your browser notices when one ends early.")
    outcome = Detection.NOTICE

    def advance(self, bet: Bet) -> None:
        super().advance(bet)
        if self.would_win(bet):
            self.confess()
            self.table.start_new_chain()
