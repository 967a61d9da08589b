"""A module for each room. What a hand's lines mean is the same everywhere; see replay.py."""
