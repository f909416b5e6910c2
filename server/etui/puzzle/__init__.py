"""A `.puzzle` file: what its text says, what is wrong with it, and edits to it."""
