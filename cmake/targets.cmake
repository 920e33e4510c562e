# Settings that all of the project's own targets share.

function(gridsieve_configure target)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_compile_definitions(${target} PRIVATE GRIDSIEVE_WIDEST_ISA=${GRIDSIEVE_WIDEST_ISA})
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow
                         -Wno-missing-field-initializers $<$<BOOL:${GRIDSIEVE_WERROR}>:-Werror>)
  # A fused multiply and add rounds otherwise, and a search must take the same steps on every machine.
  target_compile_options(${target} PRIVATE -ffp-contract=off)
  # g++ 12 sees overlapping copies in std::string where there are none.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
endfunction()

# Compiles the sources under each folder such as read/formats as one, so that their headers are read once. A name that
# is private to a file must then be unique under that folder. Kernels stay apart.
function(gridsieve_unite target)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources EXCLUDE REGEX "(kernels|_scalar)\\.cpp$")
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(RELATIVE_PATH source OUTPUT_VARIABLE path)
    string(REGEX MATCH "^((core|kinds|system|read|run|front)/)?[a-z_]+" group ${path})
    # These are quicker where they are inlined.
    string(REPLACE core/search kinds/nurikabe group ${group})
    string(REPLACE read/replies read/spelling group ${group})
    string(MAKE_C_IDENTIFIER ${group} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${GRIDSIEVE_UNITY} UNITY_BUILD_MODE GROUP
                        UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
  # g++ limits inlining for each unit, and in a large one would leave even `starts_with` a call.
  target_compile_options(${target} PRIVATE
    "$<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage;--param=inline-unit-growth=80>")
endfunction()

set(gridsieve_flags_sse4 -msse4.2 -mpopcnt)
set(gridsieve_flags_avx2 -mavx2 -mbmi -mbmi2 -mpopcnt)
set(gridsieve_flags_avx512 ${gridsieve_flags_avx2} -mavx512f -mavx512cd -mavx512dq -mavx512bw)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # g++ 12 warns about the undefined vectors inside its own AVX-512 headers.
  list(APPEND gridsieve_flags_avx512 -Wno-uninitialized -Wno-maybe-uninitialized)
endif()
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set(gridsieve_isas sse4 avx2 avx512)
  list(FIND gridsieve_isas "${GRIDSIEVE_WIDEST_ISA}" widest)
  if(widest EQUAL -1)
    message(FATAL_ERROR "GRIDSIEVE_WIDEST_ISA is sse4, avx2 or avx512, not '${GRIDSIEVE_WIDEST_ISA}'.")
  endif()
  math(EXPR count "${widest} + 1")
  list(SUBLIST gridsieve_isas 0 ${count} gridsieve_isas)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
  set(gridsieve_isas neon)
endif()

# Compiles the sources once for each instruction set, as TARGET_ISA, and adds them to the target.
# Those after NOT_AVX512 are left out of that one.
function(gridsieve_add_kernels target)
  cmake_parse_arguments(PARSE_ARGV 1 sources "" "" NOT_AVX512)
  foreach(isa IN LISTS gridsieve_isas)
    if(isa STREQUAL avx512 AND NOT sources_UNPARSED_ARGUMENTS)
      continue()
    endif()
    set(objects ${target}_${isa})
    string(TOUPPER ${isa} upper)
    add_library(${objects} OBJECT EXCLUDE_FROM_ALL ${sources_UNPARSED_ARGUMENTS})
    if(sources_NOT_AVX512 AND NOT isa STREQUAL avx512)
      target_sources(${objects} PRIVATE ${sources_NOT_AVX512})
    endif()
    gridsieve_configure(${objects})
    set_target_properties(${objects} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_include_directories(${objects} SYSTEM PRIVATE ${XSIMD_INCLUDE_DIR})
    target_compile_definitions(${objects} PRIVATE GRIDSIEVE_ISA=${isa} GRIDSIEVE_ISA_${upper})
    # xsimd's wider registers inherit from its narrower ones. In a namespace for each build, no
    # function of theirs is shared between builds.
    target_compile_definitions(${objects} PRIVATE xsimd=xsimd_${isa})
    target_compile_options(${objects} PRIVATE ${gridsieve_flags_${isa}} -O3)
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:${objects}>)
  endforeach()
endfunction()
