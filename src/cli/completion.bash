# shellcheck shell=bash
# Completes the options of hipify-half and hipify-nvcc, as their --help lists them.

_hipify_half() {
  local program=$1 word=$2 before=$3 words
  # Bash splits --option=value at the sign.
  if [[ $word == = ]]; then
    word=''
  elif [[ $before == = ]]; then
    before=${COMP_WORDS[COMP_CWORD - 2]}
  fi
  if [[ $before == --explain || $before == --silence ]]; then
    words=$("$program" --list-rules | cut -d' ' -f1)
  elif [[ $word == -* ]]; then
    words=$("$program" --help | grep -oP '^ *\K--?[a-zA-Z][\w-]*')
  else
    words=$("$program" --help | awk -v option="$before=" \
      '$1 !~ /^=/ { mine = index($1, option) == 1; next } mine { print substr($1, 2) }')
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

complete -o default -F _hipify_half hipify-half hipify-nvcc
