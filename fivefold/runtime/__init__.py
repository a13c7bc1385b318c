"""The processes of a site: its data folder, start-up, web server and worker."""
