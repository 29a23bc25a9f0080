"""The kit for P2life bots in Python.

    import p2life

    def choose(view):
        return p2life.legal_squares(view)[:3]

    p2life.play(choose)

It speaks the line protocol of docs/bots.md, so simulate() runs on the game's own engine. A cell is
a pair (x, y). A board is a list of rows, in which "." is empty, "A" is blue and "B" is orange.
"""
import builtins as _builtins
import random as _random
import reprlib as _reprlib
import sys as _sys
from types import SimpleNamespace as _Fields


_MARKS = {"blue": "A", "orange": "B"}
_SIDES = {"A": "blue", "B": "orange"}


def _squares_with(rows, mark):
    return [(x, y) for y, row in enumerate(rows) for x, each in enumerate(row) if each == mark]


def _slip(kind, error, subject=""):
    """Marks an error as a beginner's slip, for which the page has advice in the reader's language."""
    error.p2life_slip = (kind, subject)
    return error


class Stamp(_Fields):
    def __iter__(self):
        raise _slip("stamp", TypeError("A stamp is not a list of cells. Use its .cells."))


STAMPS = [
    Stamp(name=name, cells=_squares_with(picture.split(), "O"))
    for name, picture in [
        ("R-pentomino", ".OO OO. .O."),
        ("Acorn", ".O..... ...O... OO..OOO"),
        ("Glider", ".O. ..O OOO"),
        ("Spaceship", "O..O. ....O O...O .OOOO"),
        ("B-heptomino", "OO. .OO OO. O.."),
        ("Pi", "OOO ..O OOO"),
        ("Thunderbird", "OOO ... .O. .O. .O."),
        ("Rabbits", "O...OOO OOO..O. .O....."),
        ("Heavy ship", "..OO... O....O. ......O O.....O .OOOOOO"),
        ("Block", "OO OO"),
    ]
]


def shifted(cells, dx, dy):
    """The cells, moved right by dx and down by dy."""
    return [(x + dx, y + dy) for x, y in cells]


def _at_origin(cells):
    if not cells:
        return []
    xs, ys = zip(*cells)
    return shifted(cells, -min(xs), -min(ys))


def rotated(cells):
    """The cells, given a quarter turn clockwise and moved to the top left corner."""
    return _at_origin([(-y, x) for x, y in cells])


def flipped(cells):
    """The cells, mirrored left to right and moved to the top left corner."""
    return _at_origin([(-x, y) for x, y in cells])


def cells_of(board, side):
    """A side's squares on a board, row by row."""
    return _squares_with(board, _MARKS[side])


def side_at(board, x, y):
    """The side that holds a square: "blue", "orange", or None if it is empty or off the board."""
    is_inside = 0 <= y < len(board) and 0 <= x < len(board[y])
    return _SIDES.get(board[y][x]) if is_inside else None


def count_cells(board):
    """How many squares each side holds, as {"blue": ..., "orange": ...}."""
    return {side: sum(row.count(mark) for row in board) for side, mark in _MARKS.items()}


def rows_of(board):
    """A board's rows, from the top."""
    return list(board)


def make_board(size, cells=None):
    """A board of size.width by size.height, with the cells of {"blue": ..., "orange": ...}."""
    rows = [["."] * size.width for _ in range(size.height)]
    for side, own in (cells or {}).items():
        for x, y in own:
            rows[y][x] = _MARKS[side]
    return ["".join(row) for row in rows]


def legal_squares(view):
    """Every square on which you may place, row by row."""
    return list(view._legal)


def is_legal(view, cell):
    """Whether you may place on a square."""
    return tuple(cell) in view._legal


def draft_fault(view, cells):
    """Why these cells may not be played together, or None if they may."""
    if len(cells) > view.budget:
        return f"That makes {len(cells)} cells, and your budget is {view.budget}."
    seen = set()
    for cell in map(tuple, cells):
        if cell not in view._legal:
            return "(%s,%s) is not one of your legal squares." % cell
        if cell in seen:
            return "(%s,%s) is listed twice." % cell
        seen.add(cell)
    return None


def wake(view, cells):
    """The squares that the cells would cover by the round's end, alone on an empty board."""
    return _parse_cells(_ask(view, f"wake {_format_cells(cells)}"))


def simulate(view, cells, enemy_cells=(), seed=0):
    """The round's end with your cells, and with a guess at the enemy's if you give one.

    The result has .score and .live, each by side, and .board and .territory.
    It raises ValueError if the cells may not be played.
    """
    return _SimulatedRound(
        view, f"{_format_cells(cells)} against {_format_cells(enemy_cells)} seed {seed % 2**32}"
    )


