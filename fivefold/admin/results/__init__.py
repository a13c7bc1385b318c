"""The pages for submissions, their results and regrades."""
