clues: []
