# Fields that several kinds share. A kind names them among its own.
- {name: accessible, takes: flag, headers: [wheelchair accessible, wheelchair, wheelchair access], say: "is wheelchair accessible / is not wheelchair accessible", rank: 7}
- {name: acres, takes: number, headers: [acres, acreage, gis acres, total acres], say: "covers {}", rank: 6, unit: acres}
- {name: ada, takes: flag, headers: [accessible, ada, ada accessible, is accessible], say: "is listed as accessible / is not listed as accessible", rank: 7}
- {name: added, takes: date, headers: [date added, added, added on], say: "was added to the catalogue on {}",
   rank: 8}
- {name: address, takes: text, headers: [address, street address, address line 1, address 1, address1, street, addr, location address, physical address, site address, street name, full address, location 1], role: place, rank: 1}
- {name: age, takes: number, headers: [age, player age], say: "is {} years old", rank: 3}
- {name: age_group, takes: text, headers: [age group, age range, age band, age], say: "is in the {} age group",
   rank: 3}
- {name: age_limit, takes: number, headers: [certificate, certification, age rating], say: "is rated {}", rank: 5}
- {name: aged, takes: number, headers: [age, age years, age in years, current age], say: "is aged {}", rank: 3}
- {name: allergens, takes: text, headers: [allergens, allergen, allergen info],
   say: "has an allergen warning for {lower}", rank: 6}
- {name: amenities, takes: text, headers: [amenities, facilities, features, services], say: "offers {lower}", rank: 7}
- {name: annual_visitors, takes: number, headers: [annual visitors, visitors per year, yearly visitors, visitors annually, annual visits, annual attendance], say: "receives {} visitors a year", rank: 6}
- {name: area, takes: quantity, headers: [area, total area, surface area, size, area size], say: "covers {}", rank: 6}
- {name: area_number, takes: number, headers: [area, total area, surface area, size, area size], title: area, rank: 6}
- {name: audience, takes: amount, headers: [audience score], title: audience score, rank: 7}
- {name: availability, takes: text, headers: [availability, stock status, availability status, stock,
   inventory status], say: "is listed as {lower}",
   categories: {instock: in stock, outofstock: out of stock, onbackorder: on back order, InStock: in stock, OutOfStock: out of stock},
   rank: 7}
- {name: average, takes: number, headers: [average rating, avg rating, mean rating, average user rating,
   average score], title: average rating, rank: 7}
- {name: barcode, headers: [barcode, variant barcode, bar code], title: barcode, rank: 9}
- {name: bare_height, takes: number, headers: [height, player height, ht], title: height, rank: 6}
- {name: bare_price, takes: number, headers: [price, list price, retail price, cost], say: "is priced at {}",
   rank: 7}
- {name: bare_weight, takes: number, headers: [weight, player weight, wt], title: weight, rank: 6}
- {name: birth_country, takes: text, headers: [birth country, country of birth, born country, birth state],
   say: "was born in {}", rank: 4}
- {name: birthplace, takes: text, headers: [birthplace, place of birth, birth place, birth city, born in, birth town,
   city of birth, born city, birth location, location birth],
   say: "was born in {}", rank: 4}
- {name: blood_type, takes: text, headers: [blood type, blood group], say: "has blood type {}", rank: 6}
- {name: bmi, takes: number, headers: [bmi, body mass index], title: BMI, rank: 6}
- {name: born, takes: date, headers: [date of birth, birth date, dob, born, birthdate, birthday, birth year,
   year of birth, year birth, birthyear, year born, born date, date born, birth, yob, d o b],
   say: "was born on {}", rank: 4}
- {name: brand, takes: text, headers: [brand, brand name, manufacturer, company, company name, make, maker, oem],
   say: "is made by {}", role: name, after: "from {}", rank: 2}
- {name: built, headers: [year built, built, built year, build year, construction year, year of construction, yr built, constructed, year constructed], say: "was built on {}", rank: 4}
- {name: caffeine, takes: quantity, headers: [caffeine], say: "contains {} of caffeine", rank: 5}
- {name: caffeine_value, takes: number, headers: [caffeine], title: caffeine content, rank: 5}
- {name: calories, takes: number, headers: [calories, kcal, calorie, cal, cals, calories kcal, energy kcal,
   total calories, caloric value, calorie count], say: "has {} calories", rank: 5}
- {name: capital, takes: text, headers: [capital, capital city], title: capital, rank: 3}
- {name: carbohydrate, takes: quantity, headers: [carbohydrates, carbs, carb, carbohydrate, total carbohydrates,
   total carbohydrate, total carb, total carbs, carbo], say: "contains {} of carbohydrate", rank: 5}
- {name: carbohydrate_value, takes: number, headers: [carbohydrates, carbs, carb, carbohydrate, total carbohydrates,
   total carbohydrate, total carb, total carbs, carbo], title: carbohydrate content, rank: 5}
