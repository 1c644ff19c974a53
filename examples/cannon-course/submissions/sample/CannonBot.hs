-- | A sample solution: it lists the legal moves, and prefers the city, then any enemy.
module CannonBot (getMove, listMoves) where

import Data.Char
import Util

type Point = (Int, Int)

type Move = (Point, Point)

-- | The pieces, and the letter of the mover's soldiers.
data Position = Position [(Point, Char)] Char

listMoves :: String -> String
listMoves text = "[" ++ drop 1 (concatMap ((',' :) . showMove) (moves (parse text))) ++ "]"

getMove :: String -> String
getMove text = showMove (snd (maximum [(worth to, move) | move@(_, to) <- moves position]))
  where
    position = parse text
    worth point = (isEnemy position point, maybe False isUpper (at position point))

showMove :: Move -> String
showMove (from, to) = name from ++ "-" ++ name to
  where
    name (x, y) = [chr (ord 'a' + x), intToDigit y]

parse :: String -> Position
parse text = Position pieces (last text)
  where
    rows = zip [9, 8 ..] (splitOn "/" (takeWhile (/= ' ') text))
    spread c = if isDigit c then replicate (digitToInt c) '.' else [c]
    pieces = [((x, y), c) | (y, row) <- rows, (x, c) <- zip [0 ..] (concatMap spread row), c /= '.']

at :: Position -> Point -> Maybe Char
at (Position pieces _) point = lookup point pieces

isFree :: Position -> Point -> Bool
isFree position point@(x, y) = all (`elem` [0 .. 9]) [x, y] && at position point == Nothing

isEnemy :: Position -> Point -> Bool
isEnemy position@(Position _ me) point = maybe False ((/= me) . toLower) (at position point)

moves :: Position -> [Move]
moves position@(Position pieces me)
  | toUpper me `notElem` map snd pieces = [(point, point) | point <- home, isFree position point]
  | otherwise = [(from, to) | (from, piece) <- pieces, piece == me, to <- targets position from]
  where
    home = [(x, if me == 'w' then 9 else 0) | x <- [1 .. 8]]

targets :: Position -> Point -> [Point]
targets position@(Position _ me) (x, y) = steps ++ captures ++ retreats ++ concatMap cannon around
  where
    ahead = if me == 'w' then -1 else 1
    around = [(dx, dy) | dx <- [-1, 0, 1], dy <- [-1, 0, 1], (dx, dy) /= (0, 0)]
    go n (dx, dy) = (x + n * dx, y + n * dy)
    free n = isFree position . go n
    enemy n = isEnemy position . go n
    threatened = or [enemy 1 d && maybe False isLower (at position (go 1 d)) | d <- around]
    steps = [go 1 d | d <- around, snd d == ahead, free 1 d]
    captures = [go 1 d | d <- around, snd d /= -ahead, enemy 1 d]
    retreats = [go 2 d | threatened, d <- around, snd d == -ahead, free 1 d, free 2 d]
    cannon d
      | all (\n -> at position (go n d) == Just me) [1, 2] && free 3 d =
          go 3 d : [go n d | n <- [4, 5], enemy n d]
      | otherwise = []
