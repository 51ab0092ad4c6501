"""Typing records by their JSON Schema, and explaining where they break it."""
