add_library(gridsieve STATIC
  simd/dispatch.cpp
  grid/board.cpp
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
)
add_library(gridsieve::gridsieve ALIAS gridsieve)
gridsieve_configure(gridsieve)
gridsieve_add_kernels(gridsieve
  binario/search_kernels.cpp
  binario/vector_kernels.cpp
)
target_compile_features(gridsieve PUBLIC cxx_std_20)
set_target_properties(gridsieve PROPERTIES POSITION_INDEPENDENT_CODE ON)

# Projects that add this one as a subdirectory see the public headers and no others.
set(public_dir ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${public_dir})
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/gridsieve ${public_dir}/gridsieve SYMBOLIC)
target_include_directories(gridsieve INTERFACE
  $<BUILD_INTERFACE:${public_dir}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
