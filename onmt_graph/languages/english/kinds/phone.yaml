kind: phone
called: [smartphone, mobile phone, handset]
implies: thing single
evidence: [name camera battery, name camera battery_value, name camera ram, name front_camera ram,
  name front_camera ram_value, name dual_sim, name sims, name five_g, name camera_text battery,
  name camera_mp battery, name camera_mp ram, name camera_mp_text battery, name camera_text ram,
  name camera_text ram_value, name camera_text battery_value, name camera ram_value]
fields:
  - {name: name, headers: [name, phone name, model name, model, phone model, mobile name, smartphone, product name,
     title, device name, device, phone]}
  - {name: camera, takes: amount, headers: [rear camera, main camera, back camera, primary camera, camera,
     primary camera rear], title: main camera resolution, rank: 5}
  - {name: camera_text, takes: text, headers: [rear camera, main camera, back camera, primary camera, camera,
     primary camera rear], say: "has a {} main camera", rank: 5}
  - {name: camera_mp, takes: number, headers: [rear camera mp, main camera mp, back camera mp, primary camera mp,
     camera mp], say: "has a {} MP main camera", rank: 5}
  - {name: camera_mp_text, takes: text, headers: [rear camera mp, main camera mp, camera mp],
     say: "has a {} MP camera", rank: 5}
  - {name: front_camera, takes: amount, headers: [front camera, selfie camera, primary camera front],
     title: front camera resolution, rank: 5}
  - {name: front_camera_text, takes: text, headers: [front camera, selfie camera, primary camera front],
     say: "has a {} front camera", rank: 5}
  - {name: front_camera_mp, takes: number, headers: [front camera mp, selfie camera mp],
     say: "has a {} MP front camera", rank: 5}
  - {name: cameras, takes: number, headers: [num rear cameras, rear cameras, number of rear cameras],
     say: "has {} rear cameras", rank: 5}
  - {name: dual_sim, headers: [dual sim, has dual sim], type: boolean, say: "takes two SIMs / does not take two SIMs",
     rank: 6}
  - {name: sims, takes: number, headers: [number of sims, sims, sim slots], say: "takes {} SIM cards", rank: 6}
  - {name: five_g, headers: [5g, has 5g, 5g support, five g, supports 5g, 5g or not], type: boolean,
     say: "supports 5G / does not support 5G", rank: 6}
  - {name: four_g, headers: [4g, four g, 4g lte, has 4g], type: boolean, say: "supports 4G / does not support 4G",
     rank: 6}
  - {name: nfc, headers: [nfc, has nfc], type: boolean, say: "has NFC / has no NFC", rank: 6}
  - {name: network, takes: text, headers: [network, network type, connectivity], say: "supports {}", rank: 6}
  - {name: fast_charging, headers: [fast charging available, has fast charging], type: boolean,
     say: "supports fast charging / does not support fast charging", rank: 6}
  - {name: charging, takes: quantity, headers: [fast charging, charging, charging speed, charging power],
     say: "charges at {}", rank: 6}
  - brand
  - {name: colour, takes: text, headers: [colour, color, colors, colours], say: "comes in {lower}", rank: 5}
  - {name: released, takes: date, headers: [release date, launch date, released, release year, launch year,
     launched year, year released, launched], say: "was released on {}", rank: 2}
  - {name: announced, takes: date, headers: [announced, announcement date, date announced],
     say: "was announced on {}", rank: 2}
  - {name: os, takes: text, headers: [os, operating system, op sys, opsys, os name, operatingsystem], say: "runs {}",
     categories: {No OS: no operating system}, rank: 3}
  - {name: cpu, takes: text, headers: [processor, cpu, chipset, processor name, cpu model, processor model,
     processor type, cpu type, chip, soc], say: "is powered by the {}", rank: 3}
  - {name: cpu_brand, takes: text, headers: [processor brand, cpu brand, cpu company, cpu manufacturer],
     say: "uses a processor from {}", rank: 3}
  - {name: cores, takes: number, headers: [cores, num cores, n cores, number of cores, cpu cores, core count],
     say: "has {} processor cores", rank: 4}
  - {name: clock, takes: amount, headers: [processor speed, clock speed, cpu speed, cpu frequency, cpu freq],
     title: processor speed, rank: 4}
  - {name: gpu, takes: text, headers: [gpu, graphics, graphics card, gpu model, graphics processor, gpu type],
     say: "uses the {} GPU", rank: 5}
  - {name: gpu_brand, takes: text, headers: [gpu brand, gpu company], say: "uses graphics from {}", rank: 5}
  - {name: ram, takes: quantity, headers: [ram, ram size, ram capacity, ram memory, system memory],
     say: "has {} of RAM", rank: 4}
  - {name: ram_value, headers: [ram, ram size, ram capacity, ram memory, system memory], title: RAM size, rank: 4}
  - {name: storage, takes: quantity, headers: [storage, internal storage, internal memory, storage capacity, rom,
     int memory, inbuilt storage, hard disk size, primary storage], say: "has {} of storage", rank: 4}
  - {name: storage_value, takes: number, headers: [storage, internal storage, internal memory, storage capacity, rom,
     int memory, primary storage], title: storage capacity, rank: 4}
  - {name: storage_text, takes: text, headers: [storage, internal storage, internal memory, memory, harddisk],
     say: "has {} for storage", rank: 4}
  - {name: memory, takes: quantity, headers: [memory], say: "has {} of memory", rank: 4}
  - {name: inches, takes: number, headers: [inches, screen inches, screen size inches, display inches],
     say: "has a {}-inch screen", rank: 4}
  - {name: screen, takes: amount, headers: [screen size, display size, screen, display], title: screen size, rank: 4}
  - {name: screen_text, takes: text, headers: [screen size, display size], say: "has a {} screen", rank: 4}
  - {name: display, takes: text, headers: [display, display type, screen, screen type, panel, panel type],
     say: "has a {} display", rank: 5}
  - {name: resolution, takes: text, headers: [resolution, screen resolution, display resolution],
     say: "has a screen resolution of {}", rank: 5}
  - {name: pixels_wide, takes: number, headers: [resolution width, resolution x, px width, screen w]}
  - {name: pixels_high, takes: number, headers: [resolution height, resolution y, px height, screen h]}
  - {name: refresh, takes: amount, headers: [refresh rate, screen refresh rate], title: refresh rate, rank: 5}
  - {name: touch, headers: [touchscreen, touch screen, is touch screen, touch], type: boolean,
     say: "has a touchscreen / has no touchscreen", rank: 5}
  - {name: battery, takes: quantity, headers: [battery, battery capacity, battery size, battery power],
     title: battery capacity, rank: 5}
  - {name: battery_value, takes: number, headers: [battery, battery capacity, battery size, battery power],
     title: battery capacity, rank: 5}
  - {name: battery_text, takes: text, headers: [battery], title: battery specification, rank: 5}
  - {name: battery_life, takes: amount, headers: [battery life], title: battery life, rank: 5}
  - {name: weight, takes: quantity, headers: [weight, mobile weight, item weight, laptop weight], say: "weighs {}",
     rank: 6}
  - {name: warranty, takes: quantity, headers: [warranty, warranty period], say: "comes with a warranty of {}",
     rank: 7}
  - {name: launch_price, takes: amount, headers: [launch price, launched price], say: "was launched at {}", rank: 7}
  - {name: us_price, takes: amount, headers: [launched price usa, launch price usa],
     say: "was launched in the USA at {}", rank: 7}
  - price euros dollars rupees regular_price list_price original_price retail_price rrp sale_price discounted_price
  - discount in_stock stock availability seller units_sold rating stars reviews ratings votes sku barcode
  - description
  - {name: condition, takes: text, headers: [condition], say: "is in {lower} condition", rank: 6}
sentences:
  - say: "Its screen has a resolution of {pixels_wide} × {pixels_high}."
  - say: "It has a {inches}-inch screen ({resolution})."
  - when: reviews > 1
    say: "It has a rating of {rating}, based on {reviews} reviews."
  - when: ratings > 1
    say: "It is rated {rating}, based on {ratings} ratings."
  - {when: sale_price < regular_price, say: "It is on sale at {sale_price}, down from {regular_price}.", rank: 6}
  - {when: discounted_price < original_price, say: "It is priced at {discounted_price}, down from {original_price}.",
     rank: 6}
examples:
  - row: {model: Lumo 8, brand: Kestrel, os: Android, ram (GB): 8, storage (GB): 128, battery (mAh): 4500,
      camera (MP): 50, 5G: yes, price: £399}
    text: >-
      Lumo 8 is a phone from Kestrel. It runs Android, and has 8 GB of RAM, 128 GB of storage and a
      50 MP main camera. The phone has a battery capacity of 4,500 mAh and supports 5G. It is priced
      at £399.
