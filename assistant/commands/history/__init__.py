"""Requests about earlier turns."""
