"""What browsers get from this app: the page of downloads, its files, and its server."""
