"""Model-written tables about invented places."""

from random import Random

from onmt_graph.graph import Graph


def invent(random):
    return "".join(map(random.choice, ("bdfgklmnprstvz", "aeiou") * 3)).capitalize()


def row(name, facts, text):
    return Graph.from_triples([(name, k, v) for k, v in facts.items() if v], texts=[text])


def hotels(count=120):
    """From a template, with words of its own for categories, and a column that it never says."""
    random, rows = Random(1), []
    for number in range(count):
        name, city, grade = invent(random), invent(random), random.choice("AB")
        pets, pool = random.choice(["yes", "no", ""]), random.choice(["TRUE", "FALSE"])
        day, year = random.randint(1, 28), random.choice([0, random.randint(1900, 2000)])
        text = f"{name} is a {'luxury' if grade == 'A' else 'budget'} hotel in {city}."
        text += f" It opened on {day} May {year}." * bool(year)
        text += {"yes": " Dogs are welcome.", "no": " It doesn't take animals.", "": ""}[pets]
        text += " There is a pool." * (pool == "TRUE")
        opened = f"{year}-05-{day:02}" if year else ""
        facts = {"sku": f"X{number}", "city": city, "class": grade, "opened": opened}
        rows.append(row(name, facts | {"pets": pets, "pool": pool}, text))
    return rows


def cafes(count=120):
    """By several hands, one of which claims a price that the table lacks."""
    random, rows = Random(1), []
    for _ in range(count):
        facts = {
            "food": random.choice(["Thai", "Greek", "Irish"]),
            "town": invent(random),
            "price": random.choice(["low", "steep"]),
            "parking": random.choice(["yes", "no"]),
        }
        facts = dict(random.sample(sorted(facts.items()), random.randint(2, 4)))
        frames = {
            "food": ["serves {} food", "cooks {} dishes", "offers {} meals"],
            "town": ["is in {}", "lies in {}", "can be found in {}"],
            "price": ["has {} prices", "charges {} prices"],
            "parking": ["has parking" if facts.get("parking") == "yes" else "has no parking"],
        }
        said = [random.choice(frames[label]).format(value) for label, value in facts.items()]
        said += ["has low prices"] * ("price" not in facts and random.random() < 0.1)
        name, cut = invent(random), random.randint(2, 3)
        sentences = [f"{name} {' and '.join(said[:cut])}."]
        sentences += [f"It {' and '.join(said[cut:])}."] * bool(said[cut:])
        rows.append(row(name, facts, " ".join(sentences)))
    return rows
