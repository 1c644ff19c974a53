# What `gamespec run` does in this folder, the top of the Eclipse project.
game: cannon
engine:
  # Only what CannonGame uses is compiled, so no servlet container or JUnit is needed.
  build:
    - mkdir -p build
    - if find src -name '*.java' -exec cat {} + | iconv -f UTF-8 -t UTF-8 >/dev/null 2>&1; then encoding=UTF-8; else encoding=ISO-8859-1; fi
    - javac -encoding $encoding -d build -cp 'lib/*' -sourcepath src Adapter.java Gamespec.java
  run: java -cp 'build:lib/*' Adapter
waive: [moves]  # CannonGame has no list of legal moves
