"""Positioned cards become sheets, rule books, mats, boxes and images."""
