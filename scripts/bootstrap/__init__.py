"""What play.py and test.py set up on a fresh clone. Standard library only: nothing is installed yet."""

import sys

# This file alone must be readable by an old Python.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Tableside needs Python 3.11 or newer; install one from python.org and run this with it.")
