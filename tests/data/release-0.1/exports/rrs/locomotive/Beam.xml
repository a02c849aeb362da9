<?xml version="1.0" encoding="UTF-8"?>
<Config>
	<LightAnimation>
		<SignalID>3</SignalID>
		<Duration>10.0</Duration>
		<Color>1.0 0.9 0.6</Color>
		<MaxIntensity>5000.0</MaxIntensity>
		<OuterAngle>9.0</OuterAngle>
		<HRotation>180.0</HRotation>
		<VRotation>-6.0</VRotation>
	</LightAnimation>
</Config>
