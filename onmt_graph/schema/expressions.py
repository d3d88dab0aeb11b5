"""The expressions in `when` and `formula`, evaluated with simpleeval."""

import ast
import operator
import threading
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from decimal import ROUND_DOWN, ROUND_HALF_UP, Context, Decimal, DecimalException, localcontext
from typing import Any, NamedTuple

import regex
import simpleeval

from onmt_graph.errors import InputError, suggestion
from onmt_graph.values.names import FALSE, TRUE

# All numbers are bounded Decimals, so `9 ** 9 ** 9` and `"x" * 10 ** 9` cannot exhaust memory.
_ARITHMETIC = Context(prec=28, rounding=ROUND_HALF_UP, Emax=99, Emin=-99)
_AWKWARD_NAME = '; for a header with spaces or symbols, write row["Price (£)"]'
_LONGEST = 2000  # characters
_NUMERAL = regex.compile(r"-?[0-9]+(?:\.[0-9]+)?")
_CONSTANTS = {"true": True, "false": False, "True": True, "False": False}
_PARTS_OF_DATES = ("year", "month", "day", "hour", "minute", "days")
_METHODS = ("lower", "upper", "title", "strip", "startswith", "endswith", "split")


def _of_items(function: Callable[[list[Any]], Any]) -> Callable[..., Any]:
    """Lets the function take either one list or several arguments."""
    return lambda *given: function(given[0] if isinstance(given[0], list) else list(given))


_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "abs": abs,
    "int": lambda number: number.to_integral_value(ROUND_DOWN),
    "round": lambda number, digits=0: number.quantize(Decimal(10) ** -digits),
    "min": _of_items(min),
    "max": _of_items(max),
    "sum": _of_items(sum),
    "mean": _of_items(lambda items: sum(items) / len(items)),
    "len": lambda items: Decimal(len(items) if isinstance(items, list) else 1),
}


class Missing(Exception):
    """Raised when an expression needs a value that the row lacks."""


class Reference(NamedTuple):
    """The path to a column, such as `a.b[0]`.

    A step is a key (str), a list index (int), or a quoted subscript (1-tuple). A quoted subscript
    is a key, or it picks the item of a list that has that value.
    """

    steps: tuple[str | int | tuple[str], ...]

    @property
    def name(self) -> str:
        """The column's dotted name. A final quoted step counts as a key, as in `rain["3h"]`."""
        *steps, last = self.steps
        steps.append(last[0] if isinstance(last, tuple) else last)
        return ".".join(step for step in steps if isinstance(step, str))


class Expression:
    def __init__(self, source: str, place: str = "") -> None:
        self.source, self.place = source, place
        self.references: list[Reference] = []
        if len(source) > _LONGEST:
            raise InputError(f"an expression may have {_LONGEST} characters, not {len(source)}")
        try:
            self._tree = _Compiler(self.references).visit(
                ast.parse(source.strip(), mode="eval").body
            )
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            cause = getattr(error, "msg", "it is nested too deeply")
            has_single = regex.search(r"[^=!<>]=[^=]", source)
            hint = "; write == to compare" if has_single else _AWKWARD_NAME
            raise InputError(f"{source} is no expression: {cause}{hint}") from None
        self(_nothing)  # a dry run, to report mistakes that do not depend on a row

    def __call__(self, look_up: Callable[[Reference], Any]) -> Any:
        """The result, or None if a value is missing or a divisor is zero."""
        _sandbox.evaluator.names = lambda name: look_up(self.references[name.number])
        try:
            with localcontext(_ARITHMETIC):
                return _sandbox.evaluator.eval(self.source, self._tree)
        except (Missing, ZeroDivisionError, IndexError):
            return None
        except (DecimalException, simpleeval.NumberTooHigh) as error:
            if "DivisionUndefined" in str(error):
                return None
            raise InputError(f"{self.source} has no result that a text could say") from None
        except (simpleeval.InvalidExpression, TypeError, ValueError, AttributeError) as error:
            cause = str(error).replace("decimal.Decimal", "number").replace("'str'", "'text'")
            raise InputError(f"cannot work out {self.source}: {cause}") from None


