kind: product
called: [merchandise]
implies: thing
subject: ["{name}", "The {full_model}", "{variety}"]
evidence: [name sku, name brand price, name brand sale_price, name brand list_price, name price stock,
  name price in_stock, name regular_price sale_price, name original_price discounted_price,
  name retail_price discounted_price, name asin, name barcode price, name category price, name product_type price,
  name colour price, name brand category, name id price, name id category, name id stock, name category stock,
  name price vendor, name stock reorder, name quantity reorder, name category discounted_price,
  name category regular_price, name category sale_price, name category list_price, name price rating reviews,
  name price quantity, variety brand style, brand model price, brand model ram, brand model price_text,
  name price ram, name price ram_value, name category price_text, name brand price_text, name price available,
  name price discount, name price availability, brand model year,
  name categories price, name categories stock]
fields:
  - {name: name, headers: [name, product name, title, product title, product, item name, item, item title, product
     display name, article name, item description, prod name, product name en, item names, display name, menu item,
     product names, product family]}
  - {name: id, headers: [product id, item id, productid]}
  - {name: variety, takes: text, headers: [variety], say: "is of the {} variety", role: name, rank: 3}
  - {name: style, takes: text, headers: [style], say: "is sold in the {lower} style", rank: 4}
  - {name: brand, takes: text, headers: [brand, brand name, product brand, brands, make], say: "is made by {}", role:
     name, rank: 2}
  - {name: model, headers: [model, model name], title: model, format: code, role: name, rank: 3}
  - {name: full_model, formula: "f'{model}' if f'{brand}' in f'{model}' else f'{brand} {model}'", say: false}
  - {name: year, takes: date, headers: [model year, year], say: "is listed for {}", rank: 5}
  - {name: manufacturer, takes: text, headers: [manufacturer, maker, made by, manufacturer name],
     say: "is made by {}", role: name, rank: 2}
  - {name: vendor, takes: text, headers: [vendor, vendor name, supplier, supplier name, supplier company,
     distributor], say: "is supplied by {}", rank: 2}
  - {name: category, takes: text, headers: [category, product category, main category, category name,
     master category, product group, google product category, department, product category name, item category,
     category 1, primary category, category title, item group], say: "is in the {lower} category", rank: 3}
  - {name: categories, takes: text, headers: [categories, product category tree], say: "is listed under {}", rank: 3}
  - {name: subcategory, takes: text, headers: [subcategory, sub category, product subcategory, sub category name,
     subcategory name, category 2, secondary category, sub categories], say: "belongs to the {lower} subcategory",
     rank: 3}
  - {name: product_type, takes: text, headers: [product type, item type, article type], say: "is of the {lower} type",
     rank: 3}
  - {name: type, takes: text, headers: [type], say: "is classed as a {} product", categories: {variation: variant},
     rank: 3}
  - {name: collection, takes: text, headers: [collection, product line, range, series],
     say: "is part of the {} range", rank: 3}
  - {name: colour, takes: text, headers: [colour, color, colours, colors, base colour, colour name, color name,
     available colors, available colours], say: "comes in {lower}", delimiter: "|;,", rank: 4}
  - {name: material, takes: text, headers: [material, materials, fabric, main material], say: "is made of {lower}",
     rank: 4}
  - {name: size, takes: text, headers: [size], say: "is available in size {}", delimiter: "|;,", rank: 4}
  - {name: sizes, takes: text, headers: [sizes, available sizes], say: "is available in sizes {}", rank: 4}
  - {name: size_number, takes: number, headers: [size], say: "is available in size {}", rank: 4}
  - {name: size_measure, takes: quantity, headers: [size], title: size, rank: 4}
  - {name: audience, takes: text, headers: [gender, target gender, ideal for, target audience, audience],
     say: "is intended for {lower}", categories: {Unisex: unisex use, unisex: unisex use, Male: men, Female: women,
     male: men, female: women, M: men, F: women}, rank: 4}
  - {name: other_colours, takes: flag, headers: [other colors, other colours],
     say: "comes in other colours / comes in no other colour", rank: 5}
  - {name: designer, takes: text, headers: [designer, designed by], say: "was designed by {}", rank: 2}
  - {name: skin, takes: text, headers: [skin type, skin types, skin type tags], say: "is meant for {lower} skin",
     categories: {All: all types of, all: all types of}, rank: 4}
  - {name: season, takes: text, headers: [season], say: "is meant for {lower}", categories: {all season: all seasons,
     All Season: all seasons}, rank: 4}
  - {name: weight, takes: quantity, headers: [weight, item weight, product weight, net weight, variant weight],
     say: "weighs {}", rank: 5}
  - {name: grams, takes: number, headers: [variant grams, grams], say: "weighs {}", unit: g, missingValues: ["", 0,
     0.0], rank: 5}
  - {name: length, takes: amount, headers: [length, item length, product length], title: length, rank: 5}
  - {name: width, takes: amount, headers: [width, item width, product width], title: width, rank: 5}
  - {name: height, takes: amount, headers: [height, item height, product height], title: height, rank: 5}
  - {name: depth, takes: amount, headers: [depth, item depth, product depth], title: depth, rank: 5}
  - {name: dimensions, takes: text, headers: [dimensions, product dimensions, item dimensions], say: "measures {}",
     rank: 5}
  - {name: features, takes: text, headers: [features, key features, product features], title: features, rank: 5}
  - {name: condition, takes: text, headers: [condition, item condition], say: "is in {lower} condition",
     categories: {New: new, like_new: like-new, Like New: like-new, like new: like-new}, rank: 5}
  - {name: origin, takes: text, headers: [country of origin, origin, made in, origin country, country],
     say: "comes from {}", rank: 5}
  - price euros dollars rupees regular_price list_price original_price retail_price rrp sale_price discounted_price
  - discount in_stock stock availability seller units_sold rating stars reviews ratings votes sku barcode
  - description
  - {name: price_text, takes: text, headers: [price], say: "is priced at {}", rank: 6}
  - {name: available, takes: flag, headers: [available, is available], say: "is available / is not available",
     rank: 7}
  - {name: location, takes: text, headers: [location], say: "is located in {}", rank: 8}
  - {name: cpu, takes: text, headers: [processor, cpu], say: "is powered by the {}", rank: 4}
  - {name: ram, takes: quantity, headers: [ram], say: "has {} of RAM", rank: 4}
  - {name: ram_value, takes: number, headers: [ram], title: RAM size, rank: 4}
  - {name: storage, takes: quantity, headers: [storage, rom], say: "has {} of storage", rank: 4}
  - {name: storage_value, takes: number, headers: [storage, rom], title: storage capacity, rank: 4}
  - {name: battery, takes: amount, headers: [battery capacity], title: battery capacity, rank: 5}
  - {name: battery_health, takes: amount, headers: [battery health], title: battery health reading, rank: 5}
  - {name: age, takes: quantity, headers: [age], say: "is {} old", rank: 5}
  - {name: pence, takes: number, headers: [price pence, price in pence], say: "is priced at {}p", rank: 6}
  - {name: score, takes: number, headers: [ratings], title: ratings figure, rank: 7}
  - {name: reorder_quantity, takes: number, headers: [reorder quantity, reorder qty],
     say: "is reordered in lots of {}", rank: 8}
  - {name: sold_by, takes: text, headers: [unit, unit of measure, uom], title: unit of measure, rank: 7}
  - {name: warehouse, takes: text, headers: [warehouse, warehouse location, storage location, bin location],
     say: "is stocked at {}", rank: 8}
  - {name: received, takes: date, headers: [date received, received date], say: "was received on {}", rank: 8}
  - {name: restocked, takes: date, headers: [last restocked, last restock date], say: "was last restocked on {}",
     rank: 8}
  - {name: released, takes: date, headers: [release date, launch date], say: "was released on {}", rank: 5}
  - {name: organic, takes: flag, headers: [organic, is organic], say: "is organic / is not organic", rank: 5}
  - {name: free_shipping, takes: flag, headers: [free shipping, free delivery],
     say: "ships free / does not ship free", rank: 7}
  - {name: on_sale, takes: flag, headers: [on sale, is on sale], say: "is on sale / is not on sale", rank: 7}
  - {name: limited, takes: flag, headers: [limited edition], say: "is a limited edition / is not a limited edition",
     rank: 7}
  - {name: review_number, headers: [review number], say: false}
  - {name: online, takes: flag, headers: [sellable online, available online, sold online],
     say: "can be bought online / cannot be bought online", rank: 7}
  - {name: expiry, takes: date, headers: [expiry date, expiration date, expires, expiry, best before, exp date],
     say: "expires on {}", rank: 8}
  - {name: supplier_id, headers: [supplier id, vendor id], say: false}
  - {name: category_id, headers: [category id], say: false}
  - {name: cost, takes: amount, headers: [cost per item, cost price, unit cost, cost, purchase price, buying price],
     title: unit cost, rank: 7}
  - {name: quantity, takes: number, headers: [quantity, qty], title: listed quantity, rank: 7}
  - {name: pack, takes: text, headers: [quantity per unit, pack size, package size, packaging, pack, unit size],
     say: "is sold as {}", rank: 5}
  - {name: on_order, takes: number, headers: [units on order, on order], say: "has {} units on order",
     categories: {0: "no"}, rank: 7}
  - {name: reorder, takes: number, headers: [reorder level, reorder point, low stock amount, low stock threshold,
     reorder threshold, min stock, minimum stock, min stock level], title: reorder level, rank: 7}
  - {name: shipping, takes: amount, headers: [shipping cost, shipping price, shipping fee, delivery cost,
     delivery fee, shipping], say: "costs {} to ship", rank: 7}
  - {name: warranty, takes: quantity, headers: [warranty, warranty period, guarantee],
     say: "comes with a warranty of {}", rank: 7}
  - {name: bestseller, headers: [is best seller, best seller, bestseller, is bestseller], type: boolean,
     say: "is a bestseller / is not a bestseller", rank: 7}
  - {name: discontinued, headers: [discontinued, is discontinued], type: boolean,
     say: "is discontinued / is not discontinued", rank: 8}
  - {name: featured, headers: [is featured, featured], say: false}
  - {name: status, takes: text, headers: [status, product status], say: "is marked as {lower}", rank: 8}
  - {name: sale_start, takes: date, headers: [date sale price starts, sale start date, sale start],
     say: "is on sale from {}", rank: 7}
  - {name: sale_end, takes: date, headers: [date sale price ends, sale end date, sale end],
     say: "is on sale until {}", rank: 7}
  - {name: added, takes: date, headers: [date added, added, date first available, created at, listed date],
     say: "was added on {}", rank: 8}
  - {name: tags, takes: text, headers: [tags, keywords, product tags, labels], say: "is tagged {}", type: list, delimiter: "|;,",
     rank: 8}
  - {name: asin, headers: [asin], title: ASIN, rank: 9}
  - {name: short_description, takes: text, headers: [short description, short desc, excerpt, subtitle, tagline],
     format: prose, role: prose}
  - {name: published, headers: [published, is active, active], say: false}
  - {name: page, headers: [page, page number, sort order, display order], say: false}
  - {name: visibility_in_catalog, headers: [visibility in catalog, visibility], say: false}
  - {name: tax_status, headers: [tax status], say: false}
  - {name: tax_class, headers: [tax class], say: false}
  - {name: backorders_allowed, headers: [backorders allowed], say: false}
  - {name: sold_individually, headers: [sold individually], say: false}
  - {name: allow_customer_reviews, headers: [allow customer reviews], say: false}
  - {name: shipping_class, headers: [shipping class], say: false}
  - {name: download_limit, headers: [download limit], say: false}
  - {name: download_expiry_days, headers: [download expiry days], say: false}
  - {name: parent, headers: [parent], say: false}
  - {name: grouped_products, headers: [grouped products], say: false}
  - {name: upsells, headers: [upsells], say: false}
  - {name: cross_sells, headers: [cross sells], say: false}
  - {name: button_text, headers: [button text], say: false}
  - {name: position, headers: [position], say: false}
  - {name: handle, headers: [handle], say: false}
  - {name: variant_inventory_tracker, headers: [variant inventory tracker], say: false}
  - {name: variant_inventory_policy, headers: [variant inventory policy], say: false}
  - {name: variant_fulfillment_service, headers: [variant fulfillment service], say: false}
  - {name: variant_requires_shipping, headers: [variant requires shipping], say: false}
  - {name: variant_taxable, headers: [variant taxable], say: false}
  - {name: variant_weight_unit, headers: [variant weight unit], say: false}
  - {name: image_position, headers: [image position], say: false}
  - {name: image_alt_text, headers: [image alt text], say: false}
  - {name: gift_card, headers: [gift card], say: false}
  - {name: markdown, headers: [meta wpcom is markdown], say: false}
  - {name: seo_title, headers: [seo title], say: false}
  - {name: seo_description, headers: [seo description], say: false}
  - {name: attribute_1_visible, headers: [attribute 1 visible], say: false}
  - {name: attribute_1_global, headers: [attribute 1 global], say: false}
  - {name: attribute_1_default, headers: [attribute 1 default], say: false}
  - {name: attribute_2_visible, headers: [attribute 2 visible], say: false}
  - {name: attribute_2_global, headers: [attribute 2 global], say: false}
  - {name: attribute_2_default, headers: [attribute 2 default], say: false}
  - {name: attribute_3_visible, headers: [attribute 3 visible], say: false}
  - {name: attribute_3_global, headers: [attribute 3 global], say: false}
  - {name: attribute_3_default, headers: [attribute 3 default], say: false}
  - {name: download_1_name, headers: [download 1 name], say: false}
  - {name: download_2_name, headers: [download 2 name], say: false}
  - {name: tier, takes: text, headers: [price tier, price band], say: "is in the {lower} price tier", rank: 6}
  - {name: texture, takes: text, headers: [texture], say: "has a {} texture", rank: 4}
  - {name: concerns, takes: text, headers: [skin concerns, concerns, concern tags],
     say: "is aimed at {lower}", rank: 5}
