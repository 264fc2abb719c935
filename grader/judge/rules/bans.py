"""`banned_calls` and `banned_includes`."""

from collections.abc import Iterator

from grader import syntax
from grader.judge.rules.calls import functions_of
from grader.judge.rules.source import Sighting, Source, imports, is_certain


def banned_calls(
    sources: list[Source], language: str, names: tuple[str, ...]
) -> Iterator[Sighting]:
    functions = [function for source in sources for function in functions_of(source)]
    own = {function.name for function in functions if not function.is_macro}
    for banned in names:
        scope, _, name = banned.replace("::", ".").rpartition(".")
        for function in functions:
            source = function.source
            for use in function.uses:
                if use.name != name or (not use.receiver and name in function.variables):
                    continue
                receiver = use.receiver.replace("::", ".")
                if scope and receiver and not f".{receiver}".endswith(f".{scope}"):
                    continue
                is_library = bool(receiver) and receiver.rpartition(".")[2] in (
                    "std",
                    scope.rpartition(".")[2],
                )
                if name in own and receiver in ("", "self", "this"):
                    continue
                certain = use.arguments is not None and (is_library or name not in own)
                yield Sighting(
                    f"`{banned}`", source.place(use.node), certain and is_certain(source, use.node)
                )
        for source in sources if language == "python" else ():
            for alias in syntax.find(source.root, "aliased_import"):
                if syntax.field(alias, "name") == name:
                    yield Sighting(f"`{banned}`", source.place(alias), True)


def banned_includes(
    sources: list[Source], language: str, names: tuple[str, ...]
) -> Iterator[Sighting]:
    for source in sources:
        for banned in (name.strip('<>"') for name in names):
            what = f"`{banned}`"
            for target, node in imports(source, language):
                inside = language in ("python", "java") and target.startswith(f"{banned}.")
                if target == banned or inside:
                    yield Sighting(what, source.place(node), is_certain(source, node))
                elif target == "bits/stdc++.h":
                    yield Sighting(f"{what}, through `{target}`,", source.place(node), False)
            if language == "java":
                # A class needs no import of its own: a `*`, or its full name, will do.
                package, _, short = banned.rpartition(".")
                starred = any(target == f"{package}.*" for target, _ in imports(source, language))
                kinds = ("type_identifier", "identifier", "scoped_type_identifier", "field_access")
                for node in syntax.find(source.root, *kinds):
                    if syntax.text(node) in (banned, short if starred else banned):
                        yield Sighting(what, source.place(node), is_certain(source, node))
