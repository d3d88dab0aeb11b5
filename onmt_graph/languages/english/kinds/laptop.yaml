kind: laptop
called: [laptop computer, notebook computer]
implies: thing single
evidence: [name cpu gpu inches, name cpu ssd screen, name cpu ssd weight, name cpu hdd screen, brand cpu gpu inches,
  name cpu gpu type, name cpu gpu screen, name cpu gpu screen_text, brand cpu gpu screen, brand cpu gpu screen_text,
  cpu ssd hdd]
subject: ["{name}", This laptop]
fields:
  - {name: name, headers: [name, laptop name, laptop, model name, product, model, product name, title]}
  - {name: type, takes: text, headers: [type name, typename, laptop type, category],
     say: "is in the {lower} category", rank: 3}
  - {name: ssd, takes: quantity, headers: [ssd, ssd capacity, ssd size, ssd storage], say: "has {} of SSD storage",
     rank: 4}
  - {name: hdd, takes: quantity, headers: [hdd, hdd capacity, hdd size, hdd storage],
     say: "has {} of hard disk storage", rank: 4}
  - {name: storage_type, takes: text, headers: [storage type, primary storage type, drive type],
     say: "uses {} storage", rank: 5}
  - {name: ram_type, takes: text, headers: [ram type, memory type], say: "uses {} memory", rank: 5}
  - {name: generation, takes: text, headers: [processor generation, cpu generation, generation],
     title: processor generation, rank: 5}
  - {name: backlit, headers: [backlit keyboard, backlit], type: boolean,
     say: "has a backlit keyboard / has no backlit keyboard", rank: 6}
  - brand
  - {name: colour, takes: text, headers: [colour, color, colors, colours], say: "comes in {lower}", rank: 5}
  - {name: released, takes: date, headers: [release date, launch date, released, release year, launch year,
     launched year, year released, launched], say: "was released on {}", rank: 2}
  - {name: announced, takes: date, headers: [announced, announcement date, date announced],
     say: "was announced on {}", rank: 2}
  - {name: os, takes: text, headers: [os, operating system, op sys, opsys, os name, operatingsystem], say: "runs {}",
     categories: {No OS: no operating system}, rank: 3}
  - {name: os_version, headers: [operating system version, os version], title: operating system version, rank: 3}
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
sentences:
  - say: "It runs {os} {os_version}."
  - say: "It has a {inches}-inch screen ({resolution})."
  - say: "It has a {screen_text} screen ({display})."
  - say: "Its screen has a resolution of {pixels_wide} × {pixels_high}."
  - when: reviews > 1
    say: "It has a rating of {rating}, based on {reviews} reviews."
  - when: ratings > 1
    say: "It is rated {rating}, based on {ratings} ratings."
  - {when: sale_price < regular_price, say: "It is on sale at {sale_price}, down from {regular_price}.", rank: 6}
  - {when: discounted_price < original_price, say: "It is priced at {discounted_price}, down from {original_price}.",
     rank: 6}
examples:
  - row: {Company: Kestrel, Product: Slate 14, Inches: 14, Cpu: Intel Core i5, Ram: 16GB, Gpu: Intel Iris Xe,
      OpSys: Windows 11, Weight: 1.3kg, Price: £849}
    text: >-
      Slate 14 is a laptop from Kestrel. It runs Windows 11 and is powered by the Intel Core i5. The
      laptop has 16 GB of RAM and a 14-inch screen. It uses the Intel Iris Xe GPU and weighs 1.3 kg.
      The laptop is priced at £849.
