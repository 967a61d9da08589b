"""Finds how every seat should play every hand before the flop. Here is one table, step by step.

Three players are left and two are paid. Two of them share this table, with 15 big blinds each.

>>> from games.poker import Spot
>>> table = Spot.from_dict({
...     "seats": [{"stack": 15_000}, {"stack": 15_000}], "other_tables": [{"stack": 30_000}],
...     "blinds": [500, 1000], "payouts": [65, 35],
... })

1. BUILD THE TREE (`tree.py`, by the rules in `options.py`). Each *node* is reached by one move. The
raise is to two big blinds, and a check is a call of nothing.

>>> from games.poker.solver.start import Start
>>> from games.poker.solver.tree import Tree
>>> tree = Tree(Start(table))
>>> def show(node, indent=""):
...     for child in tree.nodes[node].children:
...         move = tree.nodes[child].move
...         print(f"{indent}{child}: {table.positions[move.seat]} {move.option}")
...         show(child, indent + "    ")
>>> show(0)
1: SB fold
2: SB call
    5: BB call
    6: BB all in
        12: SB fold
        13: SB all in
3: SB raise
    7: BB fold
    8: BB call
    9: BB all in
        14: SB fold
        15: SB all in
4: SB all in
    10: BB fold
    11: BB all in

2. FLOW FORWARD (`flow.py`). The 1,326 holdings fall into 169 *classes*, such as A5o. A *strategy*
says how often each class takes the move that leads to each node. Comments give an array's shape by
the names of its axes, so a strategy is `[node, class]`. Here is a guess at what follows a raise:

>>> import numpy as np
>>> from games.poker.cards.deck import CLASS_INDEX
>>> from games.poker.cards.ranges import frequencies_in as best
>>> from games.poker.solver.flow import Flow
>>> guess = tree.shares(np.ones((len(tree.nodes), 169), np.float32))
>>> guess[7:10] = 1 - best("60%"), best("60%") - best("20%"), best("20%")  # Fold, call, all in.
>>> guess[14:16] = 1 - best("10%"), best("10%")  # The raiser's fold, and call.
>>> flow = Flow(tree, guess)

3. VALUE THE ENDINGS (`endings.py`). An ending's *outcomes* are the ways that its hands can finish.
Their chances come from `showdowns.py` and `crowds.py`, and ICM turns the stacks that each leaves
into money. Where chips are left for the flop, `flop.py` estimates the rest of the hand.

4. WORK BACKWARD (`game.py`). A node is worth the average of its children. These are the small
blind's values with A5o, as changes from the $27.92 that its stack was worth before the hand:

>>> from games.poker.solver.endings import Settlements
>>> from games.poker.solver.game import Game
>>> game = Game(tree, Settlements(table))
>>> game.refresh(flow)
>>> values, chances, _ = game.appraise(flow)
>>> def seen(figures, node):
...     # The row for that node as seat 0, the small blind, sees it.
...     return f"{figures[game.views.at[node, 0], CLASS_INDEX['A5o']]:.2f}"
>>> for node in tree.nodes[3].children:
...     print(tree.nodes[node].move.option, seen(chances, node), "×", seen(values, node))
fold 0.41 × 1.59
call 0.41 × 0.74
all in 0.18 × -3.25

After its raise, the big blind folds 41% of the time, which wins $1.59. It calls as often, and the
flop is worth $0.74. The rest of the time it goes all in, A5o folds, and the two big blinds cost
$3.25. The raise is worth the sum of those products, taken before rounding. A fold loses the blind:

>>> seen(values, 3), seen(values, 1)
('0.35', '-0.80')

So the raise's *gain* over folding is $1.15.

5. LEARN (`learning.py`). Each round repeats steps 2 to 4, and moves every class toward the options
that gained. `search.py` goes on until no seat has much left to gain. At a full table it begins
with room for three in the pot, and grows the tree along the lines that come up.

`lines.py` follows a real hand through the solution, and `games.poker.pricing` goes on from there.
"""
