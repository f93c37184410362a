"""The players' pages, and the records of their games."""
