sandtable_plugin(maya)
