"""What etui knows of English: spellings, endings, meanings and word order."""
