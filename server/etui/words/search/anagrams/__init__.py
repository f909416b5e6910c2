"""Anagrams of a phrase: the best few, every set of words, or every order of them."""
