#!/bin/sh
# Nineteen round trips with the shifter, play and random_test in this folder.
# A right shifter makes every line end in 111 111 111.

for program in shifter play random_test; do
    if [ ! -x "./$program" ]; then
        echo "test_lab.sh: ./$program is missing; put it, or a link to it, in this folder" >&2
        exit 2
    fi
done

last_grid() {
    grep -E '^[01]{3}$' | tail -n 3 | xargs
}

status=0
for test in $(seq 19); do
    moves=$(./random_test)
    puzzle=$(echo "$moves" | ./play 111 111 111 | last_grid)
    # $puzzle is unquoted so that it splits into the three rows.
    answer=$(echo "$moves" | cut -d ' ' -f 1 | ./shifter $puzzle)
    grid=$(echo "$answer" | ./play $puzzle | last_grid)
    echo "Test $test $grid"
    [ "$grid" = "111 111 111" ] || status=1
done
exit $status
