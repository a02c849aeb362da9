# The two precompiled headers, and what the project's targets have in common.

add_library(sandtable_base INTERFACE)
target_include_directories(sandtable_base INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<INSTALL_INTERFACE:include/sandtable>)
target_compile_definitions(sandtable_base INTERFACE SANDTABLE_VERSION="${PROJECT_VERSION}")
target_link_libraries(sandtable_base INTERFACE Qt6::Gui glm::glm tl::expected)

set(core_headers
  <algorithm> <array> <functional> <map> <memory> <optional> <set> <span> <utility> <variant> <vector>
  <QColor> <QCoreApplication> <QDir> <QImage> <QObject> <QRegularExpression> <QStringList>
  <glm/glm.hpp> <glm/gtc/quaternion.hpp> <tl/expected.hpp>)
set(widgets_headers ${core_headers}
  <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QLabel> <QLineEdit> <QMainWindow>
  <QMenu> <QMouseEvent> <QPainter> <QPushButton> <QToolButton> <QTreeWidget>)

file(CONFIGURE OUTPUT empty.cpp CONTENT "")
foreach(kind core widgets)
  add_library(pch_${kind} OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
  target_link_libraries(pch_${kind} PRIVATE sandtable_base)
  target_precompile_headers(pch_${kind} PRIVATE ${${kind}_headers})
endforeach()
target_link_libraries(pch_widgets PRIVATE Qt6::Widgets)

# sandtable_sources(TARGET core|widgets FOLDER)
# Gives the target the code under the folder, so that a new file needs no line of CMake.
function(sandtable_sources target pch folder)
  get_filename_component(folder ${folder} ABSOLUTE)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
  target_sources(${target} PRIVATE ${files})
  set_target_properties(${target} PROPERTIES AUTOMOC ON DEFINE_SYMBOL "")
  target_precompile_headers(${target} REUSE_FROM pch_${pch})
endfunction()

# The same for the product's own source, where warnings are errors.
function(sandtable_layer target pch folder)
  sandtable_sources(${target} ${pch} ${folder})
  target_compile_options(${target} PRIVATE ${SANDTABLE_WARNINGS})
endfunction()
