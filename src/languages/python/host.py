"""Serves a Python solution, in the frames of driver/frame.rs with JSON inside."""

import os
import struct
import sys
from json import dumps, loads
from time import perf_counter_ns

from stage import compiled, describe, load, run_deep

CLASS, _, FUNCTION = sys.argv[1].rpartition(".")
IS_LEETCODES = FUNCTION != "solution"
# The argument that holds the answer, if one does.
CHANGED = int(sys.argv[2]) if len(sys.argv) > 2 else None
# Loading afresh resets global state, but is not worth more than this for each call.
QUICK_LOAD_NS = 1_000_000

# LeetCode imports each of these, and all that is in it. A later name hides an earlier one.
IMPLICIT = """typing string re datetime collections heapq bisect copy math random statistics
    itertools functools operator io sys json builtins""".split()

# What an error says where a solution uses something newer than this Python, and since when it exists.
NEWER = [
    ("'cache'", (3, 9), "functools.cache"),
    ("'lcm'", (3, 9), "math.lcm"),
    ("'removeprefix'", (3, 9), "str.removeprefix"),
    ("'removesuffix'", (3, 9), "str.removesuffix"),
    ("'type' object is not subscriptable", (3, 9), "list[int]"),
    ("'pairwise'", (3, 10), "itertools.pairwise"),
    ("'bit_count'", (3, 10), "int.bit_count"),
    ("'key' is an invalid keyword argument for bisect", (3, 10), "bisect(key=)"),
    ("for |: 'type'", (3, 10), "int | None"),
    ("'cbrt'", (3, 11), "math.cbrt"),
    ("'batched'", (3, 12), "itertools.batched"),
    ("'sumprod'", (3, 12), "math.sumprod"),
    ("'heappush_max'", (3, 14), "heapq.heappush_max"),
]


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


def to_json(answer):
    try:
        # `tolist` is how NumPy's values become plain ones.
        return dumps(answer, ensure_ascii=False, separators=(",", ":"), default=lambda other: other.tolist())
    except (AttributeError, TypeError, ValueError):
        return repr(answer)


def leetcodes_names():
    names = {}
    for module in IMPLICIT:
        exec(f"from {module} import *", names)
    exec(f"import {', '.join(IMPLICIT)}", names)
    try:
        exec("import sortedcontainers; from sortedcontainers import *", names)
    except ImportError:
        pass
    return names


def lack_behind(error):
    """What this Python lacks, if the error is not the file's own."""
    if isinstance(error, ModuleNotFoundError):
        return f"package {error.name}"
    if isinstance(error, NameError) and IS_LEETCODES and "'Sorted" in str(error):
        return "package sortedcontainers"
    if isinstance(error, (AttributeError, ImportError, NameError, TypeError)):
        for words, version, name in NEWER:
            if sys.version_info < version and words in str(error):
                return f"version {version[0]}.{version[1]} {name}"
    return None


class Loader:
    def __init__(self):
        self.code = compiled()
        self.implicit = leetcodes_names() if IS_LEETCODES else {}
        self.costs = []

    def solution(self):
        # The first load also pays for the imports.
        if len(self.costs) < 3 or min(self.costs) < QUICK_LOAD_NS:
            started = perf_counter_ns()
            self.module = load(self.code, "solution", self.implicit)
            self.costs = self.costs[:2] + [perf_counter_ns() - started]
        owner = getattr(self.module, CLASS)() if CLASS else self.module
        return getattr(owner, FUNCTION, None)


def call(solution, arguments):
    send(b"(")
    replies.flush()
    started = perf_counter_ns()
    try:
        answer = solution(*arguments)
    finally:
        send(b")", struct.pack("<QQ", perf_counter_ns() - started, 0))
    # LeetCode ignores what such a function returns.
    if CHANGED is not None and (answer is None or IS_LEETCODES):
        return arguments[CHANGED]
    return answer


def reply_to(request, loader):
    try:
        solution = loader.solution()
        if not callable(solution):
            return b"?", ""
        return b"=", to_json(call(solution, loads(request)))
    except MemoryError:
        return b"m", ""
    except BaseException as error:
        lack = lack_behind(error)
        return (b"?", lack) if lack else (b"!", describe(error))


def serve():
    loader = Loader()
    while True:
        for request in read_batch():
            tag, text = reply_to(request, loader)
            send(tag, text.encode("utf-8", "replace"))
        replies.flush()


requests = os.fdopen(os.dup(0), "rb")
replies = os.fdopen(os.dup(1), "wb")
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.dup2(2, 1)
run_deep(serve)
