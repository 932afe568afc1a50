"""`cluedo play`. A sitting answers what is typed; the screen or the line prompt shows it."""
