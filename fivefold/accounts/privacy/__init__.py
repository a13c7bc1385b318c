"""What the site holds about a user: its download and its deletion."""
