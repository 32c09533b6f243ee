# bash completion for trisol
# shellcheck shell=bash
_trisol() {
    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local board='--rows --hole --time-limit --memory-limit --threads' choices
    COMPREPLY=()
    case ${COMP_WORDS[1]} in
    bulgarian) choices='-u --ask -s --step --cards --final-piles --seed --plain' ;;
    pegs | count) choices="$board --finish" ;;
    watch) choices="$board --finish --jumps" ;;
    check) choices="$board --transcript" ;;
    orbit) choices='--worst --after' ;;
    census) choices='--levels --threads' ;;
    -*) choices='--version' ;;
    *) choices="$board --finish --best --shortest" ;;
    esac
    if [[ $word == -* ]]; then
        choices+=' -h --help'
    elif ((COMP_CWORD == 1)); then
        choices='bulgarian pegs watch solve count check orbit census'
    else
        # With no reply, bash offers file names, which suit none of these.
        case "${COMP_WORDS[1]} $previous" in
        bulgarian* | orbit* | census* | *--rows | *--hole | *--finish | *-limit | *--threads)
            compopt +o default 2>/dev/null
            ;;
        esac
        return 0
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _trisol trisol
