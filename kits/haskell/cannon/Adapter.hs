-- | Connects an unchanged CannonBot.hs to gamespec.
module Main (main) where

import CannonBot (getMove, listMoves)
import Gamespec

main :: IO ()
main = serve Bot {legalMoves = items . listMoves . input, chooseMove = getMove . input}

-- | The FEN, a space, and @w@ or @b@.
input :: Position -> String
input position = case (lookup "board" position, lookup "turn" position) of
  (Just board, Just turn) -> board ++ " " ++ take 1 turn
  _ -> errorWithoutStackTrace "a bot cannot be asked about a finished game"

-- | Nothing is trimmed or dropped: a space or a spare comma shows up as a wrong move.
items :: String -> [String]
items "[]" = []
items ('[' : rest@(_ : _)) | last rest == ']' = commaSeparated (init rest)
items other =
  errorWithoutStackTrace ("listMoves must return a list like [a1-a4,b2-b3], not " ++ show other)

commaSeparated :: String -> [String]
commaSeparated text = case break (== ',') text of
  (item, _ : rest) -> item : commaSeparated rest
  (item, []) -> [item]
