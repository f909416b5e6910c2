"""The editor's features: a document and a place in, plain values out. It knows no protocol."""
