# shellcheck shell=bash
# Completion for qipan. The words come from its own help, so new problems and options need no change here.
_qipan() {
    local qipan=$1 word=$2 previous=$3 words=
    if ((COMP_CWORD == 1)); then
        words="$("$qipan" --help --lang en | sed -n 's/^  \([a-z]*\)  *[A-Z].*/\1/p') --help --version"
    elif [[ $word == -* ]]; then
        words=$("$qipan" "${COMP_WORDS[1]}" --help 2>/dev/null | sed -n 's/^  \(--[a-z-]*\).*/\1/p')
    elif [[ $previous == --format || $previous == --lang ]]; then
        words=$("$qipan" "${COMP_WORDS[1]}" --help 2>/dev/null | sed -n "s/.*$previous \([a-z]*|[a-z|]*\).*/\1/p" | tr '|' ' ')
    elif ((COMP_CWORD == 2)) && [[ ! $previous =~ ^(list|import|new|verify)$ ]]; then
        words=$("$qipan" list --lang en | grep -oE '^([a-z][a-z0-9_]*|P[0-9]+)')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -o default -F _qipan qipan