sentences:
  - when: "f'{category}'.lower() in ('main course', 'dessert', 'appetizer', 'appetiser', 'starter', 'side dish', 'beverage', 'drink', 'snack')"
    say: "{subject} is a {category:lower}[ from {brand}] priced at {price}."
  - when: "f'{sold_by}'.lower() in ('unit', 'piece', 'pack', 'box', 'case', 'bag', 'bottle', 'dozen', 'kg', 'litre', 'liter')"
    say: "The product is sold by the {sold_by:lower}."
    rank: 7
  - {when: len(size) > 1, say: "The sizes are {size}.", rank: 5}
  - when: reviews > 1
    say: "The product has a rating of {rating}, based on {reviews} reviews."
    rank: 7
  - when: ratings > 1
    say: "The product is rated {rating}, based on {ratings} ratings."
    rank: 7
  - say: "The product has a length of {length}, a width of {width} and a height of {height}."
    rank: 5
  - {when: sale_price < regular_price, say: "The sale price is {sale_price}, down from {regular_price}.", rank: 6}
  - {when: discounted_price < original_price, say: "The price is {discounted_price}, down from {original_price}.",
     rank: 6}
  - {when: score <= 5 and ratings > 1, say: "The product is rated {score}, based on {ratings} ratings.", rank: 7}
  - {when: score <= 5 and reviews > 1, say: "The product is rated {score}, based on {reviews} reviews.", rank: 7}
  - {when: brand != model, say: "{subject} is a {year} model[, priced at {price}]."}
examples:
  - row: {name: Hiking Boots, brand: Fellside, category: Footwear, color: Brown, price: £89.00, stock: 14,
      sku: FB-204}
    text: >-
      Hiking Boots are made by Fellside and are in the footwear category. They come in brown and are
      priced at £89. Hiking Boots have 14 units in stock, and their SKU is FB-204.
  - row: {Title: Arc Lamp, Vendor: Norlight, Color: Black, Variant SKU: AL-1, Variant Price: $45, Variant Grams: 1200}
    text: >-
      Arc Lamp is supplied by Norlight and comes in black. It weighs 1,200 g and is priced at $45.
      The product's SKU is AL-1.
