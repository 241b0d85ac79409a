"""TCP connections: addresses, adapters, and the handshake of a private table."""
