from games.hilo.rules import card_at
from tests.support import salt_where


def bet_on(guest, ranks, **fields):
    """Open a run whose first cards have these ranks."""

    def fits(draws):
        return all(card_at(draws, index)[0] == rank for index, rank in enumerate(ranks))

    return guest.hilo(salt=salt_where(guest.chain("hilo"), fits), **fields)
