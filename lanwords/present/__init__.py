"""What each screen says and offers, as frozen records. Free of Qt and of any one language."""
