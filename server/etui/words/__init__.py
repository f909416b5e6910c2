"""The dictionary and its three searches: pattern, subwords, anagrams."""
