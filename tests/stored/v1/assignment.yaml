game: mancala
title: A stored assignment
rules: classroom,sweep=to-owner
engine:
  - when: ["*.sh"]
    build: "true"
    run: gamespec engine mancala
specs: [built-in]
hidden: [specs/mancala.yaml]
waive: [seeds]
points: {start: 10, sow: 25, capture: 25, extra-turn: 10, end-turn: 5, invalid-move: 10, end-game: 15}
explore: {points: 5, seed: 3, requests: 200}
checks:
  - {name: has an engine, points: 1, run: test -s engine.sh}
timeout: 20
limits: {memory_mib: 512, processes: 32, build_seconds: 60}
