"""A grid as a value. It knows no text and no words."""
