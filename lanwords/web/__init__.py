"""What browsers get from this app: the page for phones, the downloads, and their server."""
