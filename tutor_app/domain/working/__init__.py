"""Typed working: whether each line follows from the last, and if not, which slip was made."""
