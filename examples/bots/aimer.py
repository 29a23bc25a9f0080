# Keeps the stamp whose wake covers the most new land.
import random
import p2life

TRIES = 30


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


def worth(view, cells):
    """How many squares of the cells' wake are not ours yet."""
    count = 0
    for x, y in p2life.wake(view, cells):
        if p2life.side_at(view.position.territory, x, y) != view.side:
            count += 1
    return count


def choose(view):
    cells = []
    while view.budget - len(cells) >= 5:
        stamps = [random_stamp(view, cells) for attempt in range(TRIES)]
        stamp = max(stamps, key=lambda stamp: worth(view, cells + stamp))
        if not stamp:
            break
        cells += stamp
    print("My wake covers", worth(view, cells), "new squares.")
    return cells


p2life.play(choose)
