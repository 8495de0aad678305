reversed tracks:
  default: mirrored
  choices: [mirrored, literal]
  about: The book is unclear. Mirrored, a threat grows when you fail; literal, it grows on a Yes like any other track.
