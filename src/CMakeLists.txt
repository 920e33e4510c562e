add_library(gridsieve STATIC
  simd/dispatch.cpp
  grid/board.cpp
  grid/symmetry.cpp
  grid/symmetry_kernels.cpp
  grid/verdict.cpp
  binario/batch.cpp
  binario/generator.cpp
  binario/legal_lines.cpp
  binario/row_stacker.cpp
  binario/scalar_kernels.cpp
  binario/search.cpp
  binario/search_kernels.cpp
  binario/solver.cpp
  binario/spoil.cpp
  nurikabe/batch.cpp
  nurikabe/generator.cpp
  nurikabe/kernels.cpp
  path/batch.cpp
  path/generator.cpp
  path/kernels.cpp
)
add_library(gridsieve::gridsieve ALIAS gridsieve)
gridsieve_configure(gridsieve)
gridsieve_add_kernels(gridsieve
  grid/symmetry_kernels.cpp
  binario/vector_kernels.cpp
  nurikabe/kernels.cpp
  path/kernels.cpp
  NOT_AVX512 binario/search_kernels.cpp
)
target_compile_features(gridsieve PUBLIC cxx_std_20)
set_target_properties(gridsieve PROPERTIES POSITION_INDEPENDENT_CODE ON)

# Projects that add this one as a subdirectory see the public headers and no others.
set(public_dir ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${public_dir})
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/gridsieve ${public_dir}/gridsieve SYMBOLIC)
target_include_directories(gridsieve INTERFACE
  $<BUILD_INTERFACE:${public_dir}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

if(NOT GRIDSIEVE_PROGRAM)
  return()
endif()

find_package(absl REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(simdjson REQUIRED)
find_package(TBB REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)

# Everything of the program but main, so that tests, fuzzers and benchmarks can link it.
file(GLOB program_sources CONFIGURE_DEPENDS
     io/*.cpp records/*.cpp formats/*.cpp kinds/*.cpp hidden_cell/*.cpp dedupe/*.cpp pipeline/*.cpp report/*.cpp cli/*.cpp)
list(FILTER program_sources EXCLUDE REGEX "/(main|pattern_vector)\\.cpp$")
add_library(gridsieve_program STATIC ${program_sources})
gridsieve_configure(gridsieve_program)
gridsieve_add_kernels(gridsieve_program formats/pattern_vector.cpp)
target_precompile_headers(gridsieve_program PRIVATE <algorithm> <chrono> <deque> <filesystem>
                          <functional> <map> <memory> <mutex> <set> <thread> <fmt/format.h>)
target_compile_definitions(gridsieve_program PRIVATE GRIDSIEVE_VERSION="${PROJECT_VERSION}")
target_include_directories(gridsieve_program SYSTEM PRIVATE ${ZSTD_INCLUDE_DIR})
target_link_libraries(gridsieve_program
  PUBLIC gridsieve absl::flat_hash_set fmt::fmt simdjson::simdjson Threads::Threads
  PRIVATE CLI11::CLI11 TBB::tbb ZLIB::ZLIB ${ZSTD_LIBRARY})

add_executable(gridsieve_cli cli/main.cpp)
gridsieve_configure(gridsieve_cli)
target_link_libraries(gridsieve_cli PRIVATE gridsieve_program)
set_target_properties(gridsieve_cli PROPERTIES OUTPUT_NAME gridsieve
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
