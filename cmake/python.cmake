# The Python package. pip builds it through pyproject.toml. Any other build leaves it in python/ of the
# build folder, with links to its sources.

execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
                OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/front/python/*.cpp)
nanobind_add_module(gridsieve_python NOMINSIZE NOSTRIP NB_SUPPRESS_WARNINGS NB_DOMAIN gridsieve ${sources})
gridsieve_configure(gridsieve_python)
gridsieve_unite(gridsieve_python)
target_compile_definitions(gridsieve_python PRIVATE GRIDSIEVE_VERSION="${PROJECT_VERSION}")
target_link_libraries(gridsieve_python PRIVATE gridsieve_front)
target_link_options(gridsieve_python PRIVATE LINKER:--exclude-libs,ALL)
set(package ${PROJECT_BINARY_DIR}/python/gridsieve)
set_target_properties(gridsieve_python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package})

if(NOT SKBUILD)
  file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/python/gridsieve/*.*)
  file(MAKE_DIRECTORY ${package})
  foreach(file IN LISTS files)
    cmake_path(GET file FILENAME name)
    file(CREATE_LINK ${file} ${package}/${name} SYMBOLIC)
  endforeach()
  return()
endif()

# Libraries outside the system's folders, such as conda's, must still be found.
set_target_properties(gridsieve_python gridsieve_cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS gridsieve_python DESTINATION gridsieve)
install(TARGETS gridsieve_cli DESTINATION ${SKBUILD_SCRIPTS_DIR})

# A wheel holds the code of other libraries, so it holds their notices too.
file(GLOB notice ${nanobind_ROOT}/../../nanobind-*.dist-info/licenses/LICENSE)
install(FILES ${notice} DESTINATION gridsieve/notices/nanobind)
foreach(library IN ITEMS absl cli11 deflate fmt isal pugixml simdjson tbb xsimd xxhash zstd)
  install(FILES /usr/share/doc/lib${library}-dev/copyright DESTINATION gridsieve/notices/${library}
          OPTIONAL)
endforeach()
