# The window is a library, so that tests can drive it.
add_library(sandtable_window STATIC)
sandtable_layer(sandtable_window widgets window)
target_link_libraries(sandtable_window PUBLIC sandtable_editors)

add_library(sandtable_commands OBJECT main.cpp)
sandtable_layer(sandtable_commands widgets cli)
target_link_libraries(sandtable_commands PUBLIC sandtable_window)

add_executable(sandtable)
target_link_libraries(sandtable PRIVATE sandtable_commands sandtable_resources)
add_dependencies(sandtable sandtable_plugins)

# On Windows a program either has a console or has none, so the same code is linked once more.
if(WIN32)
  add_executable(sandtable-editor WIN32)
  set_target_properties(sandtable-editor PROPERTIES qt_no_entrypoint ON)
  target_link_libraries(sandtable-editor PRIVATE sandtable_commands sandtable_resources)
  add_dependencies(sandtable-editor sandtable)
  install(TARGETS sandtable-editor DESTINATION bin)
endif()
