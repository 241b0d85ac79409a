"""Measurements that take minutes and root, and so are no part of the tests."""
