-- | The helpers that a bot may import, besides Data.Char.
module Util (isPrefixOf, stripPrefix, splitOn) where

isPrefixOf :: Eq a => [a] -> [a] -> Bool
isPrefixOf prefix list = take (length prefix) list == prefix

stripPrefix :: Eq a => [a] -> [a] -> Maybe [a]
stripPrefix prefix list
  | prefix `isPrefixOf` list = Just (drop (length prefix) list)
  | otherwise = Nothing

-- | @splitOn "/" "a//b" == ["a", "", "b"]@
splitOn :: Eq a => [a] -> [a] -> [[a]]
splitOn [] list = [] : map (: []) list
splitOn separator list = go [] list
  where
    go piece [] = [reverse piece]
    go piece rest@(first : others) = case stripPrefix separator rest of
      Just after -> reverse piece : go [] after
      Nothing -> go (first : piece) others
