"""Raft in memory: the log, elections and replication, and the branches into which a table can split.

The table's *host* is Raft's leader.
"""
