"""The table on the network, without any I/O: bytes and times go in, bytes and dials come out."""