- {name: cast, takes: text, headers: [cast, stars, actors, starring, main cast, lead actors, cast members,
   star cast, lead actor, star, actor], say: "stars {}", rank: 4, delimiter: "|;,"}
- {name: certificate, takes: text, headers: [mpaa rating, certificate, certification, content rating, age rating,
   rated, mpaa, age certification, rating, maturity rating, parental rating], say: "is rated {}", rank: 5,
   type: string}
- {name: children, takes: number, headers: [children, number of children, num children, kids],
   say: "has {} children", categories: {0: "no"}, rank: 6}
- {name: cholesterol, takes: quantity, headers: [cholesterol], say: "contains {} of cholesterol", rank: 5}
- {name: cholesterol_value, takes: number, headers: [cholesterol], title: cholesterol content, rank: 5}
- {name: city, takes: text, headers: [city, town, city name, town city, city town, municipality, village, locality, commune, settlement], role: place, rank: 3}
- {name: closes, headers: [closing time, closes, close time, closes at], say: "closes at {}", rank: 8}
- {name: college, takes: text, headers: [college, school], say: "attended {}", rank: 5}
- {name: composer, takes: text, headers: [composer, music by, music director, music], say: "has music by {}",
   rank: 5}
- {name: continent, takes: text, headers: [continent], role: place, rank: 9,
   categories: {AF: Africa, AN: Antarctica, AS: Asia, EU: Europe, NA: North America, OC: Oceania, SA: South America}}
- {name: coordinates, takes: text, headers: [coordinates, coords, lat long, lat lon, latlng, geolocation, geo point], say: "lies at the coordinates {}", rank: 9}
- {name: cost, takes: amount, headers: [cost, construction cost], say: "cost {} to build", rank: 7}
- {name: country, takes: text, headers: [country, country name, countries, nation, country code, iso country], role: place, rank: 7}
- {name: county, takes: text, headers: [county, county name, county parish, borough, boro, local authority, district, district name], role: place, rank: 4}
- {name: critics, takes: amount, headers: [critic score, critics score, critic rating], title: critics' score,
   rank: 7}
- {name: dairy_free, headers: [dairy free, is dairy free], type: boolean, say: "is dairy-free / is not dairy-free",
   rank: 5}
- {name: death_cause, takes: text, headers: [cause of death, death cause, manner of death], title: cause of death,
   rank: 8}
- {name: deathplace, takes: text, headers: [place of death, death place, deathplace, location death, death location,
   died in, death city], say: "died in {}", rank: 8}
- {name: density, takes: amount, headers: [population density, density, pop density], title: population density, rank: 6}
- {name: density_km, takes: number, headers: [density per km2, density per km, density p km2, density p km, population density per km2, density km2, density km, pop density per km2, density per sq km, people per sq km, density pop km, population density per km, pop density per km, population density people per sq km, population density per sq km], say: "has {} people per km²", rank: 6}
- {name: density_mi, takes: number, headers: [density per sq mi, pop density per sq mi, population density per sq mi, density per square mile], say: "has {} people per square mile", rank: 6}
- {name: description, takes: text, headers: [description, product description, long description, about,
   about product, details, summary, overview, body html, body, desc], format: prose, role: prose}
- {name: died, takes: date, headers: [date of death, death date, died, death year, year of death, dod, death,
   year died, deathday], say: "died on {}", rank: 8}
- {name: diet, takes: text, headers: [diet, diet type, dietary, dietary info, veg non veg, veg or nonveg],
   say: "is classed as {lower}", rank: 5, categories: {Veg: vegetarian, veg: vegetarian, Non-Veg: non-vegetarian,
   non-veg: non-vegetarian, Non Veg: non-vegetarian}}
- {name: discount, takes: amount, headers: [discount, discount percentage, discount percent, discount rate,
   discount amount], title: discount, rank: 6}
- {name: discounted_price, takes: amount, headers: [discounted price, discount price, price after discount],
   title: discounted price, rank: 6}
- {name: disney, headers: [disney, disney plus], say: is on Disney+ / is not on Disney+, rank: 8, type: boolean}
- {name: district, takes: text, headers: [borough, boro, neighbourhood group, neighborhood group, district, county],
   role: place, rank: 4}
- {name: dollars, takes: number, headers: [price dollars, price in dollars], say: "is priced at {} dollars",
   rank: 6}
- {name: draft_pick, takes: number, headers: [draft number, draft pick, pick], say: "was draft pick number {}",
   rank: 7}
- {name: draft_round, takes: number, headers: [draft round], say: "was drafted in round {}", rank: 7}
- {name: draft_year, takes: date, headers: [draft year], say: "was drafted in {}", rank: 7}
- {name: education, takes: text, headers: [education, education level, highest education, highest degree,
   qualification], title: level of education, rank: 6}
