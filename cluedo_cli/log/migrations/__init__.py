"""What earlier releases saved, made into what this one reads."""
