"""Finds the hands with which each seat should go all in. Here is one table, step by step.

Three players are left, and two are paid. The button has 4,000 chips, and acts first.

>>> from games.poker import Spot
>>> spot = Spot.from_dict({
...     "seats": [{"stack": 4000}, {"stack": 6000}, {"stack": 10_000}],
...     "blinds": [500, 1000], "payouts": [65, 35], "most_all_in": 3, "folded_cards": True,
... })

1. LIST THE DECISIONS (`tree.py`). Each seat folds or goes all in, once. A *path* names those who
have gone all in, by their *places* in the order of acting, and ends with the one who is deciding.
The first in is the *shover*, the second the *caller* and the third the *overcaller*. So (0,) is
the button's shove, and (0, 2) is the big blind's call of it after the small blind has folded.

>>> from games.poker.solver.game import Game
>>> game = Game(spot)
>>> game.shape.paths
[(0,), (1,), (2,), (0, 1), (0, 2), (1, 2), (0, 1, 2)]

The 1,326 holdings fall into 169 *classes*, such as A5o. A *strategy* has a *row* for each path,
which says how often each class goes all in there. Comments give an array's shape by the names of
its axes, so a strategy is `[row, class]`. The names, and their sizes at three seats and at ten:

    place    3     10   a seat that is in the hand; also called `shover`, `caller` or `start`
    pair     3     45   a path of two: a shover and a caller
    triple   1    120   a path of three
    row      7    175   any path: the shoves, then the pairs, then the triples
    class  169    169
    result   3      3   of a showdown of two: the shover wins, ties or loses
    order   13     13   in which three hands can finish, ties included
    seat     3     10   whose value it is: the places, then any seats that have already folded

2. VALUE EACH ENDING (`tournament/outcomes.py`). A shove is not called, or it ends in a result, or
in an order of three. ICM turns the stacks that each ending leaves into money. This is the button's:

>>> uncalled, called, overcalled = game.values
>>> uncalled.shape, called.shape, overcalled.shape
((3, 3), (3, 3, 3), (1, 13, 3))
>>> print(uncalled[0, 0].round(2))  # It takes the blinds.
29.4
>>> called[1, :, 0].round(2)  # The big blind calls, and the button wins, ties or loses.
array([39.64, 24.45,  0.  ])

3. APPRAISE A STRATEGY (`game.py`). A class's *gain* at a row is its value if it goes all in, less
its value if it folds, while everyone else keeps to the strategy. Suppose that every seat goes all
in with the best 30% of hands, whatever has happened:

>>> from games.poker.cards.deck import CLASS_INDEX, CLASS_SHARES
>>> from games.poker.solver.tree import frequencies_in
>>> guess = game.tree.strategy_of(dict.fromkeys(game.tree.rows, frequencies_in("30%")))
>>> appraisal = game.appraise(guess)
>>> hands = [CLASS_INDEX[name] for name in ("AA", "A5o", "72o")]
>>> appraisal.gains[0, hands].round(2)  # The button's shove.
array([ 8.67,  0.26, -4.23])

`games.poker.pricing` works out the gain of A5o by hand. Here it comes in two parts. `two_way.py`
is exact for a shove and one caller, and is cheap. `corrections.py` adds what overcalls and folded
cards change, which is smaller and costs far more. `flow.py` gives it the chances that it needs.

4. LEARN (`learning.py`). Each round moves every class toward the side that gains, and the rounds
are averaged. It stops when the average leaves no seat more than 0.02% of its value to gain.

>>> from games.poker.solver.learning import search
>>> solved = search(game).flow.strategy
>>> (solved @ CLASS_SHARES).round(1)  # The share of all hands that goes in, for each path.
array([0.3, 0.5, 1. , 0.1, 0.3, 0.3, 0.1])

The 1 at (2,) is the big blind winning when both fold, which is no choice. `solutions.py` wraps
these steps as `equilibrium(spot)`, which names each row by its `Decision`: a *profile*.
"""
