# The program, and what a plugin is built against. Each plugin installs itself.

set_target_properties(sandtable PROPERTIES INSTALL_RPATH $ORIGIN/../lib)
install(TARGETS sandtable DESTINATION bin)

set(packaging resources/packaging)
if(WIN32)
  include(cmake/windows/Install.cmake)
else()
  install(FILES ${packaging}/sandtable.desktop DESTINATION share/applications)
  install(FILES ${packaging}/sandtable.xml DESTINATION share/mime/packages)
  install(FILES ${packaging}/sandtable.1 DESTINATION share/man/man1)
  install(FILES resources/icons/app.svg DESTINATION share/icons/hicolor/scalable/apps
    RENAME sandtable.svg)
  install(FILES README.md CHANGELOG.md CONTRIBUTING.md ${packaging}/copyright DESTINATION share/doc/sandtable)
  install(DIRECTORY docs DESTINATION share/doc/sandtable)
endif()

set_target_properties(sandtable_base PROPERTIES EXPORT_NAME base)
set_target_properties(sandtable_model PROPERTIES EXPORT_NAME model)
target_compile_features(sandtable_base INTERFACE cxx_std_20)
install(TARGETS sandtable_base sandtable_model EXPORT SandtableTargets
  LIBRARY DESTINATION lib RUNTIME DESTINATION bin)

# The headers that docs/plugins.md lists, and those that they include.
set(headers
  assembly/assembly.h core/record_extension.h core/text.h core/encoding.h core/splicing.h
  geometry/heading.h placement/placement.h units/unit_template.h
  chains/chain_naming.h chains/chain_presets.h chains/library_entries.h chains/scenario_rules.h
  chains/turret_aiming.h curves/mechanism.h curves/vehicle.h curves/vehicle_files.h
  structures/building_materials.h structures/entity_imports.h
  formats/battle_export.h formats/crowd_bake.h formats/format.h formats/scene/export_scene.h
  presentation/building_pose.h presentation/unit_pose.h)
list(TRANSFORM headers PREPEND model/)
set(installed "")
while(headers)
  list(POP_FRONT headers header)
  if(NOT header IN_LIST installed)
    list(APPEND installed ${header})
    cmake_path(GET header PARENT_PATH folder)
    install(FILES ${header} DESTINATION include/sandtable/${folder})
    file(STRINGS ${header} included REGEX "^#include \"model/")
    list(TRANSFORM included REPLACE "#include \"(.*)\"" "\\1")
    list(APPEND headers ${included})
  endif()
endwhile()

install(EXPORT SandtableTargets NAMESPACE Sandtable:: DESTINATION lib/cmake/Sandtable)
install(FILES cmake/SandtableConfig.cmake DESTINATION lib/cmake/Sandtable)
