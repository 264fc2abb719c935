"""`must_recurse`: a cycle of calls that the program can reach."""

from graphlib import CycleError, TopologicalSorter

from grader import syntax
from grader.judge.finding import Finding
from grader.judge.rules.calls import Function, Use, functions_of
from grader.judge.rules.source import Source, first_error
from grader.model import Verdict

Graph = dict[Function, set[Function]]

_ITSELF = ("", "self", "this", "cls", "(*this)")
_CALLED_UNSEEN = ("run", "call", "toString", "equals", "hashCode", "compareTo", "compare")


def judge_recursion(sources: list[Source], language: str, name: str) -> Finding:
    functions = [function for source in sources for function in functions_of(source)]
    sure, possible = _graphs(functions, language)
    main = next((f for f in functions if f.name == "main" and language != "python"), None)
    # With no main, an instructor's driver may call anything.
    entries = [
        f for f in functions if f is main or _runs_unasked(f) or (not main and language != "python")
    ]
    live = _reached(entries, possible)
    start = live
    if name:
        named = [function for function in functions if function.name == name]
        start = _reached([function for function in named if function in live], possible)
    if cycle := _cycle(start, sure):
        return Finding(Verdict.PASS, f"`{cycle.name}` recurses, at {cycle.place}.")
    if cycle := _cycle(start, possible):
        return _doubt(f"`{cycle.name}`, at {cycle.place}, may or may not call itself.")
    for source in sources:
        if error := first_error(source):
            return _doubt(f"No recursion was found, but {source.place(error)} could not be parsed.")
    if not name:
        unused = _cycle(set(functions), sure)
        first = main.place if main else f"{sources[0].name} line 1"
        why = (
            f"`{unused.name}`, at {unused.place}, recurses but is never called."
            if unused
            else (f"No function that is reached from {first} calls itself, even indirectly.")
        )
    elif not named:
        why = f"{sources[0].name} has no function named `{name}`, which must recurse."
    elif not start:
        why = f"`{name}`, at {named[0].place}, is never called."
    else:
        why = f"Neither `{name}`, at {named[0].place}, nor any function that it calls is recursive."
    return Finding(Verdict.RULE_BROKEN, why)


def _doubt(message: str) -> Finding:
    return Finding(Verdict.NEEDS_REVIEW, message)


def _runs_unasked(function: Function) -> bool:
    """File-level code, constructors, operators, and methods that a library calls."""
    name = function.name
    special = name.startswith(("__", "~", "operator")) or name in (function.owner, *_CALLED_UNSEEN)
    return not name or name.startswith("operator") or (bool(function.owner) and special)


def _graphs(functions: list[Function], language: str) -> tuple[Graph, Graph]:
    """The calls that are certain, and those along with the ones that merely might be."""
    by_name: dict[str, list[Function]] = {}
    for function in functions:
        by_name.setdefault(function.name, []).append(function)
    sure: Graph = {function: set() for function in functions}
    possible: Graph = {function: set() for function in functions}
    for caller in functions:
        for use in caller.uses:
            targets, certain = _resolve(use, caller, by_name.get(use.name, []), language)
            possible[caller].update(targets)
            if certain and len(targets) == 1 and not (caller.is_macro or targets[0].is_macro):
                sure[caller].add(targets[0])
    return sure, possible


def _resolve(
    use: Use, caller: Function, named: list[Function], language: str
) -> tuple[list[Function], bool]:
    if (
        not use.receiver
        and use.name in caller.variables
        and not any(f.outer is caller for f in named)
    ):
        # A C++ lambda recurses by being handed itself: self(self, n - 1).
        arguments = syntax.field(use.node, "arguments").strip("()").split(",")
        handed_itself = use.arguments is not None and arguments[0].strip() == use.name
        if handed_itself or language != "java":
            return [caller] * handed_itself, True
    if use.receiver == "std" or not named:
        return [], True
    if use.receiver.startswith("super"):
        return [function for function in named if function is not caller], True
    if use.arguments is None:
        is_reference = (
            language != "java" or (use.node.parent or use.node).type == "method_reference"
        )
        return named if is_reference else [], False
    if language in ("cpp", "java") and len(named) > 1:
        exact = [function for function in named if function.takes(use.arguments)[1]]
        named = exact or [function for function in named if function.takes(use.arguments)[0]]
    elif (
        language in ("cpp", "java")
        and not named[0].is_macro
        and not named[0].takes(use.arguments)[0]
    ):
        return [], True
    if use.receiver not in _ITSELF:
        static = [function for function in named if function.owner == use.receiver]
        if static or language == "python":
            module = [f for f in named if f.source.name.endswith(f"{use.receiver}.py")]
            return static or module or [f for f in named if f.owner or f is not caller], bool(
                static or module
            )
        qualified = "::" in syntax.field(use.node, "function")
        return [
            function for function in named if function.owner or qualified or language == "java"
        ], qualified
    if language == "python" and not use.receiver:
        named = [function for function in named if not function.owner]
    scope: Function | None = caller
    while scope:
        if nearest := [f for f in named if f.outer is scope and f.owner in ("", caller.owner)]:
            return nearest, True
        scope = scope.outer
    return named, True


def _reached(start: list[Function], graph: Graph) -> set[Function]:
    seen, pending = set(start), list(start)
    while pending:
        new = graph[pending.pop()] - seen
        seen |= new
        pending += new
    return seen


def _cycle(among: set[Function], graph: Graph) -> Function | None:
    # Lists in source order, so that the same source always names the same function.
    order = {function: number for number, function in enumerate(graph) if function in among}
    edges = {
        f: sorted(graph[f] & among, key=order.__getitem__)
        for f in order
        if not f.is_macro or graph[f] != {f}
    }
    try:
        TopologicalSorter(edges).prepare()
    except CycleError as error:
        first: Function = min(error.args[1], key=lambda f: (f.is_macro, order[f]))
        return first
    return None
