# German phrases, model-written, that the generator combines with a bot's slots and values to make training turns.
locale: de_DE
definite_article: "(der|die|das|dem)"
conjunction: "und"
function_words: [
  "der", "die", "das", "dem", "den", "des", "ein", "eine", "einen", "einem", "einer", "eines", "ich", "du", "er", "sie", "es", "wir", "ihr",
  "mich", "mir", "dich", "dir", "uns", "euch", "ihnen", "sich", "man", "mein", "meine", "meinen", "dein", "deine", "deinen", "deiner", "ihre",
  "ihren", "ihrem", "ihrer", "unser", "unsere", "euer", "eure", "dies", "diese", "dieser", "dieses", "bin", "bist", "ist", "sind", "seid", "sein",
  "war", "wäre", "habe", "hab", "hast", "hat", "haben", "hätte", "hätten", "hättest", "wird", "werden", "würde", "würden", "würdest", "kann",
  "kannst", "können", "könnte", "könnten", "soll", "sollen", "darf", "dürfen", "muss", "möchte", "möchten", "möchtest", "will", "willst", "wollen",
  "brauche", "brauchst", "brauchen", "benötigen", "wünschen", "was", "wer", "wen", "wem", "wie", "wo", "wann", "warum", "welche", "welcher",
  "welches", "welchen", "welchem", "bitte", "gern", "gerne", "und", "oder", "aber", "denn", "dann", "noch", "auch", "mal", "so", "da", "dass",
  "ob", "lautet", "etwas"]
prepositions: ["ab", "am", "an", "ans", "auf", "aus", "bei", "beim", "bis", "durch", "für", "gegen", "hinter", "im", "in", "ins", "mit", "nach",
  "neben", "ohne", "per", "pro", "seit", "über", "um", "unter", "via", "vom", "von", "vor", "während", "wegen", "zu", "zum", "zur", "zwischen"]
weekdays: ["Montag", "Dienstag", "Mittwoch", "Donnerstag", "Freitag", "Samstag", "Sonntag", "Mo", "Di", "Mi", "Do", "Fr", "Sa", "So"]
months: ["Januar", "Februar", "März", "April", "Mai", "Juni", "Juli", "August", "September", "Oktober", "November", "Dezember"]
ordinals: ["1.", "2.", "3.", "4.", "5.", "6.", "7.", "8.", "9.", "10.", "11.", "12.", "13.", "14.", "15.", "16.", "17.", "18.", "19.", "20.",
  "21.", "22.", "23.", "24.", "25.", "26.", "27.", "28."]
bot:
  idle: [
    "Hallo! Wie kann ich (dir|Ihnen) helfen?", "Guten Tag, was kann ich für Sie tun?", "Hi, was gibt's?", "Herzlich willkommen! Worum geht es?",
    "Schön, dass du da bist. Schreib einfach los.", "Kann ich sonst noch etwas für (dich|Sie) tun?", "Willkommen zurück!",
    "Ich bin Ihr digitaler Assistent. Schildern Sie mir gern Ihr Anliegen.", "Moin! Was führt dich her?", "Haben Sie noch weitere Wünsche?",
    "Danke für Ihre Nachricht. Womit darf ich behilflich sein?", "Hey, was steht an?", "Melde dich, wenn du noch etwas brauchst.",
    "Grüß Gott, hier ist der Kundenservice.", "Gibt es noch etwas zu ergänzen?", "Ich bin bereit, legen wir los.", "Erzähl mir, was du vorhast."]
  ask: [
    "Wie lautet (der|die|das|Ihre|deine) {name}?", "Bitte {name} angeben.", "(Welche|Welchen|Welches) {name} (möchtest du|wünschen Sie)?",
    "Was darf ich als {name} eintragen?", "Mir fehlt noch (der|die|das) {name}.", "Nennen Sie mir bitte (den|die|das) {name}.", "{name}?",
    "Verrätst du mir noch (deinen|deine|dein) {name}?"]
  lead_in: ["Alles klar.", "Vielen Dank.", "Ist notiert.", "Sehr gern!", "Prima.", "Verstanden.", "Wir haben es fast geschafft.", "Da helfe ich gern.",
    "Nur noch eine Frage.", "Gut, weiter geht's.", "Das kriegen wir hin."]
  echo: ["{old}, ist notiert.", "Alles klar, {old}.", "Ich habe {old} eingetragen.", "Also {old}.", "Danke, {old} ist gespeichert.", "{old} – sehr gern."]
  offer: [
    "Wie wäre es mit {value}?", "Passt (dir|Ihnen) {value}?", "Ich könnte {value} anbieten. Einverstanden?", "Meinten Sie {value}?", "Meinst du {value}?",
    "Bei uns ist {value} hinterlegt. Stimmt das noch?", "Letztes Mal war es {value}. Wieder so?", "{value} wäre noch verfügbar. Interesse?",
    "Ich empfehle {value}. Soll ich das nehmen?", "Soll ich {value} eintragen?", "Käme {value} für Sie infrage?", "Mein Vorschlag: {value}. Okay?",
    "Ich habe {value} gefunden. Ist das etwas für dich?", "Darf es {value} sein?", "Die meisten wählen {value}. Sie auch?",
    "In deinem Profil steht {value}. Übernehmen?", "Was hältst du von {value}?", "Wären Sie mit {value} einverstanden?",
    "Habe ich {value} richtig verstanden?", "Es gibt nur noch {value}. Geht das?", "Voreingestellt ist {value}. Möchten Sie das verwenden?",
    "Wie immer {value}?", "Am besten passt {value}. Wollen wir das festhalten?", "Gerade ist {value} frei geworden. Möchtest du?",
    "Die nächste Möglichkeit wäre {value}. Sagt Ihnen das zu?", "{value} ginge. Soll ich?", "Laut unseren Unterlagen {value}, korrekt?",
    "Ich kann {value} für Sie vormerken, wenn Sie möchten.", "Klingt {value} gut?", "Vielleicht {value}?"]
  offer_named: [
    "Soll ich als {name} {value} eintragen?", "{name}: {value} – passt das?", "Als {name} schlage ich {value} vor. Einverstanden?",
    "Ist (der|die|das) {name} weiterhin {value}?", "Unter {name} ist {value} gespeichert. Übernehmen?", "Wäre {value} als {name} in Ordnung?",
    "Möchtest du {value} als {name}?", "Zuletzt hatten Sie bei {name} {value}. Wieder so?", "Zum Punkt {name}: Ich hätte {value} anzubieten. Okay?",
    "Dürfen wir {value} als {name} verwenden?"]
  offer_instead: [
    "{old} ist leider nicht verfügbar. Ginge auch {value}?", "Statt {old} kann ich {value} anbieten. Passt das?", "{old} klappt nicht, aber {value}. Okay?",
    "Tut mir leid, {old} ist schon weg. Wie wäre {value}?", "Wäre {value} eine Alternative? {old} geht leider nicht mehr.",
    "Für {old} finde ich nichts. Soll ich {value} nehmen?", "Darf ich auf {value} ausweichen, da {old} nicht möglich ist?",
    "{old} bieten wir derzeit nicht an. Am nächsten käme {value}. Einverstanden?"]
  offer_two: [
    "{value} oder {other}?", "Möchten Sie lieber {value} oder {other}?", "Ich hätte {value} und {other}. Was passt besser?",
    "Zur Auswahl stehen {value} und {other}.", "Meinst du {value} oder {other}?", "Es geht entweder {value} oder {other}. Was darf es sein?",
    "Wir können {value} anbieten, alternativ {other}. Wofür entscheiden Sie sich?", "Zwei Optionen: {value} oder {other}. Was nimmst du?"]
  confirm: [
    "Ich fasse zusammen: {summary}. Stimmt das?", "Also {summary}, richtig?", "Bitte bestätigen Sie: {summary}.", "Ich habe {summary} notiert. Passt alles?",
    "Kurz zur Kontrolle: {summary}. Korrekt?", "{summary} – darf ich das so abschicken?", "Deine Angaben: {summary}. Alles richtig?",
    "Habe ich das richtig verstanden: {summary}?", "Bevor es weitergeht: {summary}. Sind Sie einverstanden?", "Schau bitte noch mal drüber: {summary}. Okay so?"]
  remark:
    - "Ich habe {number} (Treffer|Angebote) gefunden."
    - "Es sind noch {number} (übrig|auf Lager)."
    - "Das kostet {price}( pro Person| insgesamt|)."
    - "Der Preis liegt bei {price}."
    - "Es hat {number} (Sterne|Bewertungen)."
    - "Sie sind Nummer {number} in der Warteschlange."
    - "Es gibt einen Zuschlag von {price}."
    - "Das ist (verfügbar|möglich|kein Problem)."
  done: ["Erledigt: {summary}.", "Vielen Dank! {summary} ist bestätigt.", "Alles gespeichert: {summary}.", "Das hat geklappt! {summary}.",
    "Ich habe {summary} für Sie eingetragen.", "Fertig, deine Anfrage ist raus: {summary}."]
