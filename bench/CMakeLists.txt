if(NOT GRIDSIEVE_PROGRAM)
  message(FATAL_ERROR "The benchmarks need GRIDSIEVE_PROGRAM.")
endif()
find_package(benchmark REQUIRED)
find_library(CADICAL_LIBRARY cadical REQUIRED)

add_executable(gridsieve_bench
  binario.cpp
  corpus.cpp
  file_tools.cpp
  files.cpp
  filtering.cpp
  main.cpp
  making.cpp
  marking.cpp
  nurikabe_solver.cpp
  other_kinds.cpp
  puzzles.cpp
  reading.cpp
  scaling.cpp
  solver.cpp
  ${PROJECT_SOURCE_DIR}/tests/reference/clingo.cpp
  ${PROJECT_SOURCE_DIR}/tests/reference/marking_sat.cpp
  ${PROJECT_SOURCE_DIR}/tests/reference/sat.cpp
)
gridsieve_configure(gridsieve_bench)
gridsieve_add_kernels(gridsieve_bench vector_hash_set.cpp)
target_include_directories(gridsieve_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(gridsieve_bench PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           PROGRAM_DIR="$<TARGET_FILE_DIR:gridsieve_cli>")
target_link_libraries(gridsieve_bench PRIVATE gridsieve_engine benchmark::benchmark
                      ${CADICAL_LIBRARY})
add_dependencies(gridsieve_bench gridsieve_cli)
