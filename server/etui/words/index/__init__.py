"""A dictionary in memory: shelves of keys, and sets of them as bits."""
