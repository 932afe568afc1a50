"""What a user can ask or do: the one layer under the commands, the screen and other programs."""
