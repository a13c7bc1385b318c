"""The REST API for all that a student does in a lesson."""
