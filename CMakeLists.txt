cmake_minimum_required(VERSION 3.21)
project(gridsieve VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Validates grid puzzles by the million")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(GRIDSIEVE_PROGRAM "Build the command-line program" ${PROJECT_IS_TOP_LEVEL})
option(GRIDSIEVE_TESTS "Build the tests" OFF)
option(GRIDSIEVE_BENCHMARKS "Build the benchmarks" OFF)
option(GRIDSIEVE_INSTALL "Add install rules" ${PROJECT_IS_TOP_LEVEL})
option(GRIDSIEVE_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ${PROJECT_IS_TOP_LEVEL})

include(GNUInstallDirs)
include(cmake/targets.cmake)
add_subdirectory(src)

if(GRIDSIEVE_INSTALL)
  include(cmake/install.cmake)
endif()
if(GRIDSIEVE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(GRIDSIEVE_BENCHMARKS)
  add_subdirectory(bench)
endif()
