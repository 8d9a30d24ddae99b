"""Sets up a checkout, then plays or tests it. `python3 dev.py --help` lists the commands."""

# Even Python 2 must be able to parse this file, or it could not say that it is too old.
import sys

if __name__ == "__main__":
    if not (3, 11) <= sys.version_info[:2] <= (3, 14):
        sys.exit(
            "Belt Miner needs Python 3.11 to 3.14, and this is "
            + sys.version.split()[0]
            + ". Run dev.py with one of those, for example: python3.13 dev.py play"
        )

    from tools.dev.commands import main

    sys.exit(main(sys.argv[1:]))
