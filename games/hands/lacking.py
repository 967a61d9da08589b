"""What a tournament still lacks, before its hands can be graded in money."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from games.hands.details import Details, needs_starting_bounty
from games.hands.models import Tournament
from games.hands.stages import TournamentRun


def lacking_for_prizes(tournament: Tournament, details: Details) -> str:
    """Saved prizes may be waiting for a figure of the tournament's own."""
    is_chosen = tournament.typed.get("prizes") or tournament.typed.get("preset")
    if is_chosen and not details.prize_pool:
        return _("the prize pool")
    if details.are_prizes_typical and not details.entrants:
        return _("the entries")
    # Prizes that were chosen and have all that they need were refused by a later summary's figures.
    return _("prizes that fit its pool and entries") if is_chosen else _("the prizes")


def lacking_for_chips(details: Details) -> str:
    if not details.entrants:
        return _("the size of the field")
    return _("the starting stack") if details.stacks_bought else _("the rebuys and add-ons")


def lacking(tournament: Tournament) -> Iterator[str]:
    details, run = Details.of(tournament), TournamentRun.ends_of(tournament)
    if not run.hands:
        return
    if not details.payouts:
        yield lacking_for_prizes(tournament, details)
    if not details.one_table and not run.stated_chips(details):
        yield lacking_for_chips(details)
    if not details.knockouts:
        yield _("what a knockout was worth")
    elif needs_starting_bounty(tournament, details):
        yield _("the starting bounty")


def what_it_lacks(tournament: Tournament) -> str:
    """A sentence, which is empty if it lacks nothing."""
    what = ", ".join(lacking(tournament))
    return what and _("Still missing: %(what)s.") % {"what": what}
