"""PDF and SVG."""
