#!/bin/sh
# The reference engine, with a test's misbehaviour spliced in: start.sh runs first, and fault.sh
# runs before each reply to a move from pit 2. It may use `request` and `id`, and change `reply`.
echo $$ >>pids
# shellcheck source=/dev/null
. ./start.sh
game=
asked=0
while read -r request; do
    case $request in *'"op":"start"'* | *'"op":"set"'*) game= ;; esac
    game="$game$request
"
    id=${request#*'"id":'}
    id=${id%%,*}
    # A diagnosis would ask this slow engine thousands of questions.
    asked=$((asked + 1))
    if [ "$asked" -gt 12 ]; then
        op=${request#*'"op":"'}
        printf '{"id":%s,"unsupported":"%s"}\n' "$id" "${op%%\"*}"
        continue
    fi
    reply=$(printf %s "$game" | gamespec engine mancala | tail -n 1)
    # shellcheck source=/dev/null
    case $request in *'"move":2'*) . ./fault.sh ;; esac
    printf '%s\n' "$reply"
done
