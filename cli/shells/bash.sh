# Completion of linkcast for bash. The program says what fits, so this file never changes with it.

_linkcast() {
  local program=${1/#\~\//$HOME/} answer name stem current
  mapfile -t answer < <("$program" __complete "${COMP_LINE:0:COMP_POINT}" 2>/dev/null </dev/null)
  COMPREPLY=()
  ((${#answer[@]} >= 2)) || return 0
  stem=${answer[1]}

  local names=("${answer[@]:2}") files=()
  names=("${names[@]%%$'\t'*}")
  case ${answer[0]} in
    files) mapfile -t files < <(compgen -f -- "$stem") ;;
    folders) mapfile -t files < <(compgen -d -- "$stem") ;;
  esac
  ((${#files[@]} == 0)) || compopt -o filenames

  # Bash replaces what follows the last = : or @, which may be more than the stem, or less.
  # shellcheck disable=SC2162  # Backslashes are to be removed.
  IFS= read current <<<"$2"
  for name in "${names[@]}" "${files[@]}"; do
    if [[ $current == *"$stem" ]]; then
      if [[ $current != "$stem" && -d $name ]]; then name+=/; fi
      COMPREPLY+=("${current%"$stem"}$name")
    elif [[ $stem == *"$current" ]]; then
      COMPREPLY+=("${name:${#stem}-${#current}}")
    else
      COMPREPLY+=("$name")
    fi
  done
  [[ ${#COMPREPLY[@]} != 1 || ${COMPREPLY[0]} != *[=/] ]] || compopt -o nospace
}

complete -F _linkcast linkcast
