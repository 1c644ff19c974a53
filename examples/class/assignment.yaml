# A made-up class that may hand in Python, Java, C or JavaScript.
game: mancala
title: "Homework 3: Mancala"

# Everybody filled in a project from `gamespec init`. Our own copies of its adapter and kit are
# laid over theirs.
engine:
  - when: engine.py
    overlay: [../../kits/python/gamespec_kit.py, ../../kits/python/mancala/adapter.py]
    run: python3 adapter.py
  - when: Engine.java
    overlay: [../../kits/java/Gamespec.java, ../../kits/java/mancala/Adapter.java]
    build: javac -encoding UTF-8 *.java
    run: java Adapter
  - when: engine.c
    overlay:
      - ../../kits/c/gamespec_kit.h
      - ../../kits/c/mancala/adapter.c
      - ../../kits/c/mancala/engine.h
    build: cc -o engine adapter.c engine.c
    run: ./engine
  - when: engine.cjs
    overlay: [../../kits/javascript/gamespec_kit.cjs, ../../kits/javascript/mancala/adapter.cjs]
    run: node adapter.cjs

hidden: [hidden-specs]
points: {start: 10, sow: 20, capture: 20, extra-turn: 10, end-turn: 5, invalid-move: 10, end-game: 15}
explore: {points: 10, requests: 2000}
timeout: 1
