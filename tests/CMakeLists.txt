option(GRIDSIEVE_FUZZER "Build the libFuzzer driver (needs clang)" OFF)
set(GOOGLETEST_SOURCE "" CACHE PATH "Build GoogleTest from these sources, as a cross build must")

if(GOOGLETEST_SOURCE)
  set(INSTALL_GTEST OFF)
  set(CMAKE_CXX_FLAGS_RELEASE -O1)
  add_subdirectory(${GOOGLETEST_SOURCE} googletest EXCLUDE_FROM_ALL)
else()
  find_package(GTest CONFIG REQUIRED)
endif()
include(GoogleTest)

add_custom_target(all_tests)

function(add_test_program name)
  add_executable(${name} ${ARGN})
  gridsieve_configure(${name})
  gridsieve_unite(${name})
  target_include_directories(${name} PRIVATE .)
  target_compile_options(${name} PRIVATE -O1)
  target_link_libraries(${name} PRIVATE gridsieve GTest::gmock GTest::gtest_main)
  gtest_discover_tests(${name} DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                       PROPERTIES LABELS ${name} TIMEOUT 600)
  add_dependencies(all_tests ${name})
endfunction()

# Needs only the library, so it also runs in cross builds.
add_test_program(library_tests
  simd/lanes_test.cpp
  grid/cell_reader_test.cpp
  grid/symmetry_test.cpp
  binario/batch_test.cpp
  binario/corners_test.cpp
  binario/difficulty_test.cpp
  binario/generator_test.cpp
  binario/kernels_test.cpp
  binario/solver_test.cpp
  binario/tango_test.cpp
  nurikabe/kernels_test.cpp
  nurikabe/rules_test.cpp
  nurikabe/solver_test.cpp
  marking/arrays_test.cpp
  marking/ladder_test.cpp
  marking/rule_sets_test.cpp
  marking/rules_test.cpp
  path/kernels_test.cpp
)
target_precompile_headers(library_tests PRIVATE <gmock/gmock.h>)
gridsieve_add_kernels(library_tests simd/probes.cpp)
add_test_program(allocation_tests grid/allocation_test.cpp support/allocations.cpp)

if(NOT GRIDSIEVE_PROGRAM)
  # The program's one kernel needs none of its libraries, so it is tested here too.
  add_library(pattern_kernels STATIC ${PROJECT_SOURCE_DIR}/src/read/formats/fast/pattern_scalar.cpp)
  gridsieve_configure(pattern_kernels)
  gridsieve_add_kernels(pattern_kernels ${PROJECT_SOURCE_DIR}/src/read/formats/fast/pattern_vector.cpp)
  add_test_program(pattern_tests formats/pattern_kernels_test.cpp)
  target_link_libraries(pattern_tests PRIVATE pattern_kernels)
  return()
endif()

add_library(test_support STATIC support/shell.cpp fuzz/properties.cpp reference/clingo.cpp)
gridsieve_configure(test_support)
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           PROGRAM_DIR="$<TARGET_FILE_DIR:gridsieve_cli>")
target_link_libraries(test_support PUBLIC gridsieve_front)
add_dependencies(test_support gridsieve_cli)

add_test_program(pipeline_tests
  pipeline/order_test.cpp
  pipeline/stages_test.cpp
  pipeline/threads_test.cpp
)
target_link_libraries(pipeline_tests PRIVATE test_support)

add_test_program(engine_tests formats/answers_test.cpp ops/damage_test.cpp ops/library_test.cpp
                 ops/memory_test.cpp)
target_link_libraries(engine_tests PRIVATE gridsieve_engine)

add_test_program(reader_allocation_tests formats/allocation_test.cpp support/allocations.cpp)
target_link_libraries(reader_allocation_tests PRIVATE gridsieve_engine)

# A program of its own, since it adds a kind.
add_test_program(toy_kind_tests kinds/toy_kind_test.cpp)
target_link_libraries(toy_kind_tests PRIVATE gridsieve_front)

find_library(CADICAL_LIBRARY cadical REQUIRED)
add_test_program(program_tests
  binario/sat_test.cpp
  reference/marking_sat.cpp
  reference/sat.cpp
  marking/sat_test.cpp
  nurikabe/clingo_test.cpp
  io/compression_test.cpp
  io/faults_test.cpp
  io/limits_test.cpp
  formats/blocks_test.cpp
  formats/cases_test.cpp
  formats/fast_path_test.cpp
  formats/fields_test.cpp
  formats/lists_test.cpp
  formats/npy_test.cpp
  formats/other_fields_test.cpp
  formats/pattern_kernels_test.cpp
  formats/round_trip_test.cpp
  formats/spellings_test.cpp
  formats/twins_test.cpp
  formats/untidy_test.cpp
  hidden_cell/game_test.cpp
  cli/advice_test.cpp
  cli/check_test.cpp
  cli/corpora_test.cpp
  cli/dedupe_test.cpp
  cli/facts_test.cpp
  cli/filter_test.cpp
  cli/first_use_test.cpp
  cli/generate_test.cpp
  cli/misread_test.cpp
  cli/nothing_lost_test.cpp
  cli/nurikabe_test.cpp
  cli/score_test.cpp
  cli/show_test.cpp
  cli/solve_test.cpp
  cli/tango_test.cpp
  cli/unjudged_test.cpp
  docs/examples_test.cpp
  layers/layers_test.cpp
  fuzz/patchwork_test.cpp
  fuzz/replay_test.cpp
)
target_precompile_headers(program_tests PRIVATE <gmock/gmock.h>)
target_link_libraries(program_tests PRIVATE test_support ${CADICAL_LIBRARY})
list(JOIN folder_order " " folders)
target_compile_definitions(program_tests PRIVATE FOLDER_ORDER="${folders}")

foreach(way IN ITEMS install deb fetch)
  add_test(NAME Package.${way} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package/consume.sh ${way}
           ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
  set_tests_properties(Package.${way} PROPERTIES RESOURCE_LOCK build_folder)
endforeach()

if(GRIDSIEVE_PYTHON)
  add_dependencies(all_tests gridsieve_python)
  file(GLOB files CONFIGURE_DEPENDS python/test_*.py)
  foreach(file IN LISTS files)
    cmake_path(GET file STEM name)
    add_test(NAME Python.${name} COMMAND ${Python_EXECUTABLE} -B -m pytest -q -p no:cacheprovider ${file})
    set_tests_properties(Python.${name} PROPERTIES TIMEOUT 600 LABELS python
                         ENVIRONMENT "PYTHONPATH=${PROJECT_BINARY_DIR}/python")
  endforeach()
endif()

if(GRIDSIEVE_FUZZER)
  add_executable(fuzzer fuzz/fuzzer.cpp)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
else()
  add_library(fuzzer OBJECT EXCLUDE_FROM_ALL fuzz/fuzzer.cpp)
endif()
gridsieve_configure(fuzzer)
target_link_libraries(fuzzer PRIVATE test_support)
