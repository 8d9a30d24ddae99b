"""Writing out `StateAdapter` for each game, since C has no generic classes."""

import ast
import dataclasses
from pathlib import Path
from typing import Any

from tools.kernel.sources import Source

TEMPLATE = "engine.kernel.state_adapter"
BASE = "StateAdapter"


def expanded(source: Source, root: Path) -> Source:
    """A subclass of the template becomes a `State` that calls its game's functions by name."""
    for index, node in enumerate(source.tree.body):
        if isinstance(node, ast.ClassDef) and any(BASE in ast.unparse(base) for base in node.bases):
            template = ast.parse(
                root.joinpath(*TEMPLATE.split(".")).with_suffix(".py").read_bytes()
            )
            return _with_template(source, index, template)
    return source


def _with_template(source: Source, index: int, template: ast.Module) -> Source:
    before, subclass = source.tree.body[:index], source.tree.body[index]
    assert isinstance(subclass, ast.ClassDef)
    rule_functions = source.names[subclass.name].rule_functions
    functions = {
        item.name: getattr(rule_functions, item.name) for item in dataclasses.fields(rule_functions)
    }
    calls = _DirectCalls(subclass.name, functions)
    generic = next(node for node in template.body if getattr(node, "name", "") == BASE)
    assert isinstance(generic, ast.ClassDef)
    methods = [calls.visit(node) for node in generic.body if isinstance(node, ast.FunctionDef)]
    subclass.bases = [ast.Name("State")]
    subclass.body = [
        *(node for node in subclass.body if not isinstance(node, ast.Assign)),
        *methods,
    ]
    imports = [
        *(node for node in template.body if _imported_from(node).startswith("engine.")),
        *(node for node in before if _imported_from(node) != TEMPLATE),
        *(ast.ImportFrom(it.__module__, [ast.alias(it.__name__)], 0) for it in functions.values()),
    ]
    names = source.names[BASE].__init__.__globals__ | source.names
    names |= {function.__name__: function for function in functions.values()}
    return Source(source.name, ast.Module([*imports, *source.tree.body[index:]], []), names)


def _imported_from(node: ast.stmt) -> str:
    return str(node.module) if isinstance(node, ast.ImportFrom) else ""


class _DirectCalls(ast.NodeTransformer):
    def __init__(self, class_name: str, functions: dict[str, Any]) -> None:
        self._class_name = class_name
        self._functions = functions

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if ast.unparse(node.value) == "self.rule_functions":
            return ast.Name(self._functions[node.attr].__name__)
        return self.generic_visit(node)

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return ast.Name(self._class_name) if node.id == "Self" else node
