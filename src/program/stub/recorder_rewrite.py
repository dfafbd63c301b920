"""Makes a program call recorder.py at each statement, and with each value that it reads, writes or prints.

The values that go into one result share a slot. Lines keep their numbers. Comprehensions and lambdas are left alone.
"""
import ast
from typing import Any, List, NamedTuple, Optional, Tuple

HOOKS = "__qipan__"
WORKS_OUT = {"int", "str", "float", "abs", "max", "min", "round", "len", "sum", "pow", "divmod", "ord", "chr", "sqrt"}
WORKS_OUT |= {"isqrt", "gcd", "ceil", "floor", "format"}
ONLY_READS = {
    "input",
    "readline",
    "read",
    "open",
    "split",
    "strip",
    "rstrip",
    "int",
    "float",
    "map",
    "list",
    "tuple",
    "range",
}


class Path(NamedTuple):
    """A variable, and the attributes and indices after it. An index is None here, and is told while it runs."""

    name: str
    parts: Tuple[Optional[str], ...]


def hook(name: str, *arguments: Any) -> ast.expr:
    values = [value if isinstance(value, ast.expr) else ast.Constant(value) for value in arguments]
    return ast.Call(ast.Attribute(ast.Name(HOOKS, ast.Load()), name, ast.Load()), values, [])


def name_of(function: ast.expr) -> str:
    return function.id if isinstance(function, ast.Name) else getattr(function, "attr", "")


