"""`no_globals`."""

from collections.abc import Iterator

from tree_sitter import Node

from grader import syntax
from grader.judge.rules.source import Sighting, Source, is_certain

_SCOPES = ("function_definition", "lambda_expression", "compound_statement", "parameter_list")
_LIBRARY_TYPES = {"string", "size_t", "FILE", "ostream", "istream"}


def global_variables(sources: list[Source], language: str) -> Iterator[Sighting]:
    for source in sources:
        found = {"python": _python, "java": _java}.get(language, _c)(source, sources)
        for name, node, certain in found:
            certain = certain and is_certain(source, node)
            yield Sighting(f"the global variable `{name}`", source.place(node), certain)


Found = Iterator[tuple[str, Node, bool]]


def _python(source: Source, sources: list[Source]) -> Found:
    for node in syntax.find(source.root, "global_statement"):
        yield syntax.text(node.named_children[0]), node, True


def _java(source: Source, sources: list[Source]) -> Found:
    for node in syntax.find(source.root, "field_declaration"):
        words = {word.type for word in node.children[0].children}
        if "static" in words and "final" not in words:
            yield syntax.declared_name(node), node, True


def _c(source: Source, sources: list[Source]) -> Found:
    stack = [source.root]
    while stack:
        node = stack.pop()
        words = {
            syntax.text(c)
            for c in node.children
            if c.type in ("storage_class_specifier", "type_qualifier")
        }
        if node.type == "declaration" or (
            node.type == "field_declaration" and {"static", "inline"} <= words
        ):
            for declarator in node.children_by_field_name("declarator"):
                only_announced = "extern" in words and declarator.type != "init_declarator"
                if (
                    not only_announced
                    and (certain := _is_variable(node, declarator, words, sources)) is not None
                ):
                    yield _innermost(declarator)[0], declarator, certain
        if node.type not in _SCOPES:
            stack += reversed(syntax.live_children(node))


def _innermost(declarator: Node) -> tuple[str, list[Node]]:
    """The name, and what is applied to it, nearest first. Arrays change nothing here."""
    layers = []
    node = declarator
    while node.type.endswith("declarator") and node.named_children:
        if node.type in ("pointer_declarator", "reference_declarator", "function_declarator"):
            layers.append(node)
        node = node.child_by_field_name("declarator") or node.named_children[-1]
    return syntax.text(node), layers[::-1]


def _is_variable(
    declaration: Node, declarator: Node, words: set[str], sources: list[Source]
) -> bool | None:
    """None if it is a constant or a prototype; otherwise whether that is certain."""
    name, layers = _innermost(declarator)
    certain = True
    if layers and layers[0].type == "function_declarator":
        built = _is_constructed(name, layers[0], sources)
        if built is None or syntax.field(declaration, "type") in ("void", ""):
            return None
        certain, layers = built, layers[1:]
    if "constexpr" in words or "operator" in name or declarator.type == "operator_cast":
        return None
    layers = [layer for layer in layers if layer.type != "reference_declarator"]
    if layers:
        return (
            None if any(syntax.text(child) == "const" for child in layers[0].children) else certain
        )
    if "const" in words:
        return None
    # A typedef or macro can hide a `const`.
    kind = syntax.field(declaration, "type")
    aliases = ("type_definition", "alias_declaration", "preproc_def")
    return certain and not any(
        syntax.declared_name(alias) == kind and "const" in syntax.text(alias)
        for source in sources
        for alias in syntax.find(source.root, *aliases)
    )


def _is_constructed(name: str, function: Node, sources: list[Source]) -> bool | None:
    """`vector<int> v(N);` reads like a prototype, unless N is known to be a value."""
    parameters = (function.child_by_field_name("parameters") or function).named_children
    bare = [
        syntax.text(p) for p in parameters if [c.type for c in p.children] == ["type_identifier"]
    ]
    if not bare or len(bare) < len(parameters):
        return None

    def declared(*kinds: str) -> set[str]:
        return {syntax.declared_name(n) for s in sources for n in syntax.find(s.root, *kinds)}

    specifiers = ("struct_specifier", "class_specifier", "enum_specifier", "union_specifier")
    types = _LIBRARY_TYPES | declared("type_definition", "alias_declaration", *specifiers)
    if (
        bare[0] in types
        or bare[0].endswith("_t")
        or name.rpartition("::")[2] in declared("function_definition")
    ):
        return None
    return bare[0] in declared("init_declarator", "enumerator", "preproc_def")
