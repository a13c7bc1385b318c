"""The student's pages and API, other than labs and reviews."""
