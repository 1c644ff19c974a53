game: mancala
engine:
  build: mkdir -p build && javac -d build *.java ../../../kits/java/Gamespec.java
  run: java -cp build Adapter
