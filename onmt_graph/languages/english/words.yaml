# Classes of English words that lemminflect does not know. Words are parted by spaces.

prepositions: about above across after against along among around as at before behind below beside
  between by during for from in inside into near of off on onto outside over per since than through to
  towards under until upon via with within without
auxiliaries: is are was were has have had can could may might must will would should does do did
pronouns: you your it its he his him she her they their them
other function words: a an the this that these those there here which who whom whose where when what
  while whilst and or but also too both either be been being s i you we one so such however addition
  additionally furthermore moreover other another well

# For the checker.
# With one of these in a predicate, its subject and object may change places.
symmetric: spouse married sibling partner border borders neighbour neighbor neighboring adjacent near
  twin twinned sister similar related different same opposite
# `West Virginia` is not `Virginia`, though `Ada Quill` is `Quill`.
distinguishing: new old north south east west northern southern eastern western central upper lower
  great greater little saint st san santa los las port fort mount lake vice deputy former
# `Japanese` may say `Japan`, but `Nigeria` does not say `Niger`.
demonym endings: an ans en ese ish ic i is er ers ite ites

# Verbs, in predicates that the phrasebook lacks.
# These participles tell of a lasting state, and take `is`. All others take `was`.
states: accredited affiliated allowed associated based called classified composed connected contained
  covered dedicated derived described distributed eaten employed equipped followed found governed
  headed headquartered included known led licensed limited linked listed located made maintained
  managed married named operated owned permitted powered preceded priced protected rated recommended
  regulated related represented required said served set situated sold spoken supported surrounded
  taught twinned used
# These past forms take no `was`.
intransitives: appeared arrived belonged closed competed debuted departed died ended fought graduated
  happened joined lived moved occurred opened participated performed played premiered retired starred
  started studied worked
# These are verbs, though they could be plural nouns.
verbs: affects binds borders carries causes covers crosses employs ends flows follows hosts influences
  knows leads lies likes lives loves makes measures mentions needs offers orbits plays produces runs
  sells serves shares starts supports supplies takes treats uses visits works

# Nouns.
# The dictionary lacks these.
nouns: aerodrome airbag archaeology bantamweight barista baroness biplane blogger bobsledder businessperson
  calorie cornerback county cricketer cumbia decathlon electronica epidemiology floodplain
  footballer frazione futsal harmonica headland heptathlon impresario indie judoka kibbutz
  linebacker luger lumen marmoset midfielder monoplane moshav netball neuroscience oblast
  paleontology quarterback raion rapper reggae reggaeton rugby screenwriter seaplane soca socialite
  burger skincare smoothie songwriter sulfosalt superhero taxon triathlete triathlon weightlifter welterweight
# A text may drop these from a genre or a sport: a rock band plays `rock music`.
unspoken: association music
# At the end of a header, these add nothing to its meaning.
fillers: clean cleaned full normalised normalized standardised standardized formatted
# These take no `a`.
mass: access accommodation advertising adware animation artillery baggage bluetooth breakfast
  clothing comics conditioning cookware cutlery delivery electricity equipment evidence fiction
  firmware food footwear freeware freight furniture gluten hardware headgear heating heritage
  homework housekeeping information infrastructure insurance internet jewellery jewelry land laundry
  legislation lighting literature luggage machinery malware merchandise middleware mining music
  parking poetry pottery power prose radiation research seafood seating shareware shipping signage
  software sportswear spyware stationery storage support swimwear traffic transit transport
  underwear water wi-fi wifi wildlife
# A thing is `the capital of`, but `a member of`.
unique: author capital founder father head leader mother owner seat successor predecessor
# A text need not say that a thing is one of these.
obvious: human person product item taxon thing entity
# Names that end in one of these are plural.
pairs: binoculars boots breeches chinos clogs dungarees earbuds earphones earrings glasses gloves
  goggles headphones jeans joggers leggings loafers mittens overalls pajamas pants pliers pyjamas
  sandals scissors shoes shorts slippers sneakers socks sunglasses sweatpants tights tongs trainers
  trousers tweezers
