"""`beltminer bench`: the speed of the rules and the search on this machine."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from ai.bench.measure import measure
from app.cli.output import show
from engine.i18n import N_, _

ABOUT = N_("measure the speed of Belt Miner's rules and search")


def describe(parser: ArgumentParser) -> None:
    """It has no flags of its own."""


def run(arguments: Namespace) -> int:
    result = measure()
    lines = [
        _("Moves a second: {rate:,}").format(rate=result.moves_per_second),
        _("Simulations a second: {rate:,}").format(rate=result.simulations_per_second),
        _("Evaluations a second: {rate:,}").format(rate=result.evaluations_per_second),
        _("Policies a second: {rate:,}").format(rate=result.policies_per_second),
        _("Two threads against one: {speedup:.2f} times").format(speedup=result.two_thread_speedup),
        _("Compiled: yes") if result.compiled else _("Compiled: no"),
        _("Signature: {signature}").format(signature=result.signature),
    ]
    show(asdict(result), "\n".join(lines), as_json=arguments.json)
    return 0
