"""The assistant's results as text for people."""
