"""Private: a request and the table in, changes and a reply out."""
