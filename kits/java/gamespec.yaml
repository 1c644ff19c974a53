# What `gamespec run` does in this folder.
game: GAME_NAME
engine:
  build: mkdir -p build && javac -encoding UTF-8 -d build -sourcepath .:src:src/main/java *.java
  run: java -cp build Adapter
