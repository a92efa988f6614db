"""Question banks: one module or folder for each format, and what they share."""
