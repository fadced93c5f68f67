"""The evidence for other people and programs: web pages, a JSON API and an MCP server, and people's corrections."""
