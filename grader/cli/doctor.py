"""doctor: what this machine can do, and how to get the rest."""

import click

from grader.cli.console import Status, say
from grader.errors import MachineError

_CURES = {
    "bubblewrap": "Install it (apt install bubblewrap). It also needs user namespaces, which "
    "Docker and Ubuntu 24.04 restrict; Landlock serves there.",
    "landlock": "It needs Linux 5.13 or newer with Landlock enabled.",
}


@click.command()
def doctor() -> Status:
    """Show what this machine can do, and how to get the rest."""
    from grader.languages import BUILT_IN
    from grader.run import processes, sandboxes, tools

    say("Sandboxes")
    working = []
    for name in sandboxes.BEST_FIRST:
        reason = sandboxes.why_unavailable(name)
        _row(name, reason is None, f"{reason}. {_CURES[name]}" if reason else "")
        if reason is None:
            working.append(name)
            for gap in sandboxes.gaps(name):
                _row("", None, gap)
    if working:
        say(f"  Programs will run under {working[0]}.")
    else:
        say("  `check` will run with limits only; `grade` will need --sandbox none.")
    say("Languages")
    for language in BUILT_IN:
        try:
            _row(language.name, True, ", ".join(tools.tools_of(language).values()) or tools.PYTHON)
        except MachineError as error:
            _row(language.name, False, str(error))
    say("Other")
    how = "read from /proc" if processes.HAS_PROC else "No /proc, so it is guessed, more slowly."
    _row("input waits", processes.HAS_PROC, how)
    return Status.OK


def _row(name: str, works: bool | None, remark: str) -> None:
    from grader.report.evidence import paragraph

    head = f"  {name:12} {'' if works is None else 'yes' if works else 'no':4}"
    lines = paragraph(remark, 80, " " * len(head)) or [""]
    say("\n".join([(head + lines[0].lstrip()).rstrip(), *lines[1:]]))
