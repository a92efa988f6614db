"""Writing and changing a bank in the app."""
