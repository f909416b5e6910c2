"""What the notes may hold: words, patterns, anagrams in the making and theme candidates."""