class _Compiler(ast.NodeTransformer):
    """Replaces each column by a numbered name, and rejects any syntax but calculations."""

    _ALLOWED = (ast.BoolOp, ast.BinOp, ast.UnaryOp, ast.Compare, ast.IfExp, ast.List, ast.Tuple)
    _PARTS = (ast.boolop, ast.operator, ast.unaryop, ast.cmpop, ast.Load, ast.JoinedStr)

    def __init__(self, references: list[Reference]) -> None:
        self._references = references

    def generic_visit(self, node: ast.AST) -> ast.AST:
        is_slot = isinstance(node, ast.FormattedValue) and not node.format_spec
        if not (is_slot or isinstance(node, self._ALLOWED + self._PARTS)):
            raise InputError(f"an expression cannot have {ast.unparse(node)}")
        return super().generic_visit(node)

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        value: Any = node.value
        if type(value) in (int, float):
            value = Decimal(str(value))
        elif isinstance(value, str) and regex.fullmatch(r"\d{4}-\d\d-\d\d(?:[T ][\d:]+)?", value):
            try:
                value = datetime.fromisoformat(value)
            except ValueError:
                raise InputError(f"{value} is no date") from None
        return ast.Constant(value)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        called = node.func
        if isinstance(called, ast.Attribute) and called.attr in _METHODS:
            called.value = self.visit(called.value)
        elif not isinstance(called, ast.Name) or called.id not in _FUNCTIONS:
            name = ast.unparse(called)
            hint = suggestion(name, _FUNCTIONS) or f"; there are {', '.join(_FUNCTIONS)}"
            raise InputError(f"unknown function {name}{hint}")
        return ast.Call(called, list(map(self.visit, [*node.args, *node.keywords])), [])

    def visit_Name(self, node: ast.Name | ast.Attribute | ast.Subscript) -> ast.AST:
        if isinstance(node, ast.Name) and node.id in _CONSTANTS:
            return ast.Constant(_CONSTANTS[node.id])
        if (steps := _steps(node)) is not None:
            name = ast.Name(f"column {len(self._references)}")
            name.number = len(self._references)  # type: ignore[attr-defined]
            self._references.append(Reference(steps))
            return name
        if isinstance(node, ast.Subscript) and (position := _position(node.slice)) is not None:
            return ast.Subscript(self.visit(node.value), ast.Constant(position))
        if isinstance(node, ast.Attribute) and node.attr in _PARTS_OF_DATES:
            return ast.Call(ast.Name("part"), [self.visit(node.value), ast.Constant(node.attr)], [])
        raise InputError(f"an expression cannot have {ast.unparse(node)}")

    visit_Attribute = visit_Subscript = visit_Name


def _steps(node: ast.expr) -> tuple[str | int | tuple[str], ...] | None:
    """The steps of a reference such as `a.b[0].c` or `row["a b"]`, or None for other nodes."""
    step: str | int | tuple[str] | None = None
    if isinstance(node, ast.Name | ast.Attribute):
        step = node.id if isinstance(node, ast.Name) else node.attr
        if step.startswith("__"):
            raise InputError(f"an expression cannot have {step}")
        if isinstance(node, ast.Name):
            return (step,)
    elif isinstance(node, ast.Subscript):
        step = _position(node.slice)
        if isinstance(node.slice, ast.Constant) and isinstance(node.slice.value, str):
            if isinstance(node.value, ast.Name) and node.value.id == "row":
                return (node.slice.value,)
            step = (node.slice.value,)
    before = None if step is None else _steps(node.value)  # type: ignore[attr-defined]
    return None if before is None or step is None else (*before, step)


def _position(node: ast.expr) -> int | None:
    text = ast.unparse(node)
    return int(text) if regex.fullmatch(r"-?[0-9]{1,6}", text) else None


def part_of(moment: Any, part: str) -> Decimal:
    if not isinstance(moment, datetime | timedelta):
        raise TypeError(f"only a date has a {part}")
    return Decimal(getattr(moment, part))


def is_part_of_date(steps: Sequence[object]) -> bool:
    """Whether the steps could name a part of a date, as `opened.year` does."""
    return len(steps) > 1 and steps[-1] in _PARTS_OF_DATES


def _nothing(_: Reference) -> Any:
    raise Missing


def _equals(one: Any, other: Any) -> bool:
    """A flag or a number equals the text that spells it, as in `sold == "yes"` or `code == 1`."""
    value, text = (other, one) if isinstance(one, str) else (one, other)
    if isinstance(text, str) and isinstance(value, bool):
        return text.lower() in (TRUE if value else FALSE)
    if isinstance(text, str) and isinstance(value, Decimal) and _NUMERAL.fullmatch(text):
        return value == Decimal(text)
    return one == other


def _is_in(item: Any, whole: Any) -> bool:
    if isinstance(whole, list | tuple):
        return any(_equals(item, each) for each in whole)
    return item in whole


class _Sandbox(threading.local):
    def __init__(self) -> None:
        operators = simpleeval.DEFAULT_OPERATORS | {
            # The unary + rejects a string, so that % cannot be used to format one.
            ast.Mod: lambda number, by: operator.mod(+number, by),
            ast.Eq: _equals,
            ast.NotEq: lambda one, other: not _equals(one, other),
            ast.In: _is_in,
            ast.NotIn: lambda item, whole: not _is_in(item, whole),
        }
        self.evaluator = simpleeval.EvalWithCompoundTypes(operators, _FUNCTIONS | {"part": part_of})


_sandbox = _Sandbox()
