"""Every error and warning, as a `Message` with blanks. There is a list for each kind of cause."""
