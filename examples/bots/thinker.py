# Plays the round out with many stamps, and keeps the one that ends best.
import random
import p2life

TRIES = 200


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
    """Our lead at the round's end. Live cells count: they win land later."""
    end = p2life.simulate(view, cells)
    land = end.score[view.side] - end.score[view.enemy]
    life = end.live[view.side] - end.live[view.enemy]
    if view.round == view.settings.rounds:
        return land
    return land + 3 * life


def choose(view):
    cells = []
    while view.budget - len(cells) >= 5:
        stamps = [random_stamp(view, cells) for attempt in range(TRIES)]
        stamp = max(stamps, key=lambda stamp: worth(view, cells + stamp))
        if not stamp:
            break
        cells += stamp
    gain = worth(view, cells) - worth(view, [])
    print("This move is worth", gain, "more than a pass.")
    return cells


p2life.play(choose)
