# The Haskell part of the assignment: CannonBot.hs, at the top of the submission.
game: cannon
title: Cannon, the Haskell bot

# `gamespec init haskell bot --game cannon` writes these files, and the scenarios, into `bot`.
overlay:
  - ../../kits/haskell/Gamespec.hs
  - ../../kits/haskell/cannon/Adapter.hs
  - ../../kits/haskell/cannon/Util.hs
specs: [built-in, ../../kits/haskell/cannon/gamespec-bot.yaml]

engine:
  when: CannonBot.hs
  build: mkdir -p build && ghc -v0 -outputdir build -o build/bot Adapter.hs
  run: build/bot
waive: [start, move]

points: {place-city: 4, step: 4, capture: 6, retreat: 8, slide: 8, shot: 10}
explore: {points: 5}

checks:
  # The compiler is shown no other module, so no way of writing an import gets past it.
  - name: imports
    points: 5
    # Its own advice would be to install the module, so only the lines that it refused are shown.
    run: >-
      ghc -v0 -fno-code -i -hide-all-packages -package 'base (Prelude, Data.Char)' Util.hs CannonBot.hs 2> imports.log ||
      { echo 'CannonBot.hs must compile, and may import only Data.Char and Util. Refused:';
      grep -E '^ *[0-9]+ [|]' imports.log; exit 1; }
