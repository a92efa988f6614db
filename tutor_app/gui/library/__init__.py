"""The Banks screen."""
