"""Each handler reads its slots, calls the rules and words the result."""
