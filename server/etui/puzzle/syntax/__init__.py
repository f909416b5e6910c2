"""From text to a puzzle, with the place of everything in it."""
