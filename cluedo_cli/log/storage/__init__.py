"""Bytes, files and JSON exports."""
