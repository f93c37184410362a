"""Sessions: each owns a match on the table, and publishes a `TableState`. None builds a widget."""
