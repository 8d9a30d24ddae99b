"""run.json, which holds a run's plan."""

from itertools import chain, repeat
from pathlib import Path
from typing import Any

from msgspec import to_builtins

from ai.lab.plan import Plan
from engine.core.options import Value
from engine.errors import GameError
from engine.files.json_files import read_json, write_json
from engine.files.validation import checked
from engine.i18n import _

FORMAT = 2


def read_plan(path: Path) -> Plan:
    fields = read_json(path)
    version = fields.pop("lab", None) if isinstance(fields, dict) else None
    if type(version) is not int or version < 1:
        raise GameError(_("this is not a run of the lab"))
    if version > FORMAT:
        raise GameError(_("a newer version wrote this run; update Belt Miner"))
    return checked(_from_format_1(fields) if version == 1 else fields, Plan, "")


def write_plan(path: Path, plan: Plan) -> None:
    write_json(path, {"lab": FORMAT, **to_builtins(plan)})


def _from_format_1(fields: dict[str, Any]) -> dict[str, Any]:
    """There a set was options of the printed game, and the presets' names were a list apart."""
    sets = checked(fields.get("sets", [{}]), list[dict[str, Value]], "sets")
    names = chain(checked(fields.pop("names", []), list[str], "names"), repeat(""))
    return fields | {"sets": [{"options": it, "changes": it, "label": next(names)} for it in sets]}
