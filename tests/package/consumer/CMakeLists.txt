cmake_minimum_required(VERSION 3.21)
project(consumer CXX)

# A snippet from the docs, which links `my_generator`.
add_executable(my_generator readme.cpp)
include(snippet.cmake)

file(GLOB examples RELATIVE ${PROJECT_SOURCE_DIR} example_*.cpp)
list(TRANSFORM examples REPLACE "\\.cpp$" "")
foreach(example IN LISTS examples)
  add_executable(${example} ${example}.cpp)
  target_link_libraries(${example} PRIVATE gridsieve::gridsieve)
endforeach()
foreach(example IN ITEMS my_generator ${examples})
  target_compile_options(${example} PRIVATE -Wall -Wextra -Wconversion -Wsign-conversion -Werror)
endforeach()
