# Completion of linkcast for fish. The program says what fits, so this file never changes with it.

function __linkcast_complete
    set -l program (string replace -r '^~/' "$HOME/" -- (commandline -opc)[1])
    type -q -- $program; or return
    set -l answer ($program __complete "$(commandline -pc)" 2>/dev/null </dev/null)
    set -q answer[2]; or return

    # Fish replaces the whole word, so keep what comes before the stem, such as "--platform=".
    set -l word (commandline -tc | string unescape)
    set -l head (string sub -l (math (string length -- "$word") - (string length -- "$answer[2]")) -- "$word")
    set -l names $answer[3..]
    if test $answer[1] != nothing
        set -l stem $answer[2]
        set -l home (string replace -r '^~/' "$HOME/" -- $stem)
        set -l found $home*/
        test $answer[1] = files; and set -a found (path filter -v -d -- $home*)
        set -a names $stem(string sub -s (math (string length -- "$home") + 1) -- $found)
    end
    string join \n -- "$head"$names
end

complete -c linkcast -e
complete -c linkcast -f -a '(__linkcast_complete)'
