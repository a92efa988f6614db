"""Tests and exit tickets: their papers, their marking and their results."""
