"""Whole jobs, from checked content to finished files. Every front end calls these."""
