"""Text and JSON to a `Game` and back. Only this folder knows Lark."""
