"""Spreading searches over processes."""
