pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
add_library(test_support OBJECT unit/support.c)
target_link_libraries(test_support PUBLIC core PkgConfig::CMOCKA PkgConfig::GMP)

file(GLOB unit_tests CONFIGURE_DEPENDS unit/test_*.c)
foreach(source IN LISTS unit_tests)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  string(REPLACE test_ unit/ label ${name})
  add_test(NAME ${label} COMMAND ${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${label} PROPERTIES TIMEOUT 300)
endforeach()

# Otherwise only `make bench` would find that it no longer compiles.
set_target_properties(bench_numbers PROPERTIES EXCLUDE_FROM_ALL FALSE)

find_program(PYTEST NAMES pytest-3 pytest)
file(GLOB cli_tests CONFIGURE_DEPENDS cli/test_*.py)
foreach(script IN LISTS cli_tests)
  get_filename_component(name ${script} NAME_WE)
  string(REPLACE test_ cli/ label ${name})
  set(run ${PYTEST} -q -p no:cacheprovider ${script} -m)
  # 5 is pytest's status when the selection leaves nothing of a file.
  set(properties PROPERTIES ENVIRONMENT "QIPAN=$<TARGET_FILE:qipan>" SKIP_RETURN_CODE 5)
  if(QIPAN_SANITIZE)
    add_test(NAME ${label} COMMAND ${run} "not slow and not release_only")
  else()
    add_test(NAME ${label} COMMAND ${run} "not slow")
    # The catalogue alone would keep one core busy long after the rest, so it runs in two halves.
    if(name STREQUAL test_catalogue)
      add_test(NAME ${label}/slow-P1 COMMAND ${run} slow -k P1)
      set_tests_properties(${label}/slow-P1 ${properties} LABELS slow)
      add_test(NAME ${label}/slow COMMAND ${run} slow -k "not P1")
    else()
      add_test(NAME ${label}/slow COMMAND ${run} slow)
    endif()
    set_tests_properties(${label}/slow ${properties} LABELS slow)
  endif()
  set_tests_properties(${label} ${properties})
endforeach()

# The longest start first, so that both cores are busy to the end.
set_tests_properties(cli/catalogue cli/clues cli/check_naming cli/check_verdicts cli/grade cli/repairs cli/hard_inputs
                     PROPERTIES COST 1000)

if(NOT QIPAN_SANITIZE)
  set_tests_properties(cli/catalogue/slow-P1 PROPERTIES COST 1000)
  set_tests_properties(cli/catalogue/slow cli/clues/slow cli/check_naming/slow cli/docs/slow cli/one_door/slow
                       cli/trace/slow cli/install/slow PROPERTIES COST 1000)
  foreach(pair page:chromium work:chromium work:firefox serve:chromium stepper:chromium)
    string(REPLACE : ";" parts ${pair})
    list(POP_FRONT parts script browser)
    add_test(NAME web/${pair} COMMAND node --test tests/web/${script}.test.js WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(web/${pair} PROPERTIES TIMEOUT 300 COST 900 ENVIRONMENT BROWSER_NAME=${browser})
  endforeach()
  set_tests_properties(web/work:chromium web/work:firefox PROPERTIES LABELS slow)
endif()
