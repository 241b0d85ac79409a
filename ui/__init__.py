"""The window: Qt Widgets over `lanwords.client`."""
