<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
  <context>
    <name>window</name>
    <message>
      <source>"{word}" cannot be scrambled: every other order of its letters is a word, or looks rude.</source>
      <translation>„{word}“ lässt sich nicht mischen: Jede andere Reihenfolge ist ein Wort oder sieht anstößig aus.</translation>
    </message>
    <message>
      <source>"{word}" has "{strange}" in it, and there is no such tile.</source>
      <translation>„{word}“ enthält „{strange}“, und so einen Stein gibt es nicht.</translation>
    </message>
    <message>
      <source>"{word}" is a word that this game never shows.</source>
      <translation>„{word}“ ist ein Wort, das dieses Spiel nie zeigt.</translation>
    </message>
    <message>
      <source>"{word}" is played as {tiles} in this language.</source>
      <translation>„{word}“ wird in dieser Sprache als {tiles} gespielt.</translation>
    </message>
    <message>
      <source>"{word}" must have {least} to {limit} letters.</source>
      <translation>„{word}“ muss {least} bis {limit} Buchstaben haben.</translation>
    </message>
    <message>
      <source>"{word}" needs the letter {letter} {count} times, and a player can have it only three times.</source>
      <translation>„{word}“ braucht das {letter} {count}-mal, aber man kann es nur dreimal haben.</translation>
    </message>
    <message>
      <source>3 letters are worth 1 point, 4 are worth 3, 5 are worth 6, then 10, 15, 21, 28 and so on.</source>
      <translation>3 Buchstaben bringen 1 Punkt, 4 bringen 3, 5 bringen 6, dann 10, 15, 21, 28 und so weiter.</translation>
    </message>
    <message>
      <source>= shared</source>
      <translation>= doppelt</translation>
    </message>
    <message>
      <source>A VPN can swallow local traffic. Disconnect it while you play.</source>
      <translation>Ein VPN kann den lokalen Verkehr schlucken. Trenne es, solange du spielst.</translation>
    </message>
    <message>
      <source>A board has {wanted} letters, and this one has {count}.</source>
      <translation>Ein Brett hat {wanted} Buchstaben, dieses hat {count}.</translation>
    </message>
    <message>
      <source>A card needs one word or four, and this one has {count}.</source>
      <translation>Eine Karte braucht ein Wort oder vier, diese hat {count}.</translation>
    </message>
    <message>
      <source>A card needs one word or four, and this one has {count}. If the definition has a comma, put it in quotation marks. A header row can name other columns.</source>
      <translation>Eine Karte braucht ein Wort oder vier, diese hat {count}. Setze eine Definition mit Komma in Anführungszeichen. Eine Kopfzeile kann weitere Spalten benennen.</translation>
    </message>
    <message>
      <source>A colleague's clock and yours differ by over an hour. Check this machine's date and time.</source>
      <translation>Deine Uhr und die eines Mitglieds weichen um über eine Stunde ab. Prüfe Datum und Uhrzeit dieses Rechners.</translation>
    </message>
    <message>
      <source>A deck is on its way…</source>
      <translation>Ein Deck ist unterwegs…</translation>
    </message>
    <message>
      <source>A download is being prepared. It will appear here in a moment.</source>
      <translation>Ein Download wird vorbereitet. Er erscheint gleich hier.</translation>
    </message>
    <message>
      <source>A heat gives up to 100 points: the more players you beat, the more you get.</source>
      <translation>Eine Vorrunde bringt bis zu 100 Punkte, je nachdem, wie viele der anderen du schlägst.</translation>
    </message>
    <message>
      <source>A hint</source>
      <translation>Ein Tipp</translation>
    </message>
    <message>
      <source>A house list holds at most {limit} words.</source>
      <translation>Eine Hausliste fasst höchstens {limit} Wörter.</translation>
    </message>
    <message>
      <source>A league needs a name.</source>
      <translation>Eine Liga braucht einen Namen.</translation>
    </message>
    <message>
      <source>A league's code has {length} letters and digits.</source>
      <translation>Der Code einer Liga hat {length} Buchstaben und Ziffern.</translation>
    </message>
    <message>
      <source>A league's turns travel only between apps that are open.</source>
      <translation>Die Züge einer Liga wandern nur zwischen offenen Apps.</translation>
    </message>
    <message>
      <source>A letter that you need twice is a black tile. There are only two of each for everybody.</source>
      <translation>Brauchst du einen Buchstaben doppelt, ist das ein schwarzer Stein. Davon gibt es für alle nur je zwei.</translation>
    </message>
    <message>
      <source>A letter's second tile came from the black pool, which all share. Press Enter to call Done.</source>
      <translation>Der zweite Stein eines Buchstabens kam aus dem schwarzen Vorrat für alle. Drücke Enter für „Fertig“.</translation>
    </message>
    <message>
      <source>A letter's second tile is a black one, from the pool that all share. Finish your word.</source>
      <translation>Der zweite Stein eines Buchstabens ist schwarz und kommt aus dem Vorrat für alle. Leg dein Wort zu Ende.</translation>
    </message>
    <message>
      <source>A match can be set up only between rounds.</source>
      <translation>Ein Match lässt sich nur zwischen den Runden einstellen.</translation>
    </message>
    <message>
      <source>A new round is waiting for you.</source>
      <translation>Eine neue Runde wartet auf dich.</translation>
    </message>
    <message>
      <source>A non-word costs a point</source>
      <translation>Ein Nichtwort kostet einen Punkt</translation>
    </message>
    <message>
      <source>A practice table is on no network, so no phone can reach it.</source>
      <translation>Ein Übungstisch ist in keinem Netz, also erreicht ihn kein Handy.</translation>
    </message>
    <message>
      <source>A quotation mark has no partner.</source>
      <translation>Ein Anführungszeichen wird nicht geschlossen.</translation>
    </message>
    <message numerus="yes">
      <source>A rare word, worth {n} points.</source>
      <extracomment>A rare word, worth {n} point.</extracomment>
      <translation>
        <numerusform>Ein seltenes Wort, {n} Punkt wert.</numerusform>
        <numerusform>Ein seltenes Wort, {n} Punkte wert.</numerusform>
      </translation>
    </message>
    <message>
      <source>A result from {table}: {scores}</source>
      <translation>Ein Ergebnis von {table}: {scores}</translation>
    </message>
    <message>
      <source>A round is on, with {time} left. You play the next one.</source>
      <translation>Eine Runde läuft noch {time}. Du bist bei der nächsten dabei.</translation>
    </message>
    <message>
      <source>A round is on. You can still play it.</source>
      <translation>Eine Runde läuft. Du kannst noch mitspielen.</translation>
    </message>
    <message>
      <source>A round is on. You play the next one.</source>
      <translation>Eine Runde läuft. Du bist bei der nächsten dabei.</translation>
    </message>
    <message>
      <source>A round is open. Your clock starts when you begin.</source>
      <translation>Eine Runde ist offen. Deine Uhr läuft, sobald du beginnst.</translation>
    </message>
    <message>
      <source>A short break, until {name} goes on.</source>
      <translation>Kurze Pause, bis {name} weitermacht.</translation>
    </message>
    <message>
      <source>A spelling list, or words with their meanings. You can also drop a file on this window.</source>
      <translation>Eine Wortliste oder Wörter mit Bedeutung. Du kannst auch eine Datei auf dieses Fenster ziehen.</translation>
    </message>
    <message>
      <source>A table can count a word that the dictionary lacks, or strike one, if most others agree.</source>
      <translation>Ein Tisch kann ein Wort gelten lassen, das im Wörterbuch fehlt, oder eines streichen, wenn die meisten anderen zustimmen.</translation>
    </message>
    <message>
      <source>A table's code has {length} letters and digits.</source>
      <translation>Der Code eines Tisches hat {length} Buchstaben und Ziffern.</translation>
    </message>
    <message>
      <source>A team's word scores once, and only another team cancels it. Team-mates may talk.</source>
      <translation>Ein Wort zählt pro Team einmal, und nur ein anderes Team streicht es. Im Team darf geredet werden.</translation>
    </message>
    <message>
      <source>A tournament needs at least one heat before its final.</source>
      <translation>Ein Turnier braucht vor dem Finale mindestens eine Vorrunde.</translation>
    </message>
    <message>
      <source>A turn holds at most {limit} words.</source>
      <translation>Ein Zug fasst höchstens {limit} Wörter.</translation>
    </message>
    <message>
      <source>A turn lasts</source>
      <translation>Dauer eines Zugs</translation>
    </message>
    <message>
      <source>A turn lasts {time}</source>
      <translation>Ein Zug dauert {time}</translation>
    </message>
    <message>
      <source>A word</source>
      <translation>Ein Wort</translation>
    </message>
    <message>
      <source>A word counts if at most {n} find it</source>
      <translation>Ein Wort zählt, wenn höchstens {n} es finden</translation>
    </message>
    <message>
      <source>A word has at least three letters.</source>
      <translation>Ein Wort hat mindestens drei Buchstaben.</translation>
    </message>
    <message>
      <source>A word has at least {least} letters.</source>
      <translation>Ein Wort hat mindestens {least} Buchstaben.</translation>
    </message>
    <message>
      <source>A word has at most {limit} letters.</source>
      <translation>Ein Wort hat höchstens {limit} Buchstaben.</translation>
    </message>
    <message>
      <source>A word has {least} to {limit} letters, and nothing else.</source>
      <translation>Ein Wort hat {least} bis {limit} Buchstaben und sonst nichts.</translation>
    </message>
    <message>
      <source>A word that somebody else finds too is struck out. In a crowd, a few may share one.</source>
      <translation>Ein Wort, das noch jemand findet, wird gestrichen. In großer Runde dürfen es ein paar teilen.</translation>
    </message>
    <message>
      <source>A word that somebody else found too is struck out for both of you. From 7 players on, a few may share one. A word that does not exist is struck out too, and only you see it. Names and abbreviations are not words. Trying costs nothing, unless the table has chosen otherwise.</source>
      <translation>Ein Wort, das noch jemand gefunden hat, wird bei beiden gestrichen. Ab 7 Leuten dürfen es ein paar teilen. Auch ein Wort, das es nicht gibt, wird gestrichen, und nur du siehst es. Namen und Abkürzungen sind keine Wörter. Probieren kostet nichts, wenn der Tisch es nicht anders gewählt hat.</translation>
    </message>
    <message>
      <source>A word, or four with commas</source>
      <translation>Ein Wort, oder vier mit Kommas</translation>
    </message>
    <message>
      <source>A wrong Done</source>
      <translation>Ein falsches „Fertig“</translation>
    </message>
    <message>
      <source>About</source>
      <translation>Über</translation>
    </message>
    <message>
      <source>About LAN Words</source>
      <translation>Über LAN Words</translation>
    </message>
    <message>
      <source>Accept</source>
      <translation>Annehmen</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>Neu</translation>
    </message>
    <message>
      <source>Add a bot</source>
      <translation>Bot dazusetzen</translation>
    </message>
    <message>
      <source>Address {address}</source>
      <translation>Adresse {address}</translation>
    </message>
    <message>
      <source>Address, such as 192.168.1.20</source>
      <translation>Adresse, etwa 192.168.1.20</translation>
    </message>
    <message>
      <source>After a wrong Done you sit out this card and the next. Passing is free.</source>
      <translation>Nach einem falschen „Fertig“ setzt du bei dieser und der nächsten Karte aus. Passen kostet nichts.</translation>
    </message>
    <message>
      <source>After heat {round} of {rounds}</source>
      <translation>Nach Vorrunde {round} von {rounds}</translation>
    </message>
    <message>
      <source>After round {rounds} of {length}</source>
      <translation>Nach Runde {rounds} von {length}</translation>
    </message>
    <message>
      <source>After round {round} of {rounds}</source>
      <translation>Nach Runde {round} von {rounds}</translation>
    </message>
    <message numerus="yes">
      <source>After {n} rounds</source>
      <extracomment>After {n} round</extracomment>
      <translation>
        <numerusform>Nach {n} Runde</numerusform>
        <numerusform>Nach {n} Runden</numerusform>
      </translation>
    </message>
    <message>
      <source>Ahead</source>
      <translation>Vorn</translation>
    </message>
    <message>
      <source>All decks, shuffled together</source>
      <translation>Alle Decks, gemischt</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Alle Dateien</translation>
    </message>
    <message>
      <source>All four words fit the clue, and yours is A. Spell it: type, or click your tiles.</source>
      <translation>Alle vier Wörter passen zum Hinweis, deins ist A. Leg es: Tippe, oder klick deine Steine an.</translation>
    </message>
    <message>
      <source>All junior decks</source>
      <translation>Alle Junior-Decks</translation>
    </message>
    <message>
      <source>All together</source>
      <translation>Alle zugleich</translation>
    </message>
    <message>
      <source>Amended</source>
      <translation>Aktualisiert</translation>
    </message>
    <message>
      <source>Amended: the words of {names} have arrived</source>
      <translation>Aktualisiert: Die Wörter von {names} sind angekommen</translation>
    </message>
    <message>
      <source>Amended: {name}'s words have arrived</source>
      <translation>Aktualisiert: Die Wörter von {name} sind angekommen</translation>
    </message>
    <message>
      <source>An office league</source>
      <translation>Eine Büroliga</translation>
    </message>
    <message>
      <source>And the winner is…</source>
      <translation>Und gewonnen hat …</translation>
    </message>
    <message>
      <source>Another program has locked the history. Close that program, and open the history again.</source>
      <translation>Ein anderes Programm sperrt den Verlauf. Schließe es und öffne den Verlauf erneut.</translation>
    </message>
    <message>
      <source>Another round has been played meanwhile.</source>
      <translation>Inzwischen wurde eine weitere Runde gespielt.</translation>
    </message>
    <message>
      <source>Anybody at the table can read you its address: it stands at the foot of their lobby.</source>
      <translation>Alle am Tisch können dir die Adresse vorlesen: Sie steht unten in ihrer Lobby.</translation>
    </message>
    <message>
      <source>Arrow keys move, Space takes a letter, Enter ends the word.</source>
      <translation>Pfeiltasten bewegen, die Leertaste nimmt einen Buchstaben, Enter beendet das Wort.</translation>
    </message>
    <message>
      <source>As a big screen for a projector</source>
      <translation>Als Leinwand für einen Beamer</translation>
    </message>
    <message>
      <source>Ask a member on this network to press Invite in their league, and type the code that shows.</source>
      <translation>Bitte ein Mitglied in diesem Netz, in seiner Liga „Einladen“ zu drücken, und tippe den Code ein.</translation>
    </message>
    <message>
      <source>Ask the table to count it</source>
      <translation>Den Tisch fragen: gelten lassen?</translation>
    </message>
    <message>
      <source>Ask the table to strike it</source>
      <translation>Den Tisch fragen: streichen?</translation>
    </message>
    <message>
      <source>Ask your neighbours to type this into a web browser. They need no internet.</source>
      <translation>Lass die anderen das in einen Browser tippen. Internet brauchen sie nicht.</translation>
    </message>
    <message>
      <source>Back to the league</source>
      <translation>Zurück zur Liga</translation>
    </message>
    <message>
      <source>Back to the scores</source>
      <translation>Zurück zu den Punkten</translation>
    </message>
    <message>
      <source>Be the first to unscramble your word</source>
      <translation>Entwirre dein Wort vor allen anderen</translation>
    </message>
    <message>
      <source>Begin any word, then slide onto the bin to throw it away. Escape does the same.</source>
      <translation>Fang irgendein Wort an und zieh auf den Papierkorb, um es wegzuwerfen. Esc tut dasselbe.</translation>
    </message>
    <message>
      <source>Begin my turn</source>
      <translation>Meinen Zug beginnen</translation>
    </message>
    <message>
      <source>Best round</source>
      <translation>Beste Runde</translation>
    </message>
    <message>
      <source>Best words that nobody found</source>
      <translation>Die besten Wörter, die niemand fand</translation>
    </message>
    <message>
      <source>Big screen</source>
      <translation>Leinwand</translation>
    </message>
    <message>
      <source>Black tiles</source>
      <translation>Schwarze Steine</translation>
    </message>
    <message>
      <source>Black tiles, for everybody</source>
      <translation>Schwarze Steine, für alle</translation>
    </message>
    <message>
      <source>Board</source>
      <translation>Spielfeld</translation>
    </message>
    <message>
      <source>Board of the day</source>
      <translation>Brett des Tages</translation>
    </message>
    <message>
      <source>Board: {letters}</source>
      <translation>Brett: {letters}</translation>
    </message>
    <message>
      <source>Both black tiles {tile} are taken.</source>
      <translation>Beide schwarzen {tile} sind vergeben.</translation>
    </message>
    <message>
      <source>Both black tiles {tile} are with {names}.</source>
      <translation>Beide schwarzen {tile} liegen bei {names}.</translation>
    </message>
    <message>
      <source>Bravo!</source>
      <translation>Bravo!</translation>
    </message>
    <message>
      <source>Bring your own deck…</source>
      <translation>Eigenes Deck wählen…</translation>
    </message>
    <message>
      <source>Browsers cannot be served: {cause}</source>
      <translation>Browser können nicht bedient werden: {cause}</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>Card {round} · first to {goal}</source>
      <translation>Karte {round} · Ziel: {goal}</translation>
    </message>
    <message>
      <source>Cards to win</source>
      <translation>Karten zum Sieg</translation>
    </message>
    <message>
      <source>Change the game</source>
      <translation>Spiel wechseln</translation>
    </message>
    <message>
      <source>Change the list</source>
      <translation>Liste ändern</translation>
    </message>
    <message>
      <source>Change to {game}?</source>
      <translation>Zu {game} wechseln?</translation>
    </message>
    <message>
      <source>Chart of your scores: {first} at first, {last} lately, and {best} at best</source>
      <translation>Diagramm deiner Punkte: anfangs {first}, zuletzt {last}, bestenfalls {best}</translation>
    </message>
    <message>
      <source>Check my network</source>
      <translation>Netzwerk prüfen</translation>
    </message>
    <message>
      <source>Check my words as I go</source>
      <translation>Wörter sofort prüfen</translation>
    </message>
    <message>
      <source>Check that all are on one network: their addresses should begin like {ip}.</source>
      <translation>Prüfe, ob alle im selben Netzwerk sind: Ihre Adressen sollten wie {ip} beginnen.</translation>
    </message>
    <message>
      <source>Choose a deck</source>
      <translation>Deck wählen</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>Leeren</translation>
    </message>
    <message>
      <source>Click a name to move it to the next team.</source>
      <translation>Ein Klick auf einen Namen schiebt ihn ins nächste Team.</translation>
    </message>
    <message>
      <source>Click a word to see its walk.</source>
      <translation>Klick ein Wort an, um seinen Weg zu sehen.</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>Close LAN Words?</source>
      <translation>LAN Words schließen?</translation>
    </message>
    <message>
      <source>Close anyway</source>
      <translation>Trotzdem schließen</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>Code</translation>
    </message>
    <message>
      <source>Code, if the table is private</source>
      <translation>Code, falls der Tisch privat ist</translation>
    </message>
    <message>
      <source>Colleagues on this network press Join a league and type this code. It works while it shows here.</source>
      <translation>Wer in diesem Netz ist, drückt „Liga beitreten“ und tippt diesen Code. Er gilt, solange er hier steht.</translation>
    </message>
    <message>
      <source>Colleagues' apps will keep your name, the days on which you play and your words, also after you leave. They keep no time of day.</source>
      <translation>Die Apps der anderen speichern deinen Namen, deine Spieltage und deine Wörter, auch nach deinem Austritt. Uhrzeiten speichern sie nicht.</translation>
    </message>
    <message>
      <source>Colour</source>
      <translation>Farbe</translation>
    </message>
    <message>
      <source>Come and see who has won.</source>
      <translation>Schau nach, wer gewonnen hat.</translation>
    </message>
    <message>
      <source>Comeback</source>
      <translation>Aufholjagd</translation>
    </message>
    <message>
      <source>Connecting…</source>
      <translation>Verbinde…</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>Weiterspielen</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Kopieren</translation>
    </message>
    <message>
      <source>Count it</source>
      <translation>Gelten lassen</translation>
    </message>
    <message>
      <source>Credits</source>
      <translation>Danksagung</translation>
    </message>
    <message>
      <source>Crowd rule, from 7 players</source>
      <translation>Mengenregel ab 7 Personen</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Dunkel</translation>
    </message>
    <message>
      <source>Days</source>
      <translation>Tage</translation>
    </message>
    <message>
      <source>Days in a row</source>
      <translation>Tage in Folge</translation>
    </message>
    <message>
      <source>Debian or Ubuntu</source>
      <translation>Debian oder Ubuntu</translation>
    </message>
    <message>
      <source>Deck</source>
      <translation>Deck</translation>
    </message>
    <message>
      <source>Definition</source>
      <translation>Definition</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Löschen</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Ausblenden</translation>
    </message>
    <message>
      <source>Done!</source>
      <translation>Fertig!</translation>
    </message>
    <message>
      <source>Download ({size} MB)</source>
      <translation>Herunterladen ({size} MB)</translation>
    </message>
    <message>
      <source>Draw</source>
      <translation>Remis</translation>
    </message>
    <message>
      <source>Each card has a clue. Unscramble your word first and press Done, and the card is yours.</source>
      <translation>Jede Karte hat einen Hinweis. Löse dein Wort zuerst und drücke „Fertig“, dann gehört sie dir.</translation>
    </message>
    <message>
      <source>Each card has a definition and four scrambled words that fit it. One of them is yours. Unscramble it first, within a minute, and the card is yours. The first to 20 cards wins, unless the table has set a lower goal. Five players or more are dealt into groups, which play side by side.</source>
      <translation>Jede Karte hat eine Erklärung und vier verdrehte Wörter, die dazu passen. Eines ist deins. Entwirrst du es vor den anderen, innerhalb einer Minute, gehört dir die Karte. Wer zuerst 20 Karten hat, gewinnt, wenn der Tisch kein kleineres Ziel gewählt hat. Ab fünf Leuten werden Gruppen ausgelost, die gleichzeitig spielen.</translation>
    </message>
    <message>
      <source>Easy</source>
      <translation>Leicht</translation>
    </message>
    <message>
      <source>Easy bots</source>
      <translation>Leichte Bots</translation>
    </message>
    <message>
      <source>Edit</source>
      <translation>Bearbeiten</translation>
    </message>
    <message>
      <source>Edit a deck</source>
      <translation>Deck bearbeiten</translation>
    </message>
    <message>
      <source>Either column could hold the words. The one with "{word}" is played.</source>
      <translation>Beide Spalten könnten die Wörter enthalten. Gespielt wird die mit „{word}“.</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>Kodierung</translation>
    </message>
    <message>
      <source>End it</source>
      <translation>Beenden</translation>
    </message>
    <message>
      <source>End the break</source>
      <translation>Pause beenden</translation>
    </message>
    <message>
      <source>End the game</source>
      <translation>Spiel beenden</translation>
    </message>
    <message>
      <source>End the round for everybody?</source>
      <translation>Die Runde für alle beenden?</translation>
    </message>
    <message>
      <source>English words from SCOWL by Kevin Atkinson, including The UK Advanced Cryptics Dictionary, Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved.</source>
      <translation>Englische Wörter aus SCOWL von Kevin Atkinson, einschließlich The UK Advanced Cryptics Dictionary, Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved.</translation>
    </message>
    <message>
      <source>Enter the word</source>
      <translation>Das Wort eingeben</translation>
    </message>
    <message>
      <source>Every adapter is switched off.</source>
      <translation>Alle Adapter sind ausgeschaltet.</translation>
    </message>
    <message>
      <source>Every deck mixes all themes. When yours runs out, the others of its level follow.</source>
      <translation>Jedes Deck mischt alle Themen. Ist deines aufgebraucht, folgen die anderen seiner Stufe.</translation>
    </message>
    <message>
      <source>Every slot is full. Backspace takes a tile back.</source>
      <translation>Alle Felder sind voll. Die Rücktaste nimmt einen Stein zurück.</translation>
    </message>
    <message>
      <source>Everybody is waiting for you.</source>
      <translation>Alle warten auf dich.</translation>
    </message>
    <message>
      <source>Everybody plays the same board when they have time.</source>
      <translation>Alle spielen dasselbe Brett, wann sie Zeit haben.</translation>
    </message>
    <message>
      <source>Expecting somebody? Your address is {address}. They may be on another network, or on guest Wi-Fi that keeps machines apart; a firewall or a VPN may be in the way. Joining by address often works all the same. Meanwhile, the bots are always up for a game.</source>
      <translation>Erwartest du jemanden? Deine Adresse ist {address}. Vielleicht sind die anderen in einem anderen Netzwerk oder in einem Gäste-WLAN, das die Rechner trennt; auch eine Firewall oder ein VPN kann stören. Per Adresse klappt es oft trotzdem. Bis dahin spielen die Bots gern mit.</translation>
    </message>
    <message>
      <source>Export as CSV</source>
      <translation>Als CSV exportieren</translation>
    </message>
    <message>
      <source>Export as CSV…</source>
      <translation>Als CSV exportieren…</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Exportieren…</translation>
    </message>
    <message>
      <source>Fair</source>
      <translation>Mittel</translation>
    </message>
    <message>
      <source>Fair bots</source>
      <translation>Mittlere Bots</translation>
    </message>
    <message>
      <source>Fill every slot first.</source>
      <translation>Fülle erst alle Felder.</translation>
    </message>
    <message>
      <source>Find long words that nobody else finds</source>
      <translation>Finde lange Wörter, die sonst niemand findet</translation>
    </message>
    <message>
      <source>Find long words that nobody else finds. Everybody has the same letters and the same time.</source>
      <translation>Finde lange Wörter, die sonst niemand findet. Alle haben dieselben Buchstaben und gleich viel Zeit.</translation>
    </message>
    <message>
      <source>Finding a table…</source>
      <translation>Suche einen Tisch…</translation>
    </message>
    <message>
      <source>Finish a game, alone or with others, and see your words, your best scores and your record against each opponent. It all stays on this machine.</source>
      <translation>Spiel ein Spiel zu Ende, allein oder mit anderen, und sieh deine Wörter, deine Bestleistungen und deine Bilanz gegen jeden Gegner. Alles bleibt auf diesem Rechner.</translation>
    </message>
    <message>
      <source>Finish early</source>
      <translation>Früher aufhören</translation>
    </message>
    <message>
      <source>First to {goal} in each group</source>
      <translation>In jeder Gruppe bis {goal}</translation>
    </message>
    <message>
      <source>Five or more play in groups</source>
      <translation>Ab fünf wird in Gruppen gespielt</translation>
    </message>
    <message>
      <source>Flip the card</source>
      <translation>Aufdecken</translation>
    </message>
    <message>
      <source>For a bug report, the log is at {path}</source>
      <translation>Für einen Fehlerbericht: Die Logdatei liegt unter {path}</translation>
    </message>
    <message>
      <source>For somebody who works from home</source>
      <translation>Für alle im Homeoffice</translation>
    </message>
    <message>
      <source>For younger players</source>
      <translation>Für Kinder</translation>
    </message>
    <message>
      <source>Found a league</source>
      <translation>Liga gründen</translation>
    </message>
    <message>
      <source>From the next round on</source>
      <translation>Ab der nächsten Runde</translation>
    </message>
    <message>
      <source>From then on only they change the options, start a round and remove a player.</source>
      <translation>Von da an ändert nur diese Person die Einstellungen, startet Runden und entfernt jemanden.</translation>
    </message>
    <message>
      <source>Full</source>
      <translation>Alle</translation>
    </message>
    <message>
      <source>Full screen</source>
      <translation>Vollbild</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Spiel</translation>
    </message>
    <message>
      <source>Games</source>
      <translation>Spiele</translation>
    </message>
    <message>
      <source>Games against this opponent</source>
      <translation>Spiele gegen diesen Gegner</translation>
    </message>
    <message>
      <source>Games played</source>
      <translation>Gespielt</translation>
    </message>
    <message>
      <source>Get ready yourself first.</source>
      <translation>Melde dich erst selbst bereit.</translation>
    </message>
    <message>
      <source>Get the app for your laptop</source>
      <translation>Hol dir die App für deinen Laptop</translation>
    </message>
    <message>
      <source>Go on with a bot</source>
      <translation>Weiter mit einem Bot</translation>
    </message>
    <message>
      <source>Go on with your turn</source>
      <translation>Deinen Zug fortsetzen</translation>
    </message>
    <message>
      <source>Go on without them</source>
      <translation>Ohne sie weiterspielen</translation>
    </message>
    <message>
      <source>Got it!</source>
      <translation>Alles klar!</translation>
    </message>
    <message>
      <source>Group {number}</source>
      <translation>Gruppe {number}</translation>
    </message>
    <message>
      <source>Guest Wi-Fi often keeps machines apart. A phone's hotspot or a plain switch will do instead.</source>
      <translation>Ein Gäste-WLAN trennt die Rechner oft. Ein Handy-Hotspot oder ein einfacher Switch tut es auch.</translation>
    </message>
    <message>
      <source>Ha ha!</source>
      <translation>Haha!</translation>
    </message>
    <message>
      <source>Hand over…</source>
      <translation>Abgeben …</translation>
    </message>
    <message>
      <source>Head to head</source>
      <translation>Duelle</translation>
    </message>
    <message>
      <source>Heat {round} of {rounds}</source>
      <translation>Vorrunde {round} von {rounds}</translation>
    </message>
    <message>
      <source>High contrast</source>
      <translation>Hoher Kontrast</translation>
    </message>
    <message>
      <source>History</source>
      <translation>Verlauf</translation>
    </message>
    <message>
      <source>House list</source>
      <translation>Hausliste</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>Spielregeln</translation>
    </message>
    <message>
      <source>How turns begin</source>
      <translation>Wie die Züge beginnen</translation>
    </message>
    <message>
      <source>I have a league's file</source>
      <translation>Ich habe die Datei einer Liga</translation>
    </message>
    <message>
      <source>If a table is missing</source>
      <translation>Wenn ein Tisch fehlt</translation>
    </message>
    <message>
      <source>If most of the others agree, this player loses their seat and cannot come back to this table.</source>
      <translation>Wenn die meisten anderen zustimmen, verliert diese Person ihren Platz und kann nicht an diesen Tisch zurück.</translation>
    </message>
    <message>
      <source>If that fails, try {addresses}</source>
      <translation>Wenn das nicht klappt, versuch {addresses}</translation>
    </message>
    <message>
      <source>If you close LAN Words, this round waits for you.</source>
      <translation>Wenn du LAN Words schließt, wartet diese Runde auf dich.</translation>
    </message>
    <message>
      <source>If you close now, the play that has not been saved is lost.</source>
      <translation>Wenn du jetzt schließt, geht verloren, was noch nicht gespeichert ist.</translation>
    </message>
    <message>
      <source>Import a deck</source>
      <translation>Deck importieren</translation>
    </message>
    <message>
      <source>Import a file…</source>
      <translation>Datei importieren…</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>Importieren…</translation>
    </message>
    <message>
      <source>In a tournament all play at the same time, so neither at their own pace nor in turns.</source>
      <translation>Im Turnier spielen alle gleichzeitig, also weder im eigenen Tempo noch reihum.</translation>
    </message>
    <message>
      <source>In a tournament everybody plays for themselves, so it cannot have teams.</source>
      <translation>Im Turnier spielen alle für sich, also gibt es keine Teams.</translation>
    </message>
    <message>
      <source>In the final: {names}</source>
      <translation>Im Finale: {names}</translation>
    </message>
    <message>
      <source>In {name}, several columns could hold the words. Put one word in each row, or add a header with "word" and "definition".</source>
      <translation>In {name} könnten mehrere Spalten die Wörter enthalten. Schreib ein Wort pro Zeile, oder ergänze eine Kopfzeile mit „Wort“ und „Definition“.</translation>
    </message>
    <message>
      <source>Invite</source>
      <translation>Einladen</translation>
    </message>
    <message>
      <source>Invite colleagues</source>
      <translation>Andere einladen</translation>
    </message>
    <message>
      <source>Invite phones</source>
      <translation>Handys einladen</translation>
    </message>
    <message>
      <source>Invite them to a table</source>
      <translation>An einen Tisch einladen</translation>
    </message>
    <message>
      <source>Is your system missing? Ask whoever shares this page to add its installer.</source>
      <translation>Fehlt dein System? Bitte die Person, die diese Seite anbietet, den Installer dazuzulegen.</translation>
    </message>
    <message>
      <source>It all hangs on this word</source>
      <translation>An diesem Wort hängt alles</translation>
    </message>
    <message>
      <source>Its players must update before you can join.</source>
      <translation>Die anderen brauchen ein Update.</translation>
    </message>
    <message>
      <source>Join</source>
      <translation>Beitreten</translation>
    </message>
    <message>
      <source>Join a league</source>
      <translation>Liga beitreten</translation>
    </message>
    <message>
      <source>Join another table</source>
      <translation>Zu einem anderen Tisch</translation>
    </message>
    <message>
      <source>Join by address</source>
      <translation>Per Adresse beitreten</translation>
    </message>
    <message>
      <source>Join the table that is here now</source>
      <translation>An den Tisch, der jetzt hier ist</translation>
    </message>
    <message>
      <source>Join them</source>
      <translation>Mitspielen</translation>
    </message>
    <message>
      <source>Keep pressing until you reach the bin.</source>
      <translation>Halte gedrückt, bis du am Papierkorb bist.</translation>
    </message>
    <message>
      <source>Keep pressing, and slide from letter to letter.</source>
      <translation>Halte gedrückt und zieh von Buchstabe zu Buchstabe.</translation>
    </message>
    <message>
      <source>Keep the good cards</source>
      <translation>Die guten Karten behalten</translation>
    </message>
    <message>
      <source>Keep the standings</source>
      <translation>Rangliste behalten</translation>
    </message>
    <message>
      <source>Keep this deck</source>
      <translation>Dieses Deck behalten</translation>
    </message>
    <message>
      <source>Keep this open until everybody has the game.</source>
      <translation>Lass das offen, bis alle das Spiel haben.</translation>
    </message>
    <message>
      <source>LAN Words cannot keep its seat in {folder}: {cause}.</source>
      <translation>LAN Words kann seinen Platz nicht in {folder} speichern: {cause}.</translation>
    </message>
    <message>
      <source>LAN Words closed unexpectedly last time. The log has the details.</source>
      <translation>LAN Words wurde zuletzt unerwartet beendet. Näheres steht in der Logdatei.</translation>
    </message>
    <message>
      <source>LAN Words is free software. It is made with the work of others, under these licences.</source>
      <translation>LAN Words ist freie Software. Es baut auf der Arbeit anderer auf, unter diesen Lizenzen.</translation>
    </message>
    <message>
      <source>LAN Words needs JavaScript. Turn it on, or scan the code with another browser.</source>
      <translation>LAN Words braucht JavaScript. Schalte es ein, oder scanne den Code mit einem anderen Browser.</translation>
    </message>
    <message>
      <source>Ladder</source>
      <translation>Rangliste</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Sprache</translation>
    </message>
    <message>
      <source>Lay your own {tile} first. Black tiles are for a second one.</source>
      <translation>Leg erst dein eigenes {tile}. Schwarze Steine sind für das zweite.</translation>
    </message>
    <message>
      <source>Lay your tiles</source>
      <translation>Steine legen</translation>
    </message>
    <message>
      <source>Leagues (*.league)</source>
      <translation>Ligen (*.league)</translation>
    </message>
    <message>
      <source>Learn {game}</source>
      <translation>{game} lernen</translation>
    </message>
    <message>
      <source>Leave</source>
      <translation>Verlassen</translation>
    </message>
    <message>
      <source>Leave now</source>
      <translation>Jetzt verlassen</translation>
    </message>
    <message>
      <source>Leave the league</source>
      <translation>Liga verlassen</translation>
    </message>
    <message>
      <source>Leave the league?</source>
      <translation>Die Liga verlassen?</translation>
    </message>
    <message>
      <source>Leave the table?</source>
      <translation>Den Tisch verlassen?</translation>
    </message>
    <message>
      <source>Left out as a heading: "{text}"</source>
      <translation>Als Überschrift ausgelassen: „{text}“</translation>
    </message>
    <message>
      <source>Let phones in</source>
      <translation>Handys zulassen</translation>
    </message>
    <message>
      <source>Let phones into this private table?</source>
      <translation>Handys an diesen privaten Tisch lassen?</translation>
    </message>
    <message>
      <source>Let somebody else run the table</source>
      <translation>Die Leitung abgeben</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Hell</translation>
    </message>
    <message>
      <source>Linux, without installing</source>
      <translation>Linux, ohne Installation</translation>
    </message>
    <message>
      <source>Linux: with ufw, run 'sudo ufw allow {ports}/tcp' and 'sudo ufw allow 5353/udp'; with firewalld, 'sudo firewall-cmd --add-port={range}/tcp --add-service=mdns'.</source>
      <translation>Linux: Führe mit ufw 'sudo ufw allow {ports}/tcp' und 'sudo ufw allow 5353/udp' aus, mit firewalld 'sudo firewall-cmd --add-port={range}/tcp --add-service=mdns'.</translation>
    </message>
    <message>
      <source>Lobby</source>
      <translation>Lobby</translation>
    </message>
    <message>
      <source>Longest word</source>
      <translation>Längstes Wort</translation>
    </message>
    <message>
      <source>Longest word that only one found</source>
      <translation>Längstes Wort im Alleingang</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>Verloren</translation>
    </message>
    <message>
      <source>Mac</source>
      <translation>Mac</translation>
    </message>
    <message>
      <source>Mac, without installing</source>
      <translation>Mac, ohne Installation</translation>
    </message>
    <message>
      <source>Make a word</source>
      <translation>Ein Wort bilden</translation>
    </message>
    <message>
      <source>Make a word of all these letters</source>
      <translation>Bilde aus allen Buchstaben ein Wort</translation>
    </message>
    <message>
      <source>Match</source>
      <translation>Match</translation>
    </message>
    <message>
      <source>Match of {n}</source>
      <translation>{n} Runden</translation>
    </message>
    <message numerus="yes">
      <source>Match of {n} rounds</source>
      <extracomment>Match of {n} round</extracomment>
      <translation>
        <numerusform>Match über {n} Runde</numerusform>
        <numerusform>Match über {n} Runden</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Mean of about {n} games</source>
      <extracomment>One game</extracomment>
      <translation>
        <numerusform>Ein Spiel</numerusform>
        <numerusform>Mittel aus etwa {n} Spielen</numerusform>
      </translation>
    </message>
    <message>
      <source>Members</source>
      <translation>Mitglieder</translation>
    </message>
    <message>
      <source>Menu</source>
      <translation>Menü</translation>
    </message>
    <message>
      <source>Missed cards</source>
      <translation>Ungelöste Karten</translation>
    </message>
    <message>
      <source>Missing a table?</source>
      <translation>Fehlt ein Tisch?</translation>
    </message>
    <message>
      <source>Mix the teams</source>
      <translation>Teams mischen</translation>
    </message>
    <message>
      <source>Motion</source>
      <translation>Animationen</translation>
    </message>
    <message>
      <source>My deck</source>
      <translation>Mein Deck</translation>
    </message>
    <message>
      <source>My list</source>
      <translation>Meine Liste</translation>
    </message>
    <message>
      <source>Need a letter twice? The black tiles are for everybody.</source>
      <translation>Brauchst du einen Buchstaben doppelt? Die schwarzen Steine sind für alle da.</translation>
    </message>
    <message>
      <source>Network</source>
      <translation>Netzwerk</translation>
    </message>
    <message>
      <source>New here? Learn a game in a minute:</source>
      <translation>Neu hier? Lern ein Spiel in einer Minute:</translation>
    </message>
    <message>
      <source>New results</source>
      <translation>Neue Ergebnisse</translation>
    </message>
    <message>
      <source>New to {game}? Learn it in a minute</source>
      <translation>Neu bei {game}? Lern es in einer Minute</translation>
    </message>
    <message>
      <source>Next round</source>
      <translation>Nächste Runde</translation>
    </message>
    <message>
      <source>Next to play: {names}</source>
      <translation>Als Nächstes spielen: {names}</translation>
    </message>
    <message>
      <source>No</source>
      <translation>Nein</translation>
    </message>
    <message>
      <source>No clock, no penalty, and any of the four words.</source>
      <translation>Keine Uhr, keine Strafe, jedes der vier Wörter gilt.</translation>
    </message>
    <message>
      <source>No file manager could be started. The folder's place is shown instead.</source>
      <translation>Es ließ sich kein Dateimanager starten. Stattdessen siehst du den Pfad des Ordners.</translation>
    </message>
    <message>
      <source>No league nearby shows that code.</source>
      <translation>Keine Liga in der Nähe zeigt diesen Code.</translation>
    </message>
    <message>
      <source>No line joins {first} at {a} and {second} at {b}.</source>
      <translation>Keine Linie verbindet {first} auf {a} und {second} auf {b}.</translation>
    </message>
    <message>
      <source>No machine called {host} is known here: type its IP address instead.</source>
      <translation>Ein Rechner namens {host} ist hier unbekannt: Gib stattdessen seine IP-Adresse ein.</translation>
    </message>
    <message>
      <source>No network</source>
      <translation>Kein Netzwerk</translation>
    </message>
    <message>
      <source>No such table answers on this network.</source>
      <translation>In diesem Netzwerk antwortet kein solcher Tisch.</translation>
    </message>
    <message>
      <source>No table answers at its address.</source>
      <translation>Unter dieser Adresse antwortet kein Tisch.</translation>
    </message>
    <message>
      <source>No table answers at {address}.</source>
      <translation>Unter {address} antwortet kein Tisch.</translation>
    </message>
    <message>
      <source>No table answers on this network.</source>
      <translation>In diesem Netzwerk antwortet kein Tisch.</translation>
    </message>
    <message>
      <source>No table yet. Press Play now, and whoever does the same will join you.</source>
      <translation>Noch kein Tisch. Drück „Jetzt spielen“, und wer dasselbe tut, setzt sich zu dir.</translation>
    </message>
    <message>
      <source>No teams</source>
      <translation>Keine Teams</translation>
    </message>
    <message>
      <source>No walk along the lines spells {tiles}.</source>
      <translation>Kein Weg entlang der Linien ergibt {tiles}.</translation>
    </message>
    <message>
      <source>No words.</source>
      <translation>Keine Wörter.</translation>
    </message>
    <message>
      <source>No, thanks</source>
      <translation>Nein, danke</translation>
    </message>
    <message>
      <source>Nobody else is here yet. Whoever presses Play now on this network joins you.</source>
      <translation>Noch ist niemand sonst da. Wer in diesem Netzwerk „Jetzt spielen“ drückt, setzt sich zu dir.</translation>
    </message>
    <message numerus="yes">
      <source>Nobody found it. It is worth {n} points.</source>
      <extracomment>Nobody found it. It is worth {n} point.</extracomment>
      <translation>
        <numerusform>Niemand hat es gefunden. Es ist {n} Punkt wert.</numerusform>
        <numerusform>Niemand hat es gefunden. Es ist {n} Punkte wert.</numerusform>
      </translation>
    </message>
    <message>
      <source>Nobody got it. The card is discarded.</source>
      <translation>Niemand hatte es. Die Karte wird abgelegt.</translation>
    </message>
    <message>
      <source>Nobody has called for revenge yet.</source>
      <translation>Noch hat niemand Revanche gefordert.</translation>
    </message>
    <message>
      <source>Nobody has played that day.</source>
      <translation>An diesem Tag hat niemand gespielt.</translation>
    </message>
    <message>
      <source>Nobody has scored so far</source>
      <translation>Bisher hat niemand gepunktet</translation>
    </message>
    <message>
      <source>Nobody on this network is inviting people to a league. Ask a member to show its code.</source>
      <translation>In diesem Netz lädt gerade niemand in eine Liga ein. Bitte ein Mitglied, den Code zu zeigen.</translation>
    </message>
    <message>
      <source>Nobody scored</source>
      <translation>Niemand hat gepunktet</translation>
    </message>
    <message>
      <source>Nobody scored in the last round</source>
      <translation>In der letzten Runde hat niemand gepunktet</translation>
    </message>
    <message>
      <source>None of the four words needs another {tile}, so that black tile stays in the pool.</source>
      <translation>Keines der vier Wörter braucht noch ein {tile}, also bleibt der schwarze Stein im Vorrat.</translation>
    </message>
    <message>
      <source>Not in the dictionary, so check the spelling: {words}</source>
      <translation>Nicht im Wörterbuch, prüfe also die Schreibweise: {words}</translation>
    </message>
    <message>
      <source>Not in the dictionary. Only you can see that you tried it.</source>
      <translation>Steht nicht im Wörterbuch. Nur du siehst, dass du es versucht hast.</translation>
    </message>
    <message>
      <source>Not now</source>
      <translation>Jetzt nicht</translation>
    </message>
    <message>
      <source>Nothing yet: this copy runs on Python, and has no portable build to give.</source>
      <translation>Noch nichts: Diese Kopie läuft mit Python und hat keine portable Version zum Weitergeben.</translation>
    </message>
    <message>
      <source>One board a day, played whenever you like, and a ladder to talk about. A word scores only if few colleagues find it, so the result moves all day.</source>
      <translation>Ein Brett am Tag, gespielt, wann du willst, und eine Rangliste, über die man redet. Ein Wort zählt nur, wenn wenige es finden, also bewegt sich das Ergebnis den ganzen Tag.</translation>
    </message>
    <message>
      <source>One board of Wordz a day, which everybody plays when they like, and a ladder for each week.</source>
      <translation>Ein Brett Wordz am Tag, das alle spielen, wann sie wollen, und eine Rangliste für jede Woche.</translation>
    </message>
    <message>
      <source>One moment…</source>
      <translation>Einen Moment…</translation>
    </message>
    <message>
      <source>One reaction a second is enough.</source>
      <translation>Eine Reaktion pro Sekunde genügt.</translation>
    </message>
    <message>
      <source>One word a line, with its meaning if you like.</source>
      <translation>Ein Wort pro Zeile, gern mit seiner Bedeutung.</translation>
    </message>
    <message>
      <source>Only I set it up and start the rounds</source>
      <translation>Nur ich stelle ein und starte die Runden</translation>
    </message>
    <message>
      <source>Only a turn that you play alone, or with the table's bots, can be paused.</source>
      <translation>Pausieren kannst du nur, wenn du allein oder mit den Bots des Tisches spielst.</translation>
    </message>
    <message>
      <source>Only another person who is here and plays can take over.</source>
      <translation>Übernehmen kann nur eine andere Person, die da ist und mitspielt.</translation>
    </message>
    <message>
      <source>Only another team can cancel your team's words</source>
      <translation>Nur ein anderes Team kann eure Wörter streichen</translation>
    </message>
    <message>
      <source>Only the card's word is right. After a wrong one you sit out this card and the next. Passing is free.</source>
      <translation>Nur das Wort der Karte ist richtig. Nach einem falschen setzt du bei dieser und der nächsten Karte aus. Passen kostet nichts.</translation>
    </message>
    <message>
      <source>Only the reader flips the card.</source>
      <translation>Nur wer vorliest, deckt die Karte auf.</translation>
    </message>
    <message>
      <source>Only younger players get hints.</source>
      <translation>Tipps gibt es nur im Spiel für Kinder.</translation>
    </message>
    <message numerus="yes">
      <source>Only {names} found it: {n} points each.</source>
      <extracomment>Only {names} found it: {n} point each.</extracomment>
      <translation>
        <numerusform>Nur {names} haben es gefunden: je {n} Punkt.</numerusform>
        <numerusform>Nur {names} haben es gefunden: je {n} Punkte.</numerusform>
      </translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Öffnen</translation>
    </message>
    <message>
      <source>Open LAN Words</source>
      <translation>LAN Words öffnen</translation>
    </message>
    <message>
      <source>Open LAN Words and press Play now</source>
      <translation>Öffne LAN Words und drück „Jetzt spielen“</translation>
    </message>
    <message>
      <source>Open LAN Words to join them.</source>
      <translation>Öffne LAN Words, um mitzuspielen.</translation>
    </message>
    <message>
      <source>Open LAN Words, join {table} and type the code {code}</source>
      <translation>Öffne LAN Words, wähle „{table}“ und gib den Code {code} ein</translation>
    </message>
    <message>
      <source>Open a table</source>
      <translation>Tisch eröffnen</translation>
    </message>
    <message>
      <source>Open it</source>
      <translation>Eröffnen</translation>
    </message>
    <message>
      <source>Open the file and drag LAN Words to Applications. If it is blocked, allow it under Privacy &amp; Security.</source>
      <translation>Öffne die Datei und zieh LAN Words in „Programme“. Wird es blockiert, erlaube es unter „Datenschutz &amp; Sicherheit“.</translation>
    </message>
    <message>
      <source>Open the file with your software installer.</source>
      <translation>Öffne die Datei mit deiner Softwareverwaltung.</translation>
    </message>
    <message>
      <source>Open the file, then LAN Words beside it. If it is blocked, allow it under Privacy &amp; Security.</source>
      <translation>Öffne die Datei und dann LAN Words daneben. Wird es blockiert, erlaube es unter „Datenschutz &amp; Sicherheit“.</translation>
    </message>
    <message>
      <source>Open the file. If Windows warns you, choose More info, then Run anyway.</source>
      <translation>Öffne die Datei. Wenn Windows warnt, wähle „Weitere Informationen“ und dann „Trotzdem ausführen“.</translation>
    </message>
    <message>
      <source>Open the folder</source>
      <translation>Ordner öffnen</translation>
    </message>
    <message>
      <source>Opponents</source>
      <translation>Gegner</translation>
    </message>
    <message numerus="yes">
      <source>Others can drop in for {n} more minutes.</source>
      <extracomment>Others can drop in for {n} more minute.</extracomment>
      <translation>
        <numerusform>Andere können noch {n} Minute dazukommen.</numerusform>
        <numerusform>Andere können noch {n} Minuten dazukommen.</numerusform>
      </translation>
    </message>
    <message>
      <source>Others cannot find a table that you open: another program holds UDP port 5353. Close that program, or let them join by address.</source>
      <translation>Andere finden einen Tisch, den du eröffnest, nicht: Ein anderes Programm belegt den UDP-Port 5353. Schließe es, oder lass sie per Adresse beitreten.</translation>
    </message>
    <message>
      <source>Others cannot find this machine: {error}.</source>
      <translation>Andere finden diesen Rechner nicht: {error}.</translation>
    </message>
    <message>
      <source>Ouch!</source>
      <translation>Autsch!</translation>
    </message>
    <message>
      <source>Own pace</source>
      <translation>Eigenes Tempo</translation>
    </message>
    <message>
      <source>Packing this app…</source>
      <translation>Diese App wird gepackt…</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>Seiten</translation>
    </message>
    <message>
      <source>Pass</source>
      <translation>Passen</translation>
    </message>
    <message>
      <source>Past weeks</source>
      <translation>Frühere Wochen</translation>
    </message>
    <message>
      <source>Paste a list</source>
      <translation>Liste einfügen</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>Pause</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>Pausiert</translation>
    </message>
    <message>
      <source>Personal bests</source>
      <translation>Deine Rekorde</translation>
    </message>
    <message>
      <source>Phones can be shut out only between rounds.</source>
      <translation>Handys lassen sich nur zwischen den Runden ausschließen.</translation>
    </message>
    <message>
      <source>Phones play without encryption. Whoever can listen in on this network can read what a phone shows, and join with its code.</source>
      <translation>Handys spielen unverschlüsselt. Wer in diesem Netz mithören kann, sieht, was ein Handy zeigt, und kann mit dessen Code mitspielen.</translation>
    </message>
    <message>
      <source>Pick any of the four words, and tap its letters in order.</source>
      <translation>Wähle eines der vier Wörter und tippe seine Buchstaben der Reihe nach an.</translation>
    </message>
    <message>
      <source>Place {place} holds {text}, which is not one letter.</source>
      <translation>Auf Position {place} steht {text}, und das ist kein einzelner Buchstabe.</translation>
    </message>
    <message>
      <source>Place {place} of {players}</source>
      <translation>Platz {place} von {players}</translation>
    </message>
    <message>
      <source>Place {place} of {players} in this round</source>
      <translation>Platz {place} von {players} in dieser Runde</translation>
    </message>
    <message>
      <source>Place {place}: {name}, {score}</source>
      <translation>Platz {place}: {name}, {score}</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>Spielen</translation>
    </message>
    <message>
      <source>Play again</source>
      <translation>Noch einmal</translation>
    </message>
    <message>
      <source>Play against somebody, and your record against them appears here.</source>
      <translation>Spiel gegen jemanden, dann erscheint hier eure Bilanz.</translation>
    </message>
    <message>
      <source>Play begins when everybody has pressed Ready.</source>
      <translation>Es geht los, wenn alle „Bereit“ gedrückt haben.</translation>
    </message>
    <message>
      <source>Play begins with {n} players. Add a bot, or wait for somebody.</source>
      <translation>Es geht mit {n} Spielern los. Nimm einen Bot dazu oder warte.</translation>
    </message>
    <message>
      <source>Play now</source>
      <translation>Jetzt spielen</translation>
    </message>
    <message>
      <source>Play sounds</source>
      <translation>Töne abspielen</translation>
    </message>
    <message>
      <source>Play these again</source>
      <translation>Diese noch einmal spielen</translation>
    </message>
    <message>
      <source>Play this deck</source>
      <translation>Mit diesem Deck spielen</translation>
    </message>
    <message>
      <source>Play today's board</source>
      <translation>Heutiges Brett spielen</translation>
    </message>
    <message>
      <source>Play today's board first.</source>
      <translation>Spiel zuerst das heutige Brett.</translation>
    </message>
    <message>
      <source>Play without the faulty cards</source>
      <translation>Ohne fehlerhafte Karten spielen</translation>
    </message>
    <message>
      <source>Player</source>
      <translation>Spieler</translation>
    </message>
    <message>
      <source>Players</source>
      <translation>Spieler</translation>
    </message>
    <message>
      <source>Players take turns to flip the next card. After five seconds it flips by itself.</source>
      <translation>Reihum dreht jemand die nächste Karte um. Nach fünf Sekunden dreht sie sich von selbst.</translation>
    </message>
    <message>
      <source>Plug in a cable or join the Wi-Fi, and the address will appear.</source>
      <translation>Steck ein Kabel ein oder geh ins WLAN, dann erscheint die Adresse.</translation>
    </message>
    <message>
      <source>Plug in a cable or join the Wi-Fi.</source>
      <translation>Steck ein Kabel ein oder geh ins WLAN.</translation>
    </message>
    <message>
      <source>Podium</source>
      <translation>Siegerehrung</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>Punkte</translation>
    </message>
    <message>
      <source>Practice</source>
      <translation>Übung</translation>
    </message>
    <message>
      <source>Practice: only the first try at a board of the day counts.</source>
      <translation>Übung: Beim Brett des Tages zählt nur der erste Versuch.</translation>
    </message>
    <message>
      <source>Practise with bots</source>
      <translation>Mit Bots üben</translation>
    </message>
    <message>
      <source>Press C, slide along the lines through H, E and F, and let go. Or type CHEF and press Enter.</source>
      <translation>Drück auf C, zieh entlang der Linien über H, E und F und lass los. Oder tippe CHEF und drück Enter.</translation>
    </message>
    <message>
      <source>Press Play now to open another</source>
      <translation>Drücke „Jetzt spielen“, um einen weiteren zu öffnen</translation>
    </message>
    <message>
      <source>Press a letter, slide along the pink lines, and let go. A word has at least three letters. Or type it and press Enter. To throw a word away, slide onto the bin or press Escape.</source>
      <translation>Drück auf einen Buchstaben, zieh entlang der rosa Linien und lass los. Ein Wort hat mindestens drei Buchstaben. Oder tippe es und drück Enter. Zum Wegwerfen zieh auf den Papierkorb oder drück Esc.</translation>
    </message>
    <message>
      <source>Previous card</source>
      <translation>Letzte Karte</translation>
    </message>
    <message>
      <source>Private: joining takes a code</source>
      <translation>Privat: Beitritt nur mit Code</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Fortschritt</translation>
    </message>
    <message>
      <source>QR code</source>
      <translation>QR-Code</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Beenden</translation>
    </message>
    <message>
      <source>Reactions</source>
      <translation>Reaktionen</translation>
    </message>
    <message>
      <source>Read the file again</source>
      <translation>Datei neu einlesen</translation>
    </message>
    <message>
      <source>Reading the file…</source>
      <translation>Die Datei wird gelesen…</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>Wird gelesen…</translation>
    </message>
    <message>
      <source>Ready</source>
      <translation>Bereit</translation>
    </message>
    <message>
      <source>Really delete?</source>
      <translation>Wirklich löschen?</translation>
    </message>
    <message>
      <source>Reconnecting to {names}…</source>
      <translation>Verbinde neu mit {names}…</translation>
    </message>
    <message>
      <source>Reconnecting…</source>
      <translation>Verbinde neu…</translation>
    </message>
    <message>
      <source>Reduced</source>
      <translation>Reduziert</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Entfernen</translation>
    </message>
    <message>
      <source>Remove {name}</source>
      <translation>{name} entfernen</translation>
    </message>
    <message>
      <source>Remove {name}?</source>
      <translation>{name} entfernen?</translation>
    </message>
    <message>
      <source>Replace my deck of this name</source>
      <translation>Mein gleichnamiges Deck ersetzen</translation>
    </message>
    <message>
      <source>Reshuffle</source>
      <translation>Neu mischen</translation>
    </message>
    <message>
      <source>Retire</source>
      <translation>Austragen</translation>
    </message>
    <message>
      <source>Retire {name}</source>
      <translation>{name} austragen</translation>
    </message>
    <message>
      <source>Retire {name}?</source>
      <translation>{name} austragen?</translation>
    </message>
    <message>
      <source>Revenge</source>
      <translation>Revanche</translation>
    </message>
    <message>
      <source>Revenge can be called only after the results.</source>
      <translation>Revanche gibt es erst nach dem Ergebnis.</translation>
    </message>
    <message>
      <source>Right-click the file and choose Extract All. In the new folder, open LAN Words.</source>
      <translation>Klick die Datei mit rechts an und wähle „Alle extrahieren“. Öffne im neuen Ordner LAN Words.</translation>
    </message>
    <message>
      <source>Round {number}</source>
      <translation>Runde {number}</translation>
    </message>
    <message>
      <source>Round {round}</source>
      <translation>Runde {round}</translation>
    </message>
    <message>
      <source>Round {round} of {rounds}</source>
      <translation>Runde {round} von {rounds}</translation>
    </message>
    <message>
      <source>Rounds: no limit</source>
      <translation>Runden: beliebig</translation>
    </message>
    <message>
      <source>Row {number}</source>
      <translation>Zeile {number}</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Regeln</translation>
    </message>
    <message>
      <source>Save a template…</source>
      <translation>Vorlage speichern…</translation>
    </message>
    <message>
      <source>Save as a spreadsheet</source>
      <translation>Als Tabelle speichern</translation>
    </message>
    <message>
      <source>Saved as {file}</source>
      <translation>Gespeichert als {file}</translation>
    </message>
    <message>
      <source>Saved as {path}</source>
      <translation>Gespeichert als {path}</translation>
    </message>
    <message numerus="yes">
      <source>Saved {n} games in {file}</source>
      <extracomment>Saved {n} game in {file}</extracomment>
      <translation>
        <numerusform>{n} Spiel in {file} gespeichert</numerusform>
        <numerusform>{n} Spiele in {file} gespeichert</numerusform>
      </translation>
    </message>
    <message>
      <source>Save…</source>
      <translation>Speichern…</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>Wird gespeichert…</translation>
    </message>
    <message>
      <source>Scan to play</source>
      <translation>Scannen und mitspielen</translation>
    </message>
    <message>
      <source>Scan to play on your phone</source>
      <translation>Scannen und am Handy mitspielen</translation>
    </message>
    <message>
      <source>Scoring</source>
      <translation>Wertung</translation>
    </message>
    <message>
      <source>See the best game</source>
      <translation>Bestes Spiel ansehen</translation>
    </message>
    <message>
      <source>See the result</source>
      <translation>Ansehen</translation>
    </message>
    <message>
      <source>See the words</source>
      <translation>Wörter ansehen</translation>
    </message>
    <message>
      <source>See today's words</source>
      <translation>Heutige Wörter ansehen</translation>
    </message>
    <message>
      <source>Send each other a file with all turns so far. It spoils nothing.</source>
      <translation>Schickt euch eine Datei mit allen bisherigen Zügen. Sie verrät nichts.</translation>
    </message>
    <message>
      <source>Set the address of both machines to automatic, or give both one of the same range.</source>
      <translation>Stelle die Adresse beider Rechner auf automatisch, oder gib beiden eine aus demselben Bereich.</translation>
    </message>
    <message>
      <source>Set up the table</source>
      <translation>Tisch einstellen</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Einstellungen</translation>
    </message>
    <message>
      <source>Share this game</source>
      <translation>Spiel weitergeben</translation>
    </message>
    <message>
      <source>Sharp</source>
      <translation>Stark</translation>
    </message>
    <message>
      <source>Sharp bots</source>
      <translation>Starke Bots</translation>
    </message>
    <message>
      <source>Sheet {sheet}, row {number}</source>
      <translation>Blatt {sheet}, Zeile {number}</translation>
    </message>
    <message>
      <source>Show all</source>
      <translation>Alle zeigen</translation>
    </message>
    <message>
      <source>Show all {n}</source>
      <translation>Alle {n} zeigen</translation>
    </message>
    <message>
      <source>Show colleagues when my app is open</source>
      <translation>Zeigen, wann meine App offen ist</translation>
    </message>
    <message>
      <source>Show results now…</source>
      <translation>Jetzt auswerten…</translation>
    </message>
    <message>
      <source>Show the cards</source>
      <translation>Karten zeigen</translation>
    </message>
    <message>
      <source>Shut phones out</source>
      <translation>Handys ausschließen</translation>
    </message>
    <message>
      <source>Sit down</source>
      <translation>Platz nehmen</translation>
    </message>
    <message>
      <source>Sit down again</source>
      <translation>Wieder Platz nehmen</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>Überspringen</translation>
    </message>
    <message>
      <source>Slide along the lines to make a word of three letters or more. You may come back to a letter.</source>
      <translation>Wische an den Linien entlang ein Wort mit mindestens drei Buchstaben. Du darfst zu einem Buchstaben zurückkehren.</translation>
    </message>
    <message>
      <source>Slide through the letters, or type a word.</source>
      <translation>Zieh über die Buchstaben oder tippe ein Wort.</translation>
    </message>
    <message>
      <source>Slide through the letters, or use the arrow keys.</source>
      <translation>Zieh über die Buchstaben oder nimm die Pfeiltasten.</translation>
    </message>
    <message>
      <source>Slide through the letters, then let go.</source>
      <translation>Wische über die Buchstaben und lass los.</translation>
    </message>
    <message>
      <source>Slot {number}: {tile}</source>
      <translation>Feld {number}: {tile}</translation>
    </message>
    <message>
      <source>So far, without the last words of {names}</source>
      <translation>Vorläufig, ohne die letzten Wörter von {names}</translation>
    </message>
    <message>
      <source>So far, without {name}'s last words</source>
      <translation>Vorläufig, ohne die letzten Wörter von {name}</translation>
    </message>
    <message>
      <source>Solo</source>
      <translation>Allein</translation>
    </message>
    <message>
      <source>Some networks hide tables. Join by address: the lobby of each table shows its own.</source>
      <translation>Manche Netzwerke verbergen Tische. Tritt per Adresse bei: Sie steht in der Lobby jedes Tisches.</translation>
    </message>
    <message>
      <source>Somebody</source>
      <translation>Jemand</translation>
    </message>
    <message>
      <source>Somebody else has brought a deck meanwhile.</source>
      <translation>Inzwischen hat jemand anderes ein Deck mitgebracht.</translation>
    </message>
    <message>
      <source>Something went wrong inside LAN Words; its log file has the details.</source>
      <translation>In LAN Words ist etwas schiefgegangen; Näheres steht in der Logdatei.</translation>
    </message>
    <message>
      <source>Something went wrong, but you can play on. The log has the details.</source>
      <translation>Etwas ist schiefgegangen, aber du kannst weiterspielen. Näheres steht in der Logdatei.</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>Ton</translation>
    </message>
    <message>
      <source>Spell any of the four words on each card.</source>
      <translation>Leg auf jeder Karte eines der vier Wörter.</translation>
    </message>
    <message>
      <source>Spell any of the four words, then press Enter. Slots may stay empty.</source>
      <translation>Lege eines der vier Wörter, dann Enter. Felder dürfen leer bleiben.</translation>
    </message>
    <message>
      <source>Spell one of the four words first.</source>
      <translation>Lege erst eines der vier Wörter.</translation>
    </message>
    <message>
      <source>Spreadsheets (*.csv)</source>
      <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
      <source>Spreadsheets and text</source>
      <translation>Tabellen und Text</translation>
    </message>
    <message>
      <source>Standings</source>
      <translation>Rangliste</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Starten</translation>
    </message>
    <message>
      <source>Start a match of {n} rounds?</source>
      <translation>Ein Match über {n} Runden beginnen?</translation>
    </message>
    <message>
      <source>Start a tournament?</source>
      <translation>Ein Turnier beginnen?</translation>
    </message>
    <message>
      <source>Start anew</source>
      <translation>Neu beginnen</translation>
    </message>
    <message>
      <source>Start anew, with no limit?</source>
      <translation>Neu beginnen, ohne Limit?</translation>
    </message>
    <message>
      <source>Start it without --loopback to see other machines.</source>
      <translation>Starte sie ohne --loopback, um andere Rechner zu sehen.</translation>
    </message>
    <message>
      <source>Start now</source>
      <translation>Jetzt starten</translation>
    </message>
    <message>
      <source>Start the league</source>
      <translation>Liga starten</translation>
    </message>
    <message>
      <source>Start with the system</source>
      <translation>Mit dem System starten</translation>
    </message>
    <message>
      <source>Start without them</source>
      <translation>Ohne sie anfangen</translation>
    </message>
    <message>
      <source>Stay</source>
      <translation>Bleiben</translation>
    </message>
    <message>
      <source>Stay in the tray when closed</source>
      <translation>Beim Schließen im Infobereich bleiben</translation>
    </message>
    <message>
      <source>Stay open for an hour</source>
      <translation>Eine Stunde offen lassen</translation>
    </message>
    <message>
      <source>Still being voted on: {words}</source>
      <translation>Noch in der Abstimmung: {words}</translation>
    </message>
    <message>
      <source>Still to begin: {names}</source>
      <translation>Noch nicht begonnen: {names}</translation>
    </message>
    <message>
      <source>Strike it</source>
      <translation>Streichen</translation>
    </message>
    <message>
      <source>Struck out: {words}</source>
      <translation>Gestrichen: {words}</translation>
    </message>
    <message>
      <source>Swap words and definitions</source>
      <translation>Wörter und Definitionen tauschen</translation>
    </message>
    <message>
      <source>Switch an adapter on.</source>
      <translation>Schalte einen Adapter ein.</translation>
    </message>
    <message>
      <source>System</source>
      <translation>System</translation>
    </message>
    <message>
      <source>Tab and the arrows move on, Enter presses, Escape closes. F1 shows the rules, and {key} fills the screen.</source>
      <translation>Tab und die Pfeile gehen weiter, Enter drückt, Esc schließt. F1 zeigt die Regeln, {key} schaltet auf Vollbild.</translation>
    </message>
    <message>
      <source>Tables on this network</source>
      <translation>Tische in diesem Netzwerk</translation>
    </message>
    <message>
      <source>Tables then appear by themselves. Practice with bots needs no network.</source>
      <translation>Dann erscheinen die Tische von selbst. Üben mit Bots geht auch ohne Netzwerk.</translation>
    </message>
    <message>
      <source>Take a break</source>
      <translation>Pause machen</translation>
    </message>
    <message>
      <source>Take a seat</source>
      <translation>Mitspielen</translation>
    </message>
    <message>
      <source>Tap your letters in order.</source>
      <translation>Tippe deine Buchstaben der Reihe nach an.</translation>
    </message>
    <message>
      <source>Team Blue</source>
      <translation>Team Blau</translation>
    </message>
    <message>
      <source>Team Green</source>
      <translation>Team Grün</translation>
    </message>
    <message>
      <source>Team Orange</source>
      <translation>Team Orange</translation>
    </message>
    <message>
      <source>Team Purple</source>
      <translation>Team Lila</translation>
    </message>
    <message>
      <source>Teams</source>
      <translation>Teams</translation>
    </message>
    <message>
      <source>Teams and scoring</source>
      <translation>Teams und Wertung</translation>
    </message>
    <message>
      <source>Teams and scoring …</source>
      <translation>Teams und Wertung …</translation>
    </message>
    <message>
      <source>Teams can be changed only between rounds.</source>
      <translation>Teams lassen sich nur zwischen den Runden ändern.</translation>
    </message>
    <message>
      <source>That cannot be done in a league.</source>
      <translation>Das geht in einer Liga nicht.</translation>
    </message>
    <message>
      <source>That card is over.</source>
      <translation>Diese Karte ist vorbei.</translation>
    </message>
    <message>
      <source>That code does not open the table.</source>
      <translation>Dieser Code passt nicht zum Tisch.</translation>
    </message>
    <message>
      <source>That code is for a table that is no longer here. Scan the one that shows now.</source>
      <translation>Dieser Code gehört zu einem Tisch, den es hier nicht mehr gibt. Scanne den, der jetzt zu sehen ist.</translation>
    </message>
    <message>
      <source>That deck has too much text to be sent to a table.</source>
      <translation>Dieses Deck hat zu viel Text, um es an einen Tisch zu schicken.</translation>
    </message>
    <message>
      <source>That deletes your copy of it. Colleagues keep your past days, and you need a code to come back.</source>
      <translation>Das löscht deine Kopie. Die anderen behalten deine Tage, und für die Rückkehr brauchst du einen Code.</translation>
    </message>
    <message>
      <source>That ends the match after round {round} of {rounds}. The standings will go, for everybody.</source>
      <translation>Das beendet das Match nach Runde {round} von {rounds}. Die Rangliste wird für alle gelöscht.</translation>
    </message>
    <message>
      <source>That ends your turn. The words that you have entered still count.</source>
      <translation>Damit endet dein Zug. Deine eingegebenen Wörter zählen trotzdem.</translation>
    </message>
    <message>
      <source>That has been decided already.</source>
      <translation>Das ist schon entschieden.</translation>
    </message>
    <message>
      <source>That is not a deck.</source>
      <translation>Das ist kein Deck.</translation>
    </message>
    <message>
      <source>That is not a move in Word Jumble.</source>
      <translation>Das geht in Word Jumble nicht.</translation>
    </message>
    <message>
      <source>That is not a move in Wordz.</source>
      <translation>Das geht in Wordz nicht.</translation>
    </message>
    <message>
      <source>That is not a vote on a word.</source>
      <translation>Das ist keine Abstimmung über ein Wort.</translation>
    </message>
    <message>
      <source>That league has had too many wrong codes: wait a minute, then try again.</source>
      <translation>Bei dieser Liga gab es zu viele falsche Codes: Warte eine Minute und versuch es dann wieder.</translation>
    </message>
    <message>
      <source>That league is full: it has had {limit} members.</source>
      <translation>Diese Liga ist voll: Sie hatte schon {limit} Mitglieder.</translation>
    </message>
    <message>
      <source>That machine's firewall keeps you out. Open a table here, and let it join you.</source>
      <translation>Die Firewall jenes Rechners sperrt dich aus. Eröffne hier einen Tisch, und lass ihn bei dir beitreten.</translation>
    </message>
    <message>
      <source>That round is over.</source>
      <translation>Diese Runde ist vorbei.</translation>
    </message>
    <message>
      <source>That round went wrong inside LAN Words, and was abandoned.</source>
      <translation>In dieser Runde ist in LAN Words etwas schiefgegangen. Sie wurde abgebrochen.</translation>
    </message>
    <message>
      <source>That slot is taken.</source>
      <translation>Dieses Feld ist belegt.</translation>
    </message>
    <message>
      <source>That table has closed.</source>
      <translation>Dieser Tisch ist geschlossen.</translation>
    </message>
    <message>
      <source>That table has had too many wrong codes: wait a minute, then try again.</source>
      <translation>An diesem Tisch gab es zu viele falsche Codes: Warte eine Minute und versuch es noch mal.</translation>
    </message>
    <message>
      <source>That table is not private: join it without a code.</source>
      <translation>Dieser Tisch ist nicht privat: Tritt ohne Code bei.</translation>
    </message>
    <message>
      <source>That table is private: it takes a code to join it.</source>
      <translation>Dieser Tisch ist privat: Du brauchst einen Code.</translation>
    </message>
    <message>
      <source>That table is waiting for players who are cut off.</source>
      <translation>Dieser Tisch wartet auf Spieler, die keine Verbindung haben.</translation>
    </message>
    <message>
      <source>That table runs a newer LAN Words: you must update to join it.</source>
      <translation>Dieser Tisch hat ein neueres LAN Words: Du brauchst ein Update.</translation>
    </message>
    <message>
      <source>That table runs an older LAN Words: its players must update before you can join.</source>
      <translation>Dieser Tisch hat ein älteres LAN Words: Die anderen brauchen ein Update.</translation>
    </message>
    <message>
      <source>That went wrong inside LAN Words, and has changed nothing.</source>
      <translation>Das ist in LAN Words schiefgegangen und hat nichts geändert.</translation>
    </message>
    <message>
      <source>That would leave a team without a player.</source>
      <translation>Dann wäre ein Team leer.</translation>
    </message>
    <message>
      <source>The arrow keys move, Space takes a letter, and Enter ends the word.</source>
      <translation>Die Pfeiltasten bewegen, die Leertaste nimmt einen Buchstaben, und Enter beendet das Wort.</translation>
    </message>
    <message>
      <source>The board</source>
      <translation>Das Brett</translation>
    </message>
    <message>
      <source>The card</source>
      <translation>Die Karte</translation>
    </message>
    <message>
      <source>The card has already been flipped.</source>
      <translation>Die Karte ist schon aufgedeckt.</translation>
    </message>
    <message>
      <source>The card has not been flipped yet.</source>
      <translation>Die Karte ist noch nicht aufgedeckt.</translation>
    </message>
    <message>
      <source>The card is yours. In a game, the first to call Done with the right word wins it.</source>
      <translation>Die Karte gehört dir. Im Spiel gewinnt sie, wer zuerst mit dem richtigen Wort „Fertig“ ruft.</translation>
    </message>
    <message>
      <source>The cards</source>
      <translation>Die Karten</translation>
    </message>
    <message>
      <source>The cards have run out, so the highest stack wins.</source>
      <translation>Die Karten sind aufgebraucht, also gewinnt der höchste Stapel.</translation>
    </message>
    <message>
      <source>The chosen deck has not reached the table. Choose a deck again.</source>
      <translation>Das gewählte Deck ist nicht am Tisch angekommen. Wähle noch einmal eines.</translation>
    </message>
    <message>
      <source>The clock runs again.</source>
      <translation>Die Uhr läuft wieder.</translation>
    </message>
    <message>
      <source>The clock stands, and the letters are hidden.</source>
      <translation>Die Uhr steht, und die Buchstaben sind verdeckt.</translation>
    </message>
    <message>
      <source>The column "{column}" must name one of the answers.</source>
      <translation>Die Spalte „{column}“ muss eine der Antworten nennen.</translation>
    </message>
    <message>
      <source>The column with "{text}" is left out.</source>
      <translation>Die Spalte mit „{text}“ wird ausgelassen.</translation>
    </message>
    <message>
      <source>The deck cannot be deleted: {cause}.</source>
      <translation>Das Deck lässt sich nicht löschen: {cause}.</translation>
    </message>
    <message>
      <source>The deck cannot be kept in {folder}: the disk is full, or may not be written to.</source>
      <translation>Das Deck lässt sich nicht in {folder} speichern: Der Datenträger ist voll oder schreibgeschützt.</translation>
    </message>
    <message>
      <source>The deck cannot be kept in {folder}: {cause}.</source>
      <translation>Das Deck lässt sich nicht in {folder} speichern: {cause}.</translation>
    </message>
    <message>
      <source>The deck that was brought to the table is damaged. Choose a deck again.</source>
      <translation>Das mitgebrachte Deck ist beschädigt. Wähle noch einmal eines.</translation>
    </message>
    <message>
      <source>The deck's name</source>
      <translation>Name des Decks</translation>
    </message>
    <message>
      <source>The definition gives the word away.</source>
      <translation>Die Definition verrät das Wort.</translation>
    </message>
    <message>
      <source>The definition is longer than {limit} characters.</source>
      <translation>Die Definition ist länger als {limit} Zeichen.</translation>
    </message>
    <message>
      <source>The definition is missing.</source>
      <translation>Die Definition fehlt.</translation>
    </message>
    <message>
      <source>The disk is full, so your play is not being saved on this machine. Free some room.</source>
      <translation>Der Datenträger ist voll, daher wird dein Spiel auf diesem Rechner nicht gespeichert. Schaffe etwas Platz.</translation>
    </message>
    <message>
      <source>The disk is full. Free some room before you close LAN Words, or your last games will be lost.</source>
      <translation>Der Datenträger ist voll. Schaffe Platz, bevor du LAN Words schließt, sonst gehen deine letzten Spiele verloren.</translation>
    </message>
    <message>
      <source>The draw</source>
      <translation>Die Auslosung</translation>
    </message>
    <message>
      <source>The encoding is taken for Windows-1252. If "{word}" looks wrong, choose another.</source>
      <translation>Als Kodierung gilt Windows-1252. Sieht „{word}“ falsch aus, wähle eine andere.</translation>
    </message>
    <message>
      <source>The file has nothing new.</source>
      <translation>Die Datei enthält nichts Neues.</translation>
    </message>
    <message>
      <source>The file is imported.</source>
      <translation>Die Datei ist übernommen.</translation>
    </message>
    <message>
      <source>The final</source>
      <translation>Das Finale</translation>
    </message>
    <message>
      <source>The final is on. Can you beat them?</source>
      <translation>Das Finale läuft. Wärst du besser?</translation>
    </message>
    <message>
      <source>The first card is coming.</source>
      <translation>Gleich kommt die erste Karte.</translation>
    </message>
    <message numerus="yes">
      <source>The first to {n} cards wins</source>
      <extracomment>The first to {n} card wins</extracomment>
      <translation>
        <numerusform>Wer zuerst {n} Karte hat, gewinnt</numerusform>
        <numerusform>Wer zuerst {n} Karten hat, gewinnt</numerusform>
      </translation>
    </message>
    <message>
      <source>The folder {folder} cannot be used for LAN Words' data: {cause}.</source>
      <translation>Der Ordner {folder} lässt sich nicht für die Daten von LAN Words verwenden: {cause}.</translation>
    </message>
    <message>
      <source>The game can be ended only while it waits for players.</source>
      <translation>Das Spiel lässt sich nur beenden, während es auf Spieler wartet.</translation>
    </message>
    <message>
      <source>The game has already started.</source>
      <translation>Das Spiel hat schon begonnen.</translation>
    </message>
    <message>
      <source>The game is about to start.</source>
      <translation>Das Spiel beginnt gleich.</translation>
    </message>
    <message>
      <source>The game waits for a second player.</source>
      <translation>Das Spiel wartet auf eine zweite Person.</translation>
    </message>
    <message>
      <source>The goal</source>
      <translation>Das Ziel</translation>
    </message>
    <message>
      <source>The history cannot be shown</source>
      <translation>Der Verlauf lässt sich nicht anzeigen</translation>
    </message>
    <message>
      <source>The history file cannot be used. Check that its disk has room and may be written to.</source>
      <translation>Die Verlaufsdatei ist nicht nutzbar. Prüfe, ob ihr Datenträger Platz hat und beschreibbar ist.</translation>
    </message>
    <message>
      <source>The history file is damaged, so some games cannot be shown. New games are still kept.</source>
      <translation>Die Verlaufsdatei ist beschädigt, daher fehlen einige Spiele. Neue Spiele werden weiter gespeichert.</translation>
    </message>
    <message>
      <source>The language of the words</source>
      <translation>Die Sprache der Wörter</translation>
    </message>
    <message>
      <source>The language of the words, for everybody at this table. The window keeps its own.</source>
      <translation>Die Sprache der Wörter, für alle an diesem Tisch. Das Fenster behält seine eigene.</translation>
    </message>
    <message>
      <source>The last round goes to {names}</source>
      <translation>Die letzte Runde geht an {names}</translation>
    </message>
    <message>
      <source>The last word</source>
      <translation>Das letzte Wort</translation>
    </message>
    <message>
      <source>The league's name</source>
      <translation>Name der Liga</translation>
    </message>
    <message>
      <source>The league's records could not be fetched. Try again.</source>
      <translation>Die Daten der Liga ließen sich nicht holen. Versuch es noch einmal.</translation>
    </message>
    <message>
      <source>The length of a turn</source>
      <translation>Die Dauer eines Zugs</translation>
    </message>
    <message>
      <source>The link {link} does not join two neighbouring places.</source>
      <translation>Die Linie {link} verbindet keine benachbarten Positionen.</translation>
    </message>
    <message>
      <source>The list is empty.</source>
      <translation>Die Liste ist leer.</translation>
    </message>
    <message>
      <source>The more players you beat, the more a day gives. Your best three days count. ✓ has played today.</source>
      <translation>Ein Tag bringt den Anteil der anderen, die du schlägst; deine drei besten Tage zählen. ✓ hat heute gespielt.</translation>
    </message>
    <message>
      <source>The network cannot be used: {cause}.</source>
      <translation>Das Netzwerk ist nicht nutzbar: {cause}.</translation>
    </message>
    <message>
      <source>The next card is coming.</source>
      <translation>Gleich kommt die nächste Karte.</translation>
    </message>
    <message>
      <source>The next round starts for you at once.</source>
      <translation>Die nächste Runde beginnt für dich sofort.</translation>
    </message>
    <message>
      <source>The other groups are still playing.</source>
      <translation>Die anderen Gruppen spielen noch.</translation>
    </message>
    <message>
      <source>The others are voting</source>
      <translation>Die anderen stimmen ab</translation>
    </message>
    <message>
      <source>The others play on without you. The cards that you have won still count.</source>
      <translation>Die anderen spielen ohne dich weiter. Deine gewonnenen Karten zählen trotzdem.</translation>
    </message>
    <message>
      <source>The pace, the language and all other options are chosen at the table.</source>
      <translation>Tempo, Sprache und alles Weitere wählt ihr am Tisch.</translation>
    </message>
    <message>
      <source>The phones at this table play through this app. Without it, they cannot go on.</source>
      <translation>Die Handys an diesem Tisch spielen über diese App. Ohne sie geht es für sie nicht weiter.</translation>
    </message>
    <message>
      <source>The players at this table have removed you from it.</source>
      <translation>Die anderen haben dich vom Tisch entfernt.</translation>
    </message>
    <message>
      <source>The reader</source>
      <translation>Wer vorliest</translation>
    </message>
    <message>
      <source>The result so far, without the last words of {names}.</source>
      <translation>Vorläufiges Ergebnis, ohne die letzten Wörter von {names}.</translation>
    </message>
    <message>
      <source>The result so far, without {name}'s last words.</source>
      <translation>Vorläufiges Ergebnis, ohne die letzten Wörter von {name}.</translation>
    </message>
    <message>
      <source>The results are in at {table}</source>
      <translation>{table}: Das Ergebnis ist da</translation>
    </message>
    <message>
      <source>The results of {n} rounds have come. They are in your history.</source>
      <translation>Die Ergebnisse von {n} Runden sind da. Du findest sie in deinem Verlauf.</translation>
    </message>
    <message>
      <source>The round is about to start.</source>
      <translation>Die Runde beginnt gleich.</translation>
    </message>
    <message>
      <source>The round is not paused.</source>
      <translation>Die Runde ist nicht pausiert.</translation>
    </message>
    <message>
      <source>The round is paused.</source>
      <translation>Die Runde ist pausiert.</translation>
    </message>
    <message>
      <source>The same place cannot be used twice in a row ({letter} at {place}).</source>
      <translation>Dieselbe Position geht nicht zweimal hintereinander ({letter} auf {place}).</translation>
    </message>
    <message>
      <source>The sheet {sheet} has no cards.</source>
      <translation>Das Blatt {sheet} enthält keine Karten.</translation>
    </message>
    <message>
      <source>The short shared words fall…</source>
      <translation>Die kurzen doppelten Wörter fallen …</translation>
    </message>
    <message>
      <source>The standings of {n} rounds will go, for everybody.</source>
      <translation>Die Rangliste aus {n} Runden wird für alle gelöscht.</translation>
    </message>
    <message>
      <source>The system does not allow that: {cause}</source>
      <translation>Das System erlaubt das nicht: {cause}</translation>
    </message>
    <message>
      <source>The table "{name}" is announced at {address}, but does not answer.</source>
      <translation>Der Tisch „{name}“ ist unter {address} angekündigt, antwortet aber nicht.</translation>
    </message>
    <message>
      <source>The table "{name}" is at {address}, outside the range of this machine's address {own}.</source>
      <translation>Der Tisch „{name}“ ist unter {address}, außerhalb des Bereichs der Adresse {own} dieses Rechners.</translation>
    </message>
    <message>
      <source>The table can change its game only when this one is over.</source>
      <translation>Der Tisch kann das Spiel erst wechseln, wenn dieses vorbei ist.</translation>
    </message>
    <message>
      <source>The table cannot be reached. Check the Wi-Fi. Your seat and your words are kept.</source>
      <translation>Der Tisch ist nicht erreichbar. Prüfe das WLAN. Dein Platz und deine Wörter bleiben erhalten.</translation>
    </message>
    <message>
      <source>The table has changed to {game}.</source>
      <translation>Der Tisch hat zu {game} gewechselt.</translation>
    </message>
    <message>
      <source>The table has said no: {word} stays as it is.</source>
      <translation>Der Tisch sagt Nein: Bei {word} bleibt alles, wie es ist.</translation>
    </message>
    <message>
      <source>The table is not waiting for anybody.</source>
      <translation>Der Tisch wartet auf niemanden.</translation>
    </message>
    <message>
      <source>The table is taking a break.</source>
      <translation>Der Tisch macht Pause.</translation>
    </message>
    <message>
      <source>The table says no, for a reason that this app does not know ({code}).</source>
      <translation>Der Tisch lehnt ab, aus einem Grund, den diese App nicht kennt ({code}).</translation>
    </message>
    <message>
      <source>The table's name</source>
      <translation>Der Name des Tisches</translation>
    </message>
    <message>
      <source>The walk {letters}</source>
      <translation>Der Weg {letters}</translation>
    </message>
    <message>
      <source>The words of this game cannot be read.</source>
      <translation>Die Wörter dieses Spiels sind nicht lesbar.</translation>
    </message>
    <message>
      <source>The words of {name}</source>
      <translation>Die Wörter von {name}</translation>
    </message>
    <message>
      <source>The {name} word list is too small to make a board.</source>
      <translation>Die Wortliste ({name}) ist zu klein für ein Brett.</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>Design</translation>
    </message>
    <message>
      <source>There are no more hints for this card.</source>
      <translation>Für diese Karte gibt es keine Tipps mehr.</translation>
    </message>
    <message>
      <source>There is no built-in deck in this language.</source>
      <translation>In dieser Sprache ist kein Deck dabei.</translation>
    </message>
    <message>
      <source>There is no clock and no penalty, and any of the four words will do. Each card waits for its reader, and if you are stuck you can ask for a hint. The first to 10 cards wins.</source>
      <translation>Es gibt keine Uhr und keine Strafe, und jedes der vier Wörter zählt. Jede Karte wartet, bis vorgelesen wird, und wer nicht weiterkommt, holt sich einen Tipp. Wer zuerst 10 Karten hat, gewinnt.</translation>
    </message>
    <message>
      <source>There is no deck in this language. Choose another language, or bring a deck of your own.</source>
      <translation>In dieser Sprache gibt es kein Deck. Wähle eine andere oder bring ein eigenes Deck mit.</translation>
    </message>
    <message>
      <source>There is no encoding called "{encoding}".</source>
      <translation>Es gibt keine Kodierung namens „{encoding}“.</translation>
    </message>
    <message>
      <source>There is no place {place}: they run from 0 to {last}.</source>
      <translation>Position {place} gibt es nicht: Sie reichen von 0 bis {last}.</translation>
    </message>
    <message>
      <source>There is no revenge to decline.</source>
      <translation>Es gibt keine Revanche abzulehnen.</translation>
    </message>
    <message>
      <source>There is no such other player at this table.</source>
      <translation>Diese Person sitzt nicht am Tisch.</translation>
    </message>
    <message>
      <source>There is no tile "{tile}".</source>
      <translation>Es gibt keinen Stein „{tile}“.</translation>
    </message>
    <message>
      <source>There is no tile to take back.</source>
      <translation>Es gibt keinen Stein zum Zurücknehmen.</translation>
    </message>
    <message>
      <source>There is nothing to download yet.</source>
      <translation>Noch gibt es nichts herunterzuladen.</translation>
    </message>
    <message>
      <source>These words look like another language: {language}.</source>
      <translation>Diese Wörter sehen nach einer anderen Sprache aus: {language}.</translation>
    </message>
    <message>
      <source>They can download it for</source>
      <translation>Zum Herunterladen für</translation>
    </message>
    <message>
      <source>They no longer count as a member, and their past days stay. If they play again, they are back.</source>
      <translation>Die Person zählt nicht mehr als Mitglied, ihre Tage bleiben. Spielt sie wieder, ist sie zurück.</translation>
    </message>
    <message>
      <source>This app cannot be packed: {cause}</source>
      <translation>Diese App lässt sich nicht packen: {cause}</translation>
    </message>
    <message>
      <source>This app has no deck called "{deck}" in that language.</source>
      <translation>Diese App hat in dieser Sprache kein Deck namens „{deck}“.</translation>
    </message>
    <message>
      <source>This app has no game called {name}; it has: {known}.</source>
      <translation>Diese App hat kein Spiel namens {name}; sie hat: {known}.</translation>
    </message>
    <message>
      <source>This app has no word list for {code}; it has: {known}.</source>
      <translation>Diese App hat keine Wortliste für {code}; sie hat: {known}.</translation>
    </message>
    <message>
      <source>This app was told to stay on this machine.</source>
      <translation>Diese App soll auf diesem Rechner bleiben.</translation>
    </message>
    <message>
      <source>This browser is too old for LAN Words. Update it, or scan the code with another.</source>
      <translation>Dieser Browser ist zu alt für LAN Words. Aktualisiere ihn, oder scanne den Code mit einem anderen.</translation>
    </message>
    <message>
      <source>This deck is shorter, so the most cards win</source>
      <translation>Kurzes Deck: Die meisten Karten gewinnen</translation>
    </message>
    <message>
      <source>This desktop has no tray.</source>
      <translation>Dieser Desktop hat keinen Infobereich.</translation>
    </message>
    <message>
      <source>This game began without you: you play the next one.</source>
      <translation>Dieses Spiel hat ohne dich begonnen: Du bist beim nächsten dabei.</translation>
    </message>
    <message>
      <source>This game has had {limit} players: you play the next one.</source>
      <translation>Dieses Spiel hatte schon {limit} Spieler: Du bist beim nächsten dabei.</translation>
    </message>
    <message>
      <source>This game keeps nothing from round to round.</source>
      <translation>Dieses Spiel merkt sich nichts von Runde zu Runde.</translation>
    </message>
    <message>
      <source>This game never ended, so nobody has won it. These cards had been won.</source>
      <translation>Dieses Spiel wurde nie beendet, also hat es niemand gewonnen. Diese Karten waren schon gewonnen.</translation>
    </message>
    <message>
      <source>This language has no junior deck yet.</source>
      <translation>In dieser Sprache gibt es noch kein Junior-Deck.</translation>
    </message>
    <message>
      <source>This machine is on no network.</source>
      <translation>Dieser Rechner ist in keinem Netzwerk.</translation>
    </message>
    <message>
      <source>This machine is on no network. The bots are always up for a game.</source>
      <translation>Dieser Rechner ist in keinem Netzwerk. Die Bots spielen immer gern mit.</translation>
    </message>
    <message>
      <source>This player loses their seat, and cannot come back to this table.</source>
      <translation>Diese Person verliert ihren Platz und kann nicht an diesen Tisch zurück.</translation>
    </message>
    <message>
      <source>This result was amended when more of the round arrived.</source>
      <translation>Dieses Ergebnis wurde aktualisiert, als mehr von der Runde ankam.</translation>
    </message>
    <message>
      <source>This round began without you: you play the next one.</source>
      <translation>Diese Runde hat ohne dich begonnen: Du bist bei der nächsten dabei.</translation>
    </message>
    <message>
      <source>This round has had {limit} players: you play the next one.</source>
      <translation>Diese Runde hatte schon {limit} Spieler: Du bist bei der nächsten dabei.</translation>
    </message>
    <message>
      <source>This round is over.</source>
      <translation>Diese Runde ist vorbei.</translation>
    </message>
    <message>
      <source>This table has no such team.</source>
      <translation>Dieses Team gibt es an diesem Tisch nicht.</translation>
    </message>
    <message>
      <source>This table is everybody's: it was not opened with an organiser.</source>
      <translation>Dieser Tisch gehört allen: Er wurde ohne Spielleitung eröffnet.</translation>
    </message>
    <message>
      <source>This table is full</source>
      <translation>Dieser Tisch ist voll</translation>
    </message>
    <message>
      <source>This table is full: it has {limit} players.</source>
      <translation>Dieser Tisch ist voll: Er hat {limit} Spieler.</translation>
    </message>
    <message>
      <source>This table is full: it has {limit} watchers.</source>
      <translation>Dieser Tisch ist voll: Er hat {limit} Zuschauer.</translation>
    </message>
    <message>
      <source>This table is private. Ask somebody who sits at it for the code.</source>
      <translation>Dieser Tisch ist privat. Frag jemanden am Tisch nach dem Code.</translation>
    </message>
    <message>
      <source>This table is private. Scan its QR code to join it.</source>
      <translation>Dieser Tisch ist privat. Scanne seinen QR-Code, um mitzuspielen.</translation>
    </message>
    <message>
      <source>This table is private. To join it, others need the code</source>
      <translation>Dieser Tisch ist privat. Zum Beitreten brauchen andere den Code</translation>
    </message>
    <message>
      <source>This table no longer lets phones in.</source>
      <translation>Dieser Tisch lässt keine Handys mehr zu.</translation>
    </message>
    <message>
      <source>This week</source>
      <translation>Diese Woche</translation>
    </message>
    <message>
      <source>Those are not options of {title}.</source>
      <translation>Das sind keine Optionen von {title}.</translation>
    </message>
    <message>
      <source>Throw the word away</source>
      <translation>Das Wort wegwerfen</translation>
    </message>
    <message>
      <source>Time is up!</source>
      <translation>Die Zeit ist um!</translation>
    </message>
    <message>
      <source>Time left</source>
      <translation>Restzeit</translation>
    </message>
    <message>
      <source>Time left: {time}</source>
      <translation>Restzeit: {time}</translation>
    </message>
    <message>
      <source>To offer it for other systems, put their installers into the folder for sharing.</source>
      <translation>Um es für andere Systeme anzubieten, leg deren Installer in den Ordner zum Weitergeben.</translation>
    </message>
    <message>
      <source>To play on this machine too, open LAN Words a second time.</source>
      <translation>Um auf diesem Rechner auch zu spielen, öffne LAN Words ein zweites Mal.</translation>
    </message>
    <message>
      <source>To play with others, plug in a cable or join the Wi-Fi.</source>
      <translation>Um mit anderen zu spielen, steck ein Kabel ein oder geh ins WLAN.</translation>
    </message>
    <message>
      <source>Today</source>
      <translation>Heute</translation>
    </message>
    <message>
      <source>Today's board: be the first to play</source>
      <translation>Heutiges Brett: Mach du den Anfang</translation>
    </message>
    <message numerus="yes">
      <source>Today's board: {n} of {members} have played</source>
      <extracomment>Today's board: {n} of {members} has played</extracomment>
      <translation>
        <numerusform>Heutiges Brett: {n} von {members} hat gespielt</numerusform>
        <numerusform>Heutiges Brett: {n} von {members} haben gespielt</numerusform>
      </translation>
    </message>
    <message>
      <source>Too few players were left, so the highest stack wins.</source>
      <translation>Es waren zu wenige Spieler übrig, also gewinnt der höchste Stapel.</translation>
    </message>
    <message>
      <source>Too many seats have been taken from this address. Wait a moment.</source>
      <translation>Von dieser Adresse wurden zu viele Plätze belegt. Warte einen Moment.</translation>
    </message>
    <message>
      <source>Tournament</source>
      <translation>Turnier</translation>
    </message>
    <message numerus="yes">
      <source>Tournament: {n} heats and a final</source>
      <extracomment>Tournament: {n} heat and a final</extracomment>
      <translation>
        <numerusform>Turnier: {n} Vorrunde und ein Finale</numerusform>
        <numerusform>Turnier: {n} Vorrunden und ein Finale</numerusform>
      </translation>
    </message>
    <message>
      <source>Trend</source>
      <translation>Trend</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Noch einmal versuchen</translation>
    </message>
    <message>
      <source>Try it</source>
      <translation>Ausprobieren</translation>
    </message>
    <message>
      <source>Try {word}.</source>
      <translation>Versuch {word}.</translation>
    </message>
    <message>
      <source>Two may share a word from 7 players on, three from 12, and so on. Without that, most words cancel.</source>
      <translation>Ab 7 Leuten dürfen zwei ein Wort teilen, ab 12 drei, und so weiter. Sonst fallen die meisten Wörter weg.</translation>
    </message>
    <message>
      <source>Type, click or drag them. Backspace takes one back, Escape all. Space reshuffles your word, and Enter calls Done.</source>
      <translation>Tippe, klicke oder ziehe sie. Die Rücktaste nimmt einen zurück, Esc alle. Die Leertaste mischt dein Wort neu, und Enter ruft „Fertig“.</translation>
    </message>
    <message>
      <source>Type, click or drag your tiles. Space reshuffles your word.</source>
      <translation>Tippe, klicke oder ziehe deine Steine. Die Leertaste mischt neu.</translation>
    </message>
    <message>
      <source>Typing is off at this table: slide, or use the arrow keys.</source>
      <translation>Tippen ist an diesem Tisch aus: Zieh mit der Maus oder nimm die Pfeiltasten.</translation>
    </message>
    <message>
      <source>Typing is turned off at this table.</source>
      <translation>Tippen ist an diesem Tisch ausgeschaltet.</translation>
    </message>
    <message>
      <source>Unfinished</source>
      <translation>Nicht beendet</translation>
    </message>
    <message>
      <source>Unpack the file. In the new folder, open lanwords.</source>
      <translation>Entpacke die Datei. Öffne im neuen Ordner lanwords.</translation>
    </message>
    <message>
      <source>Use a letter again</source>
      <translation>Buchstaben mehrfach nutzen</translation>
    </message>
    <message>
      <source>Use the same Wi-Fi. If the page does not load, turn mobile data off.</source>
      <translation>Nimm dasselbe WLAN. Lädt die Seite nicht, schalte die mobilen Daten aus.</translation>
    </message>
    <message>
      <source>VPN or virtual</source>
      <translation>VPN oder virtuell</translation>
    </message>
    <message>
      <source>Version {version}</source>
      <translation>Version {version}</translation>
    </message>
    <message>
      <source>Vote to remove</source>
      <translation>Fürs Entfernen stimmen</translation>
    </message>
    <message>
      <source>Wait</source>
      <translation>Warten</translation>
    </message>
    <message>
      <source>Wait, not ready</source>
      <translation>Moment, noch nicht</translation>
    </message>
    <message>
      <source>Waiting for {names}.</source>
      <translation>Warten auf {names}.</translation>
    </message>
    <message>
      <source>Waiting for {names}…</source>
      <translation>Warten auf {names}…</translation>
    </message>
    <message>
      <source>Watching: {names}</source>
      <translation>Im Publikum: {names}</translation>
    </message>
    <message>
      <source>What counts</source>
      <translation>Was zählt</translation>
    </message>
    <message>
      <source>What this machine sees</source>
      <translation>Was dieser Rechner sieht</translation>
    </message>
    <message>
      <source>Which words count?</source>
      <translation>Welche Wörter zählen?</translation>
    </message>
    <message>
      <source>Who runs the table?</source>
      <translation>Wer leitet den Tisch?</translation>
    </message>
    <message>
      <source>Whoever has not played by now misses this round.</source>
      <translation>Wer bis jetzt nicht gespielt hat, verpasst diese Runde.</translation>
    </message>
    <message>
      <source>Whoever has the most points after so many rounds wins the match. In a tournament, the best four of the heats play a final. Choosing starts the standings anew.</source>
      <translation>Wer nach so vielen Runden die meisten Punkte hat, gewinnt das Match. Im Turnier spielen die besten vier der Vorrunden ein Finale. Mit der Wahl beginnt die Rangliste neu.</translation>
    </message>
    <message>
      <source>Whoever opens the file may join</source>
      <translation>Wer die Datei öffnet, darf beitreten</translation>
    </message>
    <message>
      <source>Whoever placed higher wins the duel.</source>
      <translation>Der bessere Platz gewinnt das Duell.</translation>
    </message>
    <message>
      <source>Whole league</source>
      <translation>Ganze Liga</translation>
    </message>
    <message>
      <source>Will it count?</source>
      <translation>Zählt es?</translation>
    </message>
    <message>
      <source>Windows</source>
      <translation>Windows</translation>
    </message>
    <message>
      <source>Windows, without installing</source>
      <translation>Windows, ohne Installation</translation>
    </message>
    <message>
      <source>Windows: set this network to Private (Settings &gt; Network &amp; internet), and tick LAN Words under Windows Security &gt; Firewall &amp; network protection &gt; Allow an app through firewall.</source>
      <translation>Windows: Stelle dieses Netzwerk auf „Privat“ (Einstellungen &gt; Netzwerk und Internet) und hake LAN Words an unter Windows-Sicherheit &gt; Firewall- &amp; Netzwerkschutz &gt; Zugriff von App durch Firewall zulassen.</translation>
    </message>
    <message>
      <source>Winner</source>
      <translation>Sieg</translation>
    </message>
    <message>
      <source>Winner of a round</source>
      <translation>Rundensieg</translation>
    </message>
    <message>
      <source>Winners of past weeks, streaks and the longest word will stand here.</source>
      <translation>Hier stehen bald die Wochensiege, Serien und das längste Wort.</translation>
    </message>
    <message>
      <source>Without a mouse</source>
      <translation>Ohne Maus</translation>
    </message>
    <message>
      <source>Won</source>
      <translation>Gewonnen</translation>
    </message>
    <message>
      <source>Won against others</source>
      <translation>Gegen andere gewonnen</translation>
    </message>
    <message>
      <source>Won the match</source>
      <translation>Match gewonnen</translation>
    </message>
    <message>
      <source>Word games for everybody in the room</source>
      <translation>Wortspiele für alle im Raum</translation>
    </message>
    <message>
      <source>Word games for people in one room. Download it, open it, and press Play now.</source>
      <translation>Wortspiele für alle in einem Raum. Herunterladen, öffnen und „Jetzt spielen“ drücken.</translation>
    </message>
    <message>
      <source>Words</source>
      <translation>Wörter</translation>
    </message>
    <message>
      <source>Words entered</source>
      <translation>Eingegebene Wörter</translation>
    </message>
    <message>
      <source>Words may be typed</source>
      <translation>Tippen erlaubt</translation>
    </message>
    <message>
      <source>Words that do not exist come off…</source>
      <translation>Wörter, die es nicht gibt, fallen weg …</translation>
    </message>
    <message>
      <source>Words that nobody found</source>
      <translation>Wörter, die niemand fand</translation>
    </message>
    <message>
      <source>Words: {language}</source>
      <translation>Wörter: {language}</translation>
    </message>
    <message>
      <source>Wow!</source>
      <translation>Wow!</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>Ja</translation>
    </message>
    <message>
      <source>Yesterday</source>
      <translation>Gestern</translation>
    </message>
    <message numerus="yes">
      <source>You alone found it: {n} points.</source>
      <extracomment>You alone found it: {n} point.</extracomment>
      <translation>
        <numerusform>Nur du hast es gefunden: {n} Punkt.</numerusform>
        <numerusform>Nur du hast es gefunden: {n} Punkte.</numerusform>
      </translation>
    </message>
    <message>
      <source>You and {name}</source>
      <translation>Deine Duelle: {name}</translation>
    </message>
    <message>
      <source>You and {name} share the match!</source>
      <translation>Du gewinnst das Match mit {name}!</translation>
    </message>
    <message>
      <source>You and {name} share the win</source>
      <translation>Du gewinnst mit {name}!</translation>
    </message>
    <message>
      <source>You are ahead so far</source>
      <translation>Du liegst bisher vorn</translation>
    </message>
    <message>
      <source>You are already ready.</source>
      <translation>Du bist schon bereit.</translation>
    </message>
    <message>
      <source>You are at {table}.</source>
      <translation>Dein Tisch: {table}.</translation>
    </message>
    <message>
      <source>You are back with the others. The cards and stacks are as they have them.</source>
      <translation>Du bist wieder bei den anderen. Es gelten ihre Karten und Stapel.</translation>
    </message>
    <message>
      <source>You are in a league called {name} already.</source>
      <translation>Du bist schon in einer Liga namens {name}.</translation>
    </message>
    <message>
      <source>You are in no league called {name}; yours are: {known}.</source>
      <translation>Du bist in keiner Liga namens {name}; deine sind: {known}.</translation>
    </message>
    <message>
      <source>You are in no league yet: found one, or join one.</source>
      <translation>Du bist noch in keiner Liga: Gründe eine oder tritt einer bei.</translation>
    </message>
    <message>
      <source>You are in several leagues, so name one: {known}.</source>
      <translation>Du bist in mehreren Ligen, also nenne eine: {known}.</translation>
    </message>
    <message>
      <source>You are in {limit} leagues, and that is the limit.</source>
      <translation>Du bist in {limit} Ligen, mehr geht nicht.</translation>
    </message>
    <message>
      <source>You are no longer at the table.</source>
      <translation>Du sitzt nicht mehr am Tisch.</translation>
    </message>
    <message>
      <source>You are not at a table.</source>
      <translation>Du sitzt an keinem Tisch.</translation>
    </message>
    <message>
      <source>You are only watching.</source>
      <translation>Du schaust nur zu.</translation>
    </message>
    <message>
      <source>You are out for this card.</source>
      <translation>Bei dieser Karte bist du raus.</translation>
    </message>
    <message>
      <source>You are the reader: flip the card when all are ready.</source>
      <translation>Du liest vor: Dreh die Karte um, wenn alle so weit sind.</translation>
    </message>
    <message>
      <source>You are the reader: flip the card, or wait.</source>
      <translation>Du liest vor: Dreh die Karte um oder warte.</translation>
    </message>
    <message>
      <source>You are watching, and play in the next game.</source>
      <translation>Du schaust zu und spielst im nächsten Spiel mit.</translation>
    </message>
    <message>
      <source>You can stop waiting only when every turn that was begun is over, and somebody has yet to begin.</source>
      <translation>Das Warten lässt sich nur beenden, wenn alle fertig sind, die begonnen haben, und andere noch fehlen.</translation>
    </message>
    <message>
      <source>You have already called Done.</source>
      <translation>Du hast schon „Fertig“ gerufen.</translation>
    </message>
    <message>
      <source>You have already entered {word}.</source>
      <translation>{word} hast du schon.</translation>
    </message>
    <message>
      <source>You have drawn {letter}. On each card, unscramble word {letter}.</source>
      <translation>Du hast {letter} gezogen. Entwirre auf jeder Karte Wort {letter}.</translation>
    </message>
    <message>
      <source>You have each letter once. A second or third comes from the black pool, which has only two of each for everybody. If both are taken, you wait until one comes back.</source>
      <translation>Du hast jeden Buchstaben einmal. Der zweite oder dritte kommt aus dem schwarzen Vorrat, in dem für alle zusammen nur je zwei liegen. Sind beide vergeben, wartest du, bis einer zurückkommt.</translation>
    </message>
    <message>
      <source>You have left the table.</source>
      <translation>Du hast den Tisch verlassen.</translation>
    </message>
    <message>
      <source>You have no deck of your own called "{name}".</source>
      <translation>Du hast kein eigenes Deck namens „{name}“.</translation>
    </message>
    <message>
      <source>You have no results to close.</source>
      <translation>Du hast kein Ergebnis offen.</translation>
    </message>
    <message>
      <source>You have no seat at this table.</source>
      <translation>Du hast keinen Platz an diesem Tisch.</translation>
    </message>
    <message>
      <source>You have one try, of {time}. Find long words that few of your colleagues find. The clock runs on even if you close the app.</source>
      <translation>Du hast einen Versuch von {time}. Finde lange Wörter, die wenige andere finden. Die Uhr läuft auch weiter, wenn du die App schließt.</translation>
    </message>
    <message>
      <source>You have passed.</source>
      <translation>Du hast gepasst.</translation>
    </message>
    <message>
      <source>You have played this board today, so this try is practice.</source>
      <translation>Du hast dieses Brett heute schon gespielt. Dieser Versuch gilt als Übung.</translation>
    </message>
    <message>
      <source>You have played today's board. There is a new one tomorrow.</source>
      <translation>Du hast das heutige Brett gespielt. Morgen gibt es ein neues.</translation>
    </message>
    <message>
      <source>You have seen this day's words already, so this try is practice.</source>
      <translation>Du hast die Wörter dieses Tages schon gesehen, dieser Versuch ist also Übung.</translation>
    </message>
    <message>
      <source>You have seen this day's words, so a try would only be practice.</source>
      <translation>Du hast die Wörter dieses Tages gesehen, ein Versuch wäre also nur Übung.</translation>
    </message>
    <message>
      <source>You have that one already.</source>
      <translation>Das hast du schon.</translation>
    </message>
    <message numerus="yes">
      <source>You have {n} points so far</source>
      <extracomment>You have {n} point so far</extracomment>
      <translation>
        <numerusform>Du hast bisher {n} Punkt</numerusform>
        <numerusform>Du hast bisher {n} Punkte</numerusform>
      </translation>
    </message>
    <message>
      <source>You may close LAN Words: your words are kept.</source>
      <translation>Du kannst LAN Words schließen: Deine Wörter bleiben gespeichert.</translation>
    </message>
    <message>
      <source>You may come back to a letter, but not stay on it: P-O-L-O uses one O twice. Sliding back adds that letter; it does not undo.</source>
      <translation>Du darfst zu einem Buchstaben zurück, aber nicht auf ihm bleiben: P-O-L-O nutzt ein O zweimal. Zurückziehen hängt den Buchstaben an und macht nichts rückgängig.</translation>
    </message>
    <message>
      <source>You may come back to a letter. Slide P, O, L, and back to O.</source>
      <translation>Du darfst zu einem Buchstaben zurück. Zieh über P, O, L und zurück zum O.</translation>
    </message>
    <message>
      <source>You must update to join it.</source>
      <translation>Du brauchst ein Update.</translation>
    </message>
    <message>
      <source>You play in the next game.</source>
      <translation>Du spielst im nächsten Spiel mit.</translation>
    </message>
    <message>
      <source>You play in {n} groups, side by side.</source>
      <translation>Ihr spielt in {n} Gruppen gleichzeitig.</translation>
    </message>
    <message>
      <source>You run this table</source>
      <translation>Du leitest diesen Tisch</translation>
    </message>
    <message>
      <source>You score {score} on average.</source>
      <translation>Dein Schnitt liegt bei {score}.</translation>
    </message>
    <message numerus="yes">
      <source>You scored {n} points</source>
      <extracomment>You scored {n} point</extracomment>
      <translation>
        <numerusform>Du hast {n} Punkt</numerusform>
        <numerusform>Du hast {n} Punkte</numerusform>
      </translation>
    </message>
    <message>
      <source>You sit the next card out.</source>
      <translation>Bei der nächsten Karte setzt du aus.</translation>
    </message>
    <message>
      <source>You sit this card out, after a wrong Done.</source>
      <translation>Nach einem falschen „Fertig“ setzt du bei dieser Karte aus.</translation>
    </message>
    <message>
      <source>You sit this card out.</source>
      <translation>Bei dieser Karte setzt du aus.</translation>
    </message>
    <message>
      <source>You spelled {wrong}. It was {right}.</source>
      <translation>Du hast {wrong} gelegt. Richtig war {right}.</translation>
    </message>
    <message>
      <source>You were not ready.</source>
      <translation>Du warst nicht bereit.</translation>
    </message>
    <message>
      <source>You were right, but {name} was quicker: {seconds} seconds.</source>
      <translation>Richtig, aber {name} war schneller: {seconds} Sekunden.</translation>
    </message>
    <message>
      <source>You win the card, in {seconds} seconds!</source>
      <translation>Du gewinnst die Karte in {seconds} Sekunden!</translation>
    </message>
    <message>
      <source>You win the last round</source>
      <translation>Du gewinnst die letzte Runde</translation>
    </message>
    <message>
      <source>You win the match!</source>
      <translation>Du gewinnst das Match!</translation>
    </message>
    <message>
      <source>You win the round!</source>
      <translation>Du gewinnst die Runde!</translation>
    </message>
    <message>
      <source>You win the tournament!</source>
      <translation>Du gewinnst das Turnier!</translation>
    </message>
    <message>
      <source>You win!</source>
      <translation>Du gewinnst!</translation>
    </message>
    <message>
      <source>You win, 6 to 3. Long words score most, if nobody else finds them.</source>
      <translation>Du gewinnst 6 zu 3. Lange Wörter bringen am meisten, wenn sie sonst niemand findet.</translation>
    </message>
    <message>
      <source>You won the match.</source>
      <translation>Du hast das Match gewonnen.</translation>
    </message>
    <message>
      <source>You, {names} share the match!</source>
      <translation>Du gewinnst das Match mit {names}!</translation>
    </message>
    <message>
      <source>You, {names} share the win</source>
      <translation>Du gewinnst mit {names}!</translation>
    </message>
    <message>
      <source>Your best</source>
      <translation>Dein Rekord</translation>
    </message>
    <message>
      <source>Your browser may block the download as insecure. If so, choose Keep.</source>
      <translation>Dein Browser blockiert den Download vielleicht als unsicher. Wähle dann „Behalten“.</translation>
    </message>
    <message>
      <source>Your colour</source>
      <translation>Deine Farbe</translation>
    </message>
    <message>
      <source>Your days will be plotted here.</source>
      <translation>Hier erscheinen deine Tage.</translation>
    </message>
    <message>
      <source>Your first game goes here</source>
      <translation>Hier ist Platz für dein erstes Spiel</translation>
    </message>
    <message>
      <source>Your history is from a newer version of LAN Words, and is left as it is. Update this app to see it and to keep new games.</source>
      <translation>Dein Verlauf stammt aus einer neueren Version von LAN Words und bleibt unverändert. Aktualisiere diese App, um ihn zu sehen und neue Spiele zu speichern.</translation>
    </message>
    <message>
      <source>Your keyboard types another alphabet. Switch its layout.</source>
      <translation>Deine Tastatur tippt ein anderes Alphabet. Wechsle das Layout.</translation>
    </message>
    <message>
      <source>Your last days: {scores}</source>
      <translation>Deine letzten Tage: {scores}</translation>
    </message>
    <message>
      <source>Your list</source>
      <translation>Deine Liste</translation>
    </message>
    <message>
      <source>Your longest word</source>
      <translation>Dein längstes Wort</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Dein Name</translation>
    </message>
    <message>
      <source>Your network</source>
      <translation>Dein Netzwerk</translation>
    </message>
    <message>
      <source>Your open rounds</source>
      <translation>Deine offenen Runden</translation>
    </message>
    <message>
      <source>Your own decks</source>
      <translation>Deine eigenen Decks</translation>
    </message>
    <message>
      <source>Your play is being saved again.</source>
      <translation>Dein Spiel wird wieder gespeichert.</translation>
    </message>
    <message>
      <source>Your result is copied. It names no word, so it spoils nothing.</source>
      <translation>Dein Ergebnis ist kopiert. Es nennt kein Wort und verrät also nichts.</translation>
    </message>
    <message>
      <source>Your result, as text that spoils nothing</source>
      <translation>Dein Ergebnis als Text, der nichts verrät</translation>
    </message>
    <message>
      <source>Your rival</source>
      <translation>Dein Gegner</translation>
    </message>
    <message>
      <source>Your rival found CHEF too, so it counts for neither of you! Beat them with SOLO.</source>
      <translation>Dein Gegner hat CHEF auch, also zählt es für keinen von euch! Schlag ihn mit SOLO.</translation>
    </message>
    <message>
      <source>Your score, and the day's best</source>
      <translation>Deine Punkte, dahinter der Tagesbestwert</translation>
    </message>
    <message>
      <source>Your seat is no longer yours: another app has claimed it, or the table has given it away.</source>
      <translation>Dein Platz ist weg: Eine andere App hat ihn übernommen, oder der Tisch hat ihn vergeben.</translation>
    </message>
    <message>
      <source>Your seat is open on another page.</source>
      <translation>Dein Platz ist auf einer anderen Seite geöffnet.</translation>
    </message>
    <message numerus="yes">
      <source>Your streak: {n} days</source>
      <extracomment>Your streak: {n} day</extracomment>
      <translation>
        <numerusform>Deine Serie: {n} Tag</numerusform>
        <numerusform>Deine Serie: {n} Tage</numerusform>
      </translation>
    </message>
    <message>
      <source>Your table is at {address}, and {name} hosts it.</source>
      <translation>Dein Tisch hat die Adresse {address} und läuft bei {name}.</translation>
    </message>
    <message>
      <source>Your team</source>
      <translation>Dein Team</translation>
    </message>
    <message>
      <source>Your tiles</source>
      <translation>Deine Steine</translation>
    </message>
    <message>
      <source>Your time is up.</source>
      <translation>Deine Zeit ist um.</translation>
    </message>
    <message>
      <source>Your turn has already begun.</source>
      <translation>Dein Zug hat schon begonnen.</translation>
    </message>
    <message>
      <source>Your turn has not begun.</source>
      <translation>Dein Zug hat noch nicht begonnen.</translation>
    </message>
    <message>
      <source>Your turn is over.</source>
      <translation>Dein Zug ist vorbei.</translation>
    </message>
    <message>
      <source>Your turn is over. Your words are on their way to the others…</source>
      <translation>Dein Zug ist vorbei. Deine Wörter sind auf dem Weg zu den anderen…</translation>
    </message>
    <message>
      <source>Your word</source>
      <translation>Dein Wort</translation>
    </message>
    <message>
      <source>Your word does not need another {tile}.</source>
      <translation>Dein Wort braucht kein weiteres {tile}.</translation>
    </message>
    <message>
      <source>Your word has no free slot left.</source>
      <translation>Dein Wort hat kein freies Feld mehr.</translation>
    </message>
    <message>
      <source>Your word has no such slot.</source>
      <translation>Dieses Feld hat dein Wort nicht.</translation>
    </message>
    <message>
      <source>Your word has no {tile}.</source>
      <translation>In deinem Wort ist kein {tile}.</translation>
    </message>
    <message>
      <source>Your words</source>
      <translation>Deine Wörter</translation>
    </message>
    <message>
      <source>Your words · {n}</source>
      <translation>Deine Wörter · {n}</translation>
    </message>
    <message>
      <source>Your {tile}</source>
      <translation>Dein {tile}</translation>
    </message>
    <message>
      <source>Your {tile}, laid</source>
      <translation>Dein {tile}, gelegt</translation>
    </message>
    <message>
      <source>Yours is {letter}</source>
      <translation>Deins ist {letter}</translation>
    </message>
    <message>
      <source>a round is open: drop in</source>
      <translation>offene Runde: spiel mit</translation>
    </message>
    <message numerus="yes">
      <source>a word, {n} points</source>
      <extracomment>a word, {n} point</extracomment>
      <translation>
        <numerusform>gültig, {n} Punkt</numerusform>
        <numerusform>gültig, {n} Punkte</numerusform>
      </translation>
    </message>
    <message>
      <source>adjective</source>
      <translation>Adjektiv</translation>
    </message>
    <message>
      <source>adverb</source>
      <translation>Adverb</translation>
    </message>
    <message>
      <source>ahead</source>
      <translation>vorn</translation>
    </message>
    <message>
      <source>amended</source>
      <translation>aktualisiert</translation>
    </message>
    <message>
      <source>and {n} more</source>
      <translation>und {n} weitere</translation>
    </message>
    <message>
      <source>and {n} more as long</source>
      <translation>und {n} gleich lange</translation>
    </message>
    <message numerus="yes">
      <source>and {n} more changes</source>
      <extracomment>and {n} more change</extracomment>
      <translation>
        <numerusform>und {n} weitere Änderung</numerusform>
        <numerusform>und {n} weitere Änderungen</numerusform>
      </translation>
    </message>
    <message>
      <source>apple
