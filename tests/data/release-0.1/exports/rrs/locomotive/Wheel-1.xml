<?xml version="1.0" encoding="UTF-8"?>
<Config>
	<AnalogRotation>
		<SignalID>1</SignalID>
		<Duration>10.0</Duration>
		<Axis>1.0 0.0 0.0</Axis>
		<Infinity>1</Infinity>
	</AnalogRotation>

	<KeyPoint>
		<Param>0.0</Param>
		<Value>0.0</Value>
	</KeyPoint>

	<KeyPoint>
		<Param>1.0</Param>
		<Value>360.0</Value>
	</KeyPoint>
</Config>
