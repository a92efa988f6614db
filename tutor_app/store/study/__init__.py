"""What study keeps beside the log."""
