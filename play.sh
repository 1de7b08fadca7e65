#!/bin/sh
# Double-click launcher for Linux; play.command runs it on macOS.
cd "$(dirname "$0")" || exit

first_new_enough() {
    for python; do
        "$python" -c 'import tomllib' 2>/dev/null && echo "$python" && return
    done
    return 1
}

find_python() (
    first_new_enough .venv/bin/python python3 && exit
    IFS=:
    for folder in $PATH; do
        first_new_enough "$folder"/python3.[1-9][0-9] && exit
    done
    echo python3 # too old or absent, and it will say which
)

# A file manager gives a script no terminal, and set-up has things to say.
move_to_terminal() {
    for terminal in xdg-terminal-exec 'ptyxis --' 'gnome-terminal --' 'konsole -e' 'xfce4-terminal -x' \
        'x-terminal-emulator -e' 'xterm -e'; do
        # shellcheck disable=SC2086 # a command and its flag
        command -v "${terminal%% *}" >/dev/null && exec $terminal sh "$PWD/play.sh" --in-terminal
    done
}

python=$(find_python)
if [ "$1" != --in-terminal ] && [ ! -t 0 ] && ! "$python" tools/bootstrap/dependencies.py >/dev/null 2>&1; then
    move_to_terminal
fi

trap : INT # outlive Ctrl-C, so that the explanation can be read
"$python" main.py && exit
status=$?
[ $status = 127 ] && echo "Blackjack needs Python 3.11 or later: https://www.python.org/downloads/"
if [ -t 0 ]; then
    printf 'Press Enter to close. '
    read -r _
fi
exit $status
