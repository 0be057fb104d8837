"""Runs a Python file as a whole program."""

import builtins
import sys

from stage import compiled, describe, load, run_deep

status = None
open_file = open


def open_anywhere(file, *arguments, **options):
    """Windows has no /dev/stdin."""
    return open_file(0 if file == "/dev/stdin" else file, *arguments, **options)


def main():
    global status
    try:
        load(compiled(), "__main__")
    except SystemExit as ending:
        status = ending.code
    except BaseException as error:
        status = f"{describe(error)}\n\nPython {sys.version.split()[0]}"


builtins.open = open_anywhere
run_deep(main)
sys.exit(status)
