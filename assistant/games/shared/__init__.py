"""What some games have in common."""
