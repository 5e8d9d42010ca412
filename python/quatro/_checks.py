"""Arguments that the C++ types could not hold are refused here, by name."""

import operator
import os
from typing import SupportsIndex, TypeAlias

from ._core import Error

Path: TypeAlias = str | os.PathLike[str]

MOST_INT = 2**31 - 1


def whole(name: str, value: object, least: int = 0, most: int = MOST_INT) -> int:
    if not isinstance(value, SupportsIndex):
        raise TypeError(f"{name} needs a whole number, not {value!r}")
    number = operator.index(value)
    if not least <= number <= most:
        raise Error(f"{name} is {number}, not from {least} to {most}")
    return number


def file_name(path: Path) -> str:
    name = os.fspath(path)
    if "\0" in name or name.encode(errors="replace").decode() != name:
        raise Error(f"the path {name!r} is not plain UTF-8 text")
    return name
