# shellcheck shell=bash
# Trials of installed programs. They write into the current folder.

# Shows a command's output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1 </dev/null) || die "$* failed:"$'\n'"$output"
}

# Usage: expect PATTERN COMMAND... It must succeed, and print a line that matches.
expect() {
  local output
  output=$("${@:2}" 2>&1 </dev/null) || die "${*:2} failed:"$'\n'"$output"
  grep -qE -- "$1" <<<"$output" || die "${*:2} printed nothing like '$1':"$'\n'"$output"
}

# Leaves no shell between the caller and the program. A function must exec by itself.
start() { if declare -F "$1" >/dev/null; then "$@"; else exec "$@"; fi; }

# Usage: try_board COMMAND... Starts quatro-gui on a free port of the loopback, and asks for its page.
try_board() (
  local line url
  exec 3< <(start "$@" --no-browser --port 0 --state board </dev/null)
  board=$!
  trap 'kill "$board" 2>/dev/null && wait "$board"' EXIT
  read -r line <&3 || die "$* ended before it served the board"
  url=$(grep -oE 'http://127\.0\.0\.1:[^ ]+' <<<"$line")
  expect '<title>Quatro' curl --fail --silent --show-error --noproxy '*' --max-time 60 "$url"
)

# Usage: try_programs BIN [EMULATOR...]. With no PATH, so that they can find no other Quatro.
try_programs() {
  local run=(env PATH=/nowhere) engine=cmd=$1/quatro
  if (($# > 1)); then run+=("$(command -v "$2")" "${@:3}"); fi
  rm -f match.pgn training.games
  expect '^bestmove [a-n]' "${run[@]}" "$1/quatro" go depth 5
  quietly "${run[@]}" "$1/quatro-match" -engine "$engine" name=one -engine "$engine" name=two \
    -each nodes=200 -variant quatrochess-teams -rounds 1 -maxmoves 10 -pgnout match.pgn
  expect '^2$' grep -c '^10\. ' match.pgn
  expect 'game 2 of 2' "${run[@]}" "$1/quatro-analyse" --nodes 200 match.pgn
  quietly "${run[@]}" "$1/quatro-tune" generate --out training.games --games 1 --nodes 50
  try_board "${run[@]}" "$1/quatro-gui"
}
