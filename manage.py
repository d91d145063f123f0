#!/usr/bin/env python
"""The `hakam` command, run from a checkout."""

import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).resolve().parent / "site"))
    from hakam.command import main

    main()
