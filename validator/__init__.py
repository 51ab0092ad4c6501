"""Load, check against the schema, resolve references, apply the rules, report."""
