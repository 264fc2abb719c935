"""The functions that a program defines, and the names that each one calls or mentions."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from tree_sitter import Node

from grader import syntax
from grader.judge.rules.source import Source

_DEFINITIONS = ("function_definition", "method_declaration", "constructor_declaration")
_MACROS = ("preproc_def", "preproc_function_def")
_LAMBDAS = ("lambda", "lambda_expression")
_CLASSES = ("class_definition", "class_declaration", "class_specifier", "struct_specifier")
_CALLS = ("call", "call_expression", "method_invocation")
_CREATIONS = ("object_creation_expression", "new_expression")
_BINDINGS = ("assignment", "assignment_expression", "init_declarator", "variable_declarator")
_PARAMETER_LISTS = ("parameters", "lambda_parameters", "parameter_list", "formal_parameters")


class Use(NamedTuple):
    name: str
    receiver: str
    """What stands before the last `.`, `->` or `::`."""
    arguments: int | None
    """None if the name is mentioned and not called."""
    node: Node


@dataclass(eq=False)
class Function:
    name: str
    source: Source
    node: Node
    owner: str = ""
    """The class, if it is a method."""
    outer: "Function | None" = None
    uses: list[Use] = field(default_factory=list)
    variables: set[str] = field(default_factory=set)

    @property
    def place(self) -> str:
        return self.source.place(self.node)

    @property
    def is_macro(self) -> bool:
        return self.node.type in _MACROS

    def takes(self, arguments: int) -> tuple[bool, bool]:
        """Whether it could take that many arguments, and whether it takes just that many."""
        lists = syntax.find(self.node, *_PARAMETER_LISTS)
        written = next(lists, None)
        names = [c for c in written.named_children if not c.is_extra] if written else []
        number = 0 if [syntax.text(name) for name in names] == ["void"] else len(names)
        # A default value may stand in a prototype, out of sight.
        return arguments <= number or "..." in syntax.text(written), arguments == number


def functions_of(source: Source) -> list[Function]:
    """The first is the file itself, with no name: the code outside any function."""
    functions = [Function("", source, source.root)]
    stack = [(source.root, functions[0], "")]
    called: set[int] = set()
    while stack:
        node, inside, owner = stack.pop()
        kind = node.type
        if kind in _CLASSES:
            owner = syntax.field(node, "name")
        elif name := _defined_name(node):
            declarator = syntax.field(node, "declarator").partition("(")[0]
            qualifier = re.findall(r"(\w+)(?:<.*>)?\s*::", declarator)
            inside = Function(name, source, node, owner or "".join(qualifier[-1:]), inside)
            functions.append(inside)
            owner = ""
            if kind in _MACROS:
                words = re.findall(r"[A-Za-z_]\w*", syntax.field(node, "value"))
                inside.uses += [Use(word, "", None, node) for word in words]
                continue
        elif kind in _CALLS or kind in _CREATIONS:
            name_node, use = _call(node)
            called.add(name_node.id)
            inside.uses.append(use)
        elif kind in ("identifier", "field_identifier") and node.id not in called:
            _note_mention(node, inside)
        stack += [(child, inside, owner) for child in reversed(syntax.live_children(node))]
    return functions


def _defined_name(node: Node) -> str:
    if node.type in _DEFINITIONS or node.type in _MACROS:
        return syntax.declared_name(node)
    if node.type in _LAMBDAS and node.parent and node.parent.type in _BINDINGS:
        return syntax.field(node.parent, "left") or syntax.declared_name(node.parent)
    return ""


def _call(node: Node) -> tuple[Node, Use]:
    target = next(filter(None, map(node.child_by_field_name, ("function", "name", "type"))), node)
    start = node if node.type == "method_invocation" else target
    while inner := next(
        filter(None, map(target.child_by_field_name, ("attribute", "field", "name"))), None
    ):
        target = inner
    receiver = (start.text or b"")[: target.start_byte - start.start_byte].decode(errors="replace")
    written = node.child_by_field_name("arguments")
    arguments = sum(not child.is_extra for child in written.named_children) if written else 0
    return target, Use(syntax.text(target), receiver.rstrip(".->: \n\t"), arguments, node)


def _note_mention(node: Node, inside: Function) -> None:
    parent = node.parent
    if parent is None:
        return
    name = syntax.text(node)
    if any(node == parent.child_by_field_name(role) for role in ("declarator", "name")):
        if parent.type == "qualified_identifier" and not _is_declarator(parent):
            inside.uses.append(Use(name, syntax.field(parent, "scope"), None, node))
        elif parent.type not in (*_DEFINITIONS, "function_declarator", "qualified_identifier"):
            inside.variables.add(name)
    elif parent.type in (
        *_PARAMETER_LISTS,
        "typed_parameter",
        "pattern_list",
        "reference_declarator",
    ) or (
        parent.type != "binary_operator"
        and parent.type != "binary_expression"
        and node == parent.child_by_field_name("left")
    ):
        inside.variables.add(name)
    else:
        member = node in (
            parent.child_by_field_name("attribute"),
            parent.child_by_field_name("field"),
        )
        receiver = syntax.text(parent.children[0]) if member else ""
        inside.uses.append(Use(name, receiver, None, node))


def _is_declarator(node: Node) -> bool:
    return bool(node.parent and node.parent.type.endswith(("declarator", "declaration")))
