"""The compiled inner loops of discovery."""
