"""`cluedo play`. A `Responder` answers what is typed; the screen or the line prompt shows it."""
