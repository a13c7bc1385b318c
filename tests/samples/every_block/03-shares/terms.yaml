Share: A part divided by its whole.
