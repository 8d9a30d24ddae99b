"""What the names and annotations of a kernel file are in C."""

import ast
import dataclasses
from enum import IntEnum
from types import FunctionType
from typing import Any

from tools.kernel.sources import Source

SCALARS = {"int": "int", "bool": "bint", "float": "double", "Word": "Word", "Short": "short"}

# Each result type has a value that signals an exception. Testing for it needs no GIL, as a `void`
# function's test would, so a function without a result returns an int.
RESULTS = {
    "None": ("int", "except -1"),
    "int": ("int", "except -2147483647"),
    "bint": ("bint", "except -1"),
    "double": ("double", "except? -1e300"),
    "Word": ("Word", "except? 1"),
}


def member(name: str) -> str:
    """Declare a field, attribute or method under a C name that no system's header defines.

    Cython puts a prefix on every other name, but not on these. Windows defines `near` as nothing,
    `small` as `char`, and hundreds more.
    """
    return f'{name} "kernel_{name}"'


def memory_of(name: str) -> str:
    """The attribute that owns the memory of an allocated array."""
    return f"{name}__memory"


class Types:
    """Answers for one kernel file; `kernel` holds all of them."""

    def __init__(self, source: Source, kernel: dict[str, Source]) -> None:
        self.source = source
        self.names = source.names
        self.kernel = kernel

    def is_ours(self, value: Any) -> bool:
        return getattr(value, "__module__", None) in self.kernel

    def is_enum(self, name: str) -> bool:
        value = self.names.get(name)
        return isinstance(value, type) and issubclass(value, IntEnum)

    def is_struct(self, name: str) -> bool:
        value = self.names.get(name)
        return isinstance(value, type) and dataclasses.is_dataclass(value) and self.is_ours(value)

    def is_class(self, name: str) -> bool:
        value = self.names.get(name)
        plain = isinstance(value, type) and not self.is_enum(name) and not self.is_struct(name)
        return plain and self.is_ours(value)

    def is_table(self, name: str) -> bool:
        value = self.names.get(name)
        return isinstance(value, tuple) and all(isinstance(item, int | float) for item in value)

    def c_name(self, name: str) -> str:
        """A function or table is named after its file too, since many files share one extension."""
        value = self.names.get(name)
        if not (self.is_table(name) or (isinstance(value, FunctionType) and self.is_ours(value))):
            return name
        home = self.source.name
        for node in self.source.tree.body:
            if isinstance(node, ast.ImportFrom) and any(item.name == name for item in node.names):
                home = str(node.module)
        return f"{home.replace('.', '_')}_{name}"

    def of(self, annotation: ast.expr | None) -> str | None:
        """The C type of a parameter, or None if it is a Python object."""
        name = ast.unparse(annotation).strip("'") if annotation else ""
        if self.is_enum(name):
            return "int"
        if self.is_struct(name):
            return f"{name}*"
        return name if self.is_class(name) else SCALARS.get(name)

    def variable(self, annotation: ast.expr, name: str) -> str:
        """Declare storage. A struct is an array of one, so that its name acts as a reference."""
        kind = self.of(annotation) or "object"
        return f"{kind[:-1]} {name}[1]" if kind.endswith("*") else f"{kind} {name}"

    def pointer(self, annotation: ast.expr, name: str) -> str | None:
        """Declare an allocated array, or give None if the annotation is not one."""
        if not (isinstance(annotation, ast.Subscript) and ast.unparse(annotation.value) == "Array"):
            return None
        kind = self.of(annotation.slice) or ""
        return f"{kind[:-1]} (*{name})[1]" if kind.endswith("*") else f"{kind} *{name}"

    def parameters(self, function: ast.FunctionDef) -> str:
        kinds = [(self.of(item.annotation), item.arg) for item in function.args.args]
        return ", ".join(f"{kind} {name}" if kind else name for kind, name in kinds)

    def signature(self, function: ast.FunctionDef, name: str) -> str | None:
        """The C signature of a function, or None if it takes or gives a Python object."""
        arguments = [item for item in function.args.args if item.arg != "self"]
        if function.name.startswith("__") or not all(self.of(a.annotation) for a in arguments):
            return None
        nothing = isinstance(function.returns, ast.Constant) and function.returns.value is None
        result = "None" if nothing else self.of(function.returns) or ""
        if result.endswith("*"):
            kind, failure = result, "except NULL"
        elif result in RESULTS:
            kind, failure = RESULTS[result]
        else:
            return None
        return f"{kind} {name}({self.parameters(function)}) {failure} nogil"
