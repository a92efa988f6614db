"""Tutor's own bank format: TOML, alone or zipped with its images. See docs/bank-format.md."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tutor_app.formats.banks.native.from_toml import problem_from_toml
    from tutor_app.formats.banks.native.heading import read_heading
    from tutor_app.formats.banks.native.to_toml import problem_to_toml
    from tutor_app.formats.banks.native.write import write_bank

__all__ = ["problem_from_toml", "problem_to_toml", "read_heading", "write_bank"]

_MODULES = dict(zip(__all__, ("from_toml", "to_toml", "heading", "write"), strict=True))


def __getattr__(name: str) -> Any:
    """Loaded on demand: the welcome screen waits for `read_heading`, which needs no marking."""
    if name not in _MODULES:
        raise AttributeError(name)
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
