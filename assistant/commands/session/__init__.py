"""The sitting itself: campaigns, help, safety and preferences."""
