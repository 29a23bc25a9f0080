"""A P2life bot to start from. It stamps R-pentominoes as near the enemy as they fit.

    p2life tournament starter.py easy --mode campaign

Standard output is for moves alone. Print your notes to sys.stderr.
"""
import random
import sys

SHAPE = [(1, 0), (2, 0), (0, 1), (1, 1), (1, 2)]


def choose(turn):
    """Gives the cells to place. `turn` maps each key to its words, such as "budget" to ["8"]."""
    chance = random.Random(int(turn["seed"][0]))
    budget = int(turn["budget"][0])
    forward = 1 if turn["side"][0] == "blue" else -1
    legal = {tuple(map(int, pair.split(","))) for pair in turn["legal"]}
    # turn["board"][y][x] is ".", "A" for a blue cell or "B" for an orange one.
    # turn["territory"][y][x] tells in the same way whose square it is.

    # The squares nearest the enemy come first, with some chance mixed in.
    squares = sorted(sorted(legal), key=lambda square: chance.uniform(0, 12) - forward * square[0])
    cells = []
    for x, y in squares:
        stamp = [(x + forward * dx, y + dy) for dx, dy in SHAPE]
        has_room = all(abs(x - other_x) > 5 or abs(y - other_y) > 5 for other_x, other_y in cells)
        if has_room and len(cells) + len(stamp) <= budget and legal.issuperset(stamp):
            cells += stamp
    return cells


turn = {}
for line in sys.stdin:
    key, *words = line.split()
    if key == "go":
        print(" ".join(f"{x},{y}" for x, y in choose(turn)), flush=True)
    else:
        turn[key] = words
