#compdef qipan
# The words come from qipan's own help, so new problems and options need no change here.
if ((CURRENT == 2)); then
    compadd -- $($words[1] --help --lang en | sed -n 's/^  \([a-z]*\)  *[A-Z].*/\1/p') --help --version
elif [[ $PREFIX == -* ]]; then
    compadd -- $($words[1] $words[2] --help 2>/dev/null | sed -n 's/^  \(--[a-z-]*\).*/\1/p')
elif [[ $words[CURRENT-1] == --(format|lang) ]]; then
    compadd -- $($words[1] $words[2] --help 2>/dev/null | sed -n "s/.*$words[CURRENT-1] \([a-z]*|[a-z|]*\).*/\1/p" | tr '|' ' ')
elif ((CURRENT == 3)) && [[ $words[2] != (list|import|new|verify) ]]; then
    compadd -- $($words[1] list --lang en | grep -oE '^([a-z][a-z0-9_]*|P[0-9]+)') || _files
else
    _files
fi
