"""The checks of `beltminer self-test`."""


class CheckError(Exception):
    """The installation is at fault. The message says how."""
