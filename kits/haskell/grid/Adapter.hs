-- | Connects the engine to gamespec. After a change here, run `gamespec doctor`.
module Main (main) where

import qualified Engine as E
import Gamespec
import Text.Read (readMaybe) -- NUMBERED

main :: IO ()
main = serveEngine Engine
  { startGame = toFields E.start
  , playMove = \state player move -> toFields <$> (E.play (fromFields state) player =<< readMove move)
  , movesIn = map writeMove . E.legalMoves . fromFields
  }

-- | A move of another type never reaches the engine.
readMove :: Json -> Maybe E.Move
readMove (Literal number) = readMaybe number -- NUMBERED
-- NAMED: readMove (Text name) = Just name
readMove _ = Nothing

writeMove :: E.Move -> Json
writeMove = Literal . show -- NUMBERED
-- NAMED: writeMove = Text

toFields :: E.Game -> Fields
toFields game = [("board", List (map Text (E.board game))), ("turn", word (E.turn game)), ("winner", word (E.winner game))]
  where
    word = maybe (Literal "null") Text

fromFields :: Fields -> E.Game
fromFields state = E.Game {E.board = [row | ("board", List rows) <- state, Text row <- rows], E.turn = word "turn", E.winner = word "winner"}
  where
    word name = lookup name [(key, text) | (key, Text text) <- state]
