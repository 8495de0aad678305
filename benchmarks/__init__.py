"""Speed and accuracy, each beside a baseline. Run one from the top of a checkout with python -m."""
