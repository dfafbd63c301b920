cmake_minimum_required(VERSION 3.16)
project(qipan VERSION 0.1.0 LANGUAGES C DESCRIPTION "Find where and why a learner's contest program fails")

option(QIPAN_TESTS "Build the tests, and treat warnings as errors" OFF)
set(QIPAN_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address;undefined")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_definitions(_GNU_SOURCE QIPAN_VERSION="${PROJECT_VERSION}")
add_compile_options(-Wall -Wextra -Wconversion -Wshadow $<$<BOOL:${QIPAN_TESTS}>:-Werror>
                    "-ffile-prefix-map=${PROJECT_SOURCE_DIR}/=")
if(CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_C_COMPILER_VERSION VERSION_LESS 11)
  add_compile_options(-Wno-missing-field-initializers) # it objects even where the fields are named
endif()
if(QIPAN_SANITIZE)
  list(TRANSFORM QIPAN_SANITIZE PREPEND -fsanitize= OUTPUT_VARIABLE sanitizers)
  add_compile_options(${sanitizers} -fno-sanitize-recover=all -g -O1)
  add_link_options(${sanitizers})
endif()
include_directories(include src problems)

function(sources_of variable)
  list(TRANSFORM ARGN APPEND "/*.c")
  file(GLOB found CONFIGURE_DEPENDS ${ARGN})
  list(FILTER found EXCLUDE REGEX "/solution\\.c$")
  set(${variable} ${found} PARENT_SCOPE)
endfunction()

include(cmake/Problems.cmake)
sources_of(engine_sources src/boards/engine)
sources_of(core_sources src/base src/format src/problem src/boards src/boards/scene problems/*)
list(FILTER core_sources EXCLUDE REGEX "/(disk|bank)\\.c$")
list(APPEND core_sources ${generated_sources})

if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  include(cmake/Page.cmake)
  return()
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(GMP REQUIRED IMPORTED_TARGET gmp)
pkg_check_modules(TOOL_LIBRARIES REQUIRED IMPORTED_TARGET jansson libcmark-gfm libseccomp libutf8proc expat yaml-0.1 sqlite3 libcrypt zlib)
# Either may be given as a path from the program's own folder.
find_path(KATEX_FOLDER katex.min.css PATHS /usr/share/javascript/katex REQUIRED)
find_path(CODEMIRROR_FOLDER lib/codemirror.js PATHS /usr/share/javascript/codemirror REQUIRED)
find_file(KATEX_SCRIPT NAMES katex.min.js katex.js PATHS ${KATEX_FOLDER} REQUIRED) # Debian 11 has only the second
get_filename_component(katex_script ${KATEX_SCRIPT} NAME)

add_library(engine OBJECT ${engine_sources})
set_target_properties(engine PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(engine PRIVATE ${GMP_INCLUDE_DIRS})

sources_of(tool_sources src/text src/os src/markup src/source src/search src/draft src/program src/exchange
           src/exchange/import src/report src/clues src/clues/*
           src/examine src/class src/serve)
add_library(core STATIC ${core_sources} src/problem/disk.c src/problem/bank.c ${tool_sources} $<TARGET_OBJECTS:engine>)
target_link_libraries(core PUBLIC PkgConfig::GMP PkgConfig::TOOL_LIBRARIES Threads::Threads m dl csv resolv) # the last for base64

target_compile_definitions(core PRIVATE KATEX_FOLDER="${KATEX_FOLDER}" KATEX_SCRIPT="${katex_script}"
                           CODEMIRROR_FOLDER="${CODEMIRROR_FOLDER}")

sources_of(cli_sources src/cli)
add_executable(qipan ${cli_sources})
target_link_libraries(qipan PRIVATE core)

# These are opened when they are first needed; see src/os/lazy.h.
pkg_check_modules(LIBARCHIVE REQUIRED libarchive)
pkg_check_modules(LIBDW REQUIRED libdw)
pkg_check_modules(LIBMICROHTTPD REQUIRED libmicrohttpd)
pkg_check_modules(LIBXLSXWRITER xlsxwriter)
pkg_check_modules(LIBXML2 REQUIRED libxml-2.0)
foreach(library LIBARCHIVE LIBDW LIBMICROHTTPD LIBXML2 LIBXLSXWRITER)
  set(soname "")
  if(${library}_FOUND)
    list(GET ${library}_LINK_LIBRARIES 0 file)
    execute_process(COMMAND ${CMAKE_OBJDUMP} -p ${file} OUTPUT_VARIABLE headers)
    string(REGEX REPLACE ".*SONAME +([^\n]+).*" "\\1" soname "${headers}")
    string(REPLACE .so. "" package ${soname})
    string(REGEX REPLACE "^libxml22$" libxml2 package ${package}) # Debian's name for it
    list(APPEND lazy_packages ${package})
    string(APPEND lazy_libraries "${soname}\n")
    target_include_directories(core SYSTEM PRIVATE ${${library}_INCLUDE_DIRS})
  endif()
  target_compile_definitions(core PRIVATE ${library}="${soname}")
endforeach()
file(WRITE ${PROJECT_BINARY_DIR}/lazy-libraries ${lazy_libraries}) # for dist/build-archive
if(NOT LIBXLSXWRITER_FOUND)
  target_compile_definitions(core PUBLIC QIPAN_WITHOUT_XLSX)
endif()

add_executable(bench_numbers EXCLUDE_FROM_ALL bench/numbers.c)
target_link_libraries(bench_numbers PRIVATE core)

if(NOT QIPAN_SANITIZE)
  include(cmake/Install.cmake)
elseif("fuzzer-no-link" IN_LIST QIPAN_SANITIZE)
  sources_of(fuzz_sources tests/fuzz)
  add_executable(fuzz ${fuzz_sources})
  target_link_libraries(fuzz PRIVATE core -fsanitize=fuzzer)
endif()

if(QIPAN_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
