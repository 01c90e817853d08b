"""Checks the schema that an Avro file brings with it, before any data is decoded by it."""

from typing import Any

_DEEPEST = 32
_ONE_BYTE_OR_MORE = ("boolean", "int", "long", "float", "double", "bytes", "string")


def check_bounded(schema: Any) -> None:
    """Raises `ValueError` unless every value takes up bytes and nests only so deep.

    Otherwise a few bytes could declare endless empty values, or overflow the decoder's stack.
    """
    _depth(schema, dict.fromkeys(_ONE_BYTE_OR_MORE, 0), _DEEPEST)


def _depth(schema: Any, defined: dict[str, int], room: int) -> int:
    if room < 0:
        raise ValueError("its schema nests too deeply")
    if isinstance(schema, str):
        depth = defined.get(_short(schema))
        if depth is None or depth > room:
            raise ValueError("its schema is empty, recursive or too deep")
        return depth
    if isinstance(schema, list):  # a union, whose index takes a byte
        return 1 + max((_depth(part, defined, room - 1) for part in schema if part != "null"), default=0)
    kind = schema["type"]
    if kind in ("record", "error"):
        defined.pop(_short(schema["name"]), None)  # or it could pass for a namesake in another namespace
        parts = [field["type"] for field in schema["fields"]] or ["null"]
    elif kind in ("array", "map"):
        parts = [schema["items" if kind == "array" else "values"]]
    elif kind in ("enum", "fixed"):
        parts = ["bytes" if kind == "enum" or schema["size"] > 0 else "null"]
    else:
        parts = [kind]
    depth = 1 + max(_depth(part, defined, room - 1) for part in parts)
    if kind in ("record", "error", "enum", "fixed"):
        defined[_short(schema["name"])] = depth
    return depth


def _short(name: str) -> str:
    return name.rpartition(".")[2]
