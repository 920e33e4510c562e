add_library(gridsieve STATIC
  simd/dispatch.cpp
  grid/board.cpp
  grid/spell_board.cpp
  grid/symmetry.cpp
  grid/symmetry_kernels.cpp
  grid/verdict.cpp
  binario/batch.cpp
  binario/batch_proofs.cpp
  binario/difficulty.cpp
  binario/generator.cpp
  binario/generator_calls.cpp
  binario/ladder.cpp
  binario/legal_lines.cpp
  binario/puzzle_maker.cpp
  binario/row_stacker.cpp
  binario/scalar_kernels.cpp
  binario/search.cpp
  binario/search_kernels.cpp
  binario/sliced/deduction.cpp
  binario/sliced/digger.cpp
  binario/sliced/kernels.cpp
  binario/sliced/line_tree.cpp
  binario/sliced/stack.cpp
  binario/solver.cpp
  binario/spoil.cpp
  binario/steps.cpp
  binario/techniques.cpp
  nurikabe/batch.cpp
  nurikabe/generator.cpp
  nurikabe/generator_calls.cpp
  nurikabe/kernels.cpp
  nurikabe/position.cpp
  nurikabe/puzzle_generator.cpp
  nurikabe/sketch.cpp
  nurikabe/solver/activity.cpp
  nurikabe/solver/cell_rules.cpp
  nurikabe/solver/choices.cpp
  nurikabe/solver/clauses.cpp
  nurikabe/solver/cover_rule.cpp
  nurikabe/solver/deducer.cpp
  nurikabe/solver/island_cuts.cpp
  nurikabe/solver/island_grounds.cpp
  nurikabe/solver/island_rules.cpp
  nurikabe/solver/island_shapes.cpp
  nurikabe/solver/learner.cpp
  nurikabe/solver/sea_rules.cpp
  nurikabe/solver/search.cpp
  nurikabe/solver/solver.cpp
  path/batch.cpp
  path/generator.cpp
  path/kernels.cpp
  text/text.cpp
)
add_library(gridsieve::gridsieve ALIAS gridsieve)
gridsieve_configure(gridsieve)
gridsieve_add_kernels(gridsieve
  grid/symmetry_kernels.cpp
  binario/sliced/kernels.cpp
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

find_package(Iconv REQUIRED)
find_package(Threads REQUIRED)

# Folders are listed in the order of their layers: each may use those before it.
function(add_layer target)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  list(FILTER sources EXCLUDE REGEX "/(main|pattern_vector)\\.cpp$")
  add_library(${target} STATIC ${sources})
  gridsieve_configure(${target})
  # The Python module links them too. Hidden, their functions are inlined as in a program.
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
endfunction()

set(common_headers <algorithm> <chrono> <deque> <filesystem> <functional> <map> <memory> <mutex>
    <set> <thread> <fmt/format.h>)

# Reading, judging and writing records. It prints nothing, and knows no flag.
add_layer(gridsieve_engine parallel io records spelling formats kinds dedupe pipeline ops)
gridsieve_add_kernels(gridsieve_engine NOT_AVX512 formats/fast/pattern_vector.cpp)
target_precompile_headers(gridsieve_engine PRIVATE ${common_headers})
target_link_libraries(gridsieve_engine
  PUBLIC gridsieve absl::flat_hash_set fmt::fmt simdjson::simdjson Threads::Threads
  PRIVATE Iconv::Iconv TBB::tbb)
foreach(name IN ITEMS DEFLATE ISAL XXHASH ZSTD)
  target_include_directories(gridsieve_engine SYSTEM PRIVATE ${${name}_INCLUDE_DIR})
  target_link_libraries(gridsieve_engine PRIVATE ${${name}_LIBRARY})
endforeach()

# Flags in and words out: all of the program but main, so that tests can link it.
add_layer(gridsieve_front report hidden_cell cli)
target_precompile_headers(gridsieve_front PRIVATE ${common_headers})
target_compile_definitions(gridsieve_front PRIVATE GRIDSIEVE_VERSION="${PROJECT_VERSION}")
target_link_libraries(gridsieve_front PUBLIC gridsieve_engine PRIVATE CLI11::CLI11)

add_executable(gridsieve_cli cli/main.cpp)
gridsieve_configure(gridsieve_cli)
target_link_libraries(gridsieve_cli PRIVATE gridsieve_front)
set_target_properties(gridsieve_cli PROPERTIES OUTPUT_NAME gridsieve
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
