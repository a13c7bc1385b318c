"""The pages for accounts, enrolments and invitations."""
