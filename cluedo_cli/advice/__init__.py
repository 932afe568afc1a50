"""What to do: ranking suggestions, moving, showing and accusing."""
