sandtable_plugin(perimeter)
