"""A JSON Schema for editors, from the classes that load suites."""

import json
from typing import Any

import msgspec

from grader.suite import spec


def json_schema() -> str:
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return json.dumps(schema | _as_editors_read(msgspec.json.schema(spec.Suite)), indent=1) + "\n"


def _as_editors_read(node: Any) -> Any:
    """To us `send: 2` is text, but an editor's YAML parser has made it a number."""
    if isinstance(node, list):
        return [_as_editors_read(item) for item in node]
    if not isinstance(node, dict):
        return node
    changed = {key: _as_editors_read(value) for key, value in node.items()}
    if node.get("type") == "string":
        changed["type"] = ["string", "number", "boolean"]
    if "true" in node.get("enum", ()):
        changed["enum"] = [*node["enum"], True, False]
    return changed
