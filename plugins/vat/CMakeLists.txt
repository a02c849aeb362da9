sandtable_plugin(vat)

# The players are compiled in, and three.js with them.
find_file(THREE_JS three.min.js PATHS /usr/share/javascript/three NO_CMAKE_FIND_ROOT_PATH REQUIRED)
configure_file(${THREE_JS} three.min.js COPYONLY)
file(GLOB players CONFIGURE_DEPENDS players/*)
qt_add_resources(plugin_vat vat_players PREFIX /vat BASE players FILES ${players})
qt_add_resources(plugin_vat vat_three PREFIX /vat BASE ${CMAKE_CURRENT_BINARY_DIR}
  FILES ${CMAKE_CURRENT_BINARY_DIR}/three.min.js)
