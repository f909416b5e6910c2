"""Features for the grid and its clues."""
