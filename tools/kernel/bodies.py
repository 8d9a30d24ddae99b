"""Rewriting the body of a kernel function for Cython."""

import ast
import copy
from textwrap import indent

from tools.kernel.c_types import Types, memory_of


def body_of(function: ast.FunctionDef, types: Types) -> str:
    """The function's statements, indented once, after the declarations of its local variables."""
    rewriter = _Rewriter(types)
    statements = rewriter.visit(copy.deepcopy(function)).body
    parameters = {item.arg for item in function.args.args}
    lines = [f"cdef {text}" for name, text in rewriter.variables.items() if name not in parameters]
    lines += [ast.unparse(ast.fix_missing_locations(statement)) for statement in statements]
    return indent("\n".join(lines), "    ")


class _Rewriter(ast.NodeTransformer):
    def __init__(self, types: Types) -> None:
        self.types = types
        self.variables: dict[str, str] = {}

    def visit_Name(self, node: ast.Name) -> ast.expr:
        """A constant becomes its value."""
        value = self.types.names.get(node.id)
        if node.id == "INTERPRETED":
            return ast.Constant(False)
        if node.id.isupper() and isinstance(value, int | float):
            return ast.Constant(value + 0)
        return ast.Name(self.types.c_name(node.id))

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        """So does the member of an enum."""
        if isinstance(node.value, ast.Name) and self.types.is_enum(node.value.id):
            return ast.Constant(int(self.types.names[node.value.id][node.attr]))
        return self.generic_visit(node)

    def visit_If(self, node: ast.If) -> ast.AST:
        if ast.unparse(node.test) == "INTERPRETED" and not node.orelse:
            return ast.Pass()
        return self.generic_visit(node)

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        """Docstrings go, and so do the calls of `interpreted_only` functions."""
        called = self.types.names.get(_callee(node.value))
        if isinstance(node.value, ast.Constant) or hasattr(called, "interpreted_only"):
            return ast.Pass()
        return self.generic_visit(node)

    def visit_Return(self, node: ast.Return) -> ast.AST:
        return self.generic_visit(node) if node.value else ast.Return(ast.Constant(0))

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        """An annotated local gets that type. Cython infers the others."""
        name = ast.unparse(node.target)
        self.variables[name] = self.types.variable(node.annotation, name)
        return (
            self.visit_Assign(ast.Assign([node.target], node.value)) if node.value else ast.Pass()
        )

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        """`area = Area()` clears a struct that lives on the stack or in its object."""
        struct, target = _callee(node.value), node.targets[0]
        if isinstance(node.value, ast.Call) and struct == "allocated":
            items, count = ast.unparse(target), ast.unparse(self.visit(node.value.args[1]))
            call = f"allocate(address({items}), sizeof({items}[0]), {count})"
            return ast.parse(f"{memory_of(items)} = {call}").body[0]
        if isinstance(target, ast.Name) and (kind := _evident_type(node.value)):
            self.variables.setdefault(target.id, self.types.variable(ast.Name(kind), target.id))
        if not self.types.is_struct(struct):
            return self.generic_visit(node)
        if ast.unparse(node.value) != f"{struct}()":
            raise SyntaxError(f"a struct starts as all zeros: {ast.unparse(node)}")
        if isinstance(target, ast.Name):
            self.variables[target.id] = self.types.variable(ast.Name(struct), target.id)
        return ast.Expr(ast.Call(ast.Name("clear"), [self.visit(target)], []))

    def visit_For(self, node: ast.For) -> ast.AST:
        """`for ship in ships[:count]` counts, since Cython's own loop would copy each struct."""
        self.generic_visit(node)
        if not (isinstance(node.iter, ast.Subscript) and isinstance(node.iter.slice, ast.Slice)):
            return node
        index = ast.Name(f"{ast.unparse(node.target)}__index")
        limits = [limit for limit in (node.iter.slice.lower, node.iter.slice.upper) if limit]
        fetch = ast.Assign([node.target], ast.Subscript(node.iter.value, index))
        counter = ast.Call(ast.Name("range"), limits, [])
        return ast.For(index, counter, [fetch, *node.body], node.orelse)


def _callee(node: ast.expr) -> str:
    return node.func.id if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) else ""


def _evident_type(value: ast.expr) -> str | None:
    """A literal or a comparison types its variable, as for mypy. Cython would often box it."""
    if isinstance(value, ast.Constant):
        return type(value.value).__name__
    return "bool" if isinstance(value, ast.Compare) else None
