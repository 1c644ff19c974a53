-- | The helpers that a bot may import, besides Data.Char.
module Util (isPrefixOf, stripPrefix, splitOn) where

isPrefixOf :: Eq a => [a] -> [a] -> Bool
isPrefixOf prefix list = take (length prefix) list == prefix

-- | As in the course, and unlike Data.List, a list without the prefix comes back as it is.
stripPrefix :: Eq a => [a] -> [a] -> [a]
stripPrefix prefix list = if prefix `isPrefixOf` list then drop (length prefix) list else list

-- | @splitOn "/" "a//b" == ["a", "", "b"]@
splitOn :: Eq a => [a] -> [a] -> [[a]]
splitOn [] list = [] : map (: []) list
splitOn separator list = go [] list
  where
    go piece [] = [reverse piece]
    go piece rest@(first : others)
      | separator `isPrefixOf` rest = reverse piece : go [] (stripPrefix separator rest)
      | otherwise = go (first : piece) others
