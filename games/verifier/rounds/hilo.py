from decimal import Decimal

from games.fair import money
from games.fair.draws import Draws
from games.hilo import rules
from games.text import InputError, excerpt
from games.verifier.reading import fields
from games.verifier.reading.fields import Claims, Receipt
from games.verifier.verdicts import UnreadableError

SPELLINGS = {
    spelling.lower() + suit: rank + suit
    for rank in rules.RANKS
    for spelling in (rank, rank.replace("T", "10"))
    for suit in rules.SUITS
}
CARDS_WITHOUT_A_RECEIPT = 20


def as_card(value: object, key: str) -> str:
    card = SPELLINGS.get(fields.as_word(value, key))
    if not card:
        raise UnreadableError("“%(value)s” is not a card like Th or 7c.", value=excerpt(value))
    return card


def read_cards(receipt: Receipt) -> list[str]:
    cards = fields.items(receipt, "cards", as_card, rules.MAX_MOVES + 1)
    if not cards:
        raise InputError("A bet turns a card, and the receipt has none.")
    return cards


def read_run(receipt: Receipt) -> tuple[int, int, list[str], list[str]]:
    return (
        fields.decimal(receipt, "stake"),
        fields.decimal(receipt, "rtp", places=4),
        fields.items(receipt, "moves", fields.as_word, rules.MAX_MOVES),
        read_cards(receipt),
    )


def check_draws(receipt: Receipt, draws: Draws) -> None:
    for position, stated in enumerate(read_cards(receipt)):
        if stated != (drawn := rules.card_at(draws, position)):
            raise InputError(
                "Card %(place)s is %(stated)s on the receipt, but the draw gives %(drawn)s.",
                place=position + 1,
                stated=stated,
                drawn=drawn,
            )


def check_payout(receipt: Receipt) -> None:
    stake, rtp, moves, cards = read_run(receipt)
    is_void = fields.is_void(receipt)
    money.check_stake(stake)
    if not rules.MIN_RTP <= rtp <= rules.RTP_SCALE:
        raise InputError("The setting “rtp” is from 0.9 to 1.")
    turned = 1 + len(moves) - moves.count(rules.CASHOUT)
    if turned != len(cards):
        raise InputError(
            "These moves turn %(turned)s cards, and the receipt has %(count)s.",
            turned=turned,
            count=len(cards),
        )
    run = rules.states(stake, rtp, moves, cards)[-1]
    run = run.voided() if is_void else run
    if not run.ending:
        raise InputError("The run stops with no loss, no cash-out and no maximum payout.")
    fields.expect_amount(receipt, "multiplier", run.multiplier)
    fields.expect_amount(receipt, "payout", run.payout)


def read_bet(receipt: Receipt) -> dict[str, str]:
    stake, rtp = fields.amount(receipt, "stake"), fields.decimal(receipt, "rtp", places=4)
    return {"stake": stake, "rtp": str(Decimal(rtp).scaleb(-4))}


def essentials(receipt: Receipt) -> Receipt:
    *_, moves, cards = read_run(receipt)
    return {**read_bet(receipt), "moves": moves, "cards": cards}


def claims(receipt: Receipt) -> Claims:
    *_, moves, cards = read_run(receipt)
    shown = fields.numbered("card", cards) | {"payout": fields.amount(receipt, "payout")}
    return Claims(read_bet(receipt), moves, shown)


def agreements(receipt: Receipt, draws: Draws) -> list[tuple[int, bool]]:
    deck = len(rules.RANKS) * len(rules.SUITS)
    cards = enumerate(read_cards(receipt))
    return [(deck, stated == rules.card_at(draws, position)) for position, stated in cards]


def outcome(draws: Draws) -> list[str]:
    return [rules.card_at(draws, position) for position in range(CARDS_WITHOUT_A_RECEIPT)]
