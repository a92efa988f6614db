"""The file itself: connections, faults, backups and restoring."""
