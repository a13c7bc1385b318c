"""A student's reading: their place, written answers, search and the glossary."""
