"""The balance report, for a terminal and as a web page."""
