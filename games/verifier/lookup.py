"""Finds a hash among one player's own settled rounds."""

from collections.abc import Iterator

from django.urls import reverse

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


def choices_for(wanted: str, played: Round, commitment: str) -> list[dict[str, object]]:
    """A revealed hash is also the next round's commitment, so it may mean either round.

    A `commitment` that was typed beside it goes with either choice.
    """
    settled = Round.objects.settled().filter(chain=played.chain_id)
    following = settled.filter(number=played.number + 1).first()
    if following is None or played.receipt["link"] != wanted:
        return []
    queries = {
        played.number: {"round": played.public_id}
        | ({"commitment": commitment} if commitment else {}),
        following.number: {"round": following.public_id, "commitment": commitment or wanted},
    }
    return [
        {"round": number, "address": reverse("verifier:verify", query=query)}
        for number, query in queries.items()
    ]
