# Bash completion for tictactoe. A test holds it to the table in src/cli/option_table.c.

# Prints the options of a command, or of a game if there is none.
_tictactoe_options() {
    local board='--rules --board --win' position='--load --to-move --letters'
    local sides='--first --second --alternate'
    echo '--think --plain --ascii --no-color --no-mouse --seed --help --version'
    case $1 in
    '') echo "$board $position $sides --two-players --level --save --quiet" ;;
    learn) echo "$board --quiet" ;;
    practice) echo "$board --quiet --theme --grade" ;;
    analyse) echo "$board $position --level --save --quiet" ;;
    host) echo "$board $position $sides --save --quiet --lan" ;;
    join) echo '--save --quiet' ;;
    solve) echo "$board $position --all" ;;
    export) echo "$board $position --all --format" ;;
    esac
}

_tictactoe() {
    local current=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]}
    local word words command='' previous=''

    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        case $previous:$word in
        --save:* | --load:* | =:*) ;; # a file may have any name
        *:practice | *:practise) command=practice ;;
        *:analyse | *:analyze) command=analyse ;;
        *:learn | *:host | *:join | *:games | *:export | *:solve | *:engine) command=$word ;;
        esac
        previous=$word
    done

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
    --level | --rules | --format) # the help lists them as "a, b or c"
        words=$("${COMP_WORDS[0]/#\~/$HOME}" --help 2>/dev/null |
            sed -n "/^  $option /{s/^  $option [A-Z]*//;s/,//g;s/ or / /;p;}")
        ;;
    --to-move) words='x o' ;;
    --letters) words='go all' ;;
    --board) words='3x3 4x4 6x6 15x15' ;;
    --theme) words='defend fork double-three four-three chain' ;;
    --win | --grade | --think | --seed) words= ;;
    *)
        words=$(_tictactoe_options "$command")
        ((COMP_CWORD > 1)) || words+=' learn practice analyse host join games export solve engine'
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -F _tictactoe tictactoe
