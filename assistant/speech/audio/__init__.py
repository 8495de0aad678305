"""First stage: the form of sound."""
