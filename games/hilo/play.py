from django.conf import settings
from django.core.exceptions import ValidationError

from games.hilo import pricing, rules
from games.table.errors import StaleError, invalid
from games.table.models import Player, Round
from games.table.rounds import dealing
from games.text import InputError

GAME = "hilo"


def run_of(played: Round) -> rules.Run:
    stored = played.state if played.is_open else played.receipt
    rtp = rules.parse_rtp(stored["rtp"])
    run = rules.states(played.stake, rtp, stored["moves"], stored["cards"])[-1]
    return run.voided() if played.is_void else run


def bet(player: Player, *, head: str, salt: str, stake: int, rtp: int | None = None) -> Round:
    """Open a run. `rtp` is the setting that the board showed, which must still be in force."""
    if rtp not in (None, settings.HILO_RTP):
        raise StaleError
    with dealing.new_round(player, GAME, head=head, salt=salt, stake=stake) as deal:
        return store(deal, rules.Run(stake, settings.HILO_RTP, (rules.card_at(deal.draws, 0),)))


def make_move(player: Player, *, head: str, step: int, move: str) -> Round:
    with dealing.open_round(player, GAME, head=head) as deal:
        run = run_of(deal.round)
        if step != len(run.moves):
            raise StaleError
        try:
            run = run.play(move, rules.card_at(deal.draws, len(run.cards)))
        except InputError as error:
            raise ValidationError({"move": invalid(error)}) from error
        return store(deal, run)


def void(deal: dealing.Deal) -> Round:
    return store(deal, run_of(deal.round).voided())


def last_plan(played: Round) -> list[int]:
    before = Round.objects.filter(
        player=played.player_id, game=GAME, total_rounds=played.total_rounds - 1
    )
    return list(before.values_list("state__plan", flat=True).first() or [])


def store(deal: dealing.Deal, run: rules.Run) -> Round:
    if not run.ending:
        return deal.keep_open(rules.details(run))
    plan = pricing.plan_for(run, last_plan(deal.round))
    deal.round.state = {"plan": plan}
    return deal.settle(
        rules.details(run),
        payout=run.payout,
        expected_profit=pricing.expected_profit(run.stake, run.rtp, plan),
        void=run.ending is rules.RunEnding.VOID,
    )
