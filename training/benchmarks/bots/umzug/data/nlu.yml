version: "3.1"

nlu:
- intent: greet
  examples: |
    - hallo
    - guten Tag
    - guten Morgen
    - moin
    - servus
    - grüß Gott
    - guten Abend

- intent: goodbye
  examples: |
    - tschüss
    - auf Wiedersehen
    - bis dann
    - ciao
    - schönen Tag noch
    - das war's für heute

- intent: thanks
  examples: |
    - danke
    - vielen Dank
    - danke schön
    - super, danke
    - besten Dank
    - das hat geholfen

- intent: affirm
  examples: |
    - ja
    - ja bitte
    - ja gerne
    - genau
    - klar
    - auf jeden Fall
    - in Ordnung
    - ja, mit Halteverbot
    - richtig
    - einverstanden
    - jo

- intent: deny
  examples: |
    - nein
    - nein danke
    - nö
    - nee
    - lieber nicht
    - brauche ich nicht
    - ohne Halteverbot
    - keine
    - nichts weiter
    - nicht nötig

- intent: stop
  examples: |
    - abbrechen
    - stopp
    - ich möchte nicht weitermachen
    - Anfrage beenden
    - lassen wir das Ganze
    - ich melde mich ein andermal

- intent: chitchat
  examples: |
    - wie geht's?
    - bist du ein Mensch?
    - erzähl einen Witz
    - umziehen ist so stressig
    - einen Moment bitte
    - ich überlege kurz
    - haha
    - schönes Wetter heute
    - wie heißt du?

- intent: ask_question
  examples: |
    - was kostet das?
    - sind meine Möbel versichert?
    - wie lange dauert ein Umzug?
    - kann ich stornieren?
    - ist das Lager beheizt?
    - wie ist die Kündigungsfrist?
    - kann ich in Raten zahlen?
    - wozu brauchen Sie das?
    - welche Leistungen gibt es?
    - komme ich jederzeit ans Lager?
    - fahren Sie auch ins Ausland?
    - was ist eine Halteverbotszone?

- intent: request_quote
  examples: |
    - ich möchte umziehen
    - ich brauche ein Umzugsangebot
    - Kostenvoranschlag für einen Umzug bitte
    - wir suchen eine Umzugsfirma
    - Umzug anfragen
    - ich ziehe nach [Köln]{"entity": "ort", "role": "einzug"}
    - Umzug von [Bremen]{"entity": "ort", "role": "auszug"} nach [Hannover]{"entity": "ort", "role": "einzug"}
    - wir ziehen am [1. März]{"entity": "datum", "role": "umzug"} um
    - Angebot für [3]{"entity": "zahl", "role": "zimmer"} Zimmer von [Stuttgart]{"entity": "ort", "role": "auszug"} nach [Ulm]{"entity": "ort", "role": "einzug"}
    - ich will aus [Dresden]{"entity": "ort", "role": "auszug"} wegziehen
    - nach [Bonn]{"entity": "ort", "role": "einzug"} von [Essen]{"entity": "ort", "role": "auszug"} am [15. Juni]{"entity": "datum", "role": "umzug"}
    - Umzug mit [Packservice](leistung) und [Möbelmontage](leistung)
    - [zwei]{"entity": "zahl", "role": "zimmer"} Zimmer sollen nach [Nürnberg]{"entity": "ort", "role": "einzug"}
    - umzug [kassel]{"entity": "ort", "role": "auszug"} nach [mainz]{"entity": "ort", "role": "einzug"} [nächsten Samstag]{"entity": "datum", "role": "umzug"}
    - hier ist [Petra Lange](person), ich plane einen Umzug
    - wir ziehen [Ende Juli]{"entity": "datum", "role": "umzug"} von [Köln]{"entity": "ort", "role": "auszug"} nach [Bremen]{"entity": "ort", "role": "einzug"}
    - Umzug einer [4]{"entity": "zahl", "role": "zimmer"} Zimmer Wohnung aus [Kiel]{"entity": "ort", "role": "auszug"}

- intent: rent_storage
  examples: |
    - ich brauche Lagerraum
    - ich möchte Möbel einlagern
    - Lager mieten
    - haben Sie Lagerplatz frei?
    - ich muss Sachen unterstellen
    - Lager in [Hannover]{"entity": "ort", "role": "lager"} gesucht
    - ich möchte eine [Box](lagerart) mieten
    - [10]{"entity": "zahl", "role": "flaeche"} qm Lager ab [1. April]{"entity": "datum", "role": "lager"}
    - einen [Container](lagerart) in [Bremen]{"entity": "ort", "role": "lager"} bitte
    - einlagern ab [Montag]{"entity": "datum", "role": "lager"}
    - [Garage](lagerart) mit [15]{"entity": "zahl", "role": "flaeche"} Quadratmetern mieten
    - [Lagerbox](lagerart) in [köln]{"entity": "ort", "role": "lager"} ab [sofort]{"entity": "datum", "role": "lager"}
    - ich suche [6]{"entity": "zahl", "role": "flaeche"} m² in [Stuttgart]{"entity": "ort", "role": "lager"}
    - ab [Oktober]{"entity": "datum", "role": "lager"} Möbel in [Dresden]{"entity": "ort", "role": "lager"} einlagern

