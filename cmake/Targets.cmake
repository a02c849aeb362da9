# The two precompiled headers, and what the project's targets have in common.

add_library(sandtable_base INTERFACE)
target_include_directories(sandtable_base INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<INSTALL_INTERFACE:include/sandtable>)
target_compile_definitions(sandtable_base INTERFACE SANDTABLE_VERSION="${PROJECT_VERSION}")
target_link_libraries(sandtable_base INTERFACE Qt6::Gui glm::glm tl::expected)

set(core_headers
  <algorithm> <any> <array> <bit> <chrono> <functional> <list> <map> <memory> <mutex> <numbers>
  <numeric> <optional> <set> <span> <utility> <variant> <vector>
  <QBuffer> <QColor> <QCoreApplication> <QDateTime> <QDir> <QImage> <QJsonArray> <QJsonObject>
  <QObject> <QRegularExpression> <QSaveFile> <QStringList>
  <glm/glm.hpp> <glm/gtc/matrix_transform.hpp> <glm/gtc/quaternion.hpp> <tl/expected.hpp>)
# Nearly every source with widgets includes the workbench, so precompiling it rebuilds no more.
set(widgets_headers ${core_headers}
  <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QDialogButtonBox> <QDockWidget>
  <QFormLayout> <QHeaderView> <QLabel> <QLineEdit> <QMainWindow> <QMenu> <QMessageBox> <QMouseEvent>
  <QPainter> <QPushButton> <QToolBar> <QToolButton> <QTreeWidget> <QWindow>
  ${PROJECT_SOURCE_DIR}/editors/common/workbench.h)

file(CONFIGURE OUTPUT empty.cpp CONTENT "")
foreach(kind core widgets)
  add_library(pch_${kind} OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
  set_target_properties(pch_${kind} PROPERTIES UNITY_BUILD OFF)
  target_link_libraries(pch_${kind} PRIVATE sandtable_base)
  target_precompile_headers(pch_${kind} PRIVATE ${${kind}_headers})
endforeach()
target_link_libraries(pch_widgets PRIVATE Qt6::Widgets)

# The most sources that are compiled as one. More make a first build quicker, and the rebuild after
# an edit slower.
set(SANDTABLE_UNITY_SIZE 12)

# sandtable_unity_groups(NAME source...) shares the sources out among equal unity batches.
function(sandtable_unity_groups name)
  list(LENGTH ARGN count)
  math(EXPR batches "(${count} + ${SANDTABLE_UNITY_SIZE} - 1) / ${SANDTABLE_UNITY_SIZE}")
  set(number 0)
  foreach(source ${ARGN})
    math(EXPR batch "${number} * ${batches} / ${count}")
    math(EXPR number "${number} + 1")
    set_property(SOURCE ${source} PROPERTY UNITY_GROUP ${name}_${batch})
  endforeach()
endfunction()

# sandtable_sources(TARGET core|widgets FOLDER)
# Gives the target the code under the folder, so that a new file needs no line of CMake. Sources are
# batched only with those of the same subfolder, within which their private names must differ.
function(sandtable_sources target pch folder)
  get_filename_component(folder ${folder} ABSOLUTE)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
  target_sources(${target} PRIVATE ${files})
  set_target_properties(${target} PROPERTIES
    AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF DEFINE_SYMBOL "" UNITY_BUILD_MODE GROUP)
  target_precompile_headers(${target} REUSE_FROM pch_${pch})

  list(FILTER files INCLUDE REGEX "\\.cpp$")
  foreach(source ${files})
    file(RELATIVE_PATH group ${folder}/.. ${source})
    string(REGEX MATCH "^[^/]+(/[^/]+/)?" group ${group})
    string(MAKE_C_IDENTIFIER ${group} group)
    list(APPEND groups ${group})
    list(APPEND ${group}_sources ${source})
  endforeach()
  list(REMOVE_DUPLICATES groups)
  foreach(group ${groups})
    sandtable_unity_groups(${group} ${${group}_sources})
  endforeach()
endfunction()

# The same for the product's own source, where warnings are errors.
function(sandtable_layer target pch folder)
  sandtable_sources(${target} ${pch} ${folder})
  target_compile_options(${target} PRIVATE ${SANDTABLE_WARNINGS})
  if(pch STREQUAL widgets)
    target_compile_options(${target} PRIVATE ${SANDTABLE_LIGHT_OPTIMISATION})
  endif()
endfunction()
