"""Sets the stage for the user's file, as the site has it. Run by itself, it checks the file's syntax."""

import os
import sys
import threading

FILE = "judged.py"
PATH = os.path.join(os.path.dirname(__file__), FILE)
DEPTH = 2_000_000

with open(PATH, encoding="utf-8") as file:
    SOURCE = file.read()


def compiled():
    try:
        return compile(SOURCE, FILE, "exec")
    except SyntaxError as error:
        sys.exit(f"{FILE}:{error.lineno}: error: {error.msg}\n    {(error.text or '').strip()}")


def load(code, name, implicit=()):
    """Runs the code as a real module, since dataclasses and pickle look theirs up by name."""
    module = sys.modules[name] = type(sys)(name)
    module.__file__ = PATH
    vars(module).update(implicit)
    exec(code, vars(module))
    return module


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


def lift_cap_on_c_recursion(*_):
    """Python 3.12 and 3.13 stop a recursion through `lru_cache`, `sum` or `max` after a few thousand
    calls, whatever the stack (python/cpython#112215). No setting lifts that, but the counter lies
    right behind the recursion limit in each thread's state."""
    sys.setprofile(None)
    try:
        import ctypes
    except ImportError:
        return
    address = ctypes.PYFUNCTYPE(ctypes.c_void_p)(("PyThreadState_Get", ctypes.pythonapi))()
    state = (ctypes.c_int * 16).from_address(address)
    limit = sys.getrecursionlimit()
    for at in range(2, len(state)):
        remaining, stated = state[at - 2], state[at - 1]
        if stated == limit and 0 < limit - remaining < 50:
            state[at] = DEPTH
            return


def run_deep(function):
    """Calls it with as much stack as a Rust solution has."""
    sys.argv = [FILE]
    # The site's Python is older than the limit on the digits of an integer.
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    if sys.implementation.name == "cpython" and sys.version_info[:2] in [(3, 12), (3, 13)]:
        # A profiler is the one hook that runs as each thread starts.
        threading.setprofile(lift_cap_on_c_recursion)

    sys.setrecursionlimit(DEPTH)
    threading.stack_size(255 << 20)
    thread = threading.Thread(target=function)
    thread.start()
    thread.join()


if __name__ == "__main__":
    compiled()
