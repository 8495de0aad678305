from pretence import pretend

pretend("darwin")
