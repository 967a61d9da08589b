"""Amounts as people type them, for the server and for the browser."""

TYPED = {
    "2.50": 250, "2,50": 250, " 2.5 ": 250, "2": 200, "2.": 200, ",5": 50, "0.01": 1, "007": 700,
    "1000": 100_000, "1,000.00": 100_000, "1.000,00": 100_000, "1 000": 100_000,
    "1\xa0000,5": 100_050, "0.500": 50, "1,000,000": 100_000_000,
}  # fmt: skip


REFUSED = {
    "1,000": "ambiguous", "1.000": "ambiguous", "2.505": "ambiguous", "0.005": "whole cents",
    "-1": "negative", "1e3": "not an amount", "NaN": "not an amount", "٣": "not an amount",
    ".": "not an amount", "1,2,3": "not an amount", "1,000,00": "not an amount",
    "9" * 21: "at most",
}  # fmt: skip
