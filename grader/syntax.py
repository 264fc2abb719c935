"""Source code as trees, so that comments and strings are never taken for code."""

import importlib
from collections.abc import Iterator
from functools import cache, lru_cache

from tree_sitter import Language, Node, Parser

GRAMMARS = ("c", "cpp", "java", "python")


@cache
def _parser(language: str) -> Parser:
    return Parser(Language(importlib.import_module(f"tree_sitter_{language}").language()))


@lru_cache(maxsize=8)
def parse(source: bytes, language: str) -> Node:
    return _parser(language).parse(source).root_node


def text(node: Node | None) -> str:
    return (node.text or b"").decode(errors="replace") if node else ""


def field(node: Node, name: str) -> str:
    return text(node.child_by_field_name(name))


def live_children(node: Node) -> list[Node]:
    """The children, less those that `#if 0` hides."""
    if node.type == "preproc_if" and field(node, "condition") == "0":
        alternative = node.child_by_field_name("alternative")
        return [alternative] if alternative else []
    return node.children


def find(root: Node, *types: str) -> Iterator[Node]:
    """Every node of these types, in source order."""
    stack = [root]
    while stack:
        node = stack.pop()
        if node.type in types:
            yield node
        stack.extend(reversed(live_children(node)))


def declared_name(definition: Node) -> str:
    """The bare name that a function or variable definition declares."""
    node = definition
    while inner := node.child_by_field_name("declarator") or node.child_by_field_name("name"):
        node = inner
        while node.type in ("reference_declarator", "parenthesized_declarator"):
            node = node.named_children[-1]
    return text(node)


def has_main(source: bytes, language: str) -> bool:
    if language == "python" or language not in GRAMMARS or b"main" not in source:
        return False
    definitions = find(parse(source, language), "function_definition", "method_declaration")
    return any(declared_name(definition) == "main" for definition in definitions)


def includes(source: bytes) -> list[str]:
    """The files that a C or C++ source includes, as written."""
    directives = find(parse(source, "cpp"), "preproc_include")
    return [field(directive, "path").strip('"<>') for directive in directives]


def java_public_class(source: bytes) -> str | None:
    for node in parse(source, "java").named_children:
        modifiers = next((child for child in node.children if child.type == "modifiers"), None)
        if modifiers and any(word.type == "public" for word in modifiers.children):
            return field(node, "name")
    return None


def java_main_class(source: bytes) -> str | None:
    """The full name of the class to start."""
    top = parse(source, "java").named_children
    package = [text(n.named_children[-1]) for n in top if n.type == "package_declaration"]
    startable = [
        field(node, "name")
        for node in top
        if any(field(m, "name") == "main" for m in find(node, "method_declaration"))
    ]
    if not startable:
        return None
    public = java_public_class(source)
    return ".".join([*package, public if public in startable else startable[0]])
