<?xml version="1.0" encoding="UTF-8"?>
<Config>
	<AnalogRotation>
		<SignalID>2</SignalID>
		<Duration>2.0</Duration>
		<Axis>0.0 -1.0 0.0</Axis>
	</AnalogRotation>

	<KeyPoint>
		<Param>0.0</Param>
		<Value>0.0</Value>
	</KeyPoint>

	<KeyPoint>
		<Param>1.0</Param>
		<Value>100.0</Value>
	</KeyPoint>
</Config>
