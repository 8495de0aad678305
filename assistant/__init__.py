"""Tableside. The public surface is listed in docs/library.md; everything else is private."""