# With one of these first, a name such as `Bill Gates` is no plural.
given names: al amber angel april art ash autumn bart basil beau ben benny berry bill billy bob
  bobby bonnie brad brandy brook buck bud buddy candy carol carter chase cherry chip christian chuck
  clay cliff cole colt cooper crystal daisy dale dawn dean dick dolly don drew dusty earl faith
  fanny fern flora forest frank gale gay gene gill ginger glen grace grant gus guy hank harry hazel
  heath heather holly homer hope hunter iris ivy jack jade jake jasmine jasper jay jean jenny jerry
  jess jill jimmy jo joe joey john johnny josh joy june ken kit kitty lance laurel lee lily lou
  marina mark marshal martin mason matt max may melody mick mike miles misty moira molly nan nancy
  nick norm norman olive page pam pat patsy patty pearl peg penny peter pierce poppy porter randy
  ray reed rex rich rick rob robin rod roger roman rose rosemary rowan ruby rusty sage sal sally sam
  sandy scarlet sherry sky sonny spike stew sue summer tab tanner ted teddy terry tim toby tom tommy
  tony troy tucker van victor viola violet wade walker wally ward warren will willow woody
# A thing of such a kind, or with such a word in its name, is `in` its country, and not `from` it.
places: abbey academy aerodrome airfield airport amphitheatre aquarium aqueduct arboretum
  archipelago area arena armory armoury arrondissement atoll avenue bakery bank bar barn barracks
  barrio base basin battlefield bay beach borough boulevard brewery bridge brook building cafe café
  campsite campus canal canton canyon cape casino castle cathedral cave cavern cemetery center
  centre championship channel chapel chateau church château cinema citadel city cliff clinic club
  coast college colony commune community conservatory constituency convent cottage country county
  courthouse cove crater creek crossing cup dam department depot desert diocese district division
  dock dune embassy enclave estate estuary facility factory farm farmhouse federation fjord
  floodplain footbridge footpath forest fort fortress fountain frazione gallery garden geyser
  glacier gorge governorate grove gulf hall hamlet harbor harbour headland heliport hermitage
  highland highway hill hospital hostel hotel house inlet inn institute institution interchange
  island isle islet junction kibbutz kindergarten lagoon lake landmark league library lighthouse
  line locality mall manor manse mansion marina market marsh massif mausoleum memorial metro
  metropolis mill mine monastery monument moor moshav mosque motel motorway mount mountain
  municipality museum necropolis neighborhood neighbourhood nightclub nunatak oasis oblast
  observatory ortsteil pagoda palace palazzo parish park pass pavilion peak peninsula pier place
  plant plateau plaza pond port prefecture priory prison province pub quarry quarter racecourse
  racetrack railway raion ranch range rectory reef refinery region reserve reservoir residence
  resort restaurant ridge river road route ruin sanctuary school seminary settlement shipyard shop
  shrine site skyscraper spring square stadium stairs state station statue store strait stream
  street structure subdivision subprefecture suburb summit supermarket swamp synagogue temple
  territory theater theatre tomb tournament tower town township trail tramway tributary tunnel
  university valley velodrome venue viaduct villa village vineyard voivodeship volcano vorort ward
  watercourse waterfall waterway well wetland wharf windmill winery woodland zone zoo
# A thing of such a kind is `in` its country too, and is over once its date has come.
events: accident assassination attack battle blizzard bombing by-election census ceremony conflict
  coup crash derailment disaster earthquake edition election eruption event expedition explosion
  final flood games hijacking invasion landslide massacre match mutiny offensive open plebiscite
  prix race raid rebellion referendum revolt revolution riot season shipwreck shooting siege
  skirmish tornado tsunami uprising war wildfire

