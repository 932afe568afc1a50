"""The text and JSON that several commands share."""
