# The WebAssembly module of the classroom page.
sources_of(page_sources web)
list(FILTER engine_sources EXCLUDE REGEX "lattice_exact\\.c$")
add_executable(page ${engine_sources} ${core_sources} ${page_sources})
set_target_properties(page PROPERTIES SUFFIX .wasm)
target_include_directories(page PRIVATE ${PROJECT_SOURCE_DIR})
# The default stack is 64 KB and grows into static data; put first, an overflow traps instead.
target_link_options(page PRIVATE -mexec-model=reactor -Wl,--stack-first,-z,stack-size=1048576,--strip-all)
# Parsing a description takes no time that shows, so that code is built for size.
foreach(name lexer expression layout rules properties parse settings kinds implied analyse bounds refusals number)
  set_source_files_properties(src/format/${name}.c PROPERTIES COMPILE_OPTIONS -Oz)
endforeach()
