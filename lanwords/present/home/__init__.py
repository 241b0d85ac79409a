"""What the home screen says and offers. It is painted before the network and the games are imported."""
