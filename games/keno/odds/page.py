"""The tables and charts of the keno odds page."""

from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Any

from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from games.keno import pricing
from games.keno.display import LEVEL_NAMES, one_in
from games.keno.rules import LEVELS, MAX_PICKS
from games.table.charts import Chart, Series
from games.table.formatting import percent
from games.table.odds import figure_tables as kinds
from games.table.odds.figure_tables import COUNT, DECIMAL, MULTIPLIER, TEXT, FigureTable

PICKS = range(1, MAX_PICKS + 1)
LARGE_PRIZE = 10_00
CHANCE = kinds.percent(
    4, lambda share: percent(share, 4) if share >= Fraction(1, 10**6) else one_in(share)
)
SHARE = kinds.percent(5)


def every_table() -> list[pricing.Paytable]:
    return [pricing.paytable(level, picks) for level in LEVELS for picks in PICKS]


def cell_row(table: pricing.Paytable, cell: pricing.PaytableCell) -> list[Any]:
    return [cell.hits, cell.multiplier, cell.chance, cell.returned, cell.returned / table.returned]


@dataclass(frozen=True)
class KenoOddsPage:
    level: str
    picks: int

    @property
    def chosen(self) -> pricing.Paytable:
        return pricing.paytable(self.level, self.picks)

    @property
    def hits_table(self) -> FigureTable:
        columns = {
            _("Picks"): COUNT,
            _("Hits"): COUNT,
            _("Draws that give it"): COUNT,
            _("Chance"): CHANCE,
        }
        cells = [
            (picks, cell) for picks in PICKS for cell in pricing.paytable(self.level, picks).cells
        ]
        rows = [[picks, cell.hits, cell.draws, cell.chance] for picks, cell in cells]
        return FigureTable("keno-hits", _("Every number of hits"), columns, rows)

    @property
    def summary_table(self) -> FigureTable:
        def row(picks: int) -> list[Any]:
            cells = pricing.paytable(self.level, picks).cells
            most = max(cell.chance for cell in cells)
            likeliest = " / ".join(str(cell.hits) for cell in cells if cell.chance == most)
            average = sum(cell.hits * cell.chance for cell in cells)
            return [
                picks,
                average,
                likeliest,
                cells[0].chance,
                1 - cells[0].chance,
                cells[-1].chance,
            ]

        columns = {
            _("Picks"): COUNT,
            _("Average hits"): DECIMAL,
            _("Likeliest"): TEXT,
            _("None"): kinds.percent(2),
            _("At least one"): kinds.percent(2),
            _("All"): CHANCE,
        }
        return FigureTable("keno-summary", _("What to expect"), columns, list(map(row, PICKS)))

    @property
    def all_hit_table(self) -> FigureTable:
        def row(picks: int) -> list[Any]:
            tops = [pricing.paytable(level, picks).cells[-1] for level in LEVELS]
            return [picks, 1 / tops[0].chance, *(cell.multiplier for cell in tops)]

        levels = {str(name): MULTIPLIER for name in LEVEL_NAMES.values()}
        columns = {_("Picks"): COUNT, _("Fair odds"): kinds.odds(2), **levels}
        return FigureTable(
            "keno-all-hit", _("Hitting every pick: fair and paid"), columns, list(map(row, PICKS))
        )

    @property
    def returns_table(self) -> FigureTable:
        columns = {
            _("Level"): TEXT,
            _("Picks"): COUNT,
            _("Return"): kinds.percent(2),
            _("Beats the stake"): kinds.percent(2),
            _("Swing"): kinds.odds(2),
        }
        rows = [
            [LEVEL_NAMES[t.level], t.picks, t.returned, t.beats_stake, t.swing]
            for t in every_table()
        ]
        return FigureTable("keno-returns", _("The forty paytables"), columns, rows)

    def cell_columns(self) -> dict[str, kinds.Kind]:
        return {
            _("Hits"): COUNT,
            _("Pays"): MULTIPLIER,
            _("Chance"): CHANCE,
            _("Worth, of the stake"): SHARE,
            _("Share of the return"): SHARE,
        }

    @property
    def chosen_table(self) -> FigureTable:
        title = _("%(level)s, picks: %(picks)s") % {
            "level": LEVEL_NAMES[self.level],
            "picks": self.picks,
        }
        rows = [cell_row(self.chosen, cell) for cell in self.chosen.cells]
        return FigureTable("keno-paytable", title, self.cell_columns(), rows)

    @property
    def cells_table(self) -> FigureTable:
        rows = [
            [LEVEL_NAMES[t.level], t.picks, *cell_row(t, cell)]
            for t in every_table()
            for cell in t.cells
        ]
        columns = {_("Level"): TEXT, _("Picks"): COUNT, **self.cell_columns()}
        return FigureTable("keno-cells", _("Every cell of every paytable"), columns, rows)

    def tables(self) -> list[FigureTable]:
        return [
            self.hits_table,
            self.summary_table,
            self.all_hit_table,
            self.returns_table,
            self.chosen_table,
            self.cells_table,
        ]

    @property
    def chosen_chart(self) -> Chart:
        cells = self.chosen.cells
        series = [
            Series(_("Chance"), [float(cell.chance) for cell in cells]),
            Series(
                _("Share of the return"),
                [float(cell.returned / self.chosen.returned) for cell in cells],
                "second",
            ),
        ]
        title, write = _("What happens, and what pays"), partial(percent, places=0)
        return Chart(title, _("Hits"), _("Share"), range(len(cells)), series, write, is_bars=True)

    @property
    def swing_chart(self) -> Chart:
        styles = ("first", "narrow", "second", "expected")
        series = [
            Series(str(name), [pricing.paytable(level, picks).swing for picks in PICKS], style)
            for (level, name), style in zip(LEVEL_NAMES.items(), styles, strict=True)
        ]
        return Chart(_("What a level changes"), _("Picks"), _("Swing"), PICKS, series)

    @cached_property
    def facts(self) -> dict[str, Any]:
        """The figures that the page's sentences quote."""
        returns, jackpot = (
            [each.returned for each in every_table()],
            pricing.paytable("high", 10).cells[-1],
        )
        classic = pricing.paytable("classic", 10)
        cells = self.chosen.cells
        large = sum(cell.returned for cell in cells if cell.multiplier >= LARGE_PRIZE)
        return {
            "top": cells[-1],
            "top_share": cells[-1].returned / self.chosen.returned,
            "large_share": large / self.chosen.returned,
            "draws": pricing.ALL_DRAWS,
            "lowest": min(returns),
            "highest": max(returns),
            "jackpot": jackpot,
            "any_hit": 1 - classic.cells[0].chance,
            "classic": classic,
            "one_cent": 1 + classic.expected_profit(1),
            "low_nine": pricing.paytable("low", 9),
        }
