# Folders are listed in the order of their layers: each may use those before it. A test holds them to it.
set(core_folders gridsieve core/simd core/board core/search
    kinds/binario kinds/nurikabe kinds/marking kinds/path kinds/text)
set(engine_folders system/parallel system/io
    read/records read/spelling read/formats read/formats/fast read/formats/array read/formats/memory
    read/formats/values read/formats/line read/formats/block read/replies read/formats/table
    read/formats/detect read/formats/edit
    run/judging run/dedupe run/pipeline run/advice run/ops)
set(report_folders front/report front/hidden_cell)
set(folder_order ${core_folders} ${engine_folders} ${report_folders} front/cli front/python PARENT_SCOPE)

function(add_layer target)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  list(FILTER sources EXCLUDE REGEX "/(main|pattern_vector|vector_kernels)\\.cpp$")
  add_library(${target} STATIC ${sources})
  gridsieve_configure(${target})
  gridsieve_unite(${target})
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON OPTIMIZE_DEPENDENCIES ON)
endfunction()

add_layer(gridsieve ${core_folders})
add_library(gridsieve::gridsieve ALIAS gridsieve)
gridsieve_add_kernels(gridsieve
  core/board/symmetry_kernels.cpp
  kinds/binario/sliced/kernels.cpp
  kinds/binario/vector_kernels.cpp
  kinds/nurikabe/kernels.cpp
  kinds/path/kernels.cpp
  NOT_AVX512 kinds/binario/search_kernels.cpp kinds/marking/kernels.cpp
)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 12 AND sse4 IN_LIST gridsieve_isas)
  # Otherwise g++ copies a large plane in half vectors, or with `rep movs`, and the next load must wait.
  set_source_files_properties(kinds/marking/kernels.cpp PROPERTIES
    COMPILE_OPTIONS "-mstringop-strategy=libcall;-mmove-max=256;-mstore-max=256")
endif()
target_compile_features(gridsieve PUBLIC cxx_std_20)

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

# Reading, judging and writing records. It prints nothing, and knows no flag.
add_layer(gridsieve_engine ${engine_folders})
gridsieve_add_kernels(gridsieve_engine read/formats/fast/pattern_vector.cpp)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND sse4 IN_LIST gridsieve_isas)
  # Otherwise g++ clears a small struct with `rep stos`, and loads as one vector two words that it has just stored.
  target_compile_options(gridsieve_engine PRIVATE -mmemset-strategy=vector_loop:256:noalign,libcall:-1:noalign
                         -fno-tree-slp-vectorize)
endif()
target_precompile_headers(gridsieve_engine PRIVATE <algorithm> <chrono> <deque> <filesystem> <functional>
                          <map> <memory> <mutex> <set> <thread> <fmt/format.h> <simdjson.h>)
target_link_libraries(gridsieve_engine
  PUBLIC gridsieve absl::flat_hash_map absl::flat_hash_set fmt::fmt simdjson::simdjson Threads::Threads
  PRIVATE Iconv::Iconv pugixml::pugixml TBB::tbb)
foreach(name IN ITEMS DEFLATE ISAL XXHASH ZSTD)
  target_include_directories(gridsieve_engine SYSTEM PRIVATE ${${name}_INCLUDE_DIR})
  target_link_libraries(gridsieve_engine PRIVATE ${${name}_LIBRARY})
endforeach()

add_layer(gridsieve_report ${report_folders})
target_link_libraries(gridsieve_report PUBLIC gridsieve_engine)

# All of the commands but main, so that tests can link them. CLI11 takes long to optimise, for nothing.
add_layer(gridsieve_front front/cli)
target_compile_options(gridsieve_front PRIVATE $<$<CONFIG:Release>:-O1>)
target_compile_definitions(gridsieve_front PRIVATE GRIDSIEVE_VERSION="${PROJECT_VERSION}")
target_link_libraries(gridsieve_front PUBLIC gridsieve_report PRIVATE CLI11::CLI11)

# The Python module links them too. Hidden, their functions are inlined as in a program.
set_target_properties(gridsieve_engine gridsieve_report gridsieve_front PROPERTIES CXX_VISIBILITY_PRESET hidden)

add_executable(gridsieve_cli front/cli/main.cpp)
gridsieve_configure(gridsieve_cli)
target_link_libraries(gridsieve_cli PRIVATE gridsieve_front)
set_target_properties(gridsieve_cli PROPERTIES OUTPUT_NAME gridsieve
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
