# shellcheck shell=bash
# Completion for Quatro's five programs. It reads their --help each time, so it keeps no list.

# Usage: _quatro_subcommands PROGRAM <HELP
_quatro_subcommands() {
  sed -nE "s/^$1 ([a-z]+) [^a-z].*/\1/p; /^Commands:/,\$ s/^([a-z]+).*/\1/p"
}

# Usage: _quatro_part PROGRAM SUBCOMMAND <HELP. What the help says of that subcommand.
_quatro_part() { sed -nE "/^$1 $2 /,/^\$/p; /^$2 /p"; }

_quatro_flags() { grep -oE '(^|[[ ])--?[a-z][a-z-]*' | tr -d '[ '; }

# Usage: _quatro_entry FLAG <HELP. The flag's own lines.
_quatro_entry() { awk -v flag="$1" '!/^    / { within = $1 == flag } within'; }

# The words of an entry whose text begins "a (the default), b or c".
_quatro_choices() {
  sed -nE 's/ \([^)]*\)//g; s/^ *[^ ]+ [A-Z]+  +(([a-z0-9-]+,? )+or [a-z0-9-]+)(:.*)?$/\1/p' |
    sed -E 's/,| or / /g'
}

# Usage: _quatro_variants COMMAND. Asks the engine that lies beside it.
_quatro_variants() {
  "${1%"${1##*/}"}quatro" uci 2>/dev/null | sed -nE '/UCI_Variant/ { s/.* default [^ ]+//; s/ var / /gp; }'
}

# Usage: _quatro_values COMMAND FLAG WORD FIRST HELP
# What may follow the flag; FIRST is "true" right after it. Fails if the flag wants nothing more.
_quatro_values() {
  local flag=$2 word=$3 entry
  if [[ $flag == -engine ]]; then flag=-each; fi # The help lists their keys once.
  entry=$(_quatro_entry "$flag" <<<"$5")
  if [[ $flag != --* && $entry == *=* ]]; then
    if [[ $word == *=* ]]; then
      # Its choices, or its one word; in brackets, one word is only a default.
      grep -oE "${word%%=*}=[a-z|]*\|[a-z]+| ${word%%=*}=[a-z][a-z|-]*" <<<"$entry" | sed 's/.*=//; s/|/ /g'
    elif [[ $entry != *'=]FILE'* ]]; then
      grep -oE '[a-z][a-z0-9]*[=.][[A-Za-z0-9"]' <<<"$entry" | sed 's/.$//'
    fi
  elif [[ $4 != true ]]; then
    [[ $entry == *' ...'* ]]
  elif [[ $flag == *-variant ]]; then
    _quatro_variants "$1"
  else
    grep -qE -- "$flag [A-Z]" <<<"$5" && _quatro_choices <<<"$entry"
  fi
}

# Usage: _quatro_words COMMAND WORD... Prints what the last word may be; nothing means a file.
_quatro_words() {
  local command=${1/#\~/$HOME} program=${1##*/} word=${!#} help subcommands n first=false
  help=$("$command" --help 2>/dev/null </dev/null)
  subcommands=$(_quatro_subcommands "$program" <<<"$help")
  if [[ $subcommands && $# -eq 2 ]]; then
    echo "$subcommands --help --version"
    return
  fi
  if [[ $subcommands ]]; then help=$(_quatro_part "$program" "${2//[^a-z]/}" <<<"$help"); fi
  if [[ $program == quatro ]]; then
    # The keywords in a command's form, and those of its text that take a value.
    sed -E 's/^[a-z]+//; s/  .*: / /; s/  .*//' <<<"$help" | grep -oE '[a-z]+'
    return
  fi
  for ((n = $# - 1; n > 1; n--)); do [[ ${!n} != -* ]] || break; done
  if ((n == $# - 1)); then first=true; fi
  if [[ $word != -* && $n -gt 1 ]] && _quatro_values "$command" "${!n}" "$word" $first "$help"; then
    return
  fi
  if [[ $word == -* || $program == quatro-match ]]; then _quatro_flags <<<"$help"; fi
}

_quatro() {
  local words line=${COMP_LINE:0:COMP_POINT}
  read -ra words <<<"$line" # Unlike COMP_WORDS, this keeps key=value whole.
  if [[ $line == *' ' ]]; then words+=(""); fi
  mapfile -t COMPREPLY < <(compgen -W "$(_quatro_words "${words[@]}")" -- "${words[-1]##*=}")
  if [[ ${COMPREPLY[0]:-} == *[=.] ]]; then compopt -o nospace 2>/dev/null; fi
  return 0
}

complete -o default -F _quatro quatro quatro-analyse quatro-gui quatro-match quatro-tune
