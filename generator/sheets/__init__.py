"""Placing card faces on paper."""
