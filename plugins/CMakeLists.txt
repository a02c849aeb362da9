add_custom_target(sandtable_plugins)

# sandtable_plugin(NAME library...) makes the current folder a loadable plugin.
function(sandtable_plugin name)
  add_library(plugin_${name} MODULE)
  sandtable_layer(plugin_${name} core .)
  target_link_libraries(plugin_${name} PRIVATE sandtable_model ${ARGN})
  set_target_properties(plugin_${name} PROPERTIES
    PREFIX ""
    OUTPUT_NAME ${name}
    INSTALL_RPATH $ORIGIN/../..
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/sandtable/plugins)
  add_dependencies(sandtable_plugins plugin_${name})
  install(TARGETS plugin_${name} DESTINATION lib/sandtable/plugins)
endfunction()

add_subdirectory(blender)
add_subdirectory(gem)
add_subdirectory(gltf)
add_subdirectory(maya)
add_subdirectory(models)
add_subdirectory(perimeter)
add_subdirectory(rrs)
add_subdirectory(usd)
add_subdirectory(vat)
