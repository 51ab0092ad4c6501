"""The formats in which diagnostics are shown. They only format."""
