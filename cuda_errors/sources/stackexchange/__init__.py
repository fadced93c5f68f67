"""Stack Exchange questions."""
