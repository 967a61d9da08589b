"""The tables and charts of the Hi-Lo odds page."""

from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Any

from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from games.hilo import pricing
from games.hilo.display import MOVE_NAMES, WAY_NAMES
from games.hilo.rules import RANKS, RTP_SCALE, format_rtp, step_for
from games.table.charts import Chart, Series
from games.table.formatting import percent, rank_face, trimmed
from games.table.odds import figure_tables as kinds
from games.table.odds.figure_tables import COUNT, MULTIPLIER, TEXT, FigureTable

SAFE, EVEN, SAME = 12, 7, 1
RUNGS = {SAFE: (1, 3, 5, 10, 22, 31, 60), EVEN: (1, 3, 5, 10)}
LONGEST_LADDER = 60
PERCENT = kinds.percent(4)


def cut(rtp: int) -> str:
    return f"{trimmed(100 * (1 - Fraction(rtp, RTP_SCALE)))}%"


@dataclass(frozen=True)
class HiloOddsPage:
    rtp: int
    other_rtp: int
    winning_ranks: int | None = None
    calls: int | None = None

    def one_call(self, ranks: int, rtp: int | None = None) -> pricing.RunPrice:
        return pricing.ladder(ranks, 1, rtp or self.rtp)

    def at_both(self, title: str, kind: kinds.Kind) -> dict[str, kinds.Kind]:
        """Two columns, which keep different titles even where the settings are the same."""
        first, second = (f"{title} ({cut(rtp)})" for rtp in (self.rtp, self.other_rtp))
        return {first: kind, f"{second} ": kind}

    @property
    def calls_table(self) -> FigureTable:
        columns = {
            _("Winning ranks"): COUNT,
            _("Chance"): PERCENT,
            _("Fair odds"): kinds.odds(4),
            _("Shown odds"): MULTIPLIER,
            _("Lost to the first floor"): PERCENT,
            **self.at_both(_("First call pays"), MULTIPLIER),
            **self.at_both(_("Edge"), PERCENT),
        }
        pairs = [
            (ranks, self.one_call(ranks), self.one_call(ranks, self.other_rtp))
            for ranks in range(1, 13)
        ]
        rows = [
            [
                ranks,
                own.chance,
                own.fair,
                step_for(ranks),
                own.lost_to_first_floor,
                own.multiplier,
                other.multiplier,
                own.edge,
                other.edge,
            ]
            for ranks, own, other in pairs
        ]
        return FigureTable("hilo-calls", _("The twelve calls"), columns, rows)

    def cheaper_on(self, rank: str, rtp: int) -> str:
        side = pricing.cheaper_side(
            {move: each.edge for move, each in pricing.sides_of(rank, rtp).items()}
        )
        return str(MOVE_NAMES[side]) if side else _("Neither")

    @property
    def cards_table(self) -> FigureTable:
        def row(rank: str) -> list[Any]:
            sides = pricing.sides_of(rank, self.rtp).items()
            prices = [cell for move, each in sides for cell in (MOVE_NAMES[move], each.edge)]
            return [
                rank_face(rank),
                *prices,
                *(self.cheaper_on(rank, rtp) for rtp in (self.rtp, self.other_rtp)),
            ]

        columns = {
            _("Card"): TEXT,
            _("Upper button"): TEXT,
            _("Upper edge"): kinds.percent(2),
            _("Lower button"): TEXT,
            _("Lower edge"): kinds.percent(2),
            **self.at_both(_("Cheaper side"), TEXT),
        }
        return FigureTable("hilo-cards", _("Each card’s two sides"), columns, list(map(row, RANKS)))

    @property
    def ways_table(self) -> FigureTable:
        rows = [
            [
                name,
                pricing.first_call_edge(way, self.rtp),
                pricing.first_call_edge(way, self.other_rtp),
            ]
            for way, name in WAY_NAMES.items()
        ]
        columns = {_("Way of choosing"): TEXT, **self.at_both(_("Edge"), PERCENT)}
        return FigureTable("hilo-ways", _("Four ways to choose a button"), columns, rows)

    @property
    def ladders_table(self) -> FigureTable:
        asked = [(self.winning_ranks, self.calls)] if self.winning_ranks and self.calls else []
        rungs = asked + [(ranks, calls) for ranks, lengths in RUNGS.items() for calls in lengths]
        prices = [(rung, pricing.ladder(*rung, self.rtp)) for rung in rungs]
        columns = {
            _("Winning ranks"): COUNT,
            _("Calls"): COUNT,
            _("Chance"): PERCENT,
            _("Pays"): MULTIPLIER,
            _("Fair odds"): kinds.odds(4),
            _("Edge"): PERCENT,
        }
        rows = [
            [*rung, each.chance, each.multiplier, each.fair, each.edge] for rung, each in prices
        ]
        return FigureTable("hilo-ladders", _("Ladders"), columns, rows)

    def tables(self) -> list[FigureTable]:
        return [self.calls_table, self.cards_table, self.ways_table, self.ladders_table]

    @property
    def calls_chart(self) -> Chart:
        series = [
            Series(
                _("A cut of %(cut)s") % {"cut": cut(rtp)},
                [float(self.one_call(n, rtp).edge) for n in range(1, 13)],
                style,
            )
            for rtp, style in ((self.rtp, "first"), (self.other_rtp, "second"))
        ]
        title, write = _("What one call costs"), partial(percent, places=1)
        return Chart(
            title, _("Winning ranks"), _("Edge"), range(1, 13), series, write, is_bars=True
        )

    @property
    def ladders_chart(self) -> Chart:
        lengths = range(1, LONGEST_LADDER + 1)
        names = {SAFE: _("Safe: 12 ranks"), EVEN: _("Even: 7 ranks"), SAME: _("Same: 1 rank")}
        series = [
            Series(
                name,
                [float(pricing.ladder(ranks, calls, self.rtp).edge) for calls in lengths],
                style,
            )
            for (ranks, name), style in zip(
                names.items(), ("first", "second", "expected"), strict=True
            )
        ]
        title = _("What a ladder costs as it grows")
        return Chart(title, _("Calls"), _("Edge"), lengths, series, partial(percent, places=0))

    @cached_property
    def facts(self) -> dict[str, Any]:
        """The figures that the page's sentences quote."""
        calls = [self.one_call(ranks) for ranks in range(1, 13)]
        best = {
            rank: min(each.edge for each in pricing.sides_of(rank, self.rtp).values())
            for rank in RANKS
        }
        unlikely_is_cheaper = {
            rank: set(pricing.choices("cheaper", rank, self.rtp))
            == {pricing.choices("less_likely", rank, self.rtp)[0]}
            for rank in RANKS
        }
        return {
            "rtp": format_rtp(self.rtp),
            "cut": cut(self.rtp),
            "safe": self.one_call(SAFE),
            "safe_step": step_for(SAFE),
            "same": self.one_call(SAME),
            "both_buttons": sum(each.chance for each in pricing.sides_of("7", self.rtp).values()),
            "exceptions": ", ".join(
                rank_face(rank) for rank in RANKS if not unlikely_is_cheaper[rank]
            ),
            "exact_calls": sum(not each.lost_to_first_floor for each in calls),
            "long_safe": pricing.ladder(SAFE, LONGEST_LADDER, self.rtp),
            "long_same": pricing.ladder(SAME, LONGEST_LADDER, self.rtp),
            "best_card": min(best.values()),
            "worst_card": max(best.values()),
            "ten_cents": self.one_call(SAFE).edge_at(10),
        }
