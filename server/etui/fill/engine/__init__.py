"""One search for a fill, in one process."""