def is_text(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def only_reads(value: ast.expr) -> bool:
    """Whether what it takes from the input comes out unchanged."""
    works = (ast.BinOp, ast.UnaryOp, ast.Compare, ast.IfExp, ast.BoolOp)
    parts = list(ast.walk(value))
    calls = {name_of(part.func) for part in parts if isinstance(part, ast.Call)}
    return calls <= ONLY_READS and not any(isinstance(part, works) for part in parts)


def index_of(node: ast.Subscript) -> Any:
    """Python 3.8 has a node around it."""
    return getattr(node.slice, "value") if type(node.slice).__name__ == "Index" else node.slice


class Rewriter:
    def __init__(self) -> None:
        self.sites: List[Any] = []

    def site(self, what: Any = None) -> int:
        self.sites.append(what)
        return len(self.sites) - 1

    def path(self, node: ast.expr) -> Optional[Path]:
        """Makes its indices tell themselves."""
        if isinstance(node, ast.Name):
            return Path(node.id, ())
        if isinstance(node, ast.Attribute):
            inner = self.path(node.value)
            return inner and Path(inner.name, inner.parts + (node.attr,))
        if not isinstance(node, ast.Subscript) or not self.is_path(node):
            return None
        inner, told = self.path(node.value), hook("index", self.value(index_of(node), self.site()))
        if node.slice is index_of(node):
            node.slice = told
        else:
            setattr(node.slice, "value", told)
        return inner and Path(inner.name, inner.parts + (None,))

    def is_path(self, node: ast.expr) -> bool:
        if isinstance(node, ast.Subscript):
            return not any(isinstance(part, ast.Slice) for part in ast.walk(node.slice)) and self.is_path(node.value)
        return self.is_path(node.value) if isinstance(node, ast.Attribute) else isinstance(node, ast.Name)

    def value(self, node: ast.expr, slot: int) -> ast.expr:
        if isinstance(node, ast.Constant):
            return node
        if self.is_path(node):
            return hook("read", slot, self.site(self.path(node)), node)
        if isinstance(node, ast.Call):
            return self.call(node, slot)
        if isinstance(node, ast.IfExp):
            node.test = self.test(node.test)
            node.body, node.orelse = self.value(node.body, slot), self.value(node.orelse, slot)
        elif isinstance(node, ast.BinOp):
            node.left, node.right = self.value(node.left, slot), self.value(node.right, slot)
        elif isinstance(node, ast.UnaryOp):
            node.operand = self.value(node.operand, slot)
        elif isinstance(node, ast.Compare):
            node.left = self.value(node.left, slot)
            node.comparators = [self.value(other, slot) for other in node.comparators]
        elif isinstance(node, ast.BoolOp):
            node.values = [self.value(other, slot) for other in node.values]
        elif isinstance(node, (ast.Tuple, ast.List)):
            node.elts = [self.value(other, slot) for other in node.elts]
        elif isinstance(node, ast.Starred):
            node.value = hook("lose", slot, node.value)
        else:
            return hook("lose", slot, node)
        return node

    def call(self, node: ast.Call, slot: int) -> ast.expr:
        name = name_of(node.func)
        if name in WORKS_OUT:
            node.args = [self.value(argument, slot) for argument in node.args]
            return hook("result", slot, name, True, node)
        slots = [self.site() for _ in node.args]
        node.args = [self.value(argument, own) for argument, own in zip(node.args, slots)]
        if node.args and not any(isinstance(argument, ast.Starred) for argument in node.args):
            node.args[-1] = hook("calling", self.site((name, slots)), node.args[-1])
        return hook("result", slot, name, False, node)

    def test(self, node: ast.expr) -> ast.expr:
        slot = self.site()
        return hook("test", slot, self.value(node, slot))

    def printed(self, node: ast.expr, is_plain: bool = True) -> ast.expr:
        """Each item of a print tells its value. One that is not plain has been through a format."""
        if isinstance(node, ast.Starred):
            node.value = self.printed(node.value)
        elif isinstance(node, ast.JoinedStr):
            for part in node.values:
                if isinstance(part, ast.FormattedValue):
                    part.value = self.printed(part.value, False)
        elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mod) and is_text(node.left):
            if isinstance(node.right, ast.Tuple):
                node.right.elts = [self.printed(item, False) for item in node.right.elts]
            else:
                node.right = self.printed(node.right, False)
        elif (
            isinstance(node, ast.Call) and name_of(node.func) == "format" and is_text(getattr(node.func, "value", node))
        ):
            node.args = [self.printed(item, False) for item in node.args]
        elif isinstance(node, ast.Call) and name_of(node.func) in ("join", "map") and node.args:
            node.args[-1] = self.printed(node.args[-1], False)
        else:
            slot = self.site()
            return hook("item", slot, is_plain, self.value(node, slot))
        return node

    def targets(self, target: ast.expr, slot: int) -> List[Tuple[Path, int]]:
        if isinstance(target, (ast.Tuple, ast.List)):
            return [found for part in target.elts for found in self.targets(part, slot)]
        path = self.path(target) if self.is_path(target) else None
        return [(path, slot)] if path else []

    def assignment(self, targets: List[ast.expr], value: ast.expr) -> Tuple[ast.expr, List[Tuple[Path, int]]]:
        first = targets[0]
        if len(targets) == 1 and isinstance(first, ast.Tuple) and isinstance(value, ast.Tuple):
            if not any(isinstance(part, ast.Starred) for part in first.elts + value.elts):
                pairs = [self.assignment([target], part) for target, part in zip(first.elts, value.elts)]
                value.elts = [part for part, _ in pairs] + value.elts[len(pairs) :]  # noqa: E203
                return value, [found for _, written in pairs for found in written]
        slot = self.site()
        return self.value(value, slot), [found for target in targets for found in self.targets(target, slot)]

    def expression(self, node: ast.Expr) -> ast.expr:
        """Returns the hook that follows it."""
        call, slot = node.value, self.site()
        if isinstance(call, ast.Call) and name_of(call.func) in ("print", "write"):
            call.args = [self.printed(argument) for argument in call.args]
            return hook("printed", all(isinstance(option.value, ast.Constant) for option in call.keywords))
        if isinstance(call, ast.Call) and name_of(call.func) == "append" and len(call.args) == 1:
            is_input, call.args = only_reads(call.args[0]), [self.value(call.args[0], slot)]
            return hook("appended", slot, is_input)
        node.value = self.value(call, slot)
        return hook("wrote", self.site([]), False, False)

    def after(self, node: ast.stmt) -> Optional[ast.expr]:
        """Rewrites a statement's own expressions, and returns the hook that follows it."""
        if isinstance(node, (ast.Assign, ast.AugAssign, ast.AnnAssign)) and node.value:
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            is_update = isinstance(node, ast.AugAssign)
            is_input = only_reads(node.value) and not is_update
            node.value, written = self.assignment(targets, node.value)
            return hook("wrote", self.site(written), is_update, is_input)
        if isinstance(node, ast.Expr):
            return self.expression(node)
        if isinstance(node, ast.Return) and node.value:
            slot = self.site()
            node.value = hook("returning", slot, self.value(node.value, slot))
        elif isinstance(node, ast.If):
            node.test = self.test(node.test)
        elif isinstance(node, ast.While):
            node.test = ast.BoolOp(ast.And(), [hook("step", node.lineno), self.test(node.test)])
        elif isinstance(node, ast.For):
            node.iter = hook("rounds", node.lineno, self.value(node.iter, self.site()))
            wrote = hook("wrote", self.site(self.targets(node.target, -1)), False, True)
            node.body.insert(0, ast.copy_location(ast.Expr(wrote), node))
        return None

    def block(self, statements: List[ast.stmt], is_class: bool = False) -> List[ast.stmt]:
        rewritten: List[ast.stmt] = []
        for node in statements:
            for holder in [node, *getattr(node, "handlers", []), *getattr(node, "cases", [])]:
                for field in ("body", "orelse", "finalbody"):
                    if isinstance(getattr(holder, field, None), list):
                        setattr(holder, field, self.block(getattr(holder, field), isinstance(node, ast.ClassDef)))
            is_silent = isinstance(node, (ast.Import, ast.ImportFrom, ast.Global, ast.Nonlocal, ast.Try))
            is_silent |= isinstance(node, (ast.FunctionDef, ast.ClassDef))
            if is_class or is_silent or (isinstance(node, ast.Expr) and is_text(node.value)):
                rewritten.append(node)
                continue
            before = None if isinstance(node, ast.While) else hook("step", node.lineno)
            after = self.after(node)
            rewritten += [ast.copy_location(ast.Expr(before), node)] if before else []
            rewritten += [node, ast.copy_location(ast.Expr(after), node)] if after else [node]
        return rewritten
