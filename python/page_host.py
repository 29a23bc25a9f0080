"""Runs a Python bot in the page, on the same line protocol as the command line.

A page cannot wait for input. So where a program would wait for its next question, it is stopped.
A bot that uses the kit is then continued through p2life.play(), and any other is run afresh.
"""
import builtins
import io
import linecache
import sys
import traceback
from collections import deque

FILE = "bot.py"
REAL_INPUT = input
unread_lines = deque()


class WouldWait(BaseException):
    pass


class Input(io.TextIOBase):
    def readline(self, size=-1):
        if not unread_lines:
            raise WouldWait
        return unread_lines.popleft()


class Output(io.TextIOBase):
    """Hands each line to the referee, and queues any reply as input."""

    def __init__(self, on_line):
        self.on_line, self.unfinished = on_line, ""

    def write(self, text):
        *lines, self.unfinished = (self.unfinished + text).split("\n")
        for line in lines:
            reply = self.on_line(line)
            if reply:
                unread_lines.append(reply)
        return len(text)


class Log(io.TextIOBase):
    def __init__(self, on_text):
        self.on_text = on_text

    def write(self, text):
        self.on_text(text)
        return len(text)


def run_afresh(source, on_line, on_text):
    sys.modules.pop("p2life", None)
    sys.stdin, sys.stdout, sys.stderr = Input(), Output(on_line), Log(on_text)
    sys.argv, builtins.input = [FILE], REAL_INPUT
    # This lets a traceback quote the bot's lines.
    linecache.cache[FILE] = (len(source), None, source.splitlines(True), FILE)
    exec(compile(source, FILE, "exec"), {"__name__": "__main__", "__file__": FILE})


def describe(error, on_text):
    """Logs the traceback without our own frames, and gives what move() does."""
    if isinstance(error, NameError) and hasattr(sys.modules.get("p2life"), error.name or ""):
        error.args = (f"{error}. Write p2life.{error.name}",)
        error.p2life_slip = ("prefix", error.name)
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack if frame.filename == FILE]
    on_text("".join(report.format()))
    line = report.stack[-1].lineno if report.stack else getattr(error, "lineno", 0)
    last_line = list(report.format_exception_only())[-1].strip()
    return (last_line, getattr(error, "p2life_line", line) or 0, *getattr(error, "p2life_slip", ()))


def move(source, is_new_game, question, on_line, on_text):
    """Gives None, or the last line of the bot's error and the line of its source, which may be 0.

    For a beginner's slip, its kind and subject follow.
    """
    unread_lines.clear()
    unread_lines.extend(question.splitlines(True))
    kit = sys.modules.get("p2life")
    try:
        if kit and kit._chooser and not is_new_game:
            kit.play(kit._chooser)
        else:
            run_afresh(source, on_line, on_text)
    except WouldWait:
        pass
    except MemoryError:
        return ("MemoryError", 0)
    except BaseException as error:
        if isinstance(error, SystemExit) and not error.code:
            return None
        return describe(error, on_text)