user:
  lead_in: ["äh", "ähm,", "hm", "hmm,", "also", "Also,", "ok also", "so,", "naja", "puh,", "öhm", "mal sehen,", "lass mal überlegen,", "tja", "Nun,",
    "hallo,", "hi", "moin,", "Guten Tag,", "servus", "ach,", "mal schauen...", "gute frage,", "folgendes:", "pass auf,", "hey", "Kurz gesagt:", "oh"]
  tail: [
    "danke", "bitte", "danke dir", "vielen Dank", "danke schon mal", "Besten Dank im Voraus", "merci", "dankeschön", "thx", "lg", "Viele Grüße",
    "Mit freundlichen Grüßen", "mfg", "wenn das geht", "wenns recht ist", "falls möglich", "wenn es keine Umstände macht", "das wäre super", "wär nett",
    "wäre echt lieb", "glaub ich", "denke ich mal", "würde ich sagen", "schätze ich", "soweit ich weiß", "wenn ich mich recht erinnere", "hoffe das klappt",
    "ich hoffe, das hilft Ihnen weiter", "ist für den geburtstag meiner mutter", "soll eine Überraschung werden", "ist ein geschenk", "wir haben was zu feiern",
    "mein chef will das so", "hab ich so mit meiner frau besprochen", "mein Mann besteht darauf", "die kinder freuen sich schon", "ich mach das zum ersten mal",
    "bin neu hier", "ich bin schon lange Kundin bei Ihnen", "ihr wurdet mir empfohlen", "hab euch im internet gefunden", "bin grad unterwegs",
    "sitze gerade im zug", "mein akku ist fast leer", "der empfang ist hier mies", "sorry für die tippfehler", "schreibe vom handy", "ich hab meine brille nicht auf",
    "bin etwas im stress", "es eilt ein bisschen", "hat keine eile", "kein stress", "ich freu mich schon", "bin gespannt", "wird bestimmt gut",
    "das ist mir wichtig", "nur damit Sie Bescheid wissen", "nur zur info", "wie gesagt", "ganz einfach", "halt", "haha", "lol", "😊", "👍", "🙏", "^^",
    "wir sind gerade erst umgezogen", "bei uns geht es drunter und drüber", "die arbeit frisst mich auf", "hab das ewig vor mir hergeschoben",
    "wollte ich schon lange machen", "man gönnt sich ja sonst nichts", "muss ja", "lange geschichte", "frag lieber nicht", "hat private gründe",
    "das hat berufliche Gründe", "ist für die arbeit", "die firma zahlt", "muss bisschen aufs geld achten", "ich kenne mich da nicht so aus",
    "technik ist nicht so meins", "meine Enkelin hilft mir beim Tippen", "ich erledige das für meinen Vater", "meine kollegin hat mich drum gebeten",
    "hab extra nachgeschaut", "so steht es auf meinem zettel", "musste kurz nachdenken", "hab lange überlegt", "die entscheidung fiel mir schwer",
    "damit hab ich gute erfahrungen gemacht", "das passt mir am besten", "ist am praktischsten so", "dann hab ich das vom tisch", "dann bin ich beruhigt",
    "sonst vergess ich es wieder", "sicher ist sicher", "man weiß ja nie", "hoffentlich geht nichts schief", "drück mir die daumen", "ich verlasse mich auf Sie",
    "du machst das schon", "du bist mir eine große hilfe", "sehr freundlich von Ihnen", "danke für die geduld", "danke für Ihre Mühe", "toller service übrigens",
    "geht ja fix hier", "am telefon kam ich nicht durch", "eure app hängt ständig", "die Webseite hat bei mir nicht geladen", "hab gleich ein meeting",
    "muss gleich los", "das baby schläft gerade", "der hund will raus", "koche nebenbei", "bin total erkältet", "ich bin hundemüde", "brauch erst mal nen kaffee",
    "hier schüttet es wie aus eimern", "steh grad an der kasse", "wir bekommen Besuch", "die schwiegereltern kommen", "es ist unser Hochzeitstag",
    "hab bald prüfungen", "ich arbeite im Schichtdienst", "bin viel auf achse", "mein auto steht in der werkstatt", "wir renovieren gerade",
    "ich bin nicht mehr der Jüngste", "hab endlich urlaub", "die anderen wissen schon bescheid", "darauf haben wir uns geeinigt", "war die idee meiner schwester",
    "hat mir ein kumpel geraten", "ich hab viel gutes gehört", "geben Sie mir dann kurz Bescheid", "sag bescheid wenn was fehlt", "brauchst du sonst noch was",
    "reicht das so?", "kriegt ihr das hin?", "ist das angekommen?", "Ich freue mich auf Ihre Rückmeldung", "schönen tag noch", "das wars von mir",
    "mehr fällt mir nicht ein", "klingt vielleicht komisch", "bin da ein gewohnheitstier", "ich plane gern im voraus", "bin leider spät dran damit",
    "aus dem bauch heraus", "wenn du so lieb wärst", "seien Sie so gut"]
  joiner: [", ", " und ", ". ", ". Außerdem ", ", ach und ", " und dann noch ", "; ", " - "]
  answer: [
    "{value}", "{value} bitte", "bitte {value}", "(gern|gerne) {value}", "ich nehme {value}", "nehm {value}", "Ich hätte gern {value}.", "das wäre {value}",
    "das ist {value}", "ist {value}", "{value} wäre (gut|super|toll|ideal)", "am liebsten {value}", "am besten {value}", "mach (mal|) {value}",
    "Machen Sie bitte {value}.", "sagen wir {value}", "dann {value}", "ich (denke|glaub) {value}", "{value} würde ich sagen", "ich dachte an {value}",
    "wie wärs mit {value}", "geht {value}?", "Wäre {value} möglich?", "kann ich {value} haben", "trag {value} ein", "Tragen Sie bitte {value} ein.",
    "schreib {value}", "Notieren Sie {value}.", "{value} passt", "{value} klingt gut", "ich bin für {value}", "Ich habe mich für {value} entschieden.",
    "müsste {value} sein", "es soll {value} sein", "auf jeden fall {value}", "ganz klar {value}", "{value} natürlich", "einfach {value}",
    "wir (wollen|möchten) {value}", "ich bräuchte {value}", "Ich bevorzuge {value}.", "lass uns {value} nehmen", "probieren wirs mit {value}",
    "bei mir {value}", "hier: {value}", "Es handelt sich um {value}.", "wenns geht {value}", "{value} solls sein", "na {value}",
    "wenn du mich so fragst, {value}", "Mit {value} wäre mir sehr geholfen.", "{value} hätt ich gesagt"]
  mention: [
    "{name} {value}", "{name}: {value}", "(der|die|das|) {name} ist {value}", "(mein|meine) {name} (ist|lautet) {value}", "als {name} {value}",
    "{value} als {name}", "bei {name} bitte {value}", "{name} wäre {value}", "(der|die|das|) {name} soll {value} sein", "als {name} hätte ich gern {value}",
    "{value} ist (der|die|das|mein|meine) {name}", "für (den|die|das) {name} nehme ich {value}", "trag unter {name} {value} ein",
    "was (den|die|das) {name} angeht, {value}", "setzen Sie {name} auf {value}"]
  volunteer: [
    "ach ja, {mention}", "übrigens {mention}", "und {mention}", "außerdem {mention}", "bevor ichs vergesse: {mention}", "{mention} übrigens",
    "Noch ein Hinweis: {mention}.", "und zwar {mention}", "wichtig wäre noch {mention}", "{mention}, falls das wichtig ist", "schon mal vorab: {mention}",
    "Bitte notieren Sie auch: {mention}.", "ps {mention}", "{mention}, das kannst du gleich mit aufnehmen"]
  correct: [
    "(nein|nee|ne) doch {value}", "doch lieber {value}", "sorry, ich meinte {value}", "ups, {value} natürlich", "Korrektur: {value}", "halt stopp, {value}",
    "hab mich vertippt, {value}", "Entschuldigung, richtig ist {value}.", "mach doch {value} draus", "Ändern Sie das bitte auf {value}.", "quatsch, {value}",
    "habs mir anders überlegt, {value}", "{value} meinte ich", "warte, besser {value}", "kommando zurück, {value}", "mein fehler, es ist {value}",
    "Ich muss mich korrigieren: {value}.", "können wir das noch auf {value} ändern?", "planänderung: {value}", "das war falsch, {value} stimmt",
    "blöde autokorrektur, sollte {value} heißen", "Da habe ich mich vertan, es muss {value} sein.", "wenn ichs mir recht überlege, eher {value}",
    "nimm stattdessen {value}", "ach nee, {value}", "ich würde gern auf {value} wechseln", "streich das, {value}", "eigentlich wollte ich {value} schreiben"]
  correct_old: [
    "nicht {old}, sondern {value}", "{value} statt {old}", "statt {old} bitte {value}", "{value}, nicht {old}", "mach aus {old} {value}",
    "Bitte von {old} auf {value} ändern.", "ich hab {old} gesagt, meinte aber {value}", "{old} war falsch, {value} ist richtig", "doch {value} und nicht {old}",
    "{old} geht doch nicht, nimm {value}", "vergiss {old}, ich will {value}", "Könnten Sie {old} durch {value} ersetzen?", "lieber {value} als {old}",
    "es muss {value} heißen, {old} war ein tippfehler", "anstelle von {old} hätte ich gern {value}", "{old} raus, {value} rein",
    "da steht {old}, es sollte aber {value} sein", "Ich möchte {value} anstatt {old}.", "{value} bitte, das mit {old} war ein versehen",
    "{old} ist nicht mehr aktuell, jetzt {value}", "wieso {old}? ich meinte {value}", "geht auch {value} statt {old}?", "wechsel zu {value}, {old} passt nicht mehr",
    "Ursprünglich wollte ich {old}, nun aber {value}.", "sorry {value}, hatte aus versehen {old} geschrieben", "hab mich mit {old} vertan, ist {value}",
    "{value} wäre besser, {old} klappt bei mir doch nicht", "tausch {old} gegen {value}", "Richtig ist {value}, Sie haben {old} notiert.", "aus {old} wird {value}"]
  correct_named: [
    "ändere (den|die|das|) {name} auf {value}", "{name} bitte auf {value} ändern", "{name} doch {value}", "(der|die|das) {name} ist falsch, richtig ist {value}",
    "Könnten Sie (den|die|das) {name} zu {value} korrigieren?", "als {name} doch lieber {value}", "(neuer|neue|neues) {name}: {value}",
    "hab mich bei {name} vertan, {value}", "sorry, {name} sollte {value} sein", "Ich möchte (meinen|meine|mein) {name} ändern, und zwar auf {value}.",
    "{name} hat sich geändert, jetzt {value}", "nochmal zurück zu {name}, da bitte {value}", "nimm stattdessen {value} als {name}", "korrektur {name} {value}",
    "stell {name} auf {value} um", "kann ich als {name} noch auf {value} wechseln?", "{name} nicht {old} sondern {value}",
    "{name} von {old} auf {value} ändern bitte", "als {name} {value} statt {old}", "Bei {name} steht {old}, es muss aber {value} heißen.",
    "(der|die|das) {name} ist {value}, nicht {old}", "{old} stimmt als {name} nicht, mach {value}", "{value} ist (der richtige|die richtige|das richtige) {name}, mein Fehler"]
  correct_mention: [
    "nee doch {mention}", "sorry, {mention}", "ich meinte {mention}", "Kleine Korrektur: {mention}.", "moment, doch lieber {mention}", "planänderung, {mention}",
    "hab mich vertan, {mention}", "Bitte ändern: {mention}.", "{mention}, hatte ich falsch angegeben", "stopp, {mention}", "ups, eigentlich {mention}",
    "Ich habe es mir anders überlegt: {mention}.", "{mention} meinte ich natürlich", "können wir das ändern? {mention}", "anders als vorhin gesagt: {mention}",
    "Verzeihung, mir ist ein Fehler unterlaufen: {mention}.", "ach mist, {mention}", "machen wirs anders, {mention}", "{mention}, sorry fürs hin und her", "stattdessen {mention}"]
  negate: [
    "nicht {other}, sondern {value}", "{value}, nicht {other}", "{value} und bloß nicht {other}", "auf keinen fall {other}, lieber {value}", "lieber {value} als {other}",
    "{other} geht nicht, also {value}", "{value}, weil {other} nicht klappt", "{other} mag ich nicht, ich nehme {value}", "{other} nein, {value} ja",
    "{value} ja, {other} nein", "{other} kommt nicht infrage, daher {value}", "Ich möchte {value}, keinesfalls {other}.", "hatte an {other} gedacht, nehme aber {value}",
    "{value} bitte, {other} passt mir nicht", "{other} fällt flach, dann {value}", "{value} ist mir lieber als {other}", "statt {other} nehm ich {value}",
    "{other} wäre schön, aber es muss {value} sein", "sonst immer {other}, diesmal {value}", "diesmal {value}, {other} hatte ich letztes mal",
    "früher {other}, jetzt {value}", "{value}, bitte nicht mit {other} verwechseln", "Da {other} ausscheidet, wähle ich {value}.", "vergiss {other}, {value}",
    "{value}. {other} ist nix für mich", "mein mann wollte {other}, aber wir nehmen {value}", "alle denken {other}, ist aber {value}",
    "{value}, auch wenn mir {other} empfohlen wurde", "von {other} halte ich nichts, {value} bitte", "Bitte {value} eintragen und nicht etwa {other}.",
    "{other} brauch ich nicht, nur {value}", "ich will {value}, mit {other} kann ich nichts anfangen", "{other} reizt mich nicht, ich wähle {value}",
    "{other}? nee. {value}", "eher {value}, {other} eher nicht", "{other} leider unmöglich, {value} geht", "Gegen {other} spricht zu viel, deshalb {value}.",
    "{value} passt, {other} dagegen gar nicht", "{value} anstelle von {other}", "nix {other}, {value}"]
  same_as: [
    "wie {source}", "genau wie {source}", "(das gleiche|dasselbe) wie {source}", "gleich wie {source}", "identisch mit {source}", "siehe {source}",
    "nimm einfach {source}", "Bitte übernehmen Sie dafür {source}.", "Das entspricht {source}.", "so wie {source} auch", "{source} gilt auch hier",
    "kopier {source}", "ist ja eh wie {source}", "Das stimmt mit {source} überein.", "kein unterschied zu {source}", "da kannst du {source} verwenden",
    "wie schon bei {source}", "nochmal {source}", "analog zu {source}", "einfach von {source} übernehmen", "{source} passt dafür auch",
    "was ich bei {source} angegeben hab", "Es soll genauso sein wie {source}.", "deckt sich mit {source}"]
  same_as_named: [
    "{name} wie {source}", "(der|die|das) {name} ist identisch mit {source}", "als {name} nimm {source}", "{name} gleich {source}",
    "Verwenden Sie {source} auch als {name}.", "bei {name} dasselbe wie {source}", "{name} entspricht {source}", "{source} ist auch (mein|meine) {name}",
    "{name} bitte von {source} übernehmen", "für {name} gilt das gleiche wie für {source}"]
  any: [
    "egal", "(ist|is) mir egal", "ganz egal", "völlig wurscht", "mir wurst", "schnuppe", "Das ist mir gleich.", "spielt keine rolle", "Ich habe keine Präferenz.",
    "keine vorliebe", "bin da flexibel", "Da bin ich ganz offen.", "such du aus", "Entscheiden Sie ruhig.", "überrasch mich", "irgendwas", "beliebig",
    "geht alles", "mir ist alles recht", "ich nehme was da ist", "was halt verfügbar ist", "Das überlasse ich Ihnen.", "bin nicht wählerisch",
    "macht keinen unterschied", "ist nicht wichtig", "Darauf kommt es mir nicht an.", "kann mit allem leben", "jacke wie hose", "gehupft wie gesprungen",
    "nimm einfach irgendeins", "wie es euch am besten passt", "Ich richte mich ganz nach Ihnen.", "keine besonderen wünsche", "juckt mich nicht",
    "hauptsache es klappt, rest egal", "du hast freie hand", "da bin ich nicht festgelegt", "alles ok für mich", "was auch immer", "mir latte",
    "Jede Option ist in Ordnung.", "da bin ich schmerzfrei", "ist uns eigentlich einerlei", "keine einschränkung", "was am einfachsten ist",
    "Darauf lege ich keinen besonderen Wert.", "kannst würfeln", "ehrlich gesagt total egal", "wir nehmens wie es kommt", "eins ist so gut wie das andere",
    "da bin ich leidenschaftslos", "zeig mir alles, ist egal", "Wählen Sie einfach etwas aus."]
  any_named: [
    "{name} egal", "(der|die|das) {name} ist mir egal", "bei {name} bin ich flexibel", "{name} spielt keine Rolle", "egal (welcher|welche|welches) {name}",
    "Bezüglich {name} habe ich keine Präferenz.", "{name} kannst du aussuchen", "(jeder|jede|jedes) {name} ist recht", "{name} beliebig", "{name} is wurscht",
    "Auf (den|die|das) {name} kommt es mir nicht an.", "was {name} angeht, bin ich offen", "(irgendein|irgendeine) {name}", "{name} ist nicht so wichtig",
    "(Den|Die|Das) {name} überlasse ich Ihnen.", "in sachen {name} geht alles", "keine vorlieben bei {name}"]
  accept: [
    "ja", "ja bitte", "ja gerne", "jo", "jap", "jup passt", "ok", "okay, machen wir so", "oki", "passt", "passt mir gut", "perfekt", "super, danke", "klingt gut",
    "hört sich prima an", "einverstanden", "Damit bin ich einverstanden.", "in ordnung", "geht klar", "nehm ich", "Das nehme ich sehr gern.", "genau", "ganz genau das",
    "stimmt", "richtig", "korrekt", "mach das", "Ja, tragen Sie das bitte ein.", "von mir aus", "meinetwegen", "warum nicht", "na gut", "dann eben das",
    "gute idee", "top", "👍", "abgemacht", "gebongt", "deal", "her damit", "das geht", "Das wäre wunderbar.", "damit kann ich leben", "spricht nichts dagegen",
    "Ich habe nichts dagegen.", "nicht ideal, aber ok", "besser als nichts, nehm ich", "genau das wollte ich", "überzeugt", "bin dabei", "klar doch",
    "Das kommt mir sehr gelegen.", "können wir so machen", "kein problem, das passt", "ja ist recht", "Ich nehme Ihren Vorschlag an.", "jawohl", "sogar noch besser",
    "da sag ich nicht nein", "passt scho", "halt das bitte fest"]
  accept_value: [
    "ja, {value}", "{value} passt", "ok dann {value}", "{value} klingt super", "Gern, ich nehme {value}.", "genau, {value}", "na gut, dann eben {value}",
    "Mit {value} bin ich einverstanden.", "{value} ist perfekt, danke", "jo {value} geht klar"]
  refuse: [
    "nein", "nee", "nö", "nein danke", "lieber nicht", "eher nicht", "das passt nicht", "Das geht bei mir leider nicht.", "auf keinen fall", "bloß nicht",
    "gefällt mir nicht", "ne, was anderes", "Haben Sie noch etwas anderes?", "gibts keine alternative?", "das will ich nicht", "nicht so meins",
    "Das kommt für mich nicht infrage.", "ungünstig", "klappt nicht, sorry", "das meinte ich nicht", "stimmt nicht", "falsch", "nee lass mal",
    "Danke, aber das sagt mir nicht zu.", "überzeugt mich nicht", "diesmal nicht", "such bitte weiter", "damit kann ich nichts anfangen", "👎",
    "Das muss ich leider ablehnen.", "ganz schlecht", "hm, nicht wirklich", "alles, nur das nicht", "nope"]
  counter: [
    "nein, {value}", "nee lieber {value}", "eher {value}", "geht stattdessen {value}?", "Nein danke, ich hätte lieber {value}.", "passt nicht, mach {value}",
    "{value} wäre mir lieber", "ne ich brauch {value}", "Das klappt leider nicht. Wäre {value} möglich?", "diesmal nicht, diesmal {value}", "fast, {value}",
    "dann doch besser {value}", "nö, {value} bitte", "nicht {other}, {value}", "{other} passt nicht, wie wärs mit {value}", "lieber {value} als {other}",
    "Statt {other} würde ich {value} bevorzugen.", "{other}? nee, {value}", "{value} bitte, {other} geht bei mir nicht", "{other} stimmt nicht, es ist {value}"]
  counter_mention: ["nein, {mention}", "fast, nur {mention}", "nicht ganz: {mention}", "Da stimmt etwas nicht, {mention}.", "falsch, ich sagte {mention}",
    "ne da ist ein fehler drin, {mention}", "Bitte noch korrigieren: {mention}.", "halt, {mention}, der rest passt"]
  pick_first: ["das erste", "ersteres", "die erste option bitte", "Ich nehme den ersten Vorschlag.", "das zuerst genannte", "erste variante klingt besser"]
  pick_second: ["das zweite", "letzteres", "die zweite option bitte", "Ich nehme den zweiten Vorschlag.", "das letzte", "lieber die zweite variante"]
  stall: [
    "hä?", "wie bitte?", "versteh ich nicht", "was meinst du damit", "Könnten Sie die Frage anders formulieren?", "nochmal bitte", "???", "ich steh auf dem schlauch",
    "wozu brauchst du das", "Warum müssen Sie das wissen?", "ist das ein pflichtfeld?", "muss ich das jetzt schon sagen", "was gibts denn so",
    "Welche Möglichkeiten habe ich?", "hast du ne liste", "was ist der unterschied", "Können Sie mir ein Beispiel nennen?", "was nehmen die meisten so?",
    "moment", "sekunde", "warte kurz", "Einen Augenblick bitte, ich sehe nach.", "bin gleich wieder da", "es klingelt grad", "muss ich erst raussuchen",
    "lass mich überlegen", "hmm", "schwierig", "weiß ich noch nicht", "Das steht noch nicht fest.", "muss erst meine frau fragen", "kann ich das nachreichen?",
    "hab ich grad nicht im kopf", "Da muss ich Rücksprache halten.", "bin noch unentschlossen", "sag ich dir später", "das möchte ich nicht angeben",
    "geht dich nichts an", "Dazu mache ich keine Angabe.", "wo finde ich das?", "in welchem format denn", "was kostet das", "Fallen dafür Gebühren an?",
    "gibts rabatt?", "ist die mehrwertsteuer schon drin", "kann ich kostenlos stornieren?", "Lässt sich das später noch ändern?", "was passiert mit meinen daten",
    "Wo stehen Ihre AGB?", "ist das verbindlich?", "krieg ich eine bestätigung", "wie lange dauert das hier noch", "wie viele fragen kommen noch",
    "bist du ein bot?", "rede ich mit einem menschen", "Ich würde gern mit einem Mitarbeiter sprechen.", "wie gehts dir", "wie heißt du eigentlich",
    "erzähl mal nen witz", "was für ein wetter", "hallo?", "noch da?", "das nervt langsam", "ist das umständlich", "Ihr Service war schon mal besser.",
    "du hörst mir nicht zu", "warum dauert das so lang", "die seite lädt nicht", "mein internet spinnt", "ups falscher chat", "die katze saß auf der tastatur",
    "wo waren wir", "was war nochmal die frage", "Wie läuft das denn genau ab?", "hilfe", "ich schau mich erst mal nur um", "ist das hier sicher?",
    "Wie sind Ihre Öffnungszeiten?", "brauch ich dafür ein konto", "ganz schön teuer bei euch", "puh, da fragst du mich was", "hab die unterlagen nicht hier",
    "Darüber muss ich erst schlafen.", "gibt es garantie darauf?", "sorry war kurz abgelenkt", "was hast du bisher notiert?", "ich finds gerade nicht"]
  aside: [
    "was kostet {other}?", "wäre {other} teurer?", "was bedeutet {other} genau", "Was muss ich mir unter {other} vorstellen?", "jedenfalls nicht {other}",
    "{other} geht gar nicht", "bloß nicht {other}", "{other} scheidet schon mal aus", "{other} kann ich ausschließen, sonst weiß ich noch nicht",
    "letztes mal hatte ich {other}, muss noch überlegen", "früher war es mal {other}", "meine schwester hatte damals {other}", "mein nachbar schwärmt immer von {other}",
    "ein kollege hat sich über {other} beschwert", "hab gehört {other} soll schwierig sein", "Ich habe irgendwo etwas über {other} gelesen.",
    "ist {other} eigentlich beliebt?", "nehmen viele {other}?", "warum steht auf eurer seite {other}", "wie kommst du auf {other}?", "von {other} war nie die rede",
    "ich hab nie {other} gesagt", "Nur aus Neugier: Was wäre bei {other} anders?", "rein theoretisch, gäbs bei {other} rabatt?", "mit {other} hatte ich mal ärger",
    "{other} war damals ein reinfall", "nie wieder {other}", "bei {other} bin ich skeptisch", "keine ahnung ob {other} sinn macht", "Welche Bedingungen gelten für {other}?",
    "in der werbung stand was von {other}", "{other} erinnert mich an früher", "lustig, grad haben wir über {other} geredet", "was hat es mit {other} auf sich",
    "Fällt bei {other} ein Aufpreis an?", "gibt es bewertungen zu {other}", "man hat mir von {other} abgeraten", "trag bitte noch nicht {other} ein",
    "{other} wollte ich erst, hab ich aber verworfen", "schade dass {other} für mich nicht geht", "Für {other} kann ich mich nicht erwärmen.",
    "stimmt es dass {other} oft probleme macht?", "wieso wollen eigentlich alle {other}", "auf dem alten zettel steht {other}, das gilt aber nicht mehr",
    "mein ex wollte immer {other}", "wer nimmt denn freiwillig {other}", "{other} sagt mir gar nichts", "Könnten Sie mir erklären, was gegen {other} spricht?",
    "ist {other} nur ein beispiel?", "in einem forum ging es um {other}", "{other} ist es nicht, so viel weiß ich", "ich frag nur: wie sind die erfahrungen mit {other}",
    "Meine Bekannte hatte {other}, aber das tut nichts zur Sache.", "hattet ihr nicht früher mal {other}", "das mit {other} betrifft jemand anderen",
    "bevor ich mich entscheide, was ist der nachteil an {other}?", "{other} wär mir nie in den sinn gekommen", "Wie schreibt man {other} richtig?",
    "hab neulich von {other} geträumt haha", "{other} wird wohl nichts"]
  aside_old: [
    "hast du {old} notiert?", "es bleibt bei {old}", "{old} steht doch noch, oder?", "wie gesagt, {old}", "Ich hatte ja bereits {old} angegeben.", "lass {old} ruhig so",
    "{old} stimmt weiterhin", "nur zur sicherheit, {old} ist drin?", "An {old} ändert sich nichts.", "bin froh dass ich {old} genommen hab", "was kostet es jetzt mit {old}",
    "{old} bitte nicht ändern", "hatte ich {old} gesagt? gut", "Ich halte an {old} fest."]
  agree: [
    "ja", "ja klar", "jo", "jep", "jaa", "jawohl", "ja bitte", "ja, gerne", "natürlich", "selbstverständlich", "auf jeden fall", "unbedingt", "sicher", "na logo",
    "klaro", "aber ja", "definitiv", "absolut", "genau", "stimmt", "so ist es", "Ja, das trifft zu.", "Das ist richtig.", "ich denke schon", "schon, ja",
    "freilich", "allerdings", "und ob", "aber hallo", "mhm ja", "yes", "👍", "auf jeden", "in der Tat", "Das kann ich bestätigen.", "ja tatsächlich",
    "würde sagen ja", "eh klar", "ja sicher doch", "Ja, das ist der Fall."]
  decline: [
    "nein", "nee", "ne", "nö", "nope", "nein danke", "eher nicht", "leider nein", "auf keinen fall", "ganz sicher nicht", "überhaupt nicht", "nicht wirklich",
    "glaub nicht", "nicht dass ich wüsste", "Nein, das trifft nicht zu.", "Das ist nicht der Fall.", "keineswegs", "niemals", "ach was", "quatsch, nein",
    "negativ", "fehlanzeige", "momentan nicht", "diesmal nicht", "bei mir nicht", "zum glück nicht", "natürlich nicht", "👎", "no", "nee du",
    "Das muss ich verneinen.", "um gottes willen, nein", "eigentlich nicht", "hm, nein", "definitiv nicht", "nein nein", "Ich fürchte, nein.",
    "auf gar keinen", "absolut nicht", "würde sagen nein"]
  agree_named: [
    "mit {name}", "mit {name} bitte", "{name} ja", "ich hätte gern {name}", "{name} brauche ich", "{name} auf jeden fall", "Bitte {name} dazunehmen.",
    "{name} wäre super", "nehme (den|die|das|) {name} dazu", "Ich lege Wert auf {name}.", "inklusive {name}", "{name} muss sein", "zu {name} sag ich ja", "nicht ohne {name}"]
  decline_named: [
    "ohne {name}", "(kein|keine|keinen) {name}", "{name} nein", "{name} brauch ich nicht", "Auf {name} verzichte ich.", "doch ohne {name} bitte",
    "{name} ist nicht nötig", "lass (den|die|das|) {name} weg", "{name} will ich nicht mehr", "Ich benötige (kein|keine|keinen) {name}.", "kein interesse an {name}",
    "{name} muss nicht sein", "{name} können wir uns sparen", "bloß (kein|keine) {name}", "{name} lieber doch nicht", "kein bedarf an {name}", "{name}? nein danke"]
  add: [
    "und noch {value}", "dazu {value}", "auch {value}", "{value} noch dazu", "plus {value}", "außerdem {value}", "füg {value} hinzu", "Bitte ergänzen Sie {value}.",
    "pack noch {value} drauf", "Ich hätte zusätzlich gern {value}.", "{value} hab ich vergessen, das auch", "kannst du {value} mit aufnehmen", "{value} ebenfalls",
    "setz {value} mit auf die liste", "obendrein {value}", "ach, {value} fehlt noch", "Des Weiteren möchte ich {value}.", "geht auch noch {value} dazu?",
    "{value} kommt auch noch mit", "nimm {value} mit rein"]
  remove: [
    "{old} raus", "doch ohne {old}", "nimm {old} wieder raus", "streich {old}", "{old} bitte entfernen", "{old} brauch ich doch nicht", "lass {old} weg",
    "Bitte nehmen Sie {old} von der Liste.", "{old} kann weg", "lösch {old}", "Auf {old} möchte ich nun verzichten.", "minus {old}", "{old} fällt weg",
    "alles bis auf {old}", "{old} war zu viel, der rest bleibt", "weg mit {old}", "{old} will ich nicht mehr dabei haben", "Könnten Sie {old} herausnehmen?",
    "{old} gehört da nicht rein", "schmeiß {old} runter", "{old} ist versehentlich reingerutscht", "{old} abwählen", "spar dir {old}"]
  swap: [
    "{value} statt {old}", "tausch {old} gegen {value}", "{old} raus, {value} rein", "Bitte ersetzen Sie {old} durch {value}.", "anstelle von {old} lieber {value}",
    "nimm {value} und lass dafür {old} weg", "streich {old}, dafür {value}", "aus {old} mach {value}, rest bleibt", "kann ich {value} anstatt {old} haben?",
    "für {old} hätte ich gern {value} als Ersatz", "{value} dazu und {old} weg", "doch nicht {old}, sondern {value}"]
  only: ["nur {value}", "doch nur {value}, sonst nichts", "alles raus außer {value}", "Ich möchte ausschließlich {value}.", "{value} reicht, den rest streichen",
    "lass bloß {value} drin", "Bitte lediglich {value} behalten."]
  clear_named: [
    "lösch (den|die|das|) {name}", "{name} bitte wieder löschen", "vergiss (den|die|das) {name} erstmal", "{name} zurücksetzen", "lass {name} doch noch offen",
    "Bitte entfernen Sie meine Angabe zu {name}.", "{name} weiß ich doch noch nicht, nimms raus", "streich was ich zu {name} gesagt hab", "mach {name} wieder leer",
    "Ich ziehe meine Angabe bei {name} zurück.", "(der|die|das) {name} war falsch, ich sags dir später", "{name} erstmal austragen", "nimm den eintrag bei {name} raus",
    "bei {name} muss ich nochmal neu überlegen, bitte löschen", "Könnten Sie das Feld {name} leeren?", "{name} steht doch nicht fest, streich das",
    "ignorier meine antwort zu {name}", "reset {name}", "(der|die|das) {name} gilt nicht mehr", "{name} bitte doch nicht speichern", "auswahl bei {name} aufheben",
    "Verwerfen Sie bitte (den|die|das) {name}, ich reiche das nach.", "{name} nochmal auf anfang", "das mit {name} nehm ich zurück", "mach die eingabe für {name} rückgängig",
    "{name} ist wieder offen", "hab bei {name} mist eingegeben, lösch das mal", "Meine Angabe zu {name} ist hinfällig.", "trag bei {name} vorerst doch nichts ein",
    "ich war bei {name} zu voreilig, nimm das wieder raus", "{name} auf unbekannt zurückstellen", "kannst du {name} wieder rausnehmen? muss das erst klären",
    "Unter {name} soll vorläufig nichts mehr stehen.", "weg mit dem eintrag {name}", "{name} lassen wir lieber wieder frei", "will mich bei {name} doch nicht festlegen, streichen bitte"]
  clear_old: [
    "vergiss {old}", "streich {old} erstmal", "doch nicht {old}, ich überleg nochmal", "{old} nehm ich zurück", "Bitte löschen Sie {old} wieder.", "{old} gilt nicht mehr",
    "nimm {old} raus, ich melde mich", "{old} war falsch, muss nochmal nachschauen", "das mit {old} hat sich erledigt", "Die Angabe {old} ziehe ich zurück.",
    "ignorier {old} bitte", "{old} klappt doch nicht, was neues hab ich noch nicht", "aus {old} wird nichts, lass es offen", "{old} bitte wieder austragen",
    "hätte nicht {old} sagen sollen, lösch das", "{old} ist hinfällig", "Könnten Sie {old} vorerst streichen?", "mach {old} rückgängig", "{old} war voreilig, weg damit",
    "{old} ist vom tisch", "tu so als hätte ich {old} nie gesagt", "{old} stimmt gar nicht, lass das feld leer", "Bitte {old} doch nicht vormerken."]
