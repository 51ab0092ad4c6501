"""Positioned records, names, diagnostics and the models that get printed."""
