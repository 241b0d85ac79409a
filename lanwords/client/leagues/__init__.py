"""The leagues of a data folder, as front ends use them."""
