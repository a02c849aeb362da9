sandtable_plugin(usd)
