game: mancala
engine: auto
scoring: cause
