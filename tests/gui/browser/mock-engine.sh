#!/bin/sh
# The engine $1, but told how to meet each `go` by the file `behaviour`: hold (until the file
# says otherwise), hang, die or cheat. Otherwise it searches a few nodes, whatever the limits.

filter() {
  while read -r line; do
    case $line in go*)
      while grep -qs hold behaviour; do sleep 0.05; done
      line='go nodes 300'
      case $(grep -s . behaviour) in
        hang) touch hanging && exec sleep 600 ;;
        die) exit ;;
        cheat) echo 'bestmove a1n14' >&3 && continue ;;
      esac
      ;;
    esac
    echo "$line"
  done
}

exec 3>&1
filter | "$1"
