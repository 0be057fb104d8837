"""Serves a Python solution, in the frames of driver/frame.rs with JSON inside."""

import json
import os
import struct
import sys
import threading
import time

FILE = "judged.py"
# Loading afresh resets global state, but is not worth more than this for each call.
QUICK_LOAD_NS = 1_000_000

with open(os.path.join(os.path.dirname(__file__), FILE), encoding="utf-8") as file:
    SOURCE = file.read()


def compiled():
    try:
        return compile(SOURCE, FILE, "exec")
    except SyntaxError as error:
        sys.exit(f"{FILE}:{error.lineno}: error: {error.msg}\n    {(error.text or '').strip()}")


def send(tag, payload=b""):
    replies.write(tag + struct.pack("<I", len(payload)) + payload)


def read_batch():
    batch = []
    while True:
        header = requests.read(5)
        if len(header) < 5:
            os._exit(0)
        batch.append(requests.read(struct.unpack("<I", header[1:])[0]))
        if header[:1] == b"I":
            return batch


def describe(error):
    """The error, under the last few of the user's lines that led to it."""
    numbers = []
    entry = error.__traceback__
    while entry:
        if entry.tb_frame.f_code.co_filename == FILE:
            numbers.append(entry.tb_lineno)
        entry = entry.tb_next
    lines = SOURCE.split("\n")
    places = [f"{FILE}:{number}: {lines[number - 1].strip()}" for number in dict.fromkeys(numbers[-8:])]
    return "\n".join(places + [f"{type(error).__name__}: {error}"])


def to_json(answer):
    try:
        # `tolist` is how NumPy's values become plain ones.
        return json.dumps(answer, ensure_ascii=False, separators=(",", ":"), default=lambda other: other.tolist())
    except (AttributeError, TypeError, ValueError):
        return repr(answer)


class Loader:
    def __init__(self):
        self.code = compiled()
        self.costs = []

    def solution(self):
        # The first load also pays for the imports.
        if len(self.costs) < 3 or min(self.costs) < QUICK_LOAD_NS:
            started = time.perf_counter_ns()
            self.names = {"__name__": "solution"}
            exec(self.code, self.names)
            self.costs = self.costs[:2] + [time.perf_counter_ns() - started]
        return self.names.get("solution")


def call(solution, arguments):
    send(b"(")
    replies.flush()
    started = time.perf_counter_ns()
    try:
        answer = solution(*arguments)
    finally:
        send(b")", struct.pack("<QQ", time.perf_counter_ns() - started, 0))
    if answer is None and len(sys.argv) > 1:
        return arguments[int(sys.argv[1])]
    return answer


def serve():
    loader = Loader()
    while True:
        for request in read_batch():
            try:
                solution = loader.solution()
                if callable(solution):
                    answer = to_json(call(solution, json.loads(request)))
                    send(b"=", answer.encode("utf-8", "replace"))
                else:
                    send(b"?")
            except MemoryError:
                send(b"m")
            except BaseException as error:
                send(b"!", describe(error).encode("utf-8", "replace"))
        replies.flush()


if sys.argv[1:] == ["--check"]:
    compiled()
    sys.exit()

requests = os.fdopen(os.dup(0), "rb")
replies = os.fdopen(os.dup(1), "wb")
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.dup2(2, 1)

# The site's Python is older than the limit on the digits of an integer.
if hasattr(sys, "set_int_max_str_digits"):
    sys.set_int_max_str_digits(0)
sys.setrecursionlimit(2_000_000)
threading.stack_size(255 << 20)
thread = threading.Thread(target=serve)
thread.start()
thread.join()
