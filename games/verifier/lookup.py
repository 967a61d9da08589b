"""Finds a hash among one player's own settled rounds."""

from collections.abc import Iterator

from games.fair.chain import LENGTH, walk
from games.table.models import Player, Round


def steps_along(link: str) -> Iterator[tuple[int, str]]:
    for steps in range(LENGTH + 1):
        yield steps, link
        link = walk(link)


def own_round(player: Player | None, wanted: str) -> Round | None:
    """The round that revealed this hash or, failing that, the round that it committed to.

    Only a settled round can be the answer, so a link that is still secret looks like any stranger.
    """
    if player is None:
        return None
    chains = dict(player.chains.values_list("anchor", "pk"))
    for steps, link in steps_along(wanted):
        if link in chains:
            settled = Round.objects.settled().filter(chain=chains[link])
            return settled.filter(number=max(steps, 1)).first()
    return None
