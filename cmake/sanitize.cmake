# LINKCAST_SANITIZE: AddressSanitizer and UndefinedBehaviorSanitizer, which stop at the first fault.

if(NOT LINKCAST_SANITIZE)
  return()
endif()

set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
set(sanitizer_runtimes ${sanitizers})
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # As shared libraries, the two do not both follow log_path. Plug-ins use the program's copies.
  list(APPEND sanitizer_runtimes -static-libasan -static-libubsan -rdynamic)
endif()
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:${sanitizers};-g1;-fno-omit-frame-pointer>")
add_compile_definitions(_GLIBCXX_ASSERTIONS)
add_link_options(${sanitizer_runtimes})

# What every test runs under. Tests that name a program's target get it from the second variable.
set(LINKCAST_TEST_LAUNCHER ${PROJECT_SOURCE_DIR}/tests/support/fail-on-reports)
set(CMAKE_CROSSCOMPILING_EMULATOR ${LINKCAST_TEST_LAUNCHER})

function(linkcast_adapt_sanitizers)
  target_link_options(linkcast_model INTERFACE "$<INSTALL_INTERFACE:${sanitizer_runtimes}>")

  # The tests spend little time in these, and optimising instrumented code is slow.
  foreach(target linkcast_platforms linkcast-record)
    target_compile_options(${target} PRIVATE -O0)
  endforeach()

  # MPI libraries leak, from modules that are unloaded before a suppression could name them.
  set(leaks_allowed ${PROJECT_BINARY_DIR}/leaks_allowed.cpp)
  file(CONFIGURE OUTPUT ${leaks_allowed} CONTENT
       "extern \"C\" int __lsan_is_turned_off() { return 1; }\n")
  foreach(program linkcast-relay linkcast-probe-mpi openmpi-choices)
    if(TARGET ${program})
      target_sources(${program} PRIVATE ${leaks_allowed})
    endif()
  endforeach()
endfunction()
cmake_language(DEFER CALL linkcast_adapt_sanitizers)
