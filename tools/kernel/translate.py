"""Writing the Cython files for the kernel files.

Each file's structs and tables go into a .pxd. A file with a class becomes an extension module that
takes the original's place, and that holds a C copy of every kernel function that it can reach. So C
optimises across files, and Python still imports the other files as they are.
"""

import ast
import dataclasses
from collections.abc import Container
from pathlib import Path
from textwrap import indent

from tools.kernel.bodies import body_of
from tools.kernel.c_types import Types, member, memory_of
from tools.kernel.sources import NATIVE, Source, load_sources, twin_files
from tools.kernel.state_adapter import expanded

PREAMBLE = f"from {NATIVE} cimport *\nfrom cython cimport address, cast"


def translate(root: Path, stage: Path) -> dict[str, Path]:
    """Write the Cython tree under `stage`, and return each extension's name and .pyx file."""
    sources = {source.name: expanded(source, root) for source in load_sources(root)}
    twins = twin_files(root)
    files = {name: _Translation(source, sources, twins) for name, source in sources.items()}
    extensions = {}
    for name, path in twins.items():
        _write(stage, name, ".pxd", [path.read_text("utf-8")])
    for name, file in files.items():
        _write(stage, name, ".pxd", [PREAMBLE, *_cimports(file.needs), *file.declarations])
        if file.classes:
            reached = _reached(name, files)
            functions = [function for other in reached for function in files[other].functions]
            cimports = _cimports(
                [*reached[1:], *(it for one in reached for it in files[one].twins)]
            )
            parts = [PREAMBLE, *cimports, *file.imports, *functions, *file.classes]
            extensions[name] = _write(stage, name, ".pyx", parts)
    return extensions


def _cimports(modules: list[str]) -> list[str]:
    return [f"from {module} cimport *" for module in dict.fromkeys(modules)]


def _reached(name: str, files: "dict[str, _Translation]") -> list[str]:
    """This kernel file, and then all that it imports, however indirectly."""
    reached = [name]
    for module in reached:
        reached += [other for other in dict.fromkeys(files[module].needs) if other not in reached]
    return reached


def _write(stage: Path, module: str, suffix: str, parts: list[str]) -> Path:
    """Leave an unchanged file alone, so that what depends on it is not built again."""
    text = "\n\n".join(parts) + "\n"
    path = stage.joinpath(*module.split(".")).with_suffix(suffix)
    path.parent.mkdir(parents=True, exist_ok=True)
    for package in path.relative_to(stage).parents[:-1]:
        if not (stage / package / "__init__.py").exists():
            (stage / package / "__init__.py").touch()
    if not path.exists() or path.read_text("utf-8") != text:
        path.write_text(text, "utf-8")
    return path


class _Translation:
    """One kernel file, sorted into the parts of its .pxd and .pyx."""

    def __init__(self, source: Source, kernel: dict[str, Source], twins: Container[str]) -> None:
        self.types = Types(source, kernel)
        self._all_twins = twins
        self.twins: list[str] = []
        self.needs: list[str] = []
        self.imports: list[str] = []
        self.declarations: list[str] = []
        self.functions: list[str] = []
        self.classes: list[str] = []
        for node in source.tree.body:
            self._translate(node)

    def _translate(self, node: ast.stmt) -> None:
        match node:
            case ast.ImportFrom(module=str(module)) if module in self.types.kernel:
                self.needs.append(module)
            case ast.ImportFrom(module=str(module)) if module in self._all_twins:
                self.twins += [] if module == NATIVE else [module]
            case ast.ImportFrom():
                self.imports.append(ast.unparse(node))
            case ast.Assign(targets=[ast.Name(name)]) if self.types.is_table(name):
                self._table(name)
            case ast.ClassDef(name) if self.types.is_struct(name):
                self._struct(node)
            case ast.ClassDef(name) if self.types.is_class(name):
                self._class(node)
            case ast.FunctionDef(name) if head := self.types.signature(
                node, self.types.c_name(name)
            ):
                self.functions.append(f"cdef inline {head}:\n{body_of(node, self.types)}")

    def _table(self, name: str) -> None:
        values = self.types.names[name]
        kind = "double" if any(isinstance(value, float) for value in values) else "int"
        c_name = self.types.c_name(name)
        items = ", ".join(repr(value + 0) for value in values)
        definition = f"CYTHON_UNUSED static const {kind} {c_name}[] = {{{items}}};"
        self.declarations.append(
            f'cdef extern from *:\n    """{definition}"""\n    {kind} {c_name}[{len(values)}]'
        )

    def _struct(self, node: ast.ClassDef) -> None:
        blank = self.types.names[node.name]()
        lines = [f"cdef struct {node.name}:"]
        shared = [item.name for item in dataclasses.fields(blank) if "shared" in item.metadata]
        for name, annotation in _attributes(node):
            value = getattr(blank, name)
            if name in shared:
                if name != "components" or name != _attributes(node)[-1][0]:
                    raise SyntaxError(f"a shared field is `components`, and last: {node.name}")
                lines.append(f"{self.types.of(annotation)} {member(name)}")
            elif isinstance(annotation, ast.Subscript) and isinstance(value, list):
                lines.append(self.types.variable(annotation.slice, f"{member(name)}[{len(value)}]"))
            elif isinstance(value, int | float) and value:
                raise SyntaxError(f"a struct starts as all zeros: {node.name}.{name}")
            elif value is not None:
                lines.append(self.types.variable(annotation, member(name)))
        self.declarations.append("\n    ".join(lines))

    def _class(self, node: ast.ClassDef) -> None:
        bases = "".join(f"({ast.unparse(base)})" for base in node.bases)
        members, methods = [], []
        for name, annotation in _attributes(node):
            if pointer := self.types.pointer(annotation, member(name)):
                members += [f"cdef {pointer}", f"cdef object {member(memory_of(name))}"]
                continue
            variable = self.types.variable(annotation, member(name))
            members.append(f"cdef {variable}" if "[" in variable else f"cdef public {variable}")
        for method in node.body:
            if not isinstance(method, ast.FunctionDef):
                continue
            if signature := self.types.signature(method, member(method.name)):
                head = f"cdef {signature}"
                members.append(head)
            else:
                head = f"def {method.name}({self.types.parameters(method)})"
            methods.append(f"{head}:\n{body_of(method, self.types)}")
        title = f"cdef class {node.name}{bases}:\n"
        self.declarations.append(title + indent("\n".join(members or ["pass"]), "    "))
        self.classes.append(title + indent("\n\n".join(methods), "    "))


def _attributes(node: ast.ClassDef) -> list[tuple[str, ast.expr]]:
    annotated = [item for item in node.body if isinstance(item, ast.AnnAssign)]
    return [(ast.unparse(item.target), item.annotation) for item in annotated]
