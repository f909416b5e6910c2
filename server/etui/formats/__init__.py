"""Other programs' files. Each format's module turns bytes into a `Crossword`, or one into bytes."""
