# Each .ts becomes a .qm where `useLanguage` looks for it, beside the program.

find_program(LRELEASE lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} ${QT_HOST_PATH}/lib/qt6/bin REQUIRED)
set(folder ${PROJECT_BINARY_DIR}/share/sandtable/translations)
file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
foreach(catalogue ${catalogues})
  get_filename_component(name ${catalogue} NAME_WE)
  add_custom_command(OUTPUT ${folder}/${name}.qm
    COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
    COMMAND ${LRELEASE} -silent ${catalogue} -qm ${folder}/${name}.qm
    DEPENDS ${catalogue})
  list(APPEND compiled ${folder}/${name}.qm)
endforeach()
add_custom_target(sandtable_translations DEPENDS ${compiled})
add_dependencies(sandtable sandtable_translations)
install(FILES ${compiled} DESTINATION share/sandtable/translations)
