"""The one list of cheats. It stocks the practice table, and the browser tests try them all."""

from games.practice.cheats import bets, boards, chains, poker, results
from games.practice.cheats.base import Cheat

CHEATS: dict[str, type[Cheat]] = {
    cheat.slug: cheat
    for cheat in (
        bets.OwnSalt,
        results.WrongBall,
        results.WrongCard,
        results.ShortPay,
        bets.OtherStake,
        bets.OtherPicks,
        bets.OtherMove,
        bets.AddedMove,
        bets.LowerSetting,
        results.VoidWinner,
        poker.Peek,
        poker.SwappedCard,
        poker.ChangedRange,
        poker.MisawardedPot,
        poker.SkimmedStack,
        chains.OtherChain,
        results.NoCredit,
        results.DoubleCharge,
        bets.RefusedWinners,
        bets.FeignedOutage,
        chains.SkippedRounds,
        chains.AbandonedChain,
        boards.FalseCashOut,
        boards.FalseHeadline,
        boards.CrossedButtons,
        boards.ForgedVerdict,
    )
}


def cheats_at(game: str) -> list[type[Cheat]]:
    return [cheat for cheat in CHEATS.values() if game in cheat.games]
