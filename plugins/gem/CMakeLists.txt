sandtable_plugin(gem)
