"""Last stage: a reply, spoken."""
