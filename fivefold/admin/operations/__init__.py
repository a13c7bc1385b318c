"""The pages for whoever runs the site."""
