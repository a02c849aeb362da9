find_package(OpenEXR REQUIRED)
sandtable_plugin(blender OpenEXR::OpenEXR)

# The scripts that Blender runs are compiled in.
file(GLOB_RECURSE scripts CONFIGURE_DEPENDS scripts/*.py)
qt_add_resources(plugin_blender blender_scripts PREFIX /blender BASE scripts FILES ${scripts})
