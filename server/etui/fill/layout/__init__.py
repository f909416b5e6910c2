"""Where the blocks and the theme go."""
