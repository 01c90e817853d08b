"""Reads the YAML files in which rules and wording are kept."""

from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import TypeAdapter

_Kind = TypeVar("_Kind")


def read_data(path: Path, kind: type[_Kind]) -> _Kind:
    """Every value is first read as text, or a bare "yes", "no" or "on" would turn into a boolean."""
    return TypeAdapter(kind).validate_python(yaml.load(path.read_bytes(), yaml.BaseLoader))
