# The program, and what a plugin is built against. Each plugin installs itself.

set_target_properties(sandtable PROPERTIES INSTALL_RPATH $ORIGIN/../lib)
install(TARGETS sandtable DESTINATION bin)

set_target_properties(sandtable_base PROPERTIES EXPORT_NAME base)
set_target_properties(sandtable_model PROPERTIES EXPORT_NAME model)
target_compile_features(sandtable_base INTERFACE cxx_std_20)
install(TARGETS sandtable_base sandtable_model EXPORT SandtableTargets
  LIBRARY DESTINATION lib RUNTIME DESTINATION bin)
install(DIRECTORY model DESTINATION include/sandtable FILES_MATCHING PATTERN "*.h")
install(EXPORT SandtableTargets NAMESPACE Sandtable:: DESTINATION lib/cmake/Sandtable)
install(FILES cmake/SandtableConfig.cmake DESTINATION lib/cmake/Sandtable)
