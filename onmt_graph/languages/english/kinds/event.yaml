kind: event
called: [festival, concert]
implies: thing single upcoming
evidence: [event venue, festival venue, event date city, event starts city, event date location, event starts location,
  event organiser, name venue starts, name venue date organiser, name venue date ticket, name venue headliner,
  name organiser starts, conference starts, conference date, name date venue category, name date venue price,
  name date time venue, event date category, name date location ticket, name date location organiser,
  conference deadline, conference location, event starts ends, name date time end_time place,
  name starts ends ticket, name starts ends min_ticket, festival month, festival date, festival starts]
subject: ["{event}", "{festival}", "{conference}", "{name}"]
fields:
  - {name: event, takes: text, headers: [event name, event title, concert, concert name]}
  - {name: festival, takes: text, headers: [festival, festival name], say: "is part of {}", rank: 4}
  - {name: conference, takes: text, headers: [conference name, conference title, conference]}
  - {name: name, takes: text, headers: [name, title, event]}
  - {name: type, takes: text, headers: [event type, type], title: type, role: topic, rank: 5}
  - {name: noun, role: kind, type: string, rank: 1,
     formula: "type if type.lower().endswith(('festival', 'concert', 'conference', 'workshop', 'seminar', 'webinar', 'meetup', 'meeting', 'exhibition', 'fair', 'party', 'holiday', 'show', 'lecture', 'talk', 'tournament', 'competition', 'hackathon', 'event')) else ''"}
  - {name: category, takes: text, headers: [category, event category, genre, topic, theme],
     say: "is in the {} category", rank: 5}
  - {name: date, takes: date, headers: [date, event date, date time], title: date, rank: 3}
  - {name: starts, takes: date, headers: [start date, starts, start, begin date, start datetime, date from,
     event start date, event start, start date time, starts at, start at, event start date time, from date, begins,
     start day, start time], title: start date, rank: 3}
  - {name: ends, takes: date, headers: [end date, ends, end, end datetime, date to, event end date, event end,
     end date time, ends at, end at, event end date time, to date, end day, end time], title: end date, rank: 3}
  - {name: year, takes: date, headers: [year], title: year, rank: 3}
  - {name: month, takes: text, headers: [month, months], say: "takes place in {}", rank: 3}
  - {name: time, headers: [time, start time, event time, start, starts], say: "starts at {}", rank: 4}
  - {name: end_time, headers: [end time, end, ends], say: "ends at {}", rank: 4}
  - {name: venue, takes: text, headers: [venue, venue name, event venue, location name, place name], title: venue,
     rank: 3}
  - {name: place, takes: text, headers: [place], say: "is held at {}", rank: 3}
  - {name: address, takes: text, headers: [address, venue address], title: address, rank: 6}
  - {name: location, takes: text, headers: [location, event location], rank: 3, role: place}
  - {name: city, takes: text, headers: [city, town, venue city, borough, event borough, event city, host city],
     rank: 3, role: place}
  - {name: state, takes: text, headers: [state, province, region, county], rank: 5, role: place}
  - {name: country, takes: text, headers: [country, host country], rank: 7, role: place}
  - {name: organiser, takes: text, headers: [organizer, organiser, organized by, organised by, organizer name, host,
     hosted by, promoter, organizers, organisers, event organizer, event agency, presented by, organization,
     organisation, host organization, organiser name], say: "is organised by {}", rank: 4}
  - {name: headliner, takes: text, headers: [headliner, headliners], say: "is headlined by {}", rank: 4}
  - {name: performer, takes: text, headers: [artist, artists, performer, performers, lineup, speaker, speakers,
     keynote speaker], say: "features {}", rank: 4}
  - {name: sponsor, takes: text, headers: [sponsor, sponsors], say: "is sponsored by {}", rank: 6}
  - {name: duration, takes: quantity, headers: [duration], say: "lasts {}", rank: 5}
  - {name: attendance, takes: number, headers: [attendance, attendees, number of attendees, visitors, participants,
     total attendance, attendee count, number of participants], title: attendance, rank: 6}
  - {name: expected, takes: number, headers: [expected attendance, expected attendees], title: expected attendance,
     rank: 6}
  - {name: capacity, takes: number, headers: [capacity, max attendees], title: capacity, rank: 6}
  - {name: sold, takes: number, headers: [tickets sold], say: "has sold {} tickets", rank: 6}
  - {name: ticket, takes: amount, headers: [ticket price, ticket cost, admission, entry fee, registration fee,
     entry price, ticket prices, tickets price, admission fee, admission price, entrance fee], title: admission price, rank: 7}
  - {name: min_ticket, takes: amount, headers: [min ticket price, ticket price min, min entrance fee, entrance fee min],
     title: lowest admission price, rank: 7}
  - {name: max_ticket, takes: amount, headers: [max ticket price, ticket price max, max entrance fee, entrance fee max],
     title: highest admission price, rank: 7}
  - {name: price, takes: amount, headers: [price, cost, fee], title: price, rank: 7}
  - {name: free, takes: flag, headers: [free, is free, free entry], say: is free to attend / is not free to attend,
     rank: 7}
  - {name: online, takes: flag, headers: [online, is online, virtual], say: is held online / is not held online,
     rank: 5}
  - {name: sold_out, takes: flag, headers: [sold out], say: is sold out / is not sold out, rank: 7}
  - {name: status, takes: text, headers: [status], say: "is listed as {lower}", rank: 8}
  - {name: summary, takes: text, headers: [description, event description, summary], format: prose, role: prose}
  - {name: key, headers: [event id], say: false}
  - {name: cost, takes: text, headers: [cost, price, admission, fee, ticket price], title: admission, rank: 7}
  - {name: audience, takes: text, headers: [audience, target audience, age group], say: "is aimed at {lower}",
     rank: 6}
  - {name: registration, takes: flag, headers: [registration required, booking required],
     say: requires registration / requires no registration, rank: 7}
  - {name: registered, takes: number, headers: [registered, registrations, rsvps, rsvp count], say: "has {}", rank: 6,
     unit: registrations}
  - {name: deadline, takes: date, headers: [deadline, submission deadline, paper deadline, cfp deadline], title: deadline,
     rank: 6}
  - {name: register_by, takes: date, headers: [registration deadline], title: registration deadline, rank: 6}
  - {name: source, takes: text, headers: [source], say: "is listed by {}", rank: 9}
  - latitude longitude
