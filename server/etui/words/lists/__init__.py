"""Users' word lists: reading, caching, layering, fetching and rescoring."""
