<?xml version="1.0" encoding="UTF-8"?>
<Config>
<AnalogRotation><SignalID>7</SignalID><Duration>10</Duration><Axis>0 1 0</Axis></AnalogRotation>
<KeyPoint><Param>0</Param><Value>0</Value></KeyPoint>
<KeyPoint><Param>1</Param><Value>90</Value></KeyPoint>
</Config>
