#!/bin/sh
# The reference engine, with a test's misbehaviour spliced in: start.sh runs first, and fault.sh
# runs before each reply to a move from pit 2. It may use `request` and `id`, and change `reply`.
echo $$ >>pids
# shellcheck source=/dev/null
. ./start.sh
game=
while read -r request; do
    case $request in *'"op":"start"'* | *'"op":"set"'*) game= ;; esac
    game="$game$request
"
    id=${request#*'"id":'}
    id=${id%%,*}
    reply=$(printf %s "$game" | gamespec engine mancala | tail -n 1)
    # shellcheck source=/dev/null
    case $request in *'"move":2'*) . ./fault.sh ;; esac
    printf '%s\n' "$reply"
done
