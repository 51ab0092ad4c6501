"""Customised Stars and Co-Stars: each change applied, priced and held to its limit."""
