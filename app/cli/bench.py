"""`beltminer bench`: the speed of the rules and the search on this machine."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from ai.bench.measure import measure
from app.cli.output import show

ABOUT = "measure the speed of Belt Miner's rules and search"


def describe(parser: ArgumentParser) -> None:
    """It has no flags of its own."""


def run(arguments: Namespace) -> int:
    result = measure()
    lines = [
        f"Moves a second: {result.moves_per_second:,}",
        f"Simulations a second: {result.simulations_per_second:,}",
        f"Evaluations a second: {result.evaluations_per_second:,}",
        f"Policies a second: {result.policies_per_second:,}",
        f"Two threads against one: {result.two_thread_speedup:.2f} times",
        f"Compiled: {'yes' if result.compiled else 'no'}",
        f"Signature: {result.signature}",
    ]
    show(asdict(result), "\n".join(lines), as_json=arguments.json)
    return 0
