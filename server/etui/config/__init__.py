"""Settings, and the dictionary that they lead to."""
