"""What the stand-ins for Windows and macOS speak with: a tone whose pitch tells the voice, and its length the words."""

import math
import struct

RATE = 22_050


def tone(text, pitch, words_a_minute):
    words = len(text.partition("\0")[0].split())
    count = round(RATE * words * 60 / words_a_minute)
    return struct.pack(f"<{count}h", *(round(9000 * math.sin(math.tau * pitch * at / RATE)) for at in range(count)))
