"""Searches for themes and for cryptic wordplay."""
