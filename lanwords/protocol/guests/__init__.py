"""What a gateway does for the phones that play through it, without any I/O."""
