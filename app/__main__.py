"""`python -m app` is the `beltminer` command."""

import sys

from app.cli import main

sys.exit(main())
