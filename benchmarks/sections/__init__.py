"""One module per section. Each has a docstring and `run(bench)`, which yields its figures."""
