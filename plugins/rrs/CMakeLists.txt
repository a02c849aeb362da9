find_package(Qt6 REQUIRED COMPONENTS Xml)
sandtable_plugin(rrs Qt6::Xml)
