from games.fair import money
from games.fair.draws import Draws
from games.keno import rules
from games.text import InputError
from games.verifier.reading import fields
from games.verifier.reading.fields import Claims, Receipt


def read_balls(receipt: Receipt) -> list[int]:
    return fields.items(receipt, "balls", fields.as_integer, rules.BALLS)


def read_ticket(receipt: Receipt) -> rules.Ticket:
    return rules.Ticket(
        fields.decimal(receipt, "stake"),
        fields.word(receipt, "level"),
        sorted(fields.items(receipt, "picks", fields.as_integer, rules.MAX_PICKS)),
        read_balls(receipt),
    )


def check_draws(receipt: Receipt, draws: Draws) -> None:
    stated, drawn = read_balls(receipt), rules.draw_balls(draws)
    if len(stated) != len(drawn):
        raise InputError("Keno draws ten balls, and the receipt has %(count)s.", count=len(stated))
    for place, (one, other) in enumerate(zip(stated, drawn, strict=True), start=1):
        if one != other:
            raise InputError(
                "Ball %(place)s is %(stated)s on the receipt, but the draw gives %(drawn)s.",
                place=place,
                stated=one,
                drawn=other,
            )


def check_payout(receipt: Receipt) -> None:
    ticket = read_ticket(receipt)
    if fields.is_void(receipt):
        raise InputError("A keno ticket settles at once, so it cannot be void.")
    money.check_stake(ticket.stake)
    rules.check_level(ticket.level)
    rules.check_picks(ticket.picks)
    fields.expect_amount(receipt, "multiplier", ticket.multiplier)
    fields.expect_amount(receipt, "payout", ticket.payout)


def essentials(receipt: Receipt) -> Receipt:
    return {**read_bet(receipt), "balls": read_balls(receipt)}


def read_bet(receipt: Receipt) -> dict[str, str]:
    ticket = read_ticket(receipt)
    picks = ", ".join(map(str, ticket.picks))
    return {"stake": money.two_decimals(ticket.stake), "level": ticket.level, "picks": picks}


def claims(receipt: Receipt) -> Claims:
    bet, balls = read_bet(receipt), fields.numbered("ball", read_balls(receipt))
    return Claims(bet, [], balls | {"payout": fields.amount(receipt, "payout")})


def agreements(receipt: Receipt, draws: Draws) -> list[tuple[int, bool]]:
    pairs = enumerate(zip(read_balls(receipt), rules.draw_balls(draws), strict=False))
    return [(len(rules.NUMBERS) - cursor, stated == drawn) for cursor, (stated, drawn) in pairs]


def outcome(draws: Draws) -> list[str]:
    return [str(ball) for ball in rules.draw_balls(draws)]
