class COMError(Exception):
    pass
