cmake_minimum_required(VERSION 3.25)
project(Survivors LANGUAGES CXX)

find_package(Sandtable REQUIRED)

add_library(survivors MODULE survivors.cpp survivors.h)
set_target_properties(survivors PROPERTIES AUTOMOC ON PREFIX "")
target_link_libraries(survivors PRIVATE Sandtable::model)
install(TARGETS survivors DESTINATION ${SANDTABLE_PLUGIN_DIR})
