# Finds the folders under problems/, and generates their registry and the table of embedded files.
file(GLOB tables CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/problems problems/*/problem.c)
list(TRANSFORM tables REPLACE "(.*)/problem\\.c" "problems/\\1" OUTPUT_VARIABLE boards)
list(TRANSFORM tables REPLACE "/problem\\.c" "_problem")
string(JOIN ", " declared ${tables})
string(JOIN ".native, &" listed ${tables})
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/registry.c CONTENT
     "#include \"boards/board.h\"\nextern const BoardProblem ${declared};\nconst Native *const NATIVES[] = {&${listed}.native, NULL};\n")

if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  foreach(board IN LISTS boards)
    list(APPEND patterns ${board}/problem.txt ${board}/statement.*.md ${board}/samples/*.in ${board}/solution.c)
  endforeach()
else()
  set(patterns problems/topics.txt problems/*/problem.txt problems/*/statement.*.md problems/*/samples/* problems/*/solution.c
      problems/*/*.cpp problems/*/wrong/*)
  # The style of reports, the pages of `serve`, the example folder of `new`, the fork servers, and what the packed validator and checker are made of.
  list(APPEND patterns share/*.css share/*.sql share/testlib.h web/base.css web/serve/*.html web/serve/*.css web/serve/*.js web/stepper/*.js share/new/*/*.* share/new/*/*/*.* src/*/stub/*.* include/qipan/common.h src/base/*.h
       src/base/arena.c src/base/buffer.c src/base/cursor.c src/base/memory.c src/base/reader*.c src/format/*.h)
  foreach(name number interval primes brackets values size walk evaluate graphs ranges lexer expression layout rules
          properties parse settings kinds implied analyse bounds refusals read)
    list(APPEND patterns src/format/${name}.c)
  endforeach()
endif()
file(GLOB embedded CONFIGURE_DEPENDS LIST_DIRECTORIES false RELATIVE ${PROJECT_SOURCE_DIR} ${patterns})
add_custom_command(
  OUTPUT ${PROJECT_BINARY_DIR}/embedded_files.c
  COMMAND ${CMAKE_COMMAND} "-DFILES=${embedded}" -DOUTPUT=${PROJECT_BINARY_DIR}/embedded_files.c -P cmake/Embed.cmake
  DEPENDS ${embedded} cmake/Embed.cmake
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  VERBATIM)
set(generated_sources ${PROJECT_BINARY_DIR}/registry.c ${PROJECT_BINARY_DIR}/embedded_files.c)
