<?xml version="1.0" encoding="UTF-8"?>
<Config>
	<AnalogRotation>
		<SignalID>4</SignalID>
		<Duration>6.0</Duration>
		<Axis>1.0 0.0 0.0</Axis>
	</AnalogRotation>

	<KeyPoint>
		<Param>0.0</Param>
		<Value>-130.0</Value>
	</KeyPoint>

	<KeyPoint>
		<Param>0.2</Param>
		<Value>-112.0</Value>
	</KeyPoint>

	<KeyPoint>
		<Param>0.4</Param>
		<Value>-78.0</Value>
	</KeyPoint>

	<KeyPoint>
		<Param>0.6</Param>
		<Value>-25.0</Value>
	</KeyPoint>

	<KeyPoint>
		<Param>0.8</Param>
		<Value>45.0</Value>
	</KeyPoint>

	<KeyPoint>
		<Param>1.0</Param>
		<Value>130.0</Value>
	</KeyPoint>
</Config>
