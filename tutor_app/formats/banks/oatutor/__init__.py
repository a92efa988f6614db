"""OATutor's open courses."""

from tutor_app.formats.banks.oatutor.reader import read, recognises

__all__ = ["read", "recognises"]
