"""The roster builder in the browser."""
