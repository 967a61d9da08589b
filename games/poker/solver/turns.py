"""Seats that decide one after another, where the first to go all in ends the question."""

import numpy as np

from games.poker.cards.deck import Floats


def reach_between(goes_in: Floats) -> Floats:
    """`[..., start, place]`: the chance that the action gets from `start` to `place`.

    `goes_in` is `[..., place]`, the chance that each goes all in when its turn comes. There is one
    more start than there are places, for when all have folded.

    >>> reach = reach_between(np.array([0.2, 0.5, 1]))
    >>> reach
    array([[1. , 0.8, 0.4],
           [0. , 1. , 0.5],
           [0. , 0. , 1. ],
           [0. , 0. , 0. ]])

    Multiply it by each place's chance times a value, to get the value still to come from each
    start. If the three going in are worth 10, 20 and 30, the hand is worth 22, and 25 after a fold:

    >>> reach @ [0.2 * 10, 0.5 * 20, 1 * 30]
    array([22., 25., 30.,  0.])
    """
    places = np.arange(goes_in.shape[-1])
    is_to_come = np.arange(len(places) + 1)[:, None] <= places
    folds = np.where(is_to_come, 1 - goes_in[..., None, :], 1)
    reach = np.ones_like(folds)
    np.cumprod(folds[..., :-1], axis=-1, out=reach[..., 1:])
    return reach * is_to_come
