"""Faces, fit, cache, sheets, tokens and exports."""
