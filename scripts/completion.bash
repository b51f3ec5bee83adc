# Bash completion for tictactoe.
_tictactoe() {
    local current=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]} words

    # Bash splits an option from its value at the equals sign.
    if [[ $current == = ]]; then
        current=
    elif [[ $option == = ]]; then
        option=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    case $option in
    --save | --load)
        compopt -o filenames 2>/dev/null
        mapfile -t COMPREPLY < <(compgen -f -- "$current")
        return
        ;;
    --level) words='easy ranked medium hard strong expert' ;;
    --to-move) words='x o' ;;
    --rules) words='standard misere ultimate' ;;
    --board) words='3x3 4x4 6x6 15x15' ;;
    --win | --think | --seed) words= ;;
    *)
        words='--first --second --two-players --alternate --level --rules --board --win --think
            --save --load --to-move --plain --quiet --ascii --no-color --no-mouse --seed --all --lan --help
           --version'
        ((COMP_CWORD > 1)) || words+=' practice analyse host join solve engine'
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -F _tictactoe tictactoe
