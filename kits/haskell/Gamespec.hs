-- | Connects a Haskell bot to gamespec. It knows no rule, and needs only the base package.
module Gamespec (Bot (..), Position, serve) where

import Control.Exception (SomeException, displayException, evaluate, try)
import Control.Monad (unless)
import Data.Char (chr, isAlphaNum, isSpace, ord)
import Data.List (intercalate)
import Data.Maybe (fromMaybe)
import Numeric (readHex)
import System.IO
import Text.ParserCombinators.ReadP
import Text.Printf (printf)

-- | The fields of a state that hold text. One that is null is left out.
type Position = [(String, String)]

data Bot = Bot
  { legalMoves :: Position -> [String]
  , chooseMove :: Position -> String
  }

-- | Numbers, booleans and null are only ever passed on, so they stay as they were written.
data Json = Text String | Literal String | List [Json] | Object [(String, Json)]

-- | Answers requests until the run ends.
serve :: Bot -> IO ()
serve bot = hSetEncoding stdin utf8 >> hSetBuffering stdout LineBuffering >> loop []
  where
    loop state = do
      ended <- isEOF
      unless ended $ do
        request <- parse <$> getLine
        let state' = case lookup "state" request of
              Just (Object fields) -> fields
              _ -> state
        putStrLn =<< reply request (answer bot state' (lookup "op" request))
        loop state'

answer :: Bot -> [(String, Json)] -> Maybe Json -> (String, Json)
answer bot state (Just (Text op)) = case op of
  "hello" -> ("ops", List (map Text ["set", "moves", "choose"]))
  "set" -> ("state", Object state)
  "moves" -> ("moves", List (map Text (legalMoves bot position)))
  "choose" -> ("move", Text (chooseMove bot position))
  _ -> ("unsupported", Text op)
  where
    position = [(name, value) | (name, Text value) <- state]
answer _ _ _ = ("error", Text "the request has no op")

-- | The whole line is worked out before any of it is sent, so that a crash can still be reported.
reply :: [(String, Json)] -> (String, Json) -> IO String
reply request field = either crashed pure =<< try (finished (line field))
  where
    line own = render (Object (filter ((`elem` ["id", "protocol"]) . fst) request ++ [own]))
    finished text = text <$ evaluate (length text)
    crashed :: SomeException -> IO String
    crashed problem = finished (line ("error", Text (displayException problem)))

render :: Json -> String
render json = case json of
  Literal word -> word
  Text text -> "\"" ++ concatMap escape text ++ "\""
  List items -> "[" ++ intercalate "," (map render items) ++ "]"
  Object fields -> "{" ++ intercalate "," (map field fields) ++ "}"
  where
    field (name, value) = render (Text name) ++ ":" ++ render value
    escape c
      | c >= '\xd800' = "\\ufffd"
      | c < ' ' || c > '~' || c `elem` "\"\\" = printf "\\u%04x" (ord c)
      | otherwise = [c]

-- | Just enough JSON. The input comes from gamespec, so it is well formed.
parse :: String -> [(String, Json)]
parse input = concat [fields | (Object fields, rest) <- readP_to_S value input, all isSpace rest]
  where
    value = skipSpaces *> (Text <$> text) <++ list <++ object <++ literal
    list = List <$> several '[' ']' value
    object = Object <$> several '{' '}' ((,) <$> text <* symbol ':' <*> value)
    literal = Literal <$> munch1 (\c -> isAlphaNum c || c `elem` "+-.")
    several open close item = between (symbol open) (symbol close) (sepBy item (symbol ','))
    symbol c = skipSpaces *> char c
    text = symbol '"' *> manyTill ((char '\\' *> (get >>= escaped)) <++ get) (char '"')
    escaped 'u' = chr . fst . head . readHex <$> count 4 get
    escaped c = pure (fromMaybe c (lookup c (zip "bfnrt" "\b\f\n\r\t")))
