# shellcheck shell=bash
# Bash completion for catchcourt.
_catchcourt() {
    local word=${COMP_WORDS[COMP_CWORD]} command='' offers='' i
    for ((i = 1; i < COMP_CWORD; i++)); do
        case ${COMP_WORDS[i]} in
        --config-dir | --mode | --date | --ticket | --name | --limit | --seed | --seconds | --screen | --size | --png | --html | --record) ((i++)) ;;
        -*) ;;
        *) command+="${COMP_WORDS[i]} " ;;
        esac
    done

    case ${COMP_WORDS[COMP_CWORD - 1]}:$word:$command in
    --screen:*) offers='title slide modes round game-over new-record initials table duel verdict' ;;
    --mode:*) offers='classic rails rush duel' ;;
    --config-dir:* | --date:* | --ticket:* | --name:* | --png:* | --html:* | --record:* | --limit:* | --seed:* | --seconds:* | --size:*) ;;
    *:-*)
        case $command in
        'scores ') offers='--mode --current --date --contest --ticket --limit --json --csv' ;;
        'scores merge'* | 'scores undo'*) offers='--yes' ;;
        'scores reset'*) offers='--mode --current --yes' ;;
        'scores remove'*) offers='--mode --current --date --contest --name --yes' ;;
        winners*) offers='--contest --json --csv' ;;
        scores*) offers='--mode --current --date --contest --yes' ;;
        verify*) offers='--strict' ;;
        stats*) offers='--json --html --contest' ;;
        cabinets* | doctor*) offers='--json' ;;
        demo*) offers='--mode --seed --seconds --size --png --record' ;;
        preview*) offers='--screen --size --png' ;;
        replay*) offers='--size --png' ;;
        esac
        offers+=' --config-dir --system --help --version'
        ;;
    *:) offers='run scores winners stats cabinets config preview doctor calibrate assign demo replay verify reset-console' ;;
    *':scores ') offers='remove rename reset undo merge' ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$offers" -- "$word")
}
complete -o default -F _catchcourt catchcourt
