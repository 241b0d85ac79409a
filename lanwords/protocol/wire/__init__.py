"""What travels between apps: messages, their framing, and the replicated state with its deltas."""
