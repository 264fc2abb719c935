"""The student's own source files of one program, parsed."""

from pathlib import PurePosixPath
from typing import NamedTuple

from tree_sitter import Node

from grader import syntax
from grader.model import Files, Program


class Source(NamedTuple):
    name: str
    root: Node

    def place(self, node: Node) -> str:
        return f"{self.name} line {node.start_point[0] + 1}"


class Sighting(NamedTuple):
    """Something that a rule forbids."""

    what: str
    place: str
    certain: bool


def parse_program(files: Files, program: Program, overlay: Files) -> list[Source]:
    """The source first, then its helpers and all that they include or import."""
    language = program.language
    replaced = {PurePosixPath(name).name.casefold() for name in overlay}
    own = [name for name in sorted(files) if PurePosixPath(name).name.casefold() not in replaced]
    names = [program.source, *(name for name in program.helpers if name in own)]
    if language.name != "python" and not any("$sources" in step for step in language.build):
        # With make, any source that is not a program of its own may be part of this one.
        names += [
            name
            for name in own
            if name not in names
            and name.lower().endswith(language.extensions)
            and not syntax.has_main(files[name], language.name)
        ]
    sources = []
    for name in names:
        source = Source(name, syntax.parse(files[name], language.name))
        sources.append(source)
        for target, _ in imports(source, language.name):
            names += [n for n in _files_for(target, name, own, language.name) if n not in names]
    return sources


def _files_for(target: str, user: str, names: list[str], language: str) -> list[str]:
    if language == "java":
        return []
    path = (
        target.strip(".").replace(".", "/") if language == "python" else target.rpartition("../")[2]
    )
    endings = (
        (f"/{path}.py", f"/{path}/__init__.py")
        if language == "python"
        else (f"/{path.removeprefix('./')}",)
    )
    found = [name for name in names if f"/{name}".endswith(endings)]
    beside = [name for name in found if PurePosixPath(user).parent in PurePosixPath(name).parents]
    return sorted(beside or found, key=len)[:1]


def imports(source: Source, language: str) -> list[tuple[str, Node]]:
    """Headers as written; modules and classes by their dotted names."""
    found = []
    kinds = ("preproc_include", "import_declaration", "import_statement", "import_from_statement")
    for node in syntax.find(source.root, *kinds):
        if language == "java":
            words = [syntax.text(child) for child in node.named_children if not child.is_extra]
            found.append((".".join(words), node))
        elif language == "python":
            module = syntax.field(node, "module_name")
            found += [(module, node)] * bool(module)
            for name in node.children_by_field_name("name"):
                dotted = syntax.field(name, "name") or syntax.text(name)
                found.append((f"{module}.{dotted}" if module else dotted, node))
        else:
            found.append((syntax.field(node, "path").strip('"<>'), node))
    return found


def is_certain(source: Source, node: Node) -> bool:
    """False after a parse error, and under a preprocessor condition that may not hold."""
    error = first_error(source)
    if error and error.start_byte < node.end_byte:
        return False
    parent = node.parent
    while parent:
        guard = parent.type == "preproc_ifdef" and parent.children[0].type == "#ifndef"
        if parent.type in _CONDITIONS and not guard:
            return False
        parent = parent.parent
    return True


_CONDITIONS = ("preproc_if", "preproc_ifdef", "preproc_elif", "preproc_elifdef", "preproc_else")


def first_error(source: Source) -> Node | None:
    node = source.root
    if not node.has_error:
        return None
    while not node.is_error and (inner := next((c for c in node.children if c.has_error), None)):
        node = inner
    return node
