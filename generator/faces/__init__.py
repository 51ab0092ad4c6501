"""Cards and documents, from view models through Jinja and WeasyPrint to PDF pages."""
