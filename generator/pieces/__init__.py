"""Tokens, measuring templates and standees, drawn with ReportLab at true size."""
