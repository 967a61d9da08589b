"""Prices one decision: what each option gains over folding. Read `games.poker.solver` first.

The solver works backward and keeps only values. A price has to be explained, so it takes the solved
strategy and works forward, to the chance of every outcome of every option (`chances.py`). The same
chances can then be valued in chips, in prizes, with bounties, or at other stacks.

At the solver's table, the small blind has gone all in with a given range, and the hero holds 99:

>>> from games.poker import Spot, price_decision
>>> price = price_decision(Spot.from_dict({
...     "seats": [{"stack": 15_000}, {"stack": 15_000}], "other_tables": [{"stack": 30_000}],
...     "blinds": [500, 1000], "payouts": [65, 35],
...     "shover": 0, "range": "40%", "hero": 1, "hand": "99",
... }))
>>> for option, choice in price.choices.items():
...     outcomes = zip(choice.own, choice.values)
...     parts = (f"{chance:.3f} × {value:.2f}" for chance, value in outcomes)
...     print(f"{option}: {' + '.join(parts)} = {choice.value:.2f}")
fold: 1.000 × 26.30 = 26.30
all in: 0.373 × 0.00 + 0.007 × 27.92 + 0.620 × 50.00 = 31.20

A call has three outcomes: the hero loses and is out, ties, or wins and is in the money.

>>> price.best, round(price.gain, 2)
('all in', 4.9)

`decisions.py` runs these steps. `calling.py` restates a call's price as the equity that it needs,
and `flips.py` looks for the smallest change that would turn the answer round.
"""
