"""Propagation and search over a grid."""
