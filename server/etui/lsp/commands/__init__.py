"""The commands: each asks, calls what lies below, and applies or shows the result."""
