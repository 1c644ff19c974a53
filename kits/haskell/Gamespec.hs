-- | Connects a Haskell bot or engine to gamespec. It knows no rule, and needs only the base package.
module Gamespec (Bot (..), Position, serve, Engine (..), Fields, Json (..), serveEngine) where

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

type Fields = [(String, Json)]

data Engine = Engine
  { startGame :: Fields
  , playMove :: Fields -> String -> Json -> Maybe Fields -- ^ 'Nothing' refuses the move.
  , movesIn :: Fields -> [Json]
  }

-- | Answers requests to a bot until the run ends.
serve :: Bot -> IO ()
serve bot = serveWith ["set", "moves", "choose"] $ \state op _ ->
  let position = [(name, value) | (name, Text value) <- state]
   in case op of
        "moves" -> [("moves", List (map Text (legalMoves bot position)))]
        _ -> [("move", Text (chooseMove bot position))]

-- | Answers requests to an engine until the run ends.
serveEngine :: Engine -> IO ()
serveEngine engine = serveWith ["start", "set", "move", "moves"] $ \state op request ->
  case (op, lookup "by" request, lookup "move" request) of
    ("start", _, _) -> [("state", Object (startGame engine))]
    ("move", Just (Text by), Just move) ->
      let after = playMove engine state by move
       in [("legal", Literal (maybe "false" (const "true") after)), ("state", Object (fromMaybe state after))]
    _ -> [("moves", List (movesIn engine state))]

-- | The position is the state in the latest reply that had one.
serveWith :: [String] -> (Fields -> String -> Fields -> Fields) -> IO ()
serveWith ops answer = hSetEncoding stdin utf8 >> hSetBuffering stdout LineBuffering >> loop []
  where
    loop state = do
      ended <- isEOF
      unless ended $ do
        request <- parse <$> getLine
        fields <- survive $ case lookup "op" request of
          Just (Text "hello") -> [("ops", List (map Text ops))]
          Just (Text "set") -> filter ((== "state") . fst) request
          Just (Text op) | op `elem` ops -> answer state op request
          op -> [("unsupported", fromMaybe (Text "") op)]
        putStrLn (render (Object (filter ((`elem` ["id", "protocol"]) . fst) request ++ fields)))
        loop (last (state : [after | ("state", Object after) <- fields]))

-- | The whole reply is worked out before any of it is sent, so that a crash can still be reported.
survive :: Fields -> IO Fields
survive fields = either crashed pure =<< try (fields <$ evaluate (length (render (Object fields))))
  where
    crashed :: SomeException -> IO Fields
    crashed problem = pure [("error", Text (displayException problem))]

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
