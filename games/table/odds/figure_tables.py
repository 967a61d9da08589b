"""A table of figures that a page shows in the visitor's language and a CSV file shows plainly."""

import csv
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Any

from django.http import Http404, HttpResponse
from django.utils import translation
from django.utils.http import content_disposition_header

from games.fair.money import two_decimals
from games.table import formatting


@dataclass(frozen=True)
class Kind:
    for_page: Callable[[Any], str]
    for_file: Callable[[Any], object] = str
    unit: str = ""


def plain(value: Fraction | float, places: int) -> str:
    return f"{Decimal(round(Fraction(value) * 10**places)).scaleb(-places):f}"


def percent(places: int, for_page: Callable[[Any], str] | None = None) -> Kind:
    shown = for_page or (lambda share: formatting.percent(share, places))
    return Kind(shown, lambda share: plain(100 * share, 12 if for_page else places), " (%)")


def odds(places: int) -> Kind:
    return Kind(
        lambda value: f"×{formatting.number(value, places)}", lambda value: plain(value, places)
    )


TEXT = Kind(str)
COUNT = Kind(formatting.number)
DECIMAL = Kind(formatting.trimmed, lambda value: plain(value, 2))
MULTIPLIER = Kind(formatting.times, two_decimals)


@dataclass(frozen=True)
class FigureTable:
    name: str
    title: str
    columns: dict[str, Kind]
    rows: Sequence[Sequence[Any]]

    @property
    def shown_rows(self) -> list[list[str]]:
        kinds = self.columns.values()
        return [
            [kind.for_page(value) for kind, value in zip(kinds, row, strict=True)]
            for row in self.rows
        ]


def csv_response(make_tables: Callable[[], Sequence[FigureTable]], name: str) -> HttpResponse:
    with translation.override("en"):
        table = next((each for each in make_tables() if each.name == name), None)
        if table is None:
            raise Http404
        response = HttpResponse(content_type="text/csv; charset=utf-8")
        response["Content-Disposition"] = str(content_disposition_header(True, f"{name}.csv"))
        writer, kinds = csv.writer(response), table.columns.values()
        writer.writerow(title + kind.unit for title, kind in table.columns.items())
        writer.writerows(
            [kind.for_file(value) for kind, value in zip(kinds, row, strict=True)]
            for row in table.rows
        )
    return response
