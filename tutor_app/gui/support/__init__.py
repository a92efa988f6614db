"""What every screen relies on: looks, language, dialogs and background work."""