- {name: elevation, takes: amount, headers: [elevation, altitude, elev, alt, elevation above sea level], say: "lies at an elevation of {}", rank: 6}
- {name: email, takes: text, headers: [email, email address, e mail, contact email], title: email address, rank: 9}
- {name: emailed, takes: text, headers: [email, email address, e mail, e mail address, work email, mail, email id,
   contact email, customer email, primary email], say: "can be emailed at {}", rank: 8}
- {name: energy, takes: quantity, headers: [energy, calories, energy value], say: "provides {}", rank: 5}
- {name: english_title, takes: text, headers: [english title, title english, english name],
   say: "is known in English as {}", rank: 8}
- {name: established, headers: [established, year established, established year, date established, established date, establishment year, year of establishment, estd], say: "was established on {}", rank: 4}
- {name: ethnicity, takes: text, headers: [ethnicity, race ethnicity, ethnic group, race], title: ethnicity, rank: 7}
- {name: euros, takes: number, headers: [price euros, price in euros, price euro], say: "is priced at {}",
   unit: EUR, rank: 6}
- {name: experience, takes: number, headers: [experience, exp, years of experience], title: experience figure,
   rank: 7}
- {name: fat, takes: quantity, headers: [fat, total fat, fats, lipid tot, total lipid], say: "contains {} of fat",
   rank: 5}
- {name: fat_value, takes: number, headers: [fat, total fat, fats, lipid tot, total lipid], title: fat content,
   rank: 5}
- {name: fee, takes: amount, headers: [admission, admission fee, entry fee, entrance fee, admission price, ticket price, entry price, entry fees, entrance fees], say: "has an admission price of {}", rank: 7}
- {name: fee_text, takes: text, headers: [admission, admission fee, entry fee, entrance fee, admission price], title: admission, rank: 7}
- {name: fibre, takes: quantity, headers: [fiber, fibre, dietary fiber, dietary fibre], say: "contains {} of fibre",
   rank: 5}
- {name: fibre_value, takes: number, headers: [fiber, fibre, dietary fiber, dietary fibre], title: fibre content,
   rank: 5}
- {name: first, takes: text, headers: [first name, firstname, given name, forename, fname, first], role: name}
- {name: founded, headers: [founded, year founded, founded year, founding year, foundation year, founded in, date founded, foundation], say: "was founded on {}", rank: 4}
- {name: free, takes: flag, headers: [free, free entry, free admission, is free], say: "is free to enter / is not free to enter", rank: 7}
- {name: gdp, takes: amount, headers: [gdp, total gdp, gross domestic product], title: GDP, rank: 7}
- {name: gdp_per_capita, takes: amount, headers: [gdp per capita, gdp percap, gdppercap, gdp pc, gdp per cap, per capita gdp, gdp capita, gdpp, gdp per person, gdp per head], title: GDP per capita, rank: 7}
- {name: geometry, takes: text, headers: [geometry, the geom, geom, wkt, geo shape], say: false}
- {name: global_id, headers: [globalid, global id], say: false}
- {name: gluten_free, headers: [gluten free, is gluten free], type: boolean,
   say: "is gluten-free / is not gluten-free", rank: 5}
- {name: growth, takes: amount, headers: [population growth, population growth rate, pop growth, growth rate], title: growth rate, rank: 6}
- {name: hdi, takes: amount, headers: [hdi, human development index], title: Human Development Index, rank: 7}
- {name: hectares, takes: number, headers: [hectares], say: "covers {}", rank: 6, unit: hectares}
- {name: height, takes: quantity, headers: [height, player height, ht], say: "is {} tall", rank: 6}
- {name: height_text, takes: text, headers: [height, ht], say: "is {} tall", rank: 6}
- {name: hometown, takes: text, headers: [hometown, home town, home state, native country], say: "comes from {}",
   rank: 4}
- {name: honorific, takes: text, headers: [salutation, title of courtesy, prefix, name prefix, honorific],
   say: "is addressed as {}", rank: 8}
- {name: hours, takes: text, headers: [opening hours, hours, open hours, hours of operation, opening times, operating hours], title: opening hours, rank: 8}
- {name: household_income, takes: amount, headers: [median household income, median income, median hh income, med income], title: median income, rank: 7}
- {name: households, takes: number, headers: [households, number of households, total households], say: "has {} households", rank: 6}
- {name: hulu, headers: [hulu], say: is on Hulu / is not on Hulu, rank: 8, type: boolean}
- {name: imdb, takes: amount, headers: [imdb rating, imdb score, imdb, rating imdb, imdb average rating],
   title: IMDb rating, rank: 7}
