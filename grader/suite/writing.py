"""YAML that people can read and diff."""

import msgspec
import yaml


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def analyze_scalar(self, scalar: str) -> yaml.emitter.ScalarAnalysis:
        # A block keeps trailing spaces; PyYAML merely dislikes them, and a grid must stay a grid.
        analysis: yaml.emitter.ScalarAnalysis = super().analyze_scalar(scalar)
        analysis.allow_block = True
        return analysis

    def ignore_aliases(self, data: object) -> bool:
        return True

    def resolve(self, kind: type[yaml.Node], value: str | None, implicit: object) -> str:
        # Our loader keeps scalars as typed, so `2` needs no quotes to stay text.
        return str(yaml.resolver.BaseResolver.resolve(self, kind, value, (False, False)))  # type: ignore[no-untyped-call]


def _text(dumper: _Dumper, value: object) -> yaml.Node:
    text = str(value).lower() if isinstance(value, bool) else str(value)
    style = None
    if not text.replace("\n", "").isprintable() or not text.strip():
        style = '"'
    elif "\n" in text.rstrip("\n") and not text.endswith("\n\n"):
        style = "|"
    elif "\n" in text or text != text.strip() or ": " in text or text == "<<":
        style = '"'
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style=style)


def _list(dumper: _Dumper, items: list[object]) -> yaml.Node:
    inline = all(isinstance(item, str) and "\n" not in item for item in items)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=inline)


for _scalar in (str, int, float, bool):
    _Dumper.add_representer(_scalar, _text)
_Dumper.add_representer(list, _list)


def to_yaml(value: object) -> str:
    plain = msgspec.to_builtins(value)
    return yaml.dump(plain, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=1 << 20)
