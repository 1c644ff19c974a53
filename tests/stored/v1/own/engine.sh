#!/bin/sh
while read -r line; do echo "$line" | sed 's/"kalah"/"mancala"/; s/"default"/"classroom"/'; done |
    gamespec engine mancala
