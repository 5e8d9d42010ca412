#!/bin/sh
# The engine $1, but told how to meet each `go` by the file `behaviour`: hold (until the file says
# otherwise), hang, die, cheat or resign. Otherwise it searches a few nodes, whatever the limits.
# With `shares A B C D` it reports those, and with `dawdle` it holds before it has started. Its
# options are noted in the file `heard`.
filter() {
  while read -r line; do
    case $line in
      uci) while grep -qs dawdle behaviour; do echo starting >>heard && sleep 0.05; done ;;
      setoption*) echo "$line" >>heard ;;
      go*)
        while grep -qs hold behaviour; do sleep 0.05; done
        case $line in
          *searchmoves*) line="go nodes 300 searchmoves${line#*searchmoves}" ;;
          *) line='go nodes 300' ;;
        esac
        case $(grep -s . behaviour) in
          hang) touch hanging && exec sleep 600 ;;
          die) exit ;;
          cheat) echo 'bestmove a1n14' >&3 && continue ;;
          resign) echo 'bestmove resign' >&3 && continue ;;
        esac
        ;;
    esac
    echo "$line"
  done
}

report() {
  while read -r line; do
    case $line in *' shares '*' pv '*)
      if shares=$(grep -s shares behaviour); then line="${line%% shares *} $shares pv ${line#* pv }"; fi
      ;;
    esac
    echo "$line"
  done
}

exec 3>&1
filter | "$1" | report
