sandtable_plugin(maya)
qt_add_resources(plugin_maya maya_script PREFIX /maya FILES procedures.mel)
