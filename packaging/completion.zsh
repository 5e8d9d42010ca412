#compdef quatro quatro-analyse quatro-gui quatro-match quatro-tune
# Completion under zsh. The script for bash works out the words.

local script=${functions_source[_quatro]:A:h:h:h}/bash-completion/completions/quatro
local -a found=($(bash -c 'source "$0" && _quatro_words "$@"' $script "${(@)words[1,CURRENT-1]}" "$PREFIX"))

compset -P '*='
compadd -S '' -- ${(M)found:#*[=.]}
compadd -- ${found:#*[=.]}
((compstate[nmatches] > 0)) || _files
