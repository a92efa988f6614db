"""Setting a test, and reading its result."""
