<?xml version="1.0" encoding="UTF-8"?>
<Config>
	<MaterialAnimation>
		<SignalID>3</SignalID>
		<Duration>10.0</Duration>
		<EmissionColor>1.0 0.9 0.6</EmissionColor>
	</MaterialAnimation>

	<KeyPoint>
		<Param>0.0</Param>
		<Value>0.3</Value>
	</KeyPoint>

	<KeyPoint>
		<Param>1.0</Param>
		<Value>1.0</Value>
	</KeyPoint>
</Config>
