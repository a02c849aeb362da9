# The program, and what a plugin is built against. Each plugin installs itself.

set_target_properties(sandtable PROPERTIES INSTALL_RPATH $ORIGIN/../lib)
install(TARGETS sandtable DESTINATION bin)

set(packaging resources/packaging)
install(FILES ${packaging}/sandtable.desktop DESTINATION share/applications)
install(FILES ${packaging}/sandtable.xml DESTINATION share/mime/packages)
install(FILES ${packaging}/sandtable.1 DESTINATION share/man/man1)
install(FILES resources/icons/app.svg DESTINATION share/icons/hicolor/scalable/apps
  RENAME sandtable.svg)
install(FILES README.md CHANGELOG.md ${packaging}/copyright DESTINATION share/doc/sandtable)
install(DIRECTORY docs DESTINATION share/doc/sandtable)

set_target_properties(sandtable_base PROPERTIES EXPORT_NAME base)
set_target_properties(sandtable_model PROPERTIES EXPORT_NAME model)
target_compile_features(sandtable_base INTERFACE cxx_std_20)
install(TARGETS sandtable_base sandtable_model EXPORT SandtableTargets
  LIBRARY DESTINATION lib RUNTIME DESTINATION bin)
install(DIRECTORY model DESTINATION include/sandtable FILES_MATCHING PATTERN "*.h")
install(EXPORT SandtableTargets NAMESPACE Sandtable:: DESTINATION lib/cmake/Sandtable)
install(FILES cmake/SandtableConfig.cmake DESTINATION lib/cmake/Sandtable)