sentences:
  - when: starts == ends
    say: "{subject}[, a {noun:lower},] takes place[ at {venue}][ at {place}][ in {location}][ in {city}[, {state}][, {country}]] {starts:on}[ at {time}]."
  - say: "{subject}[, a {noun:lower},] runs from {starts} to {ends}[ at {venue}][ at {place}][ in {location}][ in {city}[, {state}][, {country}]]."
  - say: "{subject}[, a {noun:lower},] takes place[ at {venue}][ at {place}][ in {location}][ in {city}[, {state}][, {country}]] {date:on} from {time} to {end_time}."
  - say: "{subject}[, a {noun:lower},] takes place[ at {venue}][ at {place}][ in {location}][ in {city}[, {state}][, {country}]] {date:on}[ at {time}]."
  - say: "{subject}[, a {noun:lower},] starts {starts:on}[ at {time}][ at {venue}][ at {place}][ in {location}][ in {city}[, {state}][, {country}]]."
  - say: "{festival} is a[ {category:lower}] festival held in {month}[ at {venue}][ ({location})][ ([{city}, ]{state}[, {country}])]."
  - when: "cost.lower() == 'free'"
    say: "It is free to attend."
  - when: min_ticket == max_ticket == 0
    say: "It is free to attend."
  - when: min_ticket == max_ticket
    say: "Admission costs {min_ticket}."
    rank: 7
  - say: "Admission costs from {min_ticket} to {max_ticket}."
    rank: 7
  - say: "Admission costs {ticket}."
    rank: 7
  - say: "The site is at latitude {latitude} and longitude {longitude}."
    rank: 9
examples:
  - row: {event name: Ashby Jazz Weekend, venue: Corn Hall, city: Ashby, start date: 2024-06-14,
      end date: 2024-06-16, organiser: Larch Arts, ticket price: £45}
    text: >-
      Ashby Jazz Weekend runs from 14 June 2024 to 16 June 2024 at Corn Hall in Ashby. It is
      organised by Larch Arts. Admission costs £45.
