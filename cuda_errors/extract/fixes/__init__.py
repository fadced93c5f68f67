"""Which remedies a thread names, and what became of each."""
