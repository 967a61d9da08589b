from games.keno import pricing, rules
from games.table.models import Player, Round
from games.table.rounds import dealing

GAME = "keno"


def bet(player: Player, *, head: str, salt: str, stake: int, level: str, picks: list[int]) -> Round:
    expected = pricing.paytable(level, len(picks)).expected_profit(stake)
    with dealing.new_round(player, GAME, head=head, salt=salt, stake=stake) as deal:
        ticket = rules.Ticket(stake, level, picks, rules.draw_balls(deal.draws))
        return deal.settle(rules.details(ticket), payout=ticket.payout, expected_profit=expected)


def ticket_of(played: Round) -> rules.Ticket:
    receipt = played.receipt
    return rules.Ticket(played.stake, receipt["level"], receipt["picks"], receipt["balls"])
