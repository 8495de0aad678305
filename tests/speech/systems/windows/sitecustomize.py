from pretence import pretend

pretend("win32")