class _SimulatedRound:
    def __init__(self, view, drafts):
        blue, orange, _, live_blue, live_orange = _ask(view, f"simulate {drafts}")
        self.score = {"blue": int(blue), "orange": int(orange)}
        self.live = {"blue": int(live_blue), "orange": int(live_orange)}
        self._view, self._drafts, self._words = view, drafts, None

    def _boards(self):
        # Boards take many times as long as a score, so they are fetched only if they are read.
        self._words = self._words or _ask(self._view, f"boards {self._drafts}")
        return self._words

    @property
    def board(self):
        return self._boards()[: self._view.settings.height]

    @property
    def territory(self):
        return self._boards()[-self._view.settings.height :]

    def __repr__(self):
        return f"<round with score {self.score} and live cells {self.live}>"


def _format_cells(cells):
    return " ".join([f"{x},{y}" for x, y in cells])


def _parse_cells(pairs):
    return [(int(x), int(y)) for x, y in (pair.split(",") for pair in pairs)]


def _send(line):
    _referee.write(line + "\n")
    _referee.flush()


def _ask(view, request):
    """Sends a request, and gives the words of the reply after its first."""
    if view is not _current_view:
        raise _slip("old-view", ValueError("That view is from an earlier move."))
    _send(request)
    key, *words = _sys.stdin.readline().split()
    if key == "illegal":
        raise ValueError(" ".join(words))
    return words


def _view_of(turn):
    side, board = turn["side"][0], turn["board"]
    round_, rounds, budget, generations, seed = (
        int(turn[key][0]) for key in ("round", "rounds", "budget", "generations", "seed")
    )
    # With this, a bot that uses the random module plays the same game for the same seed.
    _random.seed(seed)
    return _View(
        side=side,
        enemy="orange" if side == "blue" else "blue",
        round=round_,
        budget=budget,
        settings=_Fields(
            width=len(board[0]),
            height=len(board),
            rounds=rounds,
            generations=generations,
            edges=turn["edges"][0],
            scoring=turn["scoring"][0],
        ),
        position=_Fields(
            generation=(round_ - 1) * generations, board=board, territory=turn["territory"]
        ),
        random=_random.random,
        # A dict keeps its order, and finds a square as fast as a set does.
        _legal=dict.fromkeys(_parse_cells(turn["legal"])),
    )


class _View(_Fields):
    def __getattr__(self, name):
        fields = "side, enemy, round, budget, settings, random, position.board and position.territory"
        raise _slip("field", AttributeError(f"A view has no {name}. It has {fields}."), name)

    def __repr__(self):
        return f"<view of {self.side} in round {self.round}, with a budget of {self.budget}>"


def _format_move(choose, answer):
    try:
        cells = list(answer)
        if all(x == int(x) and y == int(y) for x, y in cells):
            return _format_cells((int(x), int(y)) for x, y in cells)
    except (TypeError, ValueError):
        pass
    error = TypeError(
        f"{getattr(choose, '__name__', 'The bot')} returned {_reprlib.repr(answer)}. "
        "Return one list of cells, each a pair of whole numbers, such as [(3, 4), (5, 6)]."
    )
    # No line of the function is in the traceback, so the page marks its first.
    error.p2life_line = choose.__code__.co_firstlineno if hasattr(choose, "__code__") else 0
    raise _slip("answer", error, _reprlib.repr(answer))


def _refuse_input(prompt=""):
    raise _slip("input", RuntimeError("A bot cannot use input(), since nobody is there to type."))


def play(choose):
    """Plays a game. For each move it calls choose(view), which returns the cells to place."""
    global _current_view, _chooser
    _chooser, _builtins.input = choose, _refuse_input
    if _sys.stdin.isatty():
        _sys.exit(f"To play this bot, run: p2life tournament {_sys.argv[0]} level1")
    turn = {}
    while True:
        line = _sys.stdin.readline()
        if not line:
            return
        key, *words = line.split()
        turn[key] = words
        if key == "go":
            _current_view = _view_of(turn)
            _send(_format_move(choose, choose(_current_view)))


class _WatchedInput:
    """Gives standard output back to a program that reads its own input, and so prints its moves."""

    def __init__(self, stream):
        self.stream = stream

    def _hand_back(self):
        _sys.stdin = self.stream
        if _chooser is None:
            _sys.stdout = _referee
        return self.stream

    def __getattr__(self, name):
        return getattr(self._hand_back(), name)

    def __iter__(self):
        return iter(self._hand_back())


_current_view = None
# The page cannot wait for input, so it calls play() again with this for each later move.
_chooser = None

# Standard output is for the referee, so print() goes to the log.
_referee, _sys.stdout = _sys.stdout, _sys.stderr
# Without a name of its own it would be freed, on handing back, while input() is still using it.
_sys.stdin = _watched_input = _WatchedInput(_sys.stdin)
