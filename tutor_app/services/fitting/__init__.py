"""Refits: finding a bank's skills, and fitting its model."""
