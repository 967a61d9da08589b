"""Prices one decision: what going all in gains over folding. Read `games.poker.solver` first.

Solving and pricing are two computations, because they answer two questions. The solver needs the
gain of every class at every decision, hundreds of times over. So it works backward from the last
seat, keeps only values, and uses a rough table of three hands. A price is for one decision, and
has to be explained. So it takes the others' ranges as given, and works forward to the chance of
each ending, with the hero's exact cards and a finer table. The same chances can then be priced in
chips, in prizes and with bounties, or at other stacks. The tests hold each method to the other.

This is the solver's table. The button holds A5o, and again everyone else plays the best 30%.

>>> from games.poker import Spot, price_decision
>>> from games.poker.solver.tree import Tree, frequencies_in
>>> spot = Spot.from_dict({
...     "seats": [{"stack": 4000}, {"stack": 6000}, {"stack": 10_000}],
...     "blinds": [500, 1000], "payouts": [65, 35], "most_all_in": 3, "folded_cards": True,
...     "hero": 0, "hand": "A5o",
... })
>>> price = price_decision(spot, dict.fromkeys(Tree(spot).rows, frequencies_in("30%")))

1. FIND EACH ENDING'S CHANCE (`chances.py`), once if the hero shoves and once if the hero folds.
2. VALUE EACH ENDING (`tournament/outcomes.py`): move the chips, then apply ICM and any bounties.

Each line below is a chance, times the hero's average value when the hand goes that way.

>>> endings = price.chances.outcomes
>>> def show(chances, players):
...     rows = [row for row, ending in enumerate(endings) if ending.players == players]
...     chance = chances[rows].sum()
...     print(f"{chance:.3f} × {chances[rows] @ price.values[rows] / chance:.2f}")
>>> show(price.if_all_in, (0,))  # Both blinds fold.
0.514 × 29.40
>>> show(price.if_all_in, (0, 1))  # The small blind calls, and the hero wins, ties or loses.
0.206 × 20.15
>>> show(price.if_all_in, (0, 2))  # The big blind calls.
0.206 × 18.41
>>> show(price.if_all_in, (0, 1, 2))  # Both call.
0.074 × 14.56

A fold is not worth the same as the stack before the hand, since the others still play it out:

>>> show(price.if_folding, (2,))  # The small blind folds too.
0.721 × 23.39
>>> show(price.if_folding, (1,))  # It shoves, and takes the pot.
0.206 × 22.50
>>> show(price.if_folding, (1, 2))  # It is called, and may bust, which puts the hero in the money.
0.074 × 32.59

3. ADD UP AND SUBTRACT (`price.py`). The shove is the first four products, and the fold the rest.

>>> print(f"{price.shove_value:.2f} − {price.fold_value:.2f} = {price.gain:.2f}")
24.13 − 23.88 = 0.25

The solver's rougher sums made it 0.26.

`decisions.py` runs these steps, against the equilibrium unless it is given a profile. `calling.py`
restates a call's price as the equity that it requires. `flips.py` and `widths.py` look for the
smallest change that would turn the answer round.
"""
