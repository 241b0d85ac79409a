"""The real network: zeroconf, TCP, and the thread that drives a table session."""
