#!/bin/bash
# Written by `gamespec gradescope`. Gradescope runs it once, to build the image.
set -eu
cd "$(dirname "$0")"
[ -f gamespec ] || cd /autograder/source

# Fails now, and not for each student, if the program does not suit the image.
chmod +x gamespec
./gamespec --version

# need PROGRAM PACKAGE
need() {
    command -v "$1" > /dev/null && return
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install --yes "$2"
}

# @INSTALL@