- {name: imdb_text, takes: text, headers: [imdb rating, imdb score, imdb], say: "is rated {} on IMDb", rank: 7}
- {name: imdb_votes, takes: number, headers: [imdb votes, imdb vote count], say: "has {} on IMDb", rank: 7,
   unit: votes}
- {name: in_stock, takes: flag, headers: [in stock, is in stock, instock, stock, stock status, availability],
   say: "is in stock / is out of stock", rank: 7}
- {name: income, takes: amount, headers: [income], title: income figure, rank: 7}
- {name: income_per_capita, takes: amount, headers: [per capita income, income per capita, income per person], title: per capita income, rank: 7}
- {name: job_title, takes: text, headers: [job title, occupation, job role, profession, position, designation, role,
   position title, jobtitle, job titles, job, title], say: "works as a {}", rank: 2, missingValues: ["", NA, N/A,
   "NULL", None, Unknown, unknown, "?", Mr, Mr., Mrs, Mrs., Ms, Ms., Miss, Dr, Dr.]}
- {name: key, headers: [player id, sofifa id, player ref], say: false}
- {name: keywords, takes: text, headers: [keywords, plot keywords, tags], say: "is tagged {}", rank: 8}
- {name: land_area, takes: amount, headers: [land area], title: land area, rank: 6}
- {name: language, takes: text, headers: [language, original language, languages, spoken languages],
   say: "is in {}", rank: 5, delimiter: "|;,", categories: {en: English, eng: English, en-US: US English,
   en-GB: British English, fr: French, fre: French, es: Spanish, spa: Spanish, de: German, ger: German,
   it: Italian, ita: Italian, pt: Portuguese, por: Portuguese, ja: Japanese, jpn: Japanese, ko: Korean,
   zh: Chinese, ru: Russian, rus: Russian, hi: Hindi, ar: Arabic, nl: Dutch, sv: Swedish, da: Danish, pl: Polish,
   tr: Turkish, fi: Finnish, th: Thai, ta: Tamil, te: Telugu}}
- {name: largest, takes: text, headers: [largest city, largest town], title: largest city, rank: 5}
- {name: last, takes: text, headers: [last name, lastname, surname, family name, lname, last], role: surname}
- {name: latitude, headers: [latitude, lat, latitude deg, lat deg, decimal latitude, latitude dd, lat dd, geo lat, location latitude, location lat], title: latitude, rank: 9}
- {name: league, takes: text, headers: [league, competition, comp, league name, lg], say: "plays in {}", rank: 3}
- {name: life, takes: amount, headers: [life expectancy, life exp, lifeexp, life expectancy at birth, life expect, life expec, life expectancy both sexes, period life expectancy at birth], title: life expectancy, rank: 6}
- {name: list_price, takes: amount, headers: [list price, mrp, marked price, variant compare at price,
   compare at price], title: list price, rank: 6}
- {name: listed, takes: text, headers: [listed in, categories, category], say: "is listed under {}", rank: 6,
   delimiter: "|;,"}
- {name: literacy, takes: amount, headers: [literacy rate, literacy], title: literacy rate, rank: 7}
- {name: location, takes: text, headers: [location, place, located in], role: place, rank: 3}
- {name: longitude, headers: [longitude, lon, long, lng, longitude deg, lon deg, decimal longitude, longitude dd, long dd, geo lon, location longitude, location lng, location lon, location long], title: longitude, rank: 9}
- {name: manager, takes: text, headers: [managed by, managing agency, agency], say: "is managed by {}", rank: 5}
- {name: marital, takes: text, headers: [marital status, marital, civil status], say: "is {lower}", rank: 6}
- {name: median_age, takes: amount, headers: [median age, med age], title: median age, rank: 6}
- {name: metascore, takes: number, headers: [metascore, meta score, metacritic, metacritic score],
   title: Metascore, rank: 7, missingValues: ["", "0", "0.0", NA, N/A, NaN, tbd]}
- {name: middle, takes: text, headers: [middle name, middlename, middle initial], role: name}
- {name: mobile, headers: [mobile, mobile number, mobile phone, mobile no, cell, cell phone, phone 2, phone2],
   say: "can be reached on {}", rank: 9, type: string}
