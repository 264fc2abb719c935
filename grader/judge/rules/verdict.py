"""One rule on one program."""

from grader import syntax
from grader.judge.finding import PASS, Finding
from grader.judge.rules import bans, recursion, variables
from grader.judge.rules.source import first_error, parse_program
from grader.model import Files, Program, Rule, Verdict
from grader.text import count, printable

_LARGEST_SOURCE = 1 << 20


def judge_rule(rule: Rule, files: Files, program: Program, overlay: Files) -> Finding:
    language = program.language.name
    if language not in syntax.GRAMMARS:
        return Finding(Verdict.NEEDS_REVIEW, f"Source rules cannot be checked in {language}.")
    if len(files[program.source]) > _LARGEST_SOURCE:
        return Finding(Verdict.NEEDS_REVIEW, f"{program.source} is too large to check.")
    sources = parse_program(files, program, overlay)
    if rule.kind == "must_recurse":
        name = rule.function.get(language, rule.function.get("*", ""))
        return recursion.judge_recursion(sources, language, name)
    if rule.kind == "no_globals":
        sightings = list(variables.global_variables(sources, language))
    elif rule.kind == "banned_calls":
        sightings = list(bans.banned_calls(sources, language, rule.names))
    else:
        sightings = list(bans.banned_includes(sources, language, rule.names))
    if certain := list(dict.fromkeys(sighting for sighting in sightings if sighting.certain)):
        more = f", and in {count(len(certain) - 1, 'more place')}" if certain[1:] else ""
        message = (
            f"The program uses {certain[0].what} at {certain[0].place}{more}; that is not allowed."
        )
        notes = tuple(printable(f"Also {one.what} at {one.place}.") for one in certain[1:6])
        return Finding(Verdict.RULE_BROKEN, message, notes=notes)
    if sightings:
        first = sightings[0]
        return Finding(Verdict.NEEDS_REVIEW, f"The program may use {first.what} at {first.place}.")
    for source in sources:
        if error := first_error(source):
            return Finding(Verdict.NEEDS_REVIEW, f"{source.place(error)} could not be parsed.")
    return PASS
