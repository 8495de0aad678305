"""The journal and the story: keeping, recalling, importing and exporting it."""