- {name: municipalities, takes: number, headers: [municipalities, number of municipalities], say: "has {} municipalities", rank: 6}
- {name: name, takes: text, headers: [name]}
- {name: nationality, takes: text, headers: [nationality, country, nation, nationality name,
   country of citizenship, citizenship], say: "comes from {}", rank: 3, type: string,
   categories: {American: United States, Argentine: Argentina, Argentinian: Argentina, Australian: Australia,
   Austrian: Austria, Belgian: Belgium, Brazilian: Brazil, British: United Kingdom, Canadian: Canada, Chilean: Chile,
   Chinese: China, Colombian: Colombia, Croatian: Croatia, Czech: Czechia, Danish: Denmark, Dutch: Netherlands,
   Egyptian: Egypt, English: England, Finnish: Finland, French: France, German: Germany, Greek: Greece,
   Hungarian: Hungary, Indian: India, Indonesian: Indonesia, Irish: Ireland, Israeli: Israel, Italian: Italy,
   Japanese: Japan, Kenyan: Kenya, Malaysian: Malaysia, Mexican: Mexico, Monegasque: Monaco,
   New Zealander: New Zealand, Nigerian: Nigeria, Norwegian: Norway, Pakistani: Pakistan, Polish: Poland,
   Portuguese: Portugal, Romanian: Romania, Russian: Russia, Scottish: Scotland, Serbian: Serbia,
   South African: South Africa, South Korean: South Korea, Spanish: Spain, Swedish: Sweden, Swiss: Switzerland,
   Thai: Thailand, Turkish: Turkey, Ukrainian: Ukraine, Uruguayan: Uruguay, Venezuelan: Venezuela, Welsh: Wales}}
- {name: neighbourhood, takes: text, headers: [neighbourhood, neighborhood, suburb, community area, address line 2, address 2, address2], role: place, rank: 2}
- {name: netflix, headers: [netflix], say: is on Netflix / is not on Netflix, rank: 8, type: boolean}
- {name: nicknamed, takes: text, headers: [nickname, nick name], say: "is nicknamed {}", rank: 7}
- {name: object_id, headers: [objectid, object id, fid, gid, ogc fid], say: false}
- {name: opened, headers: [opened, year opened, opening year, opening date, date opened, open date, opened year, open year, opening], say: "opened on {}", rank: 4}
- {name: opens, headers: [opening time, opens, open time, opens at], say: "opens at {}", rank: 8}
- {name: operator, takes: text, headers: [operator, operated by, operator name], say: "is operated by {}", rank: 5}
- {name: original_price, takes: amount, headers: [original price, actual price, old price, was price, initial price,
   previous price], title: original price, rank: 6}
- {name: original_title, takes: text, headers: [original title, original name, native title],
   say: "was originally titled {}", rank: 8}
- {name: own_phone, headers: [phone, phone number, telephone, telephone number, tel, phone no, contact number,
   contact no, phone 1, phone1, home phone, work phone, business phone, office phone, contact phone],
   say: "can be reached on {}", rank: 9, type: string}
- {name: owner, takes: text, headers: [owner, owned by, owner name], say: "is owned by {}", rank: 5}
- {name: parking, takes: flag, headers: [parking, has parking, parking available, car park], say: "has parking / has no parking", rank: 7}
- {name: phone, headers: [phone, phone number, telephone, telephone number, tel, phone no, contact number, contact phone], say: "can be reached on {}", rank: 9, type: string}
- {name: platform, takes: text, headers: [streaming service, streaming platform, platform, available on],
   say: "is available on {}", rank: 6}
- {name: player, takes: text, headers: [player, player name, athlete, athlete name]}
- {name: plot, takes: text, headers: [overview, plot, synopsis, description, summary, plot summary, storyline,
   logline], title: synopsis, type: string}
- {name: popularity, takes: number, headers: [popularity, tmdb popularity, popularity score],
   title: popularity score, rank: 7}
- {name: population, takes: amount, headers: [population, pop, total population, population total, inhabitants, residents, pop est, population estimate, estimated population, number of inhabitants, pop total, population historical estimates, popestimate, resident population, current population], title: population, rank: 5}
- {name: postcode, headers: [postcode, post code, postal code, zip, zip code, zipcode, zip5, postalcode, pin code, pincode], role: place, rank: 6, type: string}
- {name: poster, takes: text, headers: [poster, poster path, poster link, backdrop path], say: false}
- {name: potassium, takes: quantity, headers: [potassium, potass], say: "contains {} of potassium", rank: 5}
- {name: potassium_value, takes: number, headers: [potassium, potass], title: potassium content, rank: 5}
- {name: poverty, takes: amount, headers: [poverty rate, poverty, percent poverty], title: poverty rate, rank: 7}
- {name: price, takes: amount, headers: [price, unit price, variant price, current price, selling price,
   final price, price each, product price, item price, price per unit, listing price], say: "is priced at {}",
   rank: 6}
- {name: prime, headers: [prime video], say: is on Prime Video / is not on Prime Video, rank: 8, type: boolean}
- {name: producer, takes: text, headers: [producer, producers, produced by], say: "was produced by {}", rank: 4}
- {name: protein, takes: quantity, headers: [protein, proteins], say: "contains {} of protein", rank: 5}
- {name: protein_value, takes: number, headers: [protein, proteins], title: protein content, rank: 5}
- {name: rank, takes: number, headers: [rank, ranking, current rank, world ranking, world rank], say: "is ranked number {}", rank: 7}
- {name: rating, takes: amount, headers: [rating, average rating, avg rating, user rating, customer rating,
   aggregate rating, overall rating, review score, review rating, rating value, ratings average, rate, product rating, overall],
   title: rating, rank: 7}
