# shellcheck shell=bash
# Options come from --help, so that they cannot go out of date.
_mazewright_cli() {
  local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} choices=
  local commands='check analyze playtest record diff convert export apply generate'
  if [ "$COMP_CWORD" = 1 ]; then
    choices="$commands help --help --version"
  elif [ "${COMP_WORDS[1]}" = help ]; then
    choices=$commands
  elif [ "$before" = --algorithm ] && [ "${COMP_WORDS[1]}" != generate ]; then
    choices='bfs dfs'
  elif [ "$before" = --algorithm ] || [ "$before" = --to ]; then
    choices=$(LC_ALL=C "$1" "${COMP_WORDS[1]}" --help | sed -n "s/^ *$before=[A-Z]* *\(.*: \)\?//p")
  elif [ "$before" = --symmetry ]; then
    choices='none mirror rotate'
  elif [ "$before" = --lift ]; then
    choices='rooms start pins tunnels values'
  elif [ "$before" = --ghosts ]; then
    choices='arcade hunting random'
  elif [ "$before" = --doubtful ]; then
    choices='floor wall'
  elif [ "$before" = --wrap ]; then
    choices='left-right top-bottom both none'
  elif [[ $word == -* ]]; then
    choices=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | grep -o -- '--[a-z-]*' | sort -u)
  fi
  mapfile -t COMPREPLY < <(compgen -W "${choices//,/}" -- "$word")
}
complete -o default -F _mazewright_cli mazewright-cli
