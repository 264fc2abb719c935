"""The languages that work without a word in the suite."""

import shlex

from grader.model import Language


def command(line: str) -> tuple[str, ...]:
    return tuple(shlex.split(line))


# One processor, one collector: the JVM's thread count and start-up then vary with no machine.
_JVM = ("-XX:+UseSerialGC", "-XX:ActiveProcessorCount=1", "-XX:-UsePerfData")
_JAVAC_JVM = " ".join(f"-J{option}" for option in (*_JVM, "-XX:TieredStopAtLevel=1", "-Xmx1g"))

BUILT_IN = (
    Language(
        name="c",
        extensions=(".c",),
        build=(command("gcc -g1 $sources -o $program $flags -lm"),),
        run=command("$program"),
    ),
    Language(
        name="cpp",
        extensions=(".cpp", ".cc", ".cxx", ".c++"),
        build=(command("g++ -g1 $sources -o $program $flags"),),
        run=command("$program"),
    ),
    Language(
        name="python",
        extensions=(".py",),
        build=(command("$python -I -S -m py_compile $source"),),
        run=command("$python $flags $folder/$source"),
        crash=r"Traceback \(most recent call last\):\n(?:[ \t].*\n)*(?P<error>.*)",
    ),
    Language(
        name="java",
        extensions=(".java",),
        build=(command(f"javac {_JAVAC_JVM} -encoding UTF-8 -proc:none $flags -d . $sources"),),
        run=(
            "java",
            *_JVM,
            *command("-XX:MaxRAM=$memory -XX:MaxRAMPercentage=70 -cp $folder $class"),
        ),
        crash=r'(?:Exception in thread "main" |^Error: (?=Main method|Could not find or load))(.*)',
    ),
)

VARIABLES = ("source", "sources", "program", "folder", "flags", "class", "python", "memory")

KNOWN_GOOD = {
    "c": b'#include <stdio.h>\nint main(void) { return puts("") < 0; }\n',
    "cpp": b'#include <cstdio>\nint main() { return std::puts("") < 0; }\n',
    "python": b"print()\n",
    "java": b"public class Main { public static void main(String[] args) {} }\n",
}
"""If one of these does not build, the fault is the machine's."""