- {name: ratings, takes: number, headers: [rating count, ratings count, number of ratings, num ratings,
   no of ratings, total ratings, user ratings total, num of ratings], say: "has {} ratings", categories: {0: "no"},
   rank: 7}
- {name: region, takes: text, headers: [region, region name], role: place, rank: 6}
- {name: regular_price, takes: amount, headers: [regular price, normal price, standard price], title: regular price,
   rank: 6}
- {name: religion, takes: text, headers: [religion], title: religion, rank: 7}
- {name: renovated, headers: [renovated, year renovated, renovation year, last renovated], say: "was renovated on {}", rank: 5}
- {name: retail_price, takes: amount, headers: [retail price, market price], title: retail price, rank: 6}
- {name: reviews, takes: number, headers: [reviews, review count, reviews count, number of reviews, num reviews,
   no of reviews, total reviews, num of reviews, reviews number], say: "has {} reviews", categories: {0: "no"},
   rank: 7}
- {name: row_number, takes: number, headers: [rk, row number, s no, sno, sr no, sl no], say: false}
- {name: rrp, takes: amount, headers: [rrp, msrp, recommended retail price], title: recommended retail price,
   rank: 6}
- {name: rupees, takes: number, headers: [price rs, price in rs, price in rupees, price rupees],
   say: "is priced at {} rupees", rank: 6}
- {name: salary, headers: [salary], say: "earns a salary of {}", rank: 7}
- {name: sale_price, takes: amount, headers: [sale price, special price, offer price, promo price, deal price],
   title: sale price, rank: 6}
- {name: salt, takes: quantity, headers: [salt], say: "contains {} of salt", rank: 5}
- {name: salt_value, takes: number, headers: [salt], title: salt content, rank: 5}
- {name: saturates, takes: quantity, headers: [saturated fat, sat fat, saturated fats, saturates, saturated],
   say: "contains {} of saturated fat", rank: 5}
- {name: saturates_value, takes: number, headers: [saturated fat, sat fat, saturated fats, saturates, saturated],
   title: saturated fat content, rank: 5}
- {name: season, headers: [season, year, season year, year id], say: "is listed for the {} season", rank: 3}
- {name: seller, takes: text, headers: [seller, seller name, sold by, merchant, retailer, store, shop],
   say: "is sold by {}", rank: 7}
- {name: sex, takes: text, headers: [sex, gender], rank: 1, role: sex, categories: {M: male, F: female, W: female,
   Male: male, Female: female, Men: male, Women: female}}
- {name: shirt, headers: [jersey number, shirt number, squad number, squad no, shirt no, jersey no, number, jersey, kit number,
   club jersey number], say: "wears number {}", rank: 5}
- {name: sku, headers: [sku, variant sku, sku code, sku id, seller sku, item sku], title: SKU, rank: 9}
- {name: smoker, takes: flag, headers: [smoker, smoking, is smoker, smokes], say: "smokes / does not smoke", rank: 6}
- {name: sodium, takes: quantity, headers: [sodium], say: "contains {} of sodium", rank: 5}
- {name: sodium_value, takes: number, headers: [sodium], title: sodium content, rank: 5}
- {name: star1, takes: text, headers: [star1, star 1, actor 1, actor1, actor 1 name], say: "stars {}", rank: 4}
- {name: star2, takes: text, headers: [star2, star 2, actor 2, actor2, actor 2 name], say: "features {}", rank: 4}
- {name: star3, takes: text, headers: [star3, star 3, actor 3, actor3, actor 3 name], say: "features {}", rank: 4}
- {name: star4, takes: text, headers: [star4, star 4, actor 4, actor4, actor 4 name], say: "features {}", rank: 4}
- {name: stars, takes: number, headers: [stars, star rating, average stars], say: "is rated {} stars", rank: 7}
- {name: state, takes: text, headers: [state, province, state name, state province, province state, states, state code, state abbr, prefecture, canton, subcountry, admin name, state ut], role: place, rank: 5}
- {name: status, takes: text, headers: [status, operational status, operating status, current status], say: "is listed as {lower}", rank: 8}
- {name: step_free, takes: flag, headers: [step free, step free access], say: "has step-free access / has no step-free access", rank: 7}
- {name: stock, takes: number, headers: [stock, stock quantity, stock qty, quantity in stock, qty in stock,
   units in stock, in stock, inventory, inventory quantity, variant inventory qty, stock level, stock count,
   quantity available, available quantity, quantity on hand, on hand], say: "has {} units in stock",
   categories: {0: "no"}, rank: 7}
