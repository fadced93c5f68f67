"""The plain thread format, for chats and ticket systems. docs/inputs.md describes it."""
