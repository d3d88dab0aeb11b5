# Everyday units, by what they measure. Pint knows the rest.
#
#   units  each symbol, and a pattern for its names in any letter case
#   words  in a header with one of these, a last word such as `m` or `min` is the unit
#   sure   these are the unit at the end of any header, unlike the `c` of `vitamin c`
length:
  words: length height width depth elevation altitude distance radius diameter span wingspan thickness
    circumference perimeter size range rainfall precipitation rain snow snowfall visibility mileage
    odometer wheelbase drop ascent descent prominence girth beam draught clearance coastline
    ceiling climb gain elev alt dist diam ht hgt wide long tall rise
  sure: mm cm km
  units:
    mm: millimet(?:re|er)s?
    cm: centimet(?:re|er)s?
    m: met(?:re|er)s?
    km: kilomet(?:re|er)s?
    mi: miles?
    ft: feet|foot
    inch: inches
    yd: yds|yards?
area:
  words: area size surface lot plot space
  sure: m² km² ft² mi²
  units:
    m²: m2|sq\.? ?m|square ?met(?:re|er)s?
    km²: km2|sq\.? ?km|square ?kilomet(?:re|er)s?
    ft²: ft2|sq\.? ?ft|square ?f(?:ee|oo)t
    mi²: mi2|sq\.? ?mi|square ?miles?
    ha: hectares?
    acre: acres
speed:
  words: speed velocity wind gust
  sure: km/h mph m/s
  units:
    km/h: kph|kmh|kilomet(?:re|er)s? ?per ?hour
    km/s: kilomet(?:re|er)s? ?per ?seconds?
    m/s: met(?:re|er)s? per second
    mph: miles? per hour
    knot: knots|kts
mass:
  words: weight mass fat protein carb carbs carbohydrate carbohydrates sugar sugars fiber fibre salt
    sodium serving dose dosage payload load caffeine cholesterol
    wt wgt birthweight bodyweight capacity
  sure: mg kg oz
  units:
    µg: mcg|micrograms?
    mg: milligrams?
    g: grams?
    kg: kilo(?:gram)?s?
    tonne: tonnes
    lb: lbs
    oz: ounces?
volume:
  words: volume capacity size engine displacement tank vol serving bottle dose
  sure: m³
  units:
    ml: millilit(?:re|er)s?
    cl: centilit(?:re|er)s?
    fl oz: fl\.? ?oz|fluid ounces?
    l: lit(?:re|er)s?
    cc: cubic centimet(?:re|er)s?
    m³: m3|cubic met(?:re|er)s?
time:
  words: time duration runtime length age life lifespan period delay wait latency warranty experience
    prep cook cooking baking charging tenure term
  units:
    ms: milliseconds?
    sec: seconds?
    min: mins|minutes?
    h: hrs?|hours?
    day: days
    week: weeks
    month: months
    year: years|yrs
share:
  sure: "%"
  units:
    "%": per ?cent|pct
temperature:
  words: temperature temp high low max min maximum minimum tmax tmin tavg maxtemp mintemp avgtemp dew
    dewpoint melting boiling feels feelslike windchill chill heat heatindex
  units:
    °C: (?:degrees? )?celsius|deg ?c
    °F: (?:degrees? )?fahrenheit|deg ?f
energy:
  words: power energy battery capacity output voltage wattage torque consumption
  sure: kW kWh MWh GWh mAh hp kcal kJ
  units:
    W: watts?
    kW: kilowatts?
    MW: megawatts?
    GW: gigawatts?
    Wh: watt[ -]hours?
    kWh: kilowatt[ -]hours?
    MWh: megawatt[ -]hours?
    GWh: gigawatt[ -]hours?
    mAh: milliamp(?:ere)?[ -]hours?
    Ah: amp(?:ere)?[ -]hours?
    V: volts?
    kV: kilovolts?
    hp: horsepower
    kcal: kilocalories?
    kJ: kilojoules?
torque:
  words: torque
  units:
    Nm: newton[ -]met(?:re|er)s?
light:
  words: brightness light output flux
  units:
    lm: lumens
sound:
  words: noise sound loudness sensitivity
  units:
    dB: decibels?
data:
  words: memory ram storage size disk capacity
  units:
    kB: kilobytes?
    MB: megabytes?
    GB: gigabytes?
    TB: terabytes?
data rate:
  sure: Mbps Gbps
  units:
    Mbps: megabits? per second
    Gbps: gigabits? per second
frequency:
  sure: Hz kHz MHz GHz rpm bpm
  units:
    Hz: hertz
    kHz: kilohertz
    MHz: megahertz
    GHz: gigahertz
    rpm: revolutions per minute
    bpm: beats per minute
pressure:
  sure: hPa kPa psi mbar mmHg
  units:
    hPa: hectopascals?
    kPa: kilopascals?
    mbar: millibars?
    mmHg: mm Hg
    psi: pounds per square inch
