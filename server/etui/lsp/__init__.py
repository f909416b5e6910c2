"""The language server. Its modules translate between LSP and the core, and do no word work."""
