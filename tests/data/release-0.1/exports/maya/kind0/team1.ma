//Maya ASCII 2018 scene
//Codeset: UTF-8
requires maya "2018";
currentUnit -l centimeter -a degree;
createNode transform -n "unit";
	addAttr -ci true -k true -sn "team" -ln "team" -at "long";
	addAttr -ci true -k true -sn "speed" -ln "speed" -at "double";
	addAttr -ci true -k true -sn "rov" -ln "rov" -at "double";
	addAttr -ci true -k true -sn "range" -ln "range" -at "double";
	addAttr -ci true -k true -sn "rot" -ln "rot" -at "double";
	addAttr -ci true -k true -sn "static" -ln "static" -at "bool";
	addAttr -ci true -k true -sn "state" -ln "state" -at "byte";
	addAttr -ci true -sn "placement" -ln "placement" -dt "string";
	setAttr ".ro" 2;
createNode lambert -n "material1";
	setAttr ".c" -type "float3" 1 1 1;
	setAttr ".ic" -type "float3" 0 0 0;
	setAttr ".it" -type "float3" 0 0 0;
createNode shadingEngine -n "material1SG";
	setAttr ".ro" yes;
createNode file -n "material1File";
	setAttr ".ftn" -type "string" "$SANDTABLE_BATTLE/textures/1.png";
	setAttr ".cg" -type "float3" 1 1 1;
createNode groupId -n "groupId1";
createNode mesh -n "unitShape" -p "unit";
	setAttr ".iog[0].og[0].gcl" -type "componentList" 1 "f[0:0]";
	setAttr ".uvst[0].uvsn" -type "string" "map1";
	setAttr -s 3 ".uvst[0].uvsp[0:2]" -type "float2"
		 0 0
		 0 0
		 0 0;
	setAttr ".cuvs" -type "string" "map1";
	setAttr -s 3 ".vt[0:2]"
		 0 0 0
		 100 0 0
		 0 100 0;
	setAttr -s 3 ".ed[0:2]"
		0 1 1
		1 2 1
		2 0 1;
	setAttr -s 1 ".fc[0:0]" -type "polyFaces"
		f 3 0 1 2 mu 0 3 0 1 2;
connectAttr "material1.oc" "material1SG.ss";
connectAttr "material1SG.pa" ":renderPartition.st" -na;
connectAttr "material1.msg" ":defaultShaderList1.s" -na;
connectAttr "material1File.oc" "material1.c";
connectAttr "material1File.msg" ":defaultTextureList1.tx" -na;
connectAttr "groupId1.id" "unitShape.iog[0].og[0].gid";
connectAttr "material1SG.mwc" "unitShape.iog[0].og[0].gco";
connectAttr "unitShape.iog[0].og[0]" "material1SG.dsm" -na;
connectAttr "groupId1.msg" "material1SG.gn" -na;
