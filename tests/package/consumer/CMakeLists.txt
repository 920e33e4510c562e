cmake_minimum_required(VERSION 3.21)
project(consumer CXX)

# A snippet from the docs, which links `my_generator`.
add_executable(my_generator readme.cpp)
include(snippet.cmake)

foreach(example IN ITEMS library filter proofs)
  add_executable(${example} ${example}.cpp)
  target_link_libraries(${example} PRIVATE gridsieve::gridsieve)
endforeach()
foreach(example IN ITEMS my_generator library filter proofs)
  target_compile_options(${example} PRIVATE -Wall -Wextra -Wconversion -Wsign-conversion -Werror)
endforeach()
