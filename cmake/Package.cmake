# The Debian package. The examples are compiled into the program.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME sandtable)
set(CPACK_PACKAGE_CONTACT "The Sandtable project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor for battles, animation graphs and destructible buildings")
set(CPACK_PACKAGE_DESCRIPTION
  "Stages and simulates battles, and exports them to engines and 3D programs.
It also edits files of Perimeter, Men of War and Russian Railway Simulator.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded only as the program runs.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
  "qt6-qpa-plugins, qt6-image-formats-plugins, qt6-translations-l10n, libgl1-mesa-dri, fonts-inter, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "ffmpeg, xvfb")
include(CPack)
