# What `gamespec run` does in this folder.
game: GAME_NAME
engine:
  # Only what the adapter uses is compiled, so your tests and user interface need no libraries here.
  # Classes that have no file of their own name are found at a second try, with all but the tests.
  build: mkdir -p build; flags='-encoding UTF-8 -Xprefer:source -d build -sourcepath .:src:src/main/java'; javac $flags Adapter.java 2>build/log; test $? = 0 || javac $flags $(grep -L junit *.java | tr ' ' '?') 2>/dev/null || ! cat build/log >&2
  run: java -cp build Adapter
