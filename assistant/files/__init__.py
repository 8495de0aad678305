"""Private: importers and exporters."""