# Names.
# A name takes `the` if it is one of these, or starts or ends with one of these.
the:
  names: [Adriatic, Aegean, Algarve, Alps, Americas, Andes, Anglican Church, Anglican Communion,
    Antarctic, Apennines, Appalachians, Arctic, Ashmolean Museum, Asian Games, Atlantic, Azores, BBC, Bahamas,
    Balkans, Basque Country, Black Forest, British Museum, British Raj, Bronx, Bronze Age,
    Bundesliga, Bundestag, CIA, Caribbean, Carpathians, Catholic Church, Caucasus, Cold War,
    Commonwealth Games, Comoros, Copa del Rey, Coppa Italia, Cotswolds, Crusades, DC Universe, Danube, Dnieper,
    Dolby Theatre, Dolomites, EU, East, East Midlands, Eastern Ghats, Eastern Orthodox Church, Ebro,
    Elbe, English Channel, Episcopal Church, Eredivisie, Euphrates, EuroLeague,
    Eurovision Song Contest, FBI, Fed Cup, Federal Register, French Revolution, Gambia, Ganges,
    Gaza Strip, Getty Museum, Grand Canyon, Great Lakes, Greek Orthodox Church, Hermitage Museum,
    Himalayas, Holocaust, Holy See, Indus, Iron Age, Ivy League, Knesset, Lake District, Levant,
    Loire, Louvre, Louvre Museum, Luftwaffe, Lutheran Church, Maldives, Marvel Cinematic Universe,
    Marvel Universe, Mediterranean, Mekong, Methodist Church, Metropolitan Museum of Art, Meuse,
    Middle Ages, Middle East, Midwest, Milky Way, Moon, Museo del Prado, NBA, NCAA, NFL, NHL,
    National Gallery, Natural History Museum, Netherlands, Nile, North, North East, North Pole,
    North West, Northeast, Northwest, Oder, Olympic Games, Orinoco, Outer Hebrides, Pacific,
    Pan American Games, Paralympic Games, Peak District,
    Pennines, Philippines, Po, Pyrenees, Reformation, Renaissance, Rhine, Rhône, Rijksmuseum,
    Rockies, Roman Catholic Church, Roman Forum, Royal Artillery, Russian Orthodox Church, Sahara,
    Schutzstaffel, Science Museum, Seine, Severn, Seychelles, Smithsonian Institution, Solar System,
    Sorbonne, South, South East, South Pole, South West, Southeast, Southwest, Stone Age, Sun,
    Tagus, Technion, Thames, Tiber, Tigris, U.K., U.S., UAE, UK, UN, US, USA, USSR, Urals, Vatican,
    Victoria and Albert Museum, Vistula, Volga, Wehrmacht, West, West Bank, West Indies,
    West Midlands, Western Ghats, White House, World Series, Yangtze, Zambezi]
  starts: [Academy Award, Academy of, Archdiocese of, Art Institute of, Bank of, Battle of, Bay of,
    Borough of, Canton of, Cathedral of, Church of, City of, College of, Commonwealth of,
    Conservatoire de, Council of, County of, Department of, Dictionary of, Diocese of,
    Directorate of, District of, Division of, Duchy of, East Riding of, Electoral district of,
    Electorate of, Faculty of, Federated States of, General Directorate of, Government of,
    Grammy Award, Grand Duchy of, Gulf of, House of, Institut, Institute of, Institution of,
    Isle of, Journal of, Kingdom of, Legion of, Library of, London Borough of, London School of,
    Ministry of, Municipality of, Museum of, National Gallery of, National Library of,
    National Museum of, National Register of, National University of, Nobel Prize, Office of,
    Order of, Parliament of, Port of, Principality of, Province of, Region of, Republic of, River,
    Roman Catholic Archdiocese of, Roman Catholic Diocese of, Royal Academy of, Royal Borough of,
    Royal College of, School of, Sea of, Shire of, Siege of, Society of, State of, Strait of,
    Supreme Court of, Technical University of, Tour de, Tour of, Treaty of, Union of, United,
    Universidad, Universidade, University of, Université]
  ends: 49ers 76ers Academy Administration Agency Alliance Alps Archipelago Area Army Assembly
    Association Astros Authority Award Awards Basin Battalion Bengals Biennale Blackhawks Braves
    Brigade Broncos Bruins Buccaneers Bureau Caliphate Canadiens Canal Canucks Cardinals Cavaliers
    Celtics Championship Championships Chargers Clippers Coast Colts Commission Committee
    Confederation Conference Congress Conservatory Corporation Corps Council Cubs Cup Department
    Desert Directorate Dodgers Dynasty Emirates Empire Exchange Expos Federation Festival Flyers
    Force Foundation Fund Ghats Grizzlies Highlands Hornets Institute Islanders Islands Isles
    Kingdom Knicks Lakers League Legislature Mariners Marines Marlins Mavericks Medal Mets Ministry
    Mountains Navy Observatory Ocean Oilers Olympiad Olympics Orchestra Organisation Organization
    Orioles Pacers Packers Padres Paralympics Parliament Party Patriots Peninsula Philharmonic
    Phillies Pistons Plateau Prize Railroad Railway Range Regatta Regiment Republic River Rockies
    Sea Seahawks Senate Service Society Sox Spartans Squadron Steelers Strait Sultanate Territories
    Territory Timberwolves Tournament Trophy Union Universiade Valley War Yankees area basin dynasty
    election family line movement period quadrangle team universe watershed
# These keep their capital, though they are common nouns too.
proper: antarctic arctic baroque catholic chad chile china cornish corsican creole french georgia
  god guinea japan jersey kindle mars martian marxism nations new orthodox polish register renaissance
  roman turkey united wales welsh
# With one of these in the data, a text may say `he`, or `she`.
male: male males man men boy boys mr sir he him his father son husband brother uncle nephew king
  prince duke earl lord emperor baron pope monk businessman chairman sportsman batsman
female: female females woman women girl girls mrs ms miss she her mother daughter wife sister aunt
  niece queen princess duchess lady dame empress baroness nun actress businesswoman chairwoman
