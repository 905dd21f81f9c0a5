"""Finds the definitions in a folder of the package, so that adding one takes only the file that holds it."""

from importlib import import_module
from pkgutil import walk_packages
from typing import TypeVar

T = TypeVar("T")


def definitions_in(package: str, kind: type[T]) -> list[T]:
    """Each object of a kind at the top level of any module in a package, once."""
    found: dict[int, T] = {}
    for module in walk_packages(import_module(package).__path__, f"{package}."):
        found |= {id(it): it for it in vars(import_module(module.name)).values() if isinstance(it, kind)}
    return list(found.values())
