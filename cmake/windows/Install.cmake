# What a Windows user needs beside the program: the manual, the libraries and their licences.

find_package(Python3 REQUIRED COMPONENTS Interpreter)
install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND
  \"${Python3_EXECUTABLE}\" \"${CMAKE_CURRENT_LIST_DIR}/manual.py\" \"\${CMAKE_INSTALL_PREFIX}/manual\")")

if(NOT SANDTABLE_WINDOWS_PREFIX)
  return() # With Qt's own build for Windows, windeployqt supplies the libraries.
endif()

set(prefix ${SANDTABLE_WINDOWS_PREFIX})
file(GLOB libraries ${prefix}/bin/*.dll /usr/x86_64-w64-mingw32/lib/zlib1.dll)
list(FILTER libraries EXCLUDE REGEX "Qt6(Test|OpenGLWidgets)")
foreach(runtime libstdc++-6 libgcc_s_seh-1 libwinpthread-1)
  execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${runtime}.dll
    OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE)
  list(APPEND libraries ${path})
endforeach()
install(FILES ${libraries} DESTINATION bin)
install(CODE "file(GLOB libraries \"\${CMAKE_INSTALL_PREFIX}/bin/*.dll\")
  execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND ${CMAKE_STRIP} \${libraries})")

install(FILES ${prefix}/plugins/platforms/qwindows.dll DESTINATION lib/qt/platforms)
install(DIRECTORY ${prefix}/plugins/imageformats ${prefix}/plugins/renderers DESTINATION lib/qt)
install(FILES ${packaging}/qt.conf DESTINATION bin)
install(FILES ${QT_HOST_PATH}/share/qt6/translations/qtbase_ru.qm DESTINATION share/sandtable/translations)

install(DIRECTORY ${prefix}/licences DESTINATION .)
install(FILES ${packaging}/copyright DESTINATION licences RENAME sandtable.txt)
foreach(package libjs-three gcc-mingw-w64-base mingw-w64-common)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION licences RENAME ${package}.txt)
endforeach()
foreach(licence Apache-2.0 GPL-2 GPL-3 LGPL-2 LGPL-2.1 LGPL-3 MPL-2.0)
  install(FILES /usr/share/common-licenses/${licence} DESTINATION licences RENAME ${licence}.txt)
endforeach()
