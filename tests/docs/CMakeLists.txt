# The system's Python is the one that has the distribution's jsonschema and yaml.
find_program(LINKCAST_SYSTEM_PYTHON python3 HINTS /usr/bin REQUIRED)

function(add_script_test name script)
  add_test(NAME ${name} COMMAND ${LINKCAST_TEST_LAUNCHER} ${LINKCAST_SYSTEM_PYTHON} -B
                                ${CMAKE_CURRENT_SOURCE_DIR}/${script} $<TARGET_FILE:linkcast>)
endfunction()

add_script_test(ShellsCompleteCommands completion_test.py)
add_script_test(SchemasAgreeWithTheReaders schemas_test.py)
add_script_test(TheManualsCommandsRun manual_test.py)
