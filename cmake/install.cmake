include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/gridsieve)
install(TARGETS gridsieve EXPORT gridsieve)
install(DIRECTORY src/gridsieve TYPE INCLUDE)
# xsimd is only needed to compile the library, so the exported target is the whole package.
install(EXPORT gridsieve NAMESPACE gridsieve:: DESTINATION ${package_dir}
        FILE gridsieve-targets.cmake)
file(CONFIGURE OUTPUT gridsieve-config.cmake @ONLY
     CONTENT "include(\${CMAKE_CURRENT_LIST_DIR}/gridsieve-targets.cmake)\n")
write_basic_package_version_file(gridsieve-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/gridsieve-config.cmake
              ${PROJECT_BINARY_DIR}/gridsieve-config-version.cmake DESTINATION ${package_dir})

if(GRIDSIEVE_PROGRAM)
  install(TARGETS gridsieve_cli)
  install(FILES README.md CHANGELOG.md TYPE DOC)
  install(DIRECTORY docs data TYPE DOC)

  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "gridsieve maintainers")
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_SECTION utils)
  include(CPack)
endif()