ice cream - a cold dessert</source>
      <translation>Apfel
T-Shirt - es hat kurze Ärmel</translation>
    </message>
    <message>
      <source>at the results</source>
      <translation>beim Ergebnis</translation>
    </message>
    <message>
      <source>blue</source>
      <translation>blau</translation>
    </message>
    <message>
      <source>bot</source>
      <translation>Bot</translation>
    </message>
    <message>
      <source>calls Done!</source>
      <translation>ruft „Fertig“!</translation>
    </message>
    <message>
      <source>chosen</source>
      <translation>gewählt</translation>
    </message>
    <message>
      <source>code {code}</source>
      <translation>Code {code}</translation>
    </message>
    <message>
      <source>d MMM yyyy</source>
      <translation>d. MMM yyyy</translation>
    </message>
    <message>
      <source>easy bot</source>
      <translation>leichter Bot</translation>
    </message>
    <message>
      <source>empty</source>
      <translation>leer</translation>
    </message>
    <message>
      <source>empty slot</source>
      <translation>leeres Feld</translation>
    </message>
    <message>
      <source>fair bot</source>
      <translation>mittlerer Bot</translation>
    </message>
    <message>
      <source>finalist</source>
      <translation>im Finale</translation>
    </message>
    <message>
      <source>finished</source>
      <translation>fertig</translation>
    </message>
    <message>
      <source>finished, away</source>
      <translation>fertig, abwesend</translation>
    </message>
    <message>
      <source>full</source>
      <translation>voll</translation>
    </message>
    <message>
      <source>green</source>
      <translation>grün</translation>
    </message>
    <message>
      <source>has left</source>
      <translation>ist gegangen</translation>
    </message>
    <message>
      <source>has not begun</source>
      <translation>noch nicht dabei</translation>
    </message>
    <message>
      <source>has passed</source>
      <translation>hat gepasst</translation>
    </message>
    <message>
      <source>in the lobby</source>
      <translation>in der Lobby</translation>
    </message>
    <message>
      <source>joined to {letters}</source>
      <translation>verbunden mit {letters}</translation>
    </message>
    <message>
      <source>lime</source>
      <translation>hellgrün</translation>
    </message>
    <message>
      <source>macOS: turn LAN Words on under System Settings &gt; Privacy &amp; Security &gt; Local Network, and allow its incoming connections under Network &gt; Firewall &gt; Options.</source>
      <translation>macOS: Schalte LAN Words ein unter Systemeinstellungen &gt; Datenschutz &amp; Sicherheit &gt; Lokales Netzwerk und erlaube eingehende Verbindungen unter Netzwerk &gt; Firewall &gt; Optionen.</translation>
    </message>
    <message numerus="yes">
      <source>missed, {n} points</source>
      <extracomment>missed, {n} point</extracomment>
      <translation>
        <numerusform>übersehen, {n} Punkt</numerusform>
        <numerusform>übersehen, {n} Punkte</numerusform>
      </translation>
    </message>
    <message>
      <source>needs a code</source>
      <translation>mit Code</translation>
    </message>
    <message>
      <source>not a word</source>
      <translation>kein Wort</translation>
    </message>
    <message>
      <source>not ready</source>
      <translation>nicht bereit</translation>
    </message>
    <message>
      <source>noun</source>
      <translation>Substantiv</translation>
    </message>
    <message>
      <source>or join by address: {address}</source>
      <translation>oder tritt per Adresse bei: {address}</translation>
    </message>
    <message>
      <source>or open {address}</source>
      <translation>oder öffne {address}</translation>
    </message>
    <message>
      <source>orange</source>
      <translation>orange</translation>
    </message>
    <message>
      <source>organiser</source>
      <translation>leitet</translation>
    </message>
    <message>
      <source>others can still drop in</source>
      <translation>andere können noch dazukommen</translation>
    </message>
    <message>
      <source>paused</source>
      <translation>pausiert</translation>
    </message>
    <message>
      <source>phones: {address}</source>
      <translation>Handys: {address}</translation>
    </message>
    <message>
      <source>pink</source>
      <translation>rosa</translation>
    </message>
    <message>
      <source>played by {names}</source>
      <translation>gespielt von {names}</translation>
    </message>
    <message>
      <source>playing</source>
      <translation>spielt</translation>
    </message>
    <message>
      <source>playing, {time} left</source>
      <translation>spielt, noch {time}</translation>
    </message>
    <message>
      <source>purple</source>
      <translation>lila</translation>
    </message>
    <message>
      <source>rare, +{n}</source>
      <translation>selten, +{n}</translation>
    </message>
    <message>
      <source>reader</source>
      <translation>liest vor</translation>
    </message>
    <message>
      <source>reconnecting</source>
      <translation>verbindet neu</translation>
    </message>
    <message>
      <source>reconnecting…</source>
      <translation>verbindet neu…</translation>
    </message>
    <message>
      <source>retired</source>
      <translation>ausgeschieden</translation>
    </message>
    <message>
      <source>self-assigned, as without a router</source>
      <translation>selbst vergeben, wie ohne Router</translation>
    </message>
    <message>
      <source>sending…</source>
      <translation>sendet…</translation>
    </message>
    <message>
      <source>shared</source>
      <translation>doppelt</translation>
    </message>
    <message>
      <source>shared, no points</source>
      <translation>doppelt, keine Punkte</translation>
    </message>
    <message>
      <source>sharp bot</source>
      <translation>starker Bot</translation>
    </message>
    <message>
      <source>sits out</source>
      <translation>setzt aus</translation>
    </message>
    <message>
      <source>switched off</source>
      <translation>ausgeschaltet</translation>
    </message>
    <message>
      <source>turquoise</source>
      <translation>türkis</translation>
    </message>
    <message>
      <source>verb</source>
      <translation>Verb</translation>
    </message>
    <message>
      <source>waiting for {names}</source>
      <translation>wartet auf {names}</translation>
    </message>
    <message>
      <source>waits for a player</source>
      <translation>wartet auf jemanden</translation>
    </message>
    <message>
      <source>watching</source>
      <translation>schaut zu</translation>
    </message>
    <message>
      <source>words entered</source>
      <translation>eingegebene Wörter</translation>
    </message>
    <message>
      <source>yellow</source>
      <translation>gelb</translation>
    </message>
    <message>
      <source>you</source>
      <translation>du</translation>
    </message>
    <message>
      <source>you have played</source>
      <translation>du hast gespielt</translation>
    </message>
    <message>
      <source>your turn</source>
      <translation>du bist dran</translation>
    </message>
    <message>
      <source>your turn has begun, and its clock runs</source>
      <translation>dein Zug hat begonnen, und die Uhr läuft</translation>
    </message>
    <message>
      <source>yours</source>
      <translation>deins</translation>
    </message>
    <message>
      <source>{count} table answers on this network.</source>
      <translation>In diesem Netzwerk antwortet {count} Tisch.</translation>
    </message>
    <message>
      <source>{count} tables answer on this network.</source>
      <translation>In diesem Netzwerk antworten {count} Tische.</translation>
    </message>
    <message>
      <source>{file} could not be saved. Is it open in another program, or is the disk full?</source>
      <translation>{file} ließ sich nicht speichern. Ist die Datei in einem anderen Programm offen, oder ist der Datenträger voll?</translation>
    </message>
    <message>
      <source>{game} cannot be played on a phone.</source>
      <translation>{game} lässt sich nicht auf dem Handy spielen.</translation>
    </message>
    <message>
      <source>{host} is not an address: that takes four numbers from 0 to 255.</source>
      <translation>{host} ist keine Adresse: Dazu gehören vier Zahlen von 0 bis 255.</translation>
    </message>
    <message>
      <source>{host} is out of reach: no adapter in use leads there.</source>
      <translation>{host} ist nicht erreichbar: Kein aktiver Adapter führt dorthin.</translation>
    </message>
    <message>
      <source>{host} is out of reach: this app stays on this machine (--loopback).</source>
      <translation>{host} ist nicht erreichbar: Diese App bleibt auf diesem Rechner (--loopback).</translation>
    </message>
    <message>
      <source>{laid} of {slots} laid</source>
      <translation>{laid} von {slots} gelegt</translation>
    </message>
    <message>
      <source>{letters}…</source>
      <translation>{letters}…</translation>
    </message>
    <message>
      <source>{letter} cannot come next.</source>
      <translation>{letter} kann nicht folgen.</translation>
    </message>
    <message>
      <source>{limit} apps are already running with the data in {folder}.</source>
      <translation>Mit den Daten in {folder} laufen schon {limit} Apps.</translation>
    </message>
    <message>
      <source>{limit} moves are already waiting for the table.</source>
      <translation>Es warten schon {limit} Eingaben auf den Tisch.</translation>
    </message>
    <message>
      <source>{longest} is much longer than {shortest}, which is unfair to its player.</source>
      <translation>{longest} ist viel länger als {shortest}, das ist unfair.</translation>
    </message>
    <message>
      <source>{minutes} min</source>
      <translation>{minutes} Min.</translation>
    </message>
    <message numerus="yes">
      <source>{names} also found {word}: {n} points less</source>
      <extracomment>{names} also found {word}: {n} point less</extracomment>
      <translation>
        <numerusform>{word} auch bei {names}: {n} Punkt weniger</numerusform>
        <numerusform>{word} auch bei {names}: {n} Punkte weniger</numerusform>
      </translation>
    </message>
    <message>
      <source>{names} and {last}</source>
      <translation>{names} und {last}</translation>
    </message>
    <message>
      <source>{names} and {n} others</source>
      <translation>{names} und {n} weitere</translation>
    </message>
    <message>
      <source>{names} are around</source>
      <translation>{names} sind da</translation>
    </message>
    <message>
      <source>{names} are level so far</source>
      <translation>{names} liegen bisher gleichauf</translation>
    </message>
    <message numerus="yes">
      <source>{names} found it, and no other team: {n} points.</source>
      <extracomment>{names} found it, and no other team: {n} point.</extracomment>
      <translation>
        <numerusform>Gefunden von {names}, und von keinem anderen Team: {n} Punkt.</numerusform>
        <numerusform>Gefunden von {names}, und von keinem anderen Team: {n} Punkte.</numerusform>
      </translation>
    </message>
    <message>
      <source>{names} found it, so it counts for nobody.</source>
      <translation>{names} haben es gefunden, also zählt es für niemanden.</translation>
    </message>
    <message>
      <source>{names} have played today's board</source>
      <translation>{names} haben das heutige Brett gespielt</translation>
    </message>
    <message numerus="yes">
      <source>{names} lead with {n} points</source>
      <extracomment>{names} lead with {n} point</extracomment>
      <translation>
        <numerusform>{names} führen mit {n} Punkt</numerusform>
        <numerusform>{names} führen mit {n} Punkten</numerusform>
      </translation>
    </message>
    <message>
      <source>{names} share the match!</source>
      <translation>{names} teilen sich den Sieg im Match!</translation>
    </message>
    <message>
      <source>{names} share the match.</source>
      <translation>{names} teilen sich den Sieg im Match.</translation>
    </message>
    <message>
      <source>{names} share the tournament!</source>
      <translation>{names} teilen sich den Turniersieg!</translation>
    </message>
    <message>
      <source>{names} share the win</source>
      <translation>{names} gewinnen!</translation>
    </message>
    <message>
      <source>{names} win their groups!</source>
      <translation>{names} gewinnen ihre Gruppen!</translation>
    </message>
    <message>
      <source>{name} (junior)</source>
      <translation>{name} (Kinder)</translation>
    </message>
    <message>
      <source>{name} (you)</source>
      <translation>{name} (du)</translation>
    </message>
    <message numerus="yes">
      <source>{name} alone found it: {n} points.</source>
      <extracomment>{name} alone found it: {n} point.</extracomment>
      <translation>
        <numerusform>Nur {name} hat es gefunden: {n} Punkt.</numerusform>
        <numerusform>Nur {name} hat es gefunden: {n} Punkte.</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} asks: shall {word} count from the next round on?</source>
      <translation>{name} fragt: Soll {word} ab der nächsten Runde zählen?</translation>
    </message>
    <message>
      <source>{name} asks: shall {word} no longer count?</source>
      <translation>{name} fragt: Soll {word} nicht mehr zählen?</translation>
    </message>
    <message>
      <source>{name} calls for revenge!</source>
      <translation>{name} fordert Revanche!</translation>
    </message>
    <message>
      <source>{name} cannot be read: {cause}.</source>
      <translation>{name} lässt sich nicht lesen: {cause}.</translation>
    </message>
    <message>
      <source>{name} cannot be written: {cause}.</source>
      <translation>{name} lässt sich nicht schreiben: {cause}.</translation>
    </message>
    <message>
      <source>{name} has begun the next round!</source>
      <translation>{name} hat die nächste Runde begonnen!</translation>
    </message>
    <message>
      <source>{name} has joined.</source>
      <translation>{name} ist dazugekommen.</translation>
    </message>
    <message>
      <source>{name} has more than {limit} cells.</source>
      <translation>{name} hat mehr als {limit} Zellen.</translation>
    </message>
    <message>
      <source>{name} has more than {limit} rows.</source>
      <translation>{name} hat mehr als {limit} Zeilen.</translation>
    </message>
    <message>
      <source>{name} has no cards. Each row needs a word, and may have a definition.</source>
      <translation>{name} enthält keine Karten. Jede Zeile braucht ein Wort und darf eine Definition haben.</translation>
    </message>
    <message>
      <source>{name} has played today's board</source>
      <translation>{name} hat das heutige Brett gespielt</translation>
    </message>
    <message>
      <source>{name} has that colour.</source>
      <translation>Diese Farbe hat {name}.</translation>
    </message>
    <message>
      <source>{name} has {count} cards, and the limit is {limit}.</source>
      <translation>{name} hat {count} Karten, erlaubt sind {limit}.</translation>
    </message>
    <message>
      <source>{name} invites you to a table</source>
      <translation>{name} lädt dich an einen Tisch ein</translation>
    </message>
    <message>
      <source>{name} is a quiz that does not mark its right answers. Add a column "Correct answer".</source>
      <translation>{name} ist ein Quiz, das die richtigen Antworten nicht nennt. Ergänze eine Spalte „Richtige Antwort“.</translation>
    </message>
    <message>
      <source>{name} is ahead so far</source>
      <translation>{name} liegt bisher vorn</translation>
    </message>
    <message>
      <source>{name} is around</source>
      <translation>{name} ist da</translation>
    </message>
    <message>
      <source>{name} is damaged, or was cut short. Ask for it again.</source>
      <translation>{name} ist beschädigt oder unvollständig. Lass sie dir noch einmal geben.</translation>
    </message>
    <message>
      <source>{name} is empty.</source>
      <translation>{name} ist leer.</translation>
    </message>
    <message>
      <source>{name} is from a league that you are not in. Join it first, or ask for a file that lets you join.</source>
      <translation>{name} gehört zu einer Liga, in der du nicht bist. Tritt erst bei, oder bitte um eine Datei zum Beitreten.</translation>
    </message>
    <message>
      <source>{name} is from a newer LAN Words: update to import it.</source>
      <translation>{name} stammt von einem neueren LAN Words: Aktualisiere, um sie zu importieren.</translation>
    </message>
    <message>
      <source>{name} is kept. Choose it in the lobby of Word Jumble.</source>
      <translation>{name} ist gespeichert. Wähle es in der Lobby von Word Jumble.</translation>
    </message>
    <message>
      <source>{name} is no spreadsheet, is damaged, or has a password. Save it as xlsx or CSV.</source>
      <translation>{name} ist keine Tabelle, beschädigt oder hat ein Passwort. Speichere sie als xlsx oder CSV.</translation>
    </message>
    <message>
      <source>{name} is not a deck yet. These rows need mending:</source>
      <translation>{name} ist noch kein Deck. Diese Zeilen musst du korrigieren:</translation>
    </message>
    <message>
      <source>{name} is not a league's file.</source>
      <translation>{name} ist keine Datei einer Liga.</translation>
    </message>
    <message>
      <source>{name} is not a table: it is neither text, such as CSV, nor xlsx, xls, ods or kvtml.</source>
      <translation>{name} ist keine Tabelle: weder Text wie CSV noch xlsx, xls, ods oder kvtml.</translation>
    </message>
    <message>
      <source>{name} is not text in {encoding}. Choose its encoding, or save it as UTF-8.</source>
      <translation>{name} ist kein Text in {encoding}. Wähle die Kodierung, oder speichere die Datei als UTF-8.</translation>
    </message>
    <message>
      <source>{name} is ready for the next round!</source>
      <translation>{name} ist bereit für die nächste Runde!</translation>
    </message>
    <message>
      <source>{name} is too large: the limit is {limit} MB.</source>
      <translation>{name} ist zu groß: Erlaubt sind {limit} MB.</translation>
    </message>
    <message>
      <source>{name} is too large: unpacked, the limit is {limit} MB.</source>
      <translation>{name} ist zu groß: Entpackt sind {limit} MB erlaubt.</translation>
    </message>
    <message numerus="yes">
      <source>{name} leads with {n} points</source>
      <extracomment>{name} leads with {n} point</extracomment>
      <translation>
        <numerusform>{name} führt mit {n} Punkt</numerusform>
        <numerusform>{name} führt mit {n} Punkten</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} looks garbled in Windows-1252: "{word}". Choose its encoding, or save it as UTF-8.</source>
      <translation>{name} sieht in Windows-1252 verstümmelt aus: „{word}“. Wähle die Kodierung, oder speichere die Datei als UTF-8.</translation>
    </message>
    <message>
      <source>{name} reads next.</source>
      <translation>{name} liest gleich vor.</translation>
    </message>
    <message>
      <source>{name} runs this table, and only they can do that.</source>
      <translation>{name} leitet diesen Tisch. Das darf sonst niemand.</translation>
    </message>
    <message numerus="yes">
      <source>{name} scored {n} points</source>
      <extracomment>{name} scored {n} point</extracomment>
      <translation>
        <numerusform>{name} hat {n} Punkt</numerusform>
        <numerusform>{name} hat {n} Punkte</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} wins the card, in {seconds} seconds.</source>
      <translation>{name} gewinnt die Karte in {seconds} Sekunden.</translation>
    </message>
    <message>
      <source>{name} wins the match!</source>
      <translation>{name} gewinnt das Match!</translation>
    </message>
    <message>
      <source>{name} wins the round!</source>
      <translation>{name} gewinnt die Runde!</translation>
    </message>
    <message>
      <source>{name} wins the tournament!</source>
      <translation>{name} gewinnt das Turnier!</translation>
    </message>
    <message>
      <source>{name} wins!</source>
      <translation>{name} gewinnt!</translation>
    </message>
    <message>
      <source>{name} won the match.</source>
      <translation>{name} hat das Match gewonnen.</translation>
    </message>
    <message>
      <source>{name}'s league</source>
      <translation>Liga von {name}</translation>
    </message>
    <message>
      <source>{name}'s table</source>
      <translation>Tisch von {name}</translation>
    </message>
    <message>
      <source>{name}, from place {place}</source>
      <translation>{name}, von Platz {place}</translation>
    </message>
    <message>
      <source>{name}, {note}, cards: {n}</source>
      <translation>{name}, {note}, Karten: {n}</translation>
    </message>
    <message>
      <source>{name}: {score}, wins</source>
      <translation>{name}: {score}, gewinnt</translation>
    </message>
    <message>
      <source>{n} at the table</source>
      <translation>{n} am Tisch</translation>
    </message>
    <message numerus="yes">
      <source>{n} black tiles {tile} left</source>
      <extracomment>{n} black {tile} left</extracomment>
      <translation>
        <numerusform>noch {n} schwarzes {tile}</numerusform>
        <numerusform>noch {n} schwarze {tile}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} cards</source>
      <extracomment>{n} card</extracomment>
      <translation>
        <numerusform>{n} Karte</numerusform>
        <numerusform>{n} Karten</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} cards left</source>
      <extracomment>{n} card left</extracomment>
      <translation>
        <numerusform>noch {n} Karte</numerusform>
        <numerusform>noch {n} Karten</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} days in a row</source>
      <extracomment>{n} day in a row</extracomment>
      <translation>
        <numerusform>{n} Tag in Folge</numerusform>
        <numerusform>{n} Tage in Folge</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} discarded</source>
      <translation>{n} abgelegt</translation>
    </message>
    <message numerus="yes">
      <source>{n} downloads are under way. Closing this stops them.</source>
      <extracomment>{n} download is under way. Closing this stops it.</extracomment>
      <translation>
        <numerusform>{n} Download läuft. Schließen bricht ihn ab.</numerusform>
        <numerusform>{n} Downloads laufen. Schließen bricht sie ab.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} downloads have finished.</source>
      <extracomment>{n} download has finished.</extracomment>
      <translation>
        <numerusform>{n} Download ist fertig.</numerusform>
        <numerusform>{n} Downloads sind fertig.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} games</source>
      <extracomment>{n} game</extracomment>
      <translation>
        <numerusform>{n} Spiel</numerusform>
        <numerusform>{n} Spiele</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} games with a goal of {goal}</source>
      <extracomment>{n} game with a goal of {goal}</extracomment>
      <translation>
        <numerusform>{n} Spiel mit Ziel {goal}</numerusform>
        <numerusform>{n} Spiele mit Ziel {goal}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} games with others</source>
      <extracomment>{n} game with others</extracomment>
      <translation>
        <numerusform>{n} Spiel mit anderen</numerusform>
        <numerusform>{n} Spiele mit anderen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} have played so far</source>
      <extracomment>{n} has played so far</extracomment>
      <translation>
        <numerusform>Bisher hat {n} gespielt</numerusform>
        <numerusform>Bisher haben {n} gespielt</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} in the final</source>
      <translation>{n} im Finale</translation>
    </message>
    <message numerus="yes">
      <source>{n} members: {names}</source>
      <extracomment>{n} member: {names}</extracomment>
      <translation>
        <numerusform>{n} Mitglied: {names}</numerusform>
        <numerusform>{n} Mitglieder: {names}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} missed cards</source>
      <extracomment>{n} missed card</extracomment>
      <translation>
        <numerusform>{n} ungelöste Karte</numerusform>
        <numerusform>{n} ungelöste Karten</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} play at a time. The others watch, and go first in the next game.</source>
      <translation>Es spielen {n} auf einmal. Die anderen schauen zu und sind im nächsten Spiel zuerst dran.</translation>
    </message>
    <message numerus="yes">
      <source>{n} players</source>
      <extracomment>{n} player</extracomment>
      <translation>
        <numerusform>{n} Person</numerusform>
        <numerusform>{n} Personen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} players at the table</source>
      <extracomment>{n} player at the table</extracomment>
      <translation>
        <numerusform>{n} Spieler am Tisch</numerusform>
        <numerusform>{n} Spieler am Tisch</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} playing</source>
      <translation>{n} am Tisch</translation>
    </message>
    <message numerus="yes">
      <source>{n} points</source>
      <extracomment>{n} point</extracomment>
      <translation>
        <numerusform>{n} Punkt</numerusform>
        <numerusform>{n} Punkte</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} points, place {place} of {players}</source>
      <extracomment>{n} point, place {place} of {players}</extracomment>
      <translation>
        <numerusform>{n} Punkt, Platz {place} von {players}</numerusform>
        <numerusform>{n} Punkte, Platz {place} von {players}</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} ready</source>
      <translation>{n} bereit</translation>
    </message>
    <message numerus="yes">
      <source>{n} rounds won</source>
      <extracomment>{n} round won</extracomment>
      <translation>
        <numerusform>{n} Runde gewonnen</numerusform>
        <numerusform>{n} Runden gewonnen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} seconds left</source>
      <extracomment>{n} second left</extracomment>
      <translation>
        <numerusform>noch {n} Sekunde</numerusform>
        <numerusform>noch {n} Sekunden</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} short words</source>
      <extracomment>{n} short word</extracomment>
      <translation>
        <numerusform>{n} kurzes Wort</numerusform>
        <numerusform>{n} kurze Wörter</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} solo games</source>
      <extracomment>{n} solo game</extracomment>
      <translation>
        <numerusform>{n} Spiel allein</numerusform>
        <numerusform>{n} Spiele allein</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} teams</source>
      <translation>{n} Teams</translation>
    </message>
    <message numerus="yes">
      <source>{n} votes to remove</source>
      <extracomment>{n} vote to remove</extracomment>
      <translation>
        <numerusform>{n} Stimme fürs Entfernen</numerusform>
        <numerusform>{n} Stimmen fürs Entfernen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} words · {points} at best</source>
      <extracomment>{n} word · {points} at best</extracomment>
      <translation>
        <numerusform>{n} Wort · bestenfalls {points}</numerusform>
        <numerusform>{n} Wörter · bestenfalls {points}</numerusform>
      </translation>
    </message>
    <message>
      <source>{other} and {word} have the same letters, so either would fit both scrambles.</source>
      <translation>{other} und {word} haben dieselben Buchstaben und wären gemischt nicht zu unterscheiden.</translation>
    </message>
    <message>
      <source>{path} cannot be saved: the disk is full.</source>
      <translation>{path} kann nicht gespeichert werden: Der Datenträger ist voll.</translation>
    </message>
    <message>
      <source>{path} cannot be saved: {cause}.</source>
      <translation>{path} kann nicht gespeichert werden: {cause}.</translation>
    </message>
    <message>
      <source>{path} is from a newer LAN Words: update to open that league.</source>
      <translation>{path} stammt von einem neueren LAN Words: Aktualisiere, um diese Liga zu öffnen.</translation>
    </message>
    <message>
      <source>{path} was damaged. What could be read is kept, and colleagues' apps will bring the rest.</source>
      <translation>{path} war beschädigt. Was lesbar war, bleibt; den Rest bringen die Apps der anderen.</translation>
    </message>
    <message>
      <source>{result} so far</source>
      <translation>{result} (vorläufig)</translation>
    </message>
    <message>
      <source>{seconds} s</source>
      <translation>{seconds} s</translation>
    </message>
    <message>
      <source>{table} is full, so this is a new table.</source>
      <translation>{table} ist voll, darum ist dies ein neuer Tisch.</translation>
    </message>
    <message>
      <source>{teams} teams need at least {teams} players, and this table has {players}.</source>
      <translation>{teams} Teams brauchen mindestens {teams} Leute, und dieser Tisch hat {players}.</translation>
    </message>
    <message>
      <source>{text} is not an address such as 192.168.1.20 or 192.168.1.20:{port}.</source>
      <translation>{text} ist keine Adresse wie 192.168.1.20 oder 192.168.1.20:{port}.</translation>
    </message>
    <message>
      <source>{whole}.{hundredths}</source>
      <translation>{whole},{hundredths}</translation>
    </message>
    <message>
      <source>{won} of {games}</source>
      <translation>{won} von {games}</translation>
    </message>
    <message>
      <source>{won} won, {drawn} drawn, {lost} lost</source>
      <translation>{won} gewonnen, {drawn} remis, {lost} verloren</translation>
    </message>
    <message numerus="yes">
      <source>{words} and {n} short ones</source>
      <extracomment>{words} and {n} short one</extracomment>
      <translation>
        <numerusform>{words} und {n} kurzes</numerusform>
        <numerusform>{words} und {n} kurze</numerusform>
      </translation>
    </message>
    <message>
      <source>{word} counts already.</source>
      <translation>{word} zählt schon.</translation>
    </message>
    <message>
      <source>{word} counts from the next round on.</source>
      <translation>{word} zählt ab der nächsten Runde.</translation>
    </message>
    <message numerus="yes">
      <source>{word} counts now that more have played: {n} points more</source>
      <extracomment>{word} counts now that more have played: {n} point more</extracomment>
      <translation>
        <numerusform>{word} zählt, seit mehr gespielt haben: {n} Punkt mehr</numerusform>
        <numerusform>{word} zählt, seit mehr gespielt haben: {n} Punkte mehr</numerusform>
      </translation>
    </message>
    <message>
      <source>{word} does not count anyway.</source>
      <translation>{word} zählt ohnehin nicht.</translation>
    </message>
    <message>
      <source>{word} is on the card twice.</source>
      <translation>{word} steht zweimal auf der Karte.</translation>
    </message>
    <message>
      <source>{word} no longer counts.</source>
      <translation>{word} zählt nicht mehr.</translation>
    </message>
    <message>
      <source>{word}, by {name}</source>
      <translation>{word}, von {name}</translation>
    </message>
    <message>
      <source>▲ takes the lead</source>
      <translation>▲ geht in Führung</translation>
    </message>
    <message>
      <source>★ Longest word, and nobody else saw it: {word} ({names})</source>
      <translation>★ Längstes Wort, von niemandem sonst gesehen: {word} ({names})</translation>
    </message>
    <message>
      <source>★ Longest word: {word} ({names})</source>
      <translation>★ Längstes Wort: {word} ({names})</translation>
    </message>
    <message>
      <source>★ Nobody else saw {word} ({names})</source>
      <translation>★ Niemand sonst sah {word} ({names})</translation>
    </message>
    <message>
      <source>★ last round</source>
      <translation>★ letzte Runde</translation>
    </message>
    <message>
      <source>★ wins</source>
      <translation>★ Sieg</translation>
    </message>
    <message numerus="yes">
      <source>★ {names} share the match with {n} points!</source>
      <extracomment>★ {names} share the match with {n} point!</extracomment>
      <translation>
        <numerusform>★ {names} teilen sich den Matchsieg mit {n} Punkt!</numerusform>
        <numerusform>★ {names} teilen sich den Matchsieg mit {n} Punkten!</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>★ {name} wins the match with {n} points!</source>
      <extracomment>★ {name} wins the match with {n} point!</extracomment>
      <translation>
        <numerusform>★ {name} gewinnt das Match mit {n} Punkt!</numerusform>
        <numerusform>★ {name} gewinnt das Match mit {n} Punkten!</numerusform>
      </translation>
    </message>
    <message>
      <source>✓ These count: {words}</source>
      <translation>✓ Diese zählen: {words}</translation>
    </message>
    <message>
      <source>✓ played today</source>
      <translation>✓ heute gespielt</translation>
    </message>
    <message>
      <source>✓ ready</source>
      <translation>✓ bereit</translation>
    </message>
    <message>
      <source>✗ In a game you would sit out the next card. Try {word}.</source>
      <translation>✗ Im Spiel müsstest du jetzt eine Karte aussetzen. Versuch {word}.</translation>
    </message>
    <message>
      <source>✗ That is none of the four words. Try again!</source>
      <translation>✗ Das ist keines der vier Wörter. Versuch es noch mal!</translation>
    </message>
    <message>
      <source>✗ That is not the word. Try again!</source>
      <translation>✗ Das ist es nicht. Versuch es noch mal!</translation>
    </message>
    <message>
      <source>✗ That is not the word. You sit out this card and the next.</source>
      <translation>✗ Das ist nicht das Wort. Du setzt bei dieser und der nächsten Karte aus.</translation>
    </message>
    <message>
      <source>✗ These do not: {words}</source>
      <translation>✗ Diese nicht: {words}</translation>
    </message>
    <message>
      <source>✗ no word</source>
      <translation>✗ kein Wort</translation>
    </message>
    <message>
      <source>✗ tries again</source>
      <translation>✗ neuer Versuch</translation>
    </message>
    <message>
      <source>✗ wrong word</source>
      <translation>✗ falsches Wort</translation>
    </message>
    <message>
      <source>✗ {name} called Done, but that is not the word.</source>
      <translation>✗ {name} hat „Fertig“ gerufen, aber das Wort ist falsch.</translation>
    </message>
    <message numerus="yes">
      <source>✗ {n} to mend</source>
      <extracomment>✗ {n} to mend</extracomment>
      <translation>
        <numerusform>✗ {n} mit Fehler</numerusform>
        <numerusform>✗ {n} mit Fehlern</numerusform>
      </translation>
    </message>
  </context>
</TS>
