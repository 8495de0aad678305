"""What is on the table: characters, tags, threads, tracks and scenes."""
