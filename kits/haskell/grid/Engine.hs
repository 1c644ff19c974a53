-- | Your GAME_NAME engine. Fill in each TODO, and check it with `gamespec run`.
module Engine (Game (..), Move, start, play, legalMoves) where

rows, columns :: Int
rows = 3
columns = 3

-- | MOVE_WORDS
type Move = Int -- NUMBERED
-- NAMED: type Move = String

data Game = Game
  { board :: [String] -- ^ The rows from the top. MARK_WORDS
  , turn :: Maybe String -- ^ "FIRST_SIDE" or "SECOND_SIDE", or 'Nothing' once the game is over.
  , winner :: Maybe String -- ^ 'Nothing' during play, then a side or "draw".
  }

-- | TODO: set up a new game.
start :: Game
start = Game {board = replicate rows (replicate columns '.'), turn = Nothing, winner = Nothing}

-- | TODO: the game after this side's move, or 'Nothing' if the move is not allowed.
play :: Game -> String -> Move -> Maybe Game
play game _player _move = Just game

-- | TODO: those of the side to move.
legalMoves :: Game -> [Move]
legalMoves _game = []
