"""Changes to a puzzle's text."""
