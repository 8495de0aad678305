"""Kits that several games share, but not all."""
