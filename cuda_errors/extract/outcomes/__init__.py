"""How a thread ended, and which post gets the credit."""
