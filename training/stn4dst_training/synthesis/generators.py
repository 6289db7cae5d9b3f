"""Made-up values of each kind, so that a model learns the context and not a list."""

import random
from collections.abc import Callable
from functools import cache, partial

from faker import Faker
from faker.providers.address.it_IT import Provider as ItalianAddresses
from faker.providers.geo import Provider as Geography
from num2words import CONVERTER_CLASSES, num2words

from stn4dst_training.synthesis.phrasebook import PLACEHOLDER, Phrasebook, choose_alternatives

# People and places come from everywhere, whatever language the bot speaks.
_WORLD = (
    *("en_GB", "en_IN", "en_US", "en_NZ", "de_DE", "es_ES", "fr_FR", "it_IT"),
    *("nl_NL", "pl_PL", "pt_BR", "sv_SE", "tr_TR", "yo_NG", "sw"),
)
_REAL_CITIES = [place[2] for place in Geography.land_coords]
_CODES = (
    *("??-####", "######", "??###???", "?#######", "???-#####"),
    *("####-####", "??## ???", "?#?#?#", "##??", "???###"),
)
_UNPATTERNED = {"title": 0.1, "place": 0.35}  # the share of names that follow no pattern
_PARTS_OF_SPEECH = ("noun", "verb", "adjective", "adverb")
# Faker makes this list from a set, so a seed would give other cities in each process.
ItalianAddresses.cities.sort()


@cache
def _faker(locale: str) -> Faker:
    return Faker(locale, use_weighting=False)


