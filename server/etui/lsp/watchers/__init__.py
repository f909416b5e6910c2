"""What the server keeps in step in the background: settings, word lists and earlier clues."""
