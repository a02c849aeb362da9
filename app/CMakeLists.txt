# The window is a library, so that tests can drive it.
add_library(sandtable_window STATIC)
sandtable_layer(sandtable_window widgets window)
target_link_libraries(sandtable_window PUBLIC sandtable_editors)

add_executable(sandtable main.cpp)
sandtable_layer(sandtable widgets cli)
target_link_libraries(sandtable PRIVATE sandtable_window sandtable_resources)
add_dependencies(sandtable sandtable_plugins)
