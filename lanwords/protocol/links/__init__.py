"""The connections of one member: dialling, proof of identity, and rate limits."""
