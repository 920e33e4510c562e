cmake_minimum_required(VERSION 3.21)
project(consumer CXX)

# A snippet from the docs, which links `my_generator`.
add_executable(my_generator readme.cpp)
include(snippet.cmake)

add_executable(library library.cpp)
target_link_libraries(library PRIVATE gridsieve::gridsieve)
foreach(example IN ITEMS my_generator library)
  target_compile_options(${example} PRIVATE -Wall -Wextra -Wconversion -Wsign-conversion -Werror)
endforeach()