implied_counts:
  1: ["nur ich", "ich allein", "bin alleine", "nur für mich", "Ich komme ohne Begleitung.", "solo", "bloß meine wenigkeit", "ich, sonst niemand", "außer mir keiner", "Es geht nur um mich selbst."]
  2: ["meine frau und ich", "ich und mein mann", "ich mit meiner freundin", "wir beide", "Mein Partner begleitet mich.", "für mich und meine mutter", "wir kommen als paar",
    "ich plus mein kollege", "nur mein sohn und ich", "ich bring meine schwester mit", "mein kumpel und ich"]
  3: ["ich und meine eltern", "meine frau, unser sohn und ich", "ich mit beiden kindern", "Mein Mann und ich mit unserer Tochter.", "ich und die zwillinge"]
kinds:
  person:
    keywords: ["name", "vollständiger name", "ganzer name", "heißen", "heißt du", "ansprechpartner", "kontaktperson", "empfänger", "inhaber", "kunde", "gast", "patient",
      "arzt", "mitarbeiter", "kundenname", "wer", "wen", "full name", "person", "customer", "recipient", "contact", "guest name", "holder"]
    nouns: ["Name", "Person", "Ansprechpartner"]
    answers: ["ich heiße {value}", "Mein Name ist {value}.", "(ich|) bin {value}", "auf {value}", "auf den Namen {value}", "hier ist {value}", "für {value}", "läuft unter {value}", "{value} mein name"]
    asides: ["arbeitet {other} noch bei euch?", "{other} hat euch empfohlen", "schöne grüße von {other}", "Ich muss erst {other} fragen.", "bist du {other}?"]
    any: ["egal wer", "wer gerade zeit hat", "irgendjemand"]
    same: ["gleicher name", "dieselbe Person", "wieder auf den namen"]
  first_name:
    keywords: ["vorname", "vornamen", "rufname", "spitzname", "dich nennen", "first name", "firstname", "given name", "nickname"]
    nouns: ["Vorname", "Name"]
    answers: ["ich bin (der|die|) {value}", "nenn mich {value}", "heiße {value}", "Mein Vorname ist {value}.", "{value} hier", "sag einfach {value}", "alle nennen mich {value}"]
    asides: ["heißt du {other}?", "{other} ist mein bruder, nicht ich", "fast hätten mich meine eltern {other} genannt", "{other} hat mir den link geschickt"]
    any: ["nenn mich wie du willst"]
    same: ["gleicher vorname"]
  last_name:
    keywords: ["nachname", "nachnamen", "familienname", "zuname", "geburtsname", "last name", "lastname", "surname", "family name"]
    nouns: ["Nachname", "Familienname", "Name"]
    answers: ["Frau {value}", "Herr {value}", "Familie {value}", "mit nachnamen {value}", "{value}, wie man es spricht", "auf {value}", "Wir heißen {value}."]
    asides: ["ist Frau {other} zu sprechen?", "Herr {other} hatte mich beraten", "{other} heißen nur die nachbarn", "ich heiße längst nicht mehr {other}"]
    any: []
    same: ["gleicher nachname", "wir heißen gleich", "derselbe Familienname"]
  company:
    keywords: ["firma", "firmenname", "unternehmen", "arbeitgeber", "betrieb", "organisation", "anbieter", "hersteller", "verein", "company", "employer", "business", "organization", "provider", "vendor"]
    nouns: ["Firma", "Unternehmen", "Firmenname"]
    answers: ["bei {value}", "ich arbeite bei {value}", "Firma {value}", "bin von {value}", "Ich schreibe im Auftrag von {value}.", "wir sind {value}", "der laden heißt {value}"]
    asides: ["gehört ihr zu {other}?", "bei {other} bin ich schon lange weg", "{other} ist unsere konkurrenz", "Arbeiten Sie mit {other} zusammen?"]
    any: ["egal welche firma", "jeder Anbieter ist recht"]
    same: ["gleiche firma", "dasselbe Unternehmen"]
  city:
    keywords: ["stadt", "ort", "wohnort", "zielort", "abfahrtsort", "reiseziel", "ziel", "standort", "wohin", "woher", "city", "town", "destination", "origin", "location"]
    nouns: ["Stadt", "Ort"]
    answers: ["in {value}", "die Stadt ist {value}", "raum {value}", "direkt in {value}", "im schönen {value}", "{value} und umgebung", "Es geht um {value}."]
    asides: ["wie ist das wetter in {other}?", "in {other} war ich noch nie", "meine tante wohnt in {other}", "{other} ist mir zu weit", "In {other} habe ich mal studiert."]
    any: ["egal wo", "irgendwo", "überall", "jede stadt geht"]
    same: ["gleiche stadt", "auch dort", "im selben Ort", "wieder da"]
  country:
    keywords: ["land", "staat", "zielland", "herkunftsland", "reiseland", "heimatland", "country", "nation"]
    nouns: ["Land", "Staat"]
    answers: ["in {value}", "das land ist {value}", "innerhalb von {value}", "Es betrifft {value}.", "Land: {value}", "irgendwo in {value}"]
    asides: ["braucht man für {other} ein visum?", "in {other} war ich als kind", "{other} ist mir zu heiß", "Sind die Regeln in {other} anders?"]
    any: ["egal welches land", "weltweit, ganz egal"]
    same: ["gleiches land", "im selben Land"]
  address:
    keywords: ["adresse", "anschrift", "straße", "strasse", "hausnummer", "lieferadresse", "rechnungsadresse", "abholadresse", "address", "street"]
    nouns: ["Adresse", "Anschrift", "Straße"]
    answers: ["ich wohne (in der|) {value}", "an {value}", "in der {value}", "Die Anschrift lautet {value}.", "{value}, einfach klingeln", "ihr findet uns {value}", "zur {value} bitte"]
    asides: ["in der {other} wohne ich nicht mehr", "ist eure filiale noch {other}?", "das letzte paket landete fälschlich in der {other}", "an der {other} ist baustelle"]
    any: []
    same: ["gleiche adresse", "dieselbe Anschrift", "auch dahin", "wieder an die adresse"]
  postcode:
    keywords: ["postleitzahl", "plz", "postcode", "postal code", "zip", "zip code"]
    nouns: ["Postleitzahl", "PLZ"]
    answers: ["plz {value}", "wohne in {value}", "die {value}", "Meine Postleitzahl ist {value}.", "im gebiet {value}", "wir haben {value}"]
    asides: ["{other} war meine alte plz", "{other} ist schon der nachbarort", "Ist der Versand nach {other} teurer?", "wo liegt denn {other}"]
    any: []
    same: ["gleiche plz", "dieselbe Postleitzahl"]
  email:
    keywords: ["e-mail", "email", "mail", "mailadresse", "e-mail-adresse", "emailadresse", "email address"]
    nouns: ["E-Mail", "Mail", "Mailadresse", "E-Mail-Adresse"]
    answers: ["an {value}", "schicks an {value}", "Sie erreichen mich unter {value}.", "meine mail ist {value}", "{value}, alles klein", "schreib mir an {value}", "per mail an {value}"]
    asides: ["ist {other} eure adresse?", "hab ne mail von {other} bekommen", "auf {other} hab ich keinen zugriff mehr", "Bitte nichts an {other} senden."]
    any: []
    same: ["gleiche mail", "dieselbe E-Mail-Adresse", "an die mail von eben"]
  phone:
    keywords: ["telefon", "telefonnummer", "handy", "handynummer", "rufnummer", "mobilnummer", "rückrufnummer", "festnetz", "tel", "phone", "phone number", "mobile", "telephone"]
    nouns: ["Nummer", "Telefonnummer", "Handynummer"]
    answers: ["unter {value}", "ruf mich unter {value} an", "meine nummer ist {value}", "handy {value}", "Ich bin unter der {value} erreichbar.", "die {value}", "tel. {value}"]
    asides: ["ist {other} eure hotline?", "mich hat die {other} angerufen", "unter {other} geht keiner ran", "Die {other} ist abgemeldet."]
    any: []
    same: ["gleiche nummer", "dieselbe Rufnummer", "die nummer von vorhin"]
  date:
    keywords: ["datum", "tag", "wann", "termin", "frist", "anreise", "abreise", "geburtsdatum", "lieferdatum", "startdatum", "enddatum", "wochentag", "stichtag", "date", "day", "when", "deadline", "check in", "check out"]
    nouns: ["Datum", "Tag", "Termin"]
    answers: ["am {value}", "{value} passt mir", "für (den|) {value}", "zum {value}", "{value} hätte ich zeit", "gleich {value}", "{value} kann ich", "Der Termin wäre {value}.", "erst {value}", "gern schon {value}"]
    asides: ["habt ihr {other} überhaupt auf?", "{other} kann ich nicht", "{other} muss ich arbeiten", "ist {other} ein feiertag?", "{other} bin ich beim zahnarzt", "Ist {other} erfahrungsgemäß viel los?"]
    any: ["egal wann", "jeder tag passt", "irgendwann", "Ich kann an allen Tagen.", "wann auch immer"]
    same: ["am selben tag", "gleiches datum", "noch am gleichen Tag", "auch an dem tag"]
    values: ["heute", "morgen", "übermorgen", "gestern", "vorgestern", "{weekday}", "nächsten {weekday}", "kommenden {weekday}", "diesen {weekday}", "letzten {weekday}",
      "{weekday} nächste Woche", "(nächste|übernächste) Woche {weekday}", "{nth} {month}", "{nth} {month} {year}", "{nth} {mon}", "{day} {month}", "{day}.{mm}.", "{day}.{mm}",
      "{day}.{mm}.{year}", "{year}-{mm}-{day}", "{day}/{mm}/{year}", "{nth}", "{weekday}, {nth} {month}", "{weekday} (der|den) {nth}", "{weekday} {day}.{mm}.",
      "(Anfang|Mitte|Ende) {month}", "(nächste|diese) Woche", "(dieses|nächstes) Wochenende", "Ende (des Monats|der Woche)", "(Heiligabend|Silvester|Ostermontag|Karfreitag|Neujahr)",
      "(ersten|zweiten|dritten|zehnten|zwanzigsten) {month}", "{weekday} in {few} Wochen", "{nth} (nächsten|dieses) Monats"]
  time:
    keywords: ["uhrzeit", "uhr", "zeit", "wie spät", "viel uhr", "zeitpunkt", "startzeit", "abholzeit", "lieferzeit", "ankunftszeit", "zeitfenster", "time", "hour", "time slot"]
    nouns: ["Uhrzeit", "Zeit"]
    answers: ["um {value}", "gegen {value}", "so um {value} rum", "ab {value}", "{value} schaffe ich", "für {value}", "punkt {value}", "ca. {value}", "Mir wäre {value} am liebsten."]
    asides: ["{other} ist mir zu früh", "{other} ist zu spät", "bis {other} bin ich auf arbeit", "ist um {other} viel los?", "Um {other} habe ich schon einen Termin."]
    any: ["jederzeit", "egal um wie viel uhr", "hab den ganzen tag zeit", "Zeitlich bin ich flexibel."]
    same: ["gleiche uhrzeit", "zur selben Zeit", "wieder um die zeit"]
    values: ["{hour24} Uhr", "{hour} uhr", "{hour24}:{minute}", "{hour24}:{minute} Uhr", "{hour24}.{minute} Uhr", "{hour24} uhr {minute}", "{hour24}h", "{hour24}uhr", "halb {hour}",
      "halb (zwei|drei|vier|sieben|acht|neun|zehn)", "viertel (nach|vor) {hour}", "dreiviertel {hour}", "{hour} Uhr (morgens|abends|nachmittags)", "(fünf|zehn|zwanzig) (nach|vor) {hour}",
      "(mittags|Mitternacht)", "(vormittags|nachmittags|abends|morgens)", "(drei|sechs|acht|neun|elf|zwölf) Uhr", "{hour}"]
  duration:
    keywords: ["dauer", "wie lange", "laufzeit", "zeitraum", "mietdauer", "aufenthaltsdauer", "duration", "how long", "length", "period", "term"]
    nouns: ["Dauer", "Zeitraum", "Laufzeit"]
    answers: ["für {value}", "ungefähr {value}", "so {value} etwa", "{value} lang", "{value} sollten reichen", "insgesamt {value}", "Ich rechne mit {value}."]
    asides: ["{other} wäre zu lang", "{other} reicht nie im leben", "letztes mal hat es {other} gedauert", "Ich warte jetzt schon {other} auf Antwort."]
    any: ["egal wie lange", "die länge ist mir gleich"]
    same: ["genauso lange", "gleiche dauer"]
    values: ["{few} Tage", "{few} Wochen", "{few} Monate", "{few} Stunden", "{few} Jahre", "{few} Nächte", "(10|15|20|30|45|90) (Minuten|min)", "eine (Woche|Stunde|Nacht)",
      "eine halbe Stunde", "anderthalb (Stunden|Jahre|Wochen)", "ein (halbes|) Jahr", "{hour}( Std.|h)", "einen (Tag|Monat)"]
  count:
    keywords: ["anzahl", "wie viele", "wieviele", "personen", "personenzahl", "gäste", "menge", "stückzahl", "teilnehmer", "erwachsene", "kinder", "count", "quantity", "how many", "number of", "guests", "people", "party size"]
    nouns: ["Anzahl", "Menge", "Zahl"]
    answers: ["für {value}", "insgesamt {value}", "wir sind {value}", "{value} Stück", "es werden {value}", "{value} reichen", "alles in allem {value}", "Ich komme auf {value}."]
    asides: ["gibts ab {other} rabatt?", "{other} wären zu viele", "letztes mal waren es {other}", "Liegt die Obergrenze bei {other}?"]
    any: ["egal wie viele", "so viele wie halt gehen"]
    same: ["genauso viele", "gleiche anzahl"]
  number:
    keywords: ["zahl", "alter", "wie alt", "gewicht", "wert", "fläche", "kilometerstand", "zählerstand", "bewertung", "etage", "number", "age", "weight", "rating", "score", "value"]
    nouns: ["Zahl", "Wert"]
    answers: ["genau {value}", "etwa {value}", "so um die {value}", "liegt bei {value}", "aktuell {value}", "Es sind {value}.", "rund {value}"]
    asides: ["ist {other} viel?", "vor jahren waren es {other}", "Ist {other} der Durchschnitt?", "{other} kann nicht stimmen"]
    any: ["jede zahl ist ok"]
    same: ["gleicher wert", "dieselbe Zahl"]
  money:
    keywords: ["betrag", "preis", "budget", "summe", "kosten", "gehalt", "einkommen", "miete", "euro", "ausgeben", "spende", "amount", "price", "cost", "salary", "income"]
    nouns: ["Betrag", "Summe", "Budget", "Preis"]
    answers: ["bis {value}", "maximal {value}", "so um die {value}", "nicht mehr als {value}", "Es geht um {value}.", "{value} sind drin", "in Höhe von {value}", "hab {value} eingeplant"]
    asides: ["{other} ist mir zu teuer", "woanders kostet es {other}", "warum wurden mir {other} abgebucht?", "{other} hab ich leider nicht"]
    any: ["geld spielt keine rolle", "egal was es kostet", "kein limit"]
    same: ["gleicher betrag", "nochmal dieselbe Summe", "genauso viel"]
    values: ["{amount} Euro", "{amount}€", "{amount} €", "{amount} EUR", "{amount},(50|99|00) €", "{amount}", "{amount} (Franken|CHF)", "{hour}k", "(fünfzig|hundert|zweihundert|tausend) Euro", "{hour}.(000|500) Euro"]
  code:
    keywords: ["nummer", "nr", "code", "kundennummer", "bestellnummer", "buchungsnummer", "vertragsnummer", "rechnungsnummer", "sendungsnummer", "kennzeichen", "aktenzeichen", "gutscheincode",
      "referenz", "iban", "id", "reference", "order number", "account number", "tracking", "voucher"]
    nouns: ["Nummer", "Code", "Referenz"]
    answers: ["die nummer ist {value}", "Nr. {value}", "hier steht {value}", "Der Code lautet {value}.", "laut mail {value}", "die {value}", "habs gefunden: {value}"]
    asides: ["{other} war ein alter vorgang", "sieht das so aus wie {other}?", "{other} ist abgelaufen, ich such weiter", "Um {other} geht es nicht."]
    any: []
    same: ["gleiche nummer", "derselbe Code"]
  url:
    keywords: ["webseite", "website", "homepage", "internetseite", "internetadresse", "link", "url", "domain"]
    nouns: ["Link", "Webseite", "URL"]
    answers: ["unter {value}", "hier der link {value}", "schau auf {value}", "Unsere Seite ist {value}.", "zu finden auf {value}", "siehe {value}"]
    asides: ["ist {other} eure seite?", "{other} gibts nicht mehr", "hab auf {other} von euch gelesen", "Ist {other} seriös?"]
    any: []
    same: ["gleicher link", "dieselbe Seite"]
  username:
    keywords: ["benutzername", "nutzername", "benutzerkennung", "anmeldename", "profilname", "login", "username", "user name", "handle", "account name", "gamertag"]
    nouns: ["Benutzername", "Login", "Nutzername"]
    answers: ["bin als {value} angemeldet", "mein nick ist {value}", "ich logge mich mit {value} ein", "user {value}", "Das Konto heißt {value}.", "unter {value}"]
    asides: ["wer ist {other}?", "{other} hat mich angeschrieben", "{other} war schon vergeben", "Den Account {other} habe ich gelöscht."]
    any: ["irgendein freier name"]
    same: ["gleicher login", "derselbe Benutzername"]
  colour:
    keywords: ["farbe", "farbton", "lackierung", "wunschfarbe", "colour", "color", "shade"]
    nouns: ["Farbe", "Farbton"]
    answers: ["in {value}", "gern in {value}", "{value} gefällt mir", "ganz in {value}", "Ich hätte es gern in {value}.", "am schönsten find ich {value}"]
    asides: ["{other} steht mir nicht", "bleicht {other} schnell aus?", "mein altes war {other}", "Auf {other} sieht man jeden Fleck."]
    any: ["jede farbe geht", "farblich egal"]
    same: ["gleiche farbe", "im selben Farbton"]
  job:
    keywords: ["beruf", "beruflich", "tätigkeit", "stelle", "position", "berufsbezeichnung", "funktion", "job", "job title", "occupation", "profession", "role"]
    nouns: ["Beruf", "Job", "Stelle", "Position"]
    answers: ["ich bin {value}", "als {value}", "arbeite als {value}", "Ich bin als {value} tätig.", "von beruf {value}", "{value} in vollzeit"]
    asides: ["was verdient man als {other}?", "mein vater war {other}", "als kind wollte ich {other} werden", "{other} wäre nichts für mich"]
    any: ["ich mach jeden job", "egal welche stelle"]
    same: ["gleicher beruf", "dieselbe Position"]
  title:
    keywords: ["titel", "film", "buch", "lied", "serie", "album", "veranstaltung", "stück", "filmtitel", "buchtitel", "title", "movie", "book", "song", "show", "event"]
    nouns: ["Titel", "Name"]
    answers: ["es heißt {value}", "ich suche {value}", "Der Titel lautet {value}.", "für {value}", "hab lust auf {value}", "nennt sich {value}"]
    asides: ["worum gehts in {other}?", "{other} kenn ich schon", "{other} fand ich langweilig", "Wie sind die Kritiken zu {other}?"]
    any: ["irgendein titel", "egal was läuft"]
    same: ["gleicher titel", "nochmal dasselbe"]
    values: ["Der letzte (Sommer|Zeuge|Zug)", "Die Reise nach {city}", "{first_name} und das Meer", "Das Geheimnis von {word}", "Nachts in {city}", "{word}", "{word} (2|3|II)",
      "Der Fall {last_name}", "Ein Lied für {first_name}", "Schatten über {city}", "Wenn der Regen fällt", "Die (stille|verlorene|goldene) Stadt", "Kommissar {last_name} ermittelt",
      "Alles auf Anfang", "Was vom Winter bleibt", "Die {word}-Chroniken", "The Last {word}", "Herz aus (Glas|Stein|Papier)"]
  place:
    keywords: ["treffpunkt", "filiale", "abholort", "haltestelle", "bahnhof", "flughafen", "veranstaltungsort", "restaurant", "hotel", "kino", "wo", "place", "venue", "branch", "station", "pickup", "dropoff"]
    nouns: ["Ort", "Treffpunkt", "Standort"]
    answers: ["am {value}", "beim {value}", "im {value}", "direkt vor dem {value}", "an der {value}", "Treffpunkt {value}", "Am liebsten in der Nähe vom {value}."]
    asides: ["kann man am {other} parken?", "{other} ist mir zu weit weg", "beim {other} ist immer stau", "Hat {other} nicht zugemacht?"]
    any: ["egal wo", "ich komm überall hin", "wo es halt passt"]
    same: ["gleicher ort", "wieder dort", "an derselben Stelle"]
    values: ["Hauptbahnhof", "{city} Hbf", "Flughafen {city}", "Hotel {last_name}", "Café {first_name}", "Gasthof zur (Post|Linde|Krone)", "(Marktplatz|Rathausplatz|Domplatz)",
      "Stadthalle {city}", "{last_name}-Platz", "Klinikum (Nord|Süd|Mitte)", "{word} Center", "Altes Rathaus", "Restaurant {word}", "(Stadtpark|Westfriedhof|Messegelände)",
      "Uni {city}", "{last_name}-Gymnasium", "Terminal (1|2)", "ZOB"]
  free_text:
    keywords: ["beschreibung", "beschreiben", "grund", "anliegen", "problem", "nachricht", "anmerkung", "bemerkung", "kommentar", "hinweis", "notiz", "beschwerde", "begründung", "passiert",
      "feedback", "description", "reason", "issue", "message", "comment", "note", "notes", "details", "complaint"]
    nouns: ["Beschreibung", "Grund", "Nachricht", "Anmerkung", "Text"]
    values: [
      "das paket kam völlig zerdrückt an", "Ich kann mich seit dem Update nicht mehr anmelden.", "mir wurde doppelt abgebucht", "die heizung wird nicht warm",
      "Bitte beim Nachbarn abgeben, falls niemand öffnet.", "klingel ist kaputt, bitte klopfen", "Ich ziehe ins Ausland und brauche den Vertrag nicht mehr.", "ist mir zu teuer geworden",
      "hab seit {few} tagen starke rückenschmerzen", "der bildschirm flackert und geht dann aus", "Die Rechnung weist einen falschen Betrag aus.", "passt nicht, fällt viel zu klein aus",
      "wir bräuchten platz für einen kinderwagen", "Alles Liebe zum Geburtstag, {first_name}!", "jemand ist mir beim ausparken reingefahren", "wlan bricht ständig ab",
      "Der Mitarbeiter am Telefon war sehr unfreundlich.", "war alles top, gerne wieder", "es fehlen schrauben in der packung", "unter der spüle tropft es",
      "Ich warte seit {few} Wochen auf meine Erstattung.", "app stürzt beim bezahlen ab", "hab meine karte verloren", "Es geht um eine routinemäßige Kontrolle.",
      "ihr habt den falschen artikel geschickt", "Mein Kind ist krank, deshalb kann ich nicht kommen.", "beim bremsen quietscht es vorne", "drucker zieht kein papier ein",
      "Ich wünsche eine Beratung zu meinem Tarif.", "essen war kalt und kam viel zu spät", "bitte einen ruhigen platz, mein vater hört schlecht", "koffer ist in {city} nicht angekommen",
      "Nach dem Sturm sind mehrere Dachziegel locker.", "die mail zum zurücksetzen kommt nicht an", "hab woanders ein besseres angebot bekommen", "katze frisst nicht und schläft nur noch",
      "Die Straßenlaterne vor unserem Haus ist ausgefallen.", "aus versehen bestellt", "Gute Qualität, aber die Anleitung ist unverständlich.", "akku hält keine {few} stunden mehr"]
number_words: {"eine": 1, "einen": 1, "einer": 1, "einmal": 1, "zweit": 2, "dritt": 3, "viert": 4, "fünft": 5, "sechst": 6, "beide": 2, "zweimal": 2, "ein Dutzend": 12, "Dutzend": 12, "ein halbes Dutzend": 6, "k": 1000}
