# Installs shell completion and the schemas. Debian's zsh looks in vendor-completions under /usr,
# and others in site-functions.

install(FILES cli/shells/bash.sh RENAME linkcast
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
foreach(folder site-functions vendor-completions)
  install(FILES cli/shells/zsh.sh RENAME _linkcast DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder})
endforeach()
install(FILES cli/shells/fish.fish RENAME linkcast.fish
        DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
# Beside the examples, which name them by a relative path.
install(DIRECTORY schemas TYPE DOC)
