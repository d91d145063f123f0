"""Run the benchmarks: `python -m tests.bench [NAME ...]`.

Each module here has a `run()` that yields figures. It gets a process and an empty database of its own, with debugging,
the page cache and the rate limit off.
"""

import argparse
import subprocess
import sys
from importlib import import_module
from pathlib import Path

from django.core.management import call_command

from tests.support.measure import table
from tests.support.standalone import set_up_django

HERE = Path(__file__).resolve().parent


def measure(name):
    set_up_django()
    call_command("migrate", verbosity=0)
    print(f"\n## {name}\n\n{table(import_module(f'tests.bench.{name}').run())}", flush=True)


def main():
    available = sorted(path.stem for path in HERE.glob("[a-z]*.py"))
    parser = argparse.ArgumentParser(prog="python -m tests.bench")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(available)} (default: all)")
    names = parser.parse_args().names or available
    if unknown := set(names) - set(available):
        parser.error(f"no benchmark is called {', '.join(sorted(unknown))}")
    if len(names) == 1:
        measure(names[0])
    elif failed := [name for name in names if subprocess.call([sys.executable, "-m", "tests.bench", name])]:
        sys.exit(f"Failed to run: {', '.join(failed)}")


if __name__ == "__main__":
    main()
