"""Drafts of days, their history and copies, the rules that they must meet, and publishing."""
