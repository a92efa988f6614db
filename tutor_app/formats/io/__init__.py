"""Reaching, checking and saving files."""