- intent: inform
  examples: |
    - [Köln](ort)
    - [hannover](ort)
    - [Stuttgart](ort) bitte
    - [Bremen](ort)
    - in [Dortmund](ort)
    - [Bad Homburg](ort)
    - wahrscheinlich [Mainz](ort)
    - [nürnberg](ort)
    - [Düsseldorf](ort)
    - von [Bonn]{"entity": "ort", "role": "auszug"}
    - aus [Ulm]{"entity": "ort", "role": "auszug"}
    - wir wohnen noch in [Dortmund]{"entity": "ort", "role": "auszug"}
    - nach [Kiel]{"entity": "ort", "role": "einzug"}
    - es geht nach [Essen]{"entity": "ort", "role": "einzug"}
    - die neue Wohnung ist in [Kassel]{"entity": "ort", "role": "einzug"}
    - von [Mainz]{"entity": "ort", "role": "auszug"} nach [Düsseldorf]{"entity": "ort", "role": "einzug"}
    - das Lager in [Bonn]{"entity": "ort", "role": "lager"}
    - einlagern in [Essen]{"entity": "ort", "role": "lager"}
    - [1. Mai](datum)
    - am [15.08.](datum)
    - [nächsten Freitag](datum)
    - [Ende September](datum)
    - [morgen](datum)
    - [Mitte Januar](datum)
    - [30.11.2025](datum)
    - [Samstag](datum)
    - ab [Februar](datum)
    - Umzug am [12. April]{"entity": "datum", "role": "umzug"}
    - wir ziehen [Freitag]{"entity": "datum", "role": "umzug"} um
    - Umzugstag ist der [3. Juli]{"entity": "datum", "role": "umzug"}
    - Lager ab [20. Mai]{"entity": "datum", "role": "lager"}
    - Mietbeginn [1. Dezember]{"entity": "datum", "role": "lager"}
    - einlagern ab [nächster Woche]{"entity": "datum", "role": "lager"}
    - [3](zahl)
    - [zwei](zahl)
    - [10](zahl)
    - etwa [8](zahl)
    - [vier](zahl)
    - [20](zahl) ungefähr
    - [1](zahl)
    - [2]{"entity": "zahl", "role": "zimmer"} Zimmer
    - es sind [drei]{"entity": "zahl", "role": "zimmer"} Zimmer
    - [5]{"entity": "zahl", "role": "zimmer"} Räume
    - nur [1]{"entity": "zahl", "role": "zimmer"} Zimmer
    - [12]{"entity": "zahl", "role": "flaeche"} qm
    - [5]{"entity": "zahl", "role": "flaeche"} Quadratmeter
    - circa [25]{"entity": "zahl", "role": "flaeche"} m²
    - [acht]{"entity": "zahl", "role": "flaeche"} Quadratmeter reichen
    - [Packservice](leistung)
    - [Möbelmontage](leistung) bitte
    - [Kartons](leistung) und [Möbellift](leistung)
    - wir brauchen [Umzugskartons](leistung)
    - mit [Entrümpelung](leistung)
    - [Einpackservice](leistung) und [Endreinigung](leistung)
    - [Küchenmontage](leistung), [Kartons](leistung) und [Packservice](leistung)
    - nur den [Möbellift](leistung)
    - dazu noch [Endreinigung](leistung)
    - [Box](lagerart)
    - einen [Container](lagerart)
    - [Garage](lagerart)
    - eine [Lagerbox](lagerart) bitte
    - ein [Abteil](lagerart)
    - lieber die [Garage](lagerart)
    - [container](lagerart)
    - einen [Lagercontainer](lagerart)
    - [Thomas Becker](person)
    - mein Name ist [Julia Wagner](person)
    - auf [Mehmet Kaya](person)
    - ich heiße [Sabine Krüger](person)
    - [lukas hoffmann](person)
    - ich bin [Anna Petrova](person)
    - für [Frank Zimmermann](person)
    - Name: [Heike Vogt](person)
    - [t.becker@example.com](email)
    - meine Mail ist [julia.w@example.org](email)
    - bitte an [mkaya@example.net](email)
    - die Adresse lautet [krueger61@example.com](email)
    - an [lukas_h@example.org](email) schicken
    - nach [Ulm]{"entity": "ort", "role": "einzug"} am [2. August]{"entity": "datum", "role": "umzug"}
    - [Box](lagerart) mit [4]{"entity": "zahl", "role": "flaeche"} qm
    - [Kiel]{"entity": "ort", "role": "lager"} ab [1. Juni]{"entity": "datum", "role": "lager"}
    - [3]{"entity": "zahl", "role": "zimmer"} Zimmer mit [Möbelmontage](leistung)

- synonym: box
  examples: |
    - Box
    - Lagerbox
    - Abteil

- synonym: container
  examples: |
    - Container
    - Lagercontainer

- synonym: garage
  examples: |
    - Garage

- synonym: Kartons
  examples: |
    - Umzugskartons

- synonym: Packservice
  examples: |
    - Einpackservice

- regex: email
  examples: |
    - \S+@\S+\.[a-z]{2,}

- lookup: ort
  examples: |
    - Köln
    - Bremen
    - Hannover
    - Stuttgart
    - Ulm
    - Dresden
    - Bonn
    - Essen
    - Nürnberg
    - Kassel
    - Mainz
    - Kiel
    - Dortmund
    - Düsseldorf
    - Bad Homburg
    - Augsburg
    - Bielefeld
    - Münster
    - Karlsruhe
    - Erfurt
