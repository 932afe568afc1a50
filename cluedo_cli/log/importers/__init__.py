"""Formats that are not the log language, made into its statements."""
