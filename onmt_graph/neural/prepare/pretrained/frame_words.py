"""English word lists for `frames`. Do not change them: stored models were trained with them."""

import regex


def words_of(text: str) -> frozenset[str]:
    return frozenset(text.split())


PREPOSITIONS = words_of(
    "about above across after against along among around as at before behind below beside between "
    "by during for from in inside into near of off on onto outside over since than through to "
    "towards under until upon via with within without"
)
AUXILIARIES = words_of(
    "is are was were has have had can could may might must will would should does do did"
)
PRONOUNS = words_of("it its he his him she her they their them")
FUNCTION_WORDS = (
    PREPOSITIONS
    | AUXILIARIES
    | PRONOUNS
    | words_of(
        "a an the this that these those there here which who whom whose where when what while "
        "whilst and or but also too both either be been being s i you we one so such however "
        "addition additionally furthermore moreover other another well"
    )
)
_IRREGULAR_PARTICIPLES = words_of(
    "begun born bought built caught chosen drawn driven eaten found given grown held hidden kept "
    "known led lost made paid said seen sent set shot shown sold spoken sung taken taught won "
    "worn written"
)
_NOT_PARTICIPLES = words_of("bed breed creed feed hundred need seed shed speed watershed weed")
# Participles of a lasting state take `is`. All others tell of an event, and take `was`.
STATES = words_of(
    "accredited affiliated allowed associated based called classified composed connected contained "
    "covered dedicated derived described distributed eaten employed equipped followed found "
    "governed headed headquartered included known led licensed limited linked listed located made "
    "maintained managed married named operated owned permitted powered preceded priced protected "
    "rated recommended regulated related represented required said served set situated sold "
    "spoken supported surrounded taught twinned used"
)
# Past forms that need no `was`.
INTRANSITIVES = words_of(
    "appeared arrived belonged closed competed debuted departed died ended fought graduated "
    "happened joined lived moved occurred opened participated performed played premiered retired "
    "starred started studied took worked"
)
# A word in -s is taken for a plural noun, unless it is one of these verbs.
VERBS = words_of(
    "accept affect allow appear apply belong border carry cause compete connect consist contain "
    "cost cover cross depend depict describe employ encode end flow fly follow include influence "
    "interact know lead lie like live love make manage measure mention need offer operate orbit "
    "own play precede produce provide publish refer regulate replace report represent require "
    "run sell serve share speak start study succeed suggest support take teach treat use weigh "
    "work write "
    # Of science, engineering and trade.
    "absorb acquire activate announce bind catalyse catalyze define destroy develop distribute "
    "eat emit enable exclude extend govern implement induce infect inhibit invent manufacture "
    "oppose prevent promote protect receive reduce resemble stimulate supersede supervise suppress"
)
_ADJECTIVES = words_of(
    "active adjacent alive close different equal equivalent extinct famous free friendly full "
    "native new next open organic popular present private public ready safe same similar vegan "
    "vegetarian waterproof wireless"
)
TAKES_THE = regex.compile(
    r"U\.[SK]\b|United (?:States|Kingdom|Nations)\b|(?:Republic|Kingdom|University) of "
    r"|(?:Netherlands|Philippines)$"
)
_VOWEL_SOUND = regex.compile(
    r"(?!(?i:eu|ew|one\b|once|uni[^mn]|u[bcfhjkrst][aeiou]|ukr))(?i:[aeiouàáâäåèéêìíîòóôöøúü])"
    r"|(?i:hour|honest|hono|heir)|8|1[18](?:\d\d)?(?!\d)|[FHLMNRSX](?:\p{Lu}{0,2})\b"
)


def indefinite_article(following: str) -> str:
    return "an" if _VOWEL_SOUND.match(following) else "a"


def is_participle(word: str) -> bool:
    is_regular = len(word) > 3 and word.endswith("ed") and word not in _NOT_PARTICIPLES
    return is_regular or word in _IRREGULAR_PARTICIPLES


def is_adjective(word: str) -> bool:
    has_ending = len(word) > 5 and word.endswith(("able", "ible", "less", "ous", "proof"))
    return has_ending or word in _ADJECTIVES


def is_plural(word: str) -> bool:
    is_singular = word.endswith(("ss", "us", "is", "ics", "series", "species", "alias", "news"))
    return (len(word) > 3 and word.endswith("s") and not is_singular) or word in (
        "children",
        "people",
    )


def without_s(word: str) -> str:
    """The singular of a plural noun, or the plain form of a verb in -s."""
    if word == "children":
        return "child"
    return regex.sub(r"(?<=ss|ch|sh|x)es$|s$", "", regex.sub(r"(?<=..)ies$", "y", word))


def with_s(word: str) -> str:
    return regex.sub(r"(?<=[^aeiou])y$", "ie", regex.sub(r"(?<=s|ch|sh|x)$", "e", word)) + "s"
