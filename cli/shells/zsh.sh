#compdef linkcast
# Completion of linkcast for zsh. The program says what fits, so this file never changes with it.

_linkcast() {
  local program=${${(Q)words[1]}/#\~\//$HOME/} line name
  local -a answer whole open
  answer=("${(@f)$("$program" __complete "${words[1,CURRENT-1]} $QIPREFIX$PREFIX" 2>/dev/null </dev/null)}")

  # Set aside what comes before the stem, such as "--platform=".
  local head=${${(Q)PREFIX}%"$answer[2]"}
  [[ $head == *[=,] ]] && compset -P ${#head//[^=,]} '*[=,]'

  for line in "${(@)answer[3,-1]}"; do
    name=${line%%$'\t'*}
    line=${${line%$'\t'}/$'\t'/:}
    if [[ $name == *= ]]; then open+=("$line"); else whole+=("$line"); fi
  done
  local -i matches=$compstate[nmatches]
  _describe value whole -- open -S ''
  case $answer[1] in
    files) _files ;;
    folders) _path_files -/ ;;
  esac
  ((compstate[nmatches] > matches))
}

if [[ $zsh_eval_context[-1] == loadautofunc ]]; then _linkcast "$@"; else compdef _linkcast linkcast; fi
