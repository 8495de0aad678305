"""How well and how fast Tableside hears, beside stock Vosk. Run: python -m benchmarks.hearing --help"""
