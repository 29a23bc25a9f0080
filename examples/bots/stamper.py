# Puts down stamps at random until its cells run out.
import random
import p2life


def random_stamp(view, cells):
    """A stamp that can be played with `cells`, or [] if none is found."""
    squares = p2life.legal_squares(view)
    for attempt in range(30 if squares else 0):
        stamp = random.choice(p2life.STAMPS).cells
        for turn in range(random.randrange(4)):
            stamp = p2life.rotated(stamp)
        x, y = random.choice(squares)
        stamp = p2life.shifted(stamp, x, y)
        if p2life.draft_fault(view, cells + stamp) is None:
            return stamp
    return []


def choose(view):
    cells = []
    while view.budget - len(cells) >= 5:
        stamp = random_stamp(view, cells)
        if not stamp:
            break
        cells += stamp
    print("I placed", len(cells), "of", view.budget, "cells.")
    return cells


p2life.play(choose)
