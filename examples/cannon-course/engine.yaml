# The Java part of the assignment: the rules, four code metrics, and branch coverage.
game: cannon
title: Cannon, the Java engine

# `gamespec init java adapter --game cannon --adapter-only` writes the first two into `adapter`.
overlay: [../../kits/java/Gamespec.java, ../../kits/java/cannon/Adapter.java, Coverage.java]

# What the course handed out. Name that folder here; template.txt stands in for it, since its code is
# not ours to publish. The kit's project is what `gamespec init java` hands out.
template: [template.txt, ../../kits/java/cannon/src]

engine:
  when: src/de/tuberlin/sese/swtpp/gameserver/model/cannon/CannonGame.java
  # Only what CannonGame uses is compiled, so no servlet container is needed.
  build: mkdir -p build && javac -encoding UTF-8 -d build -cp 'lib/*' -sourcepath src Adapter.java Gamespec.java
  run: java -cp 'build:lib/*' Adapter
waive: [moves]

points:
  start: 2
  place-city: 6
  step: 6
  capture: 8
  retreat: 10
  slide: 10
  shot: 10
  invalid-move: 8
  end-game: 10

checks:
  - name: method length
    points: 3
    limits: {lines: 25}
    ignore: &aside [WebContent, test, control, web]
  - name: McCabe complexity
    points: 3
    limits: {complexity: 20}
    ignore: *aside
  - name: nesting
    points: 2
    limits: {nesting: 4}
    ignore: *aside
  - name: parameters
    points: 2
    limits: {parameters: 5}
    ignore: *aside
  - name: branch coverage
    points: 20
    needs: src/de/tuberlin/sese/swtpp/gameserver/test/cannon/TryMoveTest.java
    # The jars are those of Debian's junit4 and libjacoco-java.
    run: >-
      jars=/usr/share/java &&
      tools=$jars/junit4.jar:$jars/org.jacoco.core.jar:$jars/asm-all.jar &&
      rm -rf build/tested && mkdir -p build/tested &&
      javac -encoding UTF-8 --release 11 -d build/tested -cp "$tools:lib/*" -sourcepath src
      src/de/tuberlin/sese/swtpp/gameserver/test/cannon/TryMoveTest.java &&
      java -cp "$tools:lib/*" Coverage.java build/tested build/coverage.info
    coverage: {report: build/coverage.info, branches: 100, proportional: true}