- {name: studio, takes: text, headers: [studio, studios, production company, production companies, production,
   company, lead studio, production house], say: "was made by {}", rank: 4}
- {name: sugar, takes: quantity, headers: [sugar, sugars, total sugars, total sugar], say: "contains {} of sugar",
   rank: 5}
- {name: sugar_value, takes: number, headers: [sugar, sugars, total sugars, total sugar], title: sugar content,
   rank: 5}
- {name: summary, takes: text, headers: [description, summary], title: description, type: string}
- {name: tagline, takes: text, headers: [tagline, slogan], title: tagline, type: string}
- {name: team, takes: text, headers: [team, club, team name, club name, squad, current club, current team, tm,
   team abbreviation], say: "plays for {}", rank: 2}
- {name: this, say: false, formula: "'This'"}
- {name: timezone, headers: [timezone, time zone, tz database time zone, tzone, tz], say: "is in the {} time zone", rank: 8}
- {name: tmdb, takes: number, headers: [tmdb score, tmdb rating], title: TMDB score, rank: 7}
- {name: toilets, takes: flag, headers: [toilets, restrooms, restroom, has restrooms, has toilets], say: "has toilets / has no toilets", rank: 7}
- {name: tomatoes, takes: amount, headers: [rotten tomatoes rating, rotten tomatoes, rotten tomatoes score,
   tomatometer, tomatometer rating, rt score], title: Rotten Tomatoes score, rank: 7}
- {name: trans_fat, takes: quantity, headers: [trans fat, trans fats], say: "contains {} of trans fat", rank: 5}
- {name: trans_fat_value, takes: number, headers: [trans fat, trans fats], title: trans fat content, rank: 5}
- {name: unemployment, takes: amount, headers: [unemployment rate, unemployment], title: unemployment rate, rank: 7}
- {name: units_sold, takes: number, headers: [units sold, sold, quantity sold, number sold, items sold],
   say: "has sold {} units", rank: 7}
- {name: vegan, headers: [vegan, is vegan], type: boolean, say: "is vegan / is not vegan", rank: 5}
- {name: vegetarian, headers: [vegetarian, is vegetarian, veg, is veg], type: boolean,
   say: "is vegetarian / is not vegetarian", rank: 5}
- {name: visitors, takes: number, headers: [visitors, number of visitors, visitor count, total visitors, recreation visitors], say: "has had {} visitors", rank: 6}
- {name: votes, takes: number, headers: [votes, vote count, number of votes], say: "has {} votes",
   categories: {0: "no"}, rank: 7}
- {name: water_area, takes: amount, headers: [water area], title: water area, rank: 6}
- {name: website, takes: text, headers: [website, web site, homepage, web address, website url, web], title: website, rank: 9}
- {name: weight, takes: quantity, headers: [weight, player weight, wt], say: "weighs {}", rank: 6}
- {name: wifi, takes: flag, headers: [wifi, wi fi, has wifi], say: "has Wi-Fi / has no Wi-Fi", rank: 7}
- {name: writer, takes: text, headers: [writer, writers, written by, screenwriter, screenwriters, screenplay,
   screenplay by], say: "was written by {}", rank: 3, delimiter: "|;,"}
- {name: year, takes: date, headers: [year, yr, census year]}

