"""Bringing in a bank or an answer log: a plan, its preview, and one transaction."""
