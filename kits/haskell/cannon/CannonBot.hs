-- | Your Cannon bot. Fill in each TODO, and check it with `gamespec run`.
--
-- Both functions get a FEN, a space, and the side to move, as in "5W4//9w/////b9//4B5 w".
-- You may import Data.Char and Util, and nothing else.
module CannonBot (getMove, listMoves) where

-- | Every legal move once, in any order and without spaces: "[a1-a4,b2-b3]".
listMoves :: String -> String
listMoves _position = "[]" -- TODO

-- | One of the legal moves: "a1-a4".
getMove :: String -> String
getMove _position = "a0-a0" -- TODO