# The figures of countries.
- {name: arable_land, takes: quantity, headers: [arable, arable land], say: "has {} arable land", rank: 7}
- {name: area_miles, takes: number, headers: [area sq mi, total area sq mi, area mi, area square miles], say: "covers {} square miles", rank: 6}
- {name: area_square_km, takes: number, headers: [area sq km, area km, surface area sq km, total area sq km, area sqkm], say: "covers {} km²", rank: 6}
- {name: birth_rate, takes: amount, headers: [birth rate, birthrate, crude birth rate], title: birth rate, rank: 6}
- {name: births_per_1000, takes: number, headers: [birth rate per 1000, birth rate crude per 1 000 people, birth rate births 1000 population], say: "has {} births per 1,000 people", rank: 6}
- {name: child_mortality, takes: amount, headers: [child mortality, child mort, child mortality rate], title: child mortality rate, rank: 6}
- {name: co2_emissions, takes: amount, headers: [co2 emissions, co2, annual co2 emissions, annual co emissions, carbon emissions, co2 emission, total co2 emissions], say: "has CO₂ emissions of {}", rank: 7}
- {name: co2_per_capita, takes: amount, headers: [co2 per capita, co2 emissions per capita, annual co emissions per capita, co2 percap], say: "has per capita CO₂ emissions of {}", rank: 7}
- {name: corruption, takes: number, headers: [perceptions of corruption, trust government corruption, perception of corruption], title: perceived corruption score, rank: 7}
- {name: corruption_index, takes: number, headers: [corruption index, corruption perceptions index, corruption perception index], title: corruption index, rank: 7}
- {name: death_rate, takes: amount, headers: [death rate, deathrate, crude death rate], title: death rate, rank: 6}
- {name: dystopia, takes: number, headers: [dystopia residual], title: dystopia residual, rank: 8}
- {name: expected_schooling, takes: number, headers: [expected years of schooling], say: "has {} expected years of schooling", rank: 7}
- {name: exports, takes: amount, headers: [exports], say: "has exports of {}", rank: 7}
- {name: fertility, takes: amount, headers: [fertility rate, fertility, total fertility rate, fert rate, total fer, tfr, fertility rate total births per woman], title: fertility rate, rank: 6}
- {name: forest_area, takes: amount, headers: [forest area, forested area, forest cover], title: forest area, rank: 7}
- {name: freedom, takes: number, headers: [freedom, freedom to make life choices, freedom score], title: freedom score, rank: 7}
- {name: gdp_billions, takes: number, headers: [gdp billions, gdp billion, gdp in billions], say: "has a GDP of {} billion", rank: 5}
- {name: gdp_dollars, takes: number, headers: [gdp current us, gdp us], title: GDP, rank: 7, unit: USD}
- {name: gdp_growth, takes: amount, headers: [gdp growth, gdp growth rate, gdp growth annual pct], title: GDP growth rate, rank: 7}
- {name: gdp_per_capita_dollars, takes: number, headers: [gdp per capita current us, gdp per capita us], title: GDP per capita, rank: 7, unit: USD}
- {name: generosity, takes: number, headers: [generosity], title: generosity score, rank: 7}
- {name: gini, takes: amount, headers: [gini, gini index, gini coefficient], title: Gini index, rank: 7}
- {name: gni, takes: amount, headers: [gni per capita, gross national income per capita, gross national income gni per capita], title: GNI per capita, rank: 7}
- {name: happiness, takes: amount, headers: [happiness score, ladder score, life ladder, happiness index], title: happiness score, rank: 5}
- {name: happiness_economy, takes: number, headers: [economy gdp per capita, explained by gdp per capita], title: GDP per capita score, rank: 7}
- {name: happiness_rank, takes: number, headers: [happiness rank], say: "is ranked number {} for happiness", rank: 5}
- {name: hdi_rank, takes: number, headers: [hdi rank], say: "is ranked number {} for human development", rank: 7}
- {name: health_figure, takes: number, headers: [health], title: health figure, rank: 7}
- {name: health_spending, takes: amount, headers: [health expenditure, health spending, healthcare expenditure], say: "has health spending of {}", rank: 7}
- {name: healthy_life, takes: amount, headers: [healthy life expectancy, health life expectancy, healthy life expectancy at birth], title: healthy life expectancy figure, rank: 7}
- {name: imports, takes: amount, headers: [imports], say: "has imports of {}", rank: 7}
- {name: income_group, takes: text, headers: [income group, income level], say: "is in the {lower} group", rank: 7}
- {name: infant_deaths, takes: number, headers: [infant mortality per 1000 births, infant mortality per 1000 live births, infant mortality rate per 1000 live births], say: "has {} infant deaths per 1,000 births", rank: 6}
- {name: infant_mortality, takes: amount, headers: [infant mortality, infant mortality rate], title: infant mortality rate, rank: 6}
- {name: inflation, takes: amount, headers: [inflation, inflation rate], title: inflation rate, rank: 7}
- {name: internet_users, takes: amount, headers: [internet users, internet usage, internet penetration], title: internet usage figure, rank: 7}
- {name: log_gdp, takes: number, headers: [logged gdp per capita, log gdp per capita], title: log GDP per capita, rank: 7}
- {name: maternal_mortality, takes: amount, headers: [maternal mortality, maternal mortality ratio, maternal mortality rate], title: maternal mortality figure, rank: 7}
- {name: migration, takes: amount, headers: [net migration, migrants net, net migrants], say: "has net migration of {}", rank: 6}
- {name: net_change, takes: number, headers: [net change], title: net change, rank: 6}
- {name: phones_per_1000, takes: number, headers: [phones per 1000], say: "has {} phones per 1,000 people", rank: 7}
- {name: schooling, takes: number, headers: [mean years of schooling], say: "has a mean of {} years of schooling", rank: 7}
- {name: social_support, takes: number, headers: [social support], title: social support score, rank: 7}
- {name: urban_population, takes: amount, headers: [urban population, urban pop], title: urban population, rank: 6}
- {name: urbanisation, takes: amount, headers: [urbanization, urbanisation, urbanization rate, urbanisation rate], title: urbanisation rate, rank: 6}
- {name: world_share, takes: amount, headers: [world population percentage, world share, pct of world population, pct of world], title: world share, rank: 6}
- {name: yearly_change, takes: amount, headers: [yearly change, annual change], title: yearly change, rank: 6}
