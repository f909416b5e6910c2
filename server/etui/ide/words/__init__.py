"""Features for a word, a phrase or a pattern."""