class ValueMaker:
    def __init__(self, phrases: Phrasebook, rng: random.Random) -> None:
        self._phrases, self._rng = phrases, rng
        self._language = phrases.locale.partition("_")[0]
        self._makers: dict[str, Callable[[], str]] = {
            "person": self._person,
            "first_name": lambda: self._anywhere().first_name(),
            "last_name": lambda: self._anywhere().last_name(),
            "company": lambda: self._anywhere().company(),
            "city": self._city,
            "country": lambda: self._local().country().partition(" (")[0],
            "address": self._address,
            "postcode": lambda: self._anywhere().postcode(),
            "email": lambda: self._anywhere().email(safe=False),
            "phone": lambda: self._anywhere().phone_number(),
            "count": lambda: self.number_wording(rng.randint(1, 12)),
            "number": lambda: str(rng.randint(1, 10 ** rng.randint(2, 5))),
            "code": lambda: self._local().bothify(rng.choice(_CODES)).upper(),
            "url": lambda: self._local().domain_name(),
            "username": lambda: self._anywhere().user_name(),
            "colour": lambda: self._local().safe_color_name(),
            "job": lambda: self._local().job().partition(",")[0],
        }
        self._fields: dict[str, Callable[[], object]] = {
            "weekday": lambda: rng.choice(phrases.weekdays),
            "month": lambda: rng.choice(phrases.months),
            "mon": lambda: rng.choice(phrases.months)[: rng.choice((3, 3, 4))],
            "day": lambda: rng.randint(1, 31),
            "nth": lambda: rng.choice(phrases.ordinals),
            "mm": lambda: f"{rng.randint(1, 12):02}",
            "year": lambda: rng.randint(1960, 2035),
            "hour": lambda: rng.randint(1, 12),
            "hour24": lambda: rng.randint(0, 23),
            "minute": lambda: rng.choice(("00", "15", "30", "45", f"{5 * rng.randint(0, 11):02}")),
            "few": lambda: self.number_wording(rng.randint(2, 12)),
            "amount": lambda: rng.randint(1, 100) * rng.choice((1, 5, 50)),
            "word": lambda: self._local().word().capitalize(),
            **{part: partial(self._title_word, part) for part in _PARTS_OF_SPEECH},
            **{kind: self._makers[kind] for kind in ("first_name", "last_name", "city")},
        }

    def make(self, kind: str) -> str:
        patterns = self._phrases.kind(kind).values
        if kind in _UNPATTERNED and self._rng.random() < _UNPATTERNED[kind]:
            return self._name_of_anything()
        if patterns:
            pattern = choose_alternatives(self._rng.choice(patterns), self._rng)
            text = PLACEHOLDER.sub(lambda m: str(self._fields.get(m[1], self.words)()), pattern)
            return " ".join(text.split())
        return self._makers.get(kind, self.words)().strip()

    def words(self) -> str:
        # Nouns, since "fine" or "whatever" must not be a value.
        return " ".join(self._words_of("noun", self._rng.choice((1, 1, 2, 2, 3))))

    def any_words(self) -> str:
        """Words of any sort, so that only the context shows where they start and end."""
        rng, phrases = self._rng, self._phrases
        small = phrases.prepositions + phrases.function_words or ["-"]
        linking = [phrases.conjunction, phrases.definite_article, *phrases.prepositions, ":", "'s"]
        weighty = ("word", "word", "word", "word", "last_name", "first_name", "city", "few")
        length = rng.choice((1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6, 7))
        words = []
        for place in range(length):
            draw = rng.random()
            if place == 0 and length > 1 and draw < 0.25:
                words.append(rng.choice((phrases.definite_article, *small[:3])))
            elif 0 < place < length - 1 and draw < 0.4:
                words.append(rng.choice(linking))
            elif length > 1 and draw > 0.88:
                words.append(rng.choice(small))
            else:
                words.append(str(self._fields[rng.choice(weighty)]()))
        sign = rng.choice(".#@&") if rng.random() < 0.04 else ""
        return sign + " ".join(choose_alternatives(" ".join(words), rng).split())

    def number_wording(self, number: float) -> str:
        spelt_share = 0.4 if number <= 12 else 0.2 if number <= 100 else 0.03
        can_spell = number == int(number) and self._language in CONVERTER_CLASSES
        if can_spell and self._rng.random() < spelt_share:
            spelt = str(num2words(number, lang=self._language)).replace(",", "")
            return spelt.replace("-", self._rng.choice("-  "))
        return str(number)

    def _title_word(self, part_of_speech: str) -> str:
        return self._words_of(part_of_speech, 1)[0].capitalize()

    def _words_of(self, part_of_speech: str, number: int) -> list[str]:
        # Faker knows parts of speech only in English.
        known = part_of_speech if self._phrases.locale == "en_US" else None
        return self._local().words(number, part_of_speech=known)

    def _name_of_anything(self) -> str:
        """Titles and venues can be any words at all."""
        small_words = self._phrases.prepositions + self._phrases.function_words[:12]
        pick = self._rng.choice
        parts = [
            pick((self._fields["word"], self._fields["word"], self._makers["last_name"]))()
            for _ in range(pick((1, 1, 2, 2, 3)))
        ]
        if small_words and len(parts) > 1 and self._rng.random() < 0.5:
            article = choose_alternatives(self._phrases.definite_article, self._rng)
            parts.insert(-1, f"{pick(small_words)} {pick((article, ''))}".strip())
        if self._rng.random() < 0.12:
            parts.insert(pick((0, len(parts))), self._rng.randint(2, 30))
        return " ".join(map(str, parts))

    def _person(self) -> str:
        faker, shape = self._anywhere(), self._rng.random()
        first, last = faker.first_name(), faker.last_name()
        if shape < 0.15:
            return self._rng.choice((first, first, last))
        if shape < 0.3:
            other = self._anywhere()
            last = self._rng.choice((f"{other.first_name()} {last}", f"{last}-{other.last_name()}"))
        return f"{first} {last}"

    def _city(self) -> str:
        return (
            self._rng.choice(_REAL_CITIES) if self._rng.random() < 0.5 else self._anywhere().city()
        )

    def _address(self) -> str:
        faker = self._local() if self._rng.random() < 0.6 else self._anywhere()
        street = faker.street_address().replace("\n", self._rng.choice((", ", " ")))
        return f"{street}, {faker.city()}" if self._rng.random() < 0.12 else street

    def _local(self) -> Faker:
        return self._seeded(self._phrases.locale)

    def _anywhere(self) -> Faker:
        return (
            self._local() if self._rng.random() < 0.35 else self._seeded(self._rng.choice(_WORLD))
        )

    def _seeded(self, locale: str) -> Faker:
        faker = _faker(locale)
        faker.random = self._rng  # type: ignore[attr-defined]
        return faker
