"""The three searches: patterns, subwords and anagrams."""
