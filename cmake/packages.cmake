# Finds all that the build needs, and names at once all that is missing.

set(missing_packages)

# Without a compiler CMake would stop before the list. Nothing else can then be looked for.
string(REGEX MATCH "^[^ ]+" named_compiler "$ENV{CXX}")
find_program(any_compiler NAMES ${named_compiler} c++ g++ clang++ NO_CACHE)
if(any_compiler OR CMAKE_CXX_COMPILER)
  enable_language(CXX)
else()
  list(APPEND missing_packages g++)
endif()

# The first argument of each is the name of Debian's package.
macro(need_package debian name)
  if(CMAKE_CXX_COMPILER_LOADED)
    find_package(${name} ${ARGN} QUIET)
  endif()
  if(NOT ${name}_FOUND)
    list(APPEND missing_packages ${debian})
  endif()
endmacro()

# For a library that has no CMake package on Debian 12. It sets NAME_LIBRARY and NAME_INCLUDE_DIR.
macro(need_library debian library header)
  string(TOUPPER ${library} name)
  find_library(${name}_LIBRARY ${library})
  find_path(${name}_INCLUDE_DIR ${header})
  if(NOT ${name}_LIBRARY OR NOT ${name}_INCLUDE_DIR)
    list(APPEND missing_packages ${debian})
  endif()
endmacro()

find_path(XSIMD_INCLUDE_DIR xsimd/xsimd.hpp DOC "The folder that holds xsimd/xsimd.hpp, 8.1 or later")
if(NOT XSIMD_INCLUDE_DIR)
  list(APPEND missing_packages libxsimd-dev)
endif()

if(GRIDSIEVE_PROGRAM)
  need_package(libabsl-dev absl)
  need_package(libcli11-dev CLI11)
  need_package(libfmt-dev fmt)
  need_package(libpugixml-dev pugixml)
  need_package(libsimdjson-dev simdjson)
  need_package(libtbb-dev TBB 2021.5)
  need_library(libdeflate-dev deflate libdeflate.h)
  need_library(libisal-dev isal isa-l/igzip_lib.h)
  need_library(libxxhash-dev xxhash xxhash.h)
  need_library(libzstd-dev zstd zstd.h)
endif()

if(GRIDSIEVE_PYTHON)
  need_package(python3-dev Python 3.10 COMPONENTS Interpreter Development.Module)
endif()

if(missing_packages)
  list(JOIN missing_packages " " names)
  message(FATAL_ERROR "gridsieve needs packages that were not found. On Debian or Ubuntu, run:\n"
                      "  apt-get install ${names}\n"
                      "Elsewhere, install their equivalents, or name their folder in CMAKE_PREFIX_PATH.")
endif()
