"""Finding the tables nearby: mDNS announcements, and asking each table whether it is there."""
