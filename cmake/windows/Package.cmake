# The portable ZIP and the installer.

set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_PACKAGE_NAME Sandtable)
set(CPACK_PACKAGE_VENDOR "The Sandtable project")
set(CPACK_PACKAGE_FILE_NAME sandtable-${PROJECT_VERSION}-windows)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Sandtable)
set(CPACK_PACKAGE_EXECUTABLES sandtable-editor Sandtable)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_NSIS_DEFINES "Target amd64-unicode")
set(CPACK_NSIS_IGNORE_LICENSE_PAGE ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_MUI_ICON ${SANDTABLE_ICON})
set(CPACK_NSIS_INSTALLED_ICON_NAME "bin\\sandtable-editor.exe")
set(CPACK_NSIS_MENU_LINKS manual/README.html "Sandtable Manual")
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
  WriteRegStr SHCTX "Software\Classes\.sandtable" "" "Sandtable.Project"
  WriteRegStr SHCTX "Software\Classes\Sandtable.Project" "" "Sandtable project"
  WriteRegStr SHCTX "Software\Classes\Sandtable.Project\DefaultIcon" "" "$INSTDIR\bin\sandtable-editor.exe,0"
  WriteRegStr SHCTX "Software\Classes\Sandtable.Project\shell\open\command" "" '"$INSTDIR\bin\sandtable-editor.exe" "%1"'
]])
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
  DeleteRegKey SHCTX "Software\Classes\.sandtable"
  DeleteRegKey SHCTX "Software\Classes\Sandtable.Project"
]])
include(CPack)
