"""The commands, with their text and JSON. They leave all reasoning to the assistant."""
