"""Runs the command line, for `python -m dicedragon`."""

import sys

from .cli import main

sys.exit(main())
