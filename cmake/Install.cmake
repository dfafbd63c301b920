# The libraries as they are shipped, what `cmake --install` lays out, and the Debian package.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# Joined into one object first, so that the static library, like the shared one, shows only the public functions.
add_custom_command(
  OUTPUT libqipan.o
  COMMAND ${CMAKE_LINKER} -r -o libqipan.o $<TARGET_OBJECTS:engine>
  COMMAND ${CMAKE_OBJCOPY} --localize-hidden libqipan.o
  DEPENDS engine $<TARGET_OBJECTS:engine>
  COMMAND_EXPAND_LISTS VERBATIM)
add_library(static STATIC libqipan.o)
add_library(shared SHARED $<TARGET_OBJECTS:engine>)
set_target_properties(static PROPERTIES OUTPUT_NAME qipan EXPORT_NAME qipan_static LINKER_LANGUAGE C)
set_target_properties(shared PROPERTIES OUTPUT_NAME qipan EXPORT_NAME qipan VERSION ${PROJECT_VERSION} SOVERSION 0)
target_link_libraries(static INTERFACE ${GMP_LIBRARIES})
target_link_libraries(shared PRIVATE PkgConfig::GMP)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/qipan)
write_basic_package_version_file(qipanConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
# Relative to the file itself, so that it is right under any prefix.
file(RELATIVE_PATH headers_from_pc ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(share/qipan.pc.in qipan.pc @ONLY)

install(TARGETS static shared EXPORT libraries INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT libraries NAMESPACE qipan:: FILE qipanConfig.cmake DESTINATION ${package_folder})
install(FILES ${PROJECT_BINARY_DIR}/qipanConfigVersion.cmake DESTINATION ${package_folder})
install(FILES ${PROJECT_BINARY_DIR}/qipan.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(DIRECTORY include/qipan TYPE INCLUDE)

# The archive of `make dist` has this part alone.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME tool)
install(TARGETS qipan)
install(FILES share/qipan@.service DESTINATION lib/systemd/system)
install(FILES share/qipan.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES share/qipan.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME qipan)
install(FILES share/qipan.zsh DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions RENAME _qipan)
install(FILES LICENSE TYPE DOC RENAME copyright)
install(FILES README.md README.zh.md CHANGELOG.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(FILES ${PROJECT_BINARY_DIR}/qipan.html DESTINATION ${CMAKE_INSTALL_DATADIR}/qipan OPTIONAL)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The qipan authors")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "The command line with its problems and classroom server, the C library and the classroom page.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
list(APPEND lazy_packages libjs-katex libjs-codemirror)
list(JOIN lazy_packages ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "gcc, g++, python3")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS libgmp-dev)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_SOURCE_DIR}/share/triggers)
include(CPack)
