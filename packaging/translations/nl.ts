<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nl" sourcelanguage="en">
  <context>
    <name>window</name>
    <message>
      <source>"{word}" cannot be scrambled: every other order of its letters is a word, or looks rude.</source>
      <translation>“{word}” is niet te husselen: elke andere volgorde is een woord of lijkt ongepast.</translation>
    </message>
    <message>
      <source>"{word}" has "{strange}" in it, and there is no such tile.</source>
      <translation>“{word}” bevat “{strange}”, en die steen bestaat niet.</translation>
    </message>
    <message>
      <source>"{word}" is a word that this game never shows.</source>
      <translation>“{word}” is een woord dat dit spel nooit toont.</translation>
    </message>
    <message>
      <source>"{word}" is played as {tiles} in this language.</source>
      <translation>In deze taal speel je "{word}" als {tiles}.</translation>
    </message>
    <message>
      <source>"{word}" must have {least} to {limit} letters.</source>
      <translation>“{word}” moet {least} tot {limit} letters hebben.</translation>
    </message>
    <message>
      <source>"{word}" needs the letter {letter} {count} times, and a player can have it only three times.</source>
      <translation>“{word}” heeft {count} keer de letter {letter} nodig, en een speler kan die maar drie keer hebben.</translation>
    </message>
    <message>
      <source>3 letters are worth 1 point, 4 are worth 3, 5 are worth 6, then 10, 15, 21, 28 and so on.</source>
      <translation>3 letters zijn 1 punt waard, 4 letters 3, 5 letters 6, dan 10, 15, 21, 28 enzovoort.</translation>
    </message>
    <message>
      <source>= shared</source>
      <translation>= dubbel</translation>
    </message>
    <message>
      <source>A VPN can swallow local traffic. Disconnect it while you play.</source>
      <translation>Een VPN kan lokaal verkeer opslokken. Zet de VPN uit terwijl je speelt.</translation>
    </message>
    <message>
      <source>A board has {wanted} letters, and this one has {count}.</source>
      <translation>Een bord heeft {wanted} letters, en dit heeft er {count}.</translation>
    </message>
    <message>
      <source>A card needs one word or four, and this one has {count}.</source>
      <translation>Een kaart heeft één woord of vier nodig, en deze heeft er {count}.</translation>
    </message>
    <message>
      <source>A card needs one word or four, and this one has {count}. If the definition has a comma, put it in quotation marks. A header row can name other columns.</source>
      <translation>Een kaart heeft één woord of vier nodig, en deze heeft er {count}. Zet een omschrijving met een komma tussen aanhalingstekens. Een kopregel kan andere kolommen benoemen.</translation>
    </message>
    <message>
      <source>A colleague's clock and yours differ by over an hour. Check this machine's date and time.</source>
      <translation>Jouw klok en die van een collega schelen meer dan een uur. Controleer de datum en tijd van deze computer.</translation>
    </message>
    <message>
      <source>A deck is on its way…</source>
      <translation>Er komt een set aan…</translation>
    </message>
    <message>
      <source>A download is being prepared. It will appear here in a moment.</source>
      <translation>Er wordt een download voorbereid. Die verschijnt hier zo.</translation>
    </message>
    <message>
      <source>A heat gives up to 100 points: the more players you beat, the more you get.</source>
      <translation>Een voorronde levert tot 100 punten op, afhankelijk van hoeveel anderen je verslaat.</translation>
    </message>
    <message>
      <source>A hint</source>
      <translation>Een hint</translation>
    </message>
    <message>
      <source>A house list holds at most {limit} words.</source>
      <translation>Op een huislijst passen hoogstens {limit} woorden.</translation>
    </message>
    <message>
      <source>A league needs a name.</source>
      <translation>Een liga heeft een naam nodig.</translation>
    </message>
    <message>
      <source>A league's code has {length} letters and digits.</source>
      <translation>De code van een liga heeft {length} letters en cijfers.</translation>
    </message>
    <message>
      <source>A league's turns travel only between apps that are open.</source>
      <translation>De beurten van een liga gaan alleen tussen apps die open zijn.</translation>
    </message>
    <message>
      <source>A letter that you need twice is a black tile. There are only two of each for everybody.</source>
      <translation>Heb je een letter twee keer nodig, dan pak je een zwarte steen. Van elke letter zijn er maar twee, voor iedereen samen.</translation>
    </message>
    <message>
      <source>A letter's second tile came from the black pool, which all share. Press Enter to call Done.</source>
      <translation>De tweede steen van een letter kwam uit de gezamenlijke zwarte pot. Druk op Enter voor “Klaar”.</translation>
    </message>
    <message>
      <source>A letter's second tile is a black one, from the pool that all share. Finish your word.</source>
      <translation>De tweede steen van een letter is zwart en komt uit de gezamenlijke pot. Maak je woord af.</translation>
    </message>
    <message>
      <source>A match can be set up only between rounds.</source>
      <translation>Een match instellen kan alleen tussen de rondes.</translation>
    </message>
    <message>
      <source>A new round is waiting for you.</source>
      <translation>Er wacht een nieuwe ronde op je.</translation>
    </message>
    <message>
      <source>A non-word costs a point</source>
      <translation>Een fout woord kost een punt</translation>
    </message>
    <message>
      <source>A practice table is on no network, so no phone can reach it.</source>
      <translation>Een oefentafel zit niet op een netwerk, dus telefoons kunnen er niet bij.</translation>
    </message>
    <message>
      <source>A quotation mark has no partner.</source>
      <translation>Een aanhalingsteken wordt niet gesloten.</translation>
    </message>
    <message numerus="yes">
      <source>A rare word, worth {n} points.</source>
      <extracomment>A rare word, worth {n} point.</extracomment>
      <translation>
        <numerusform>Een zeldzaam woord, {n} punt waard.</numerusform>
        <numerusform>Een zeldzaam woord, {n} punten waard.</numerusform>
      </translation>
    </message>
    <message>
      <source>A result from {table}: {scores}</source>
      <translation>Een uitslag van {table}: {scores}</translation>
    </message>
    <message>
      <source>A round is on, with {time} left. You play the next one.</source>
      <translation>Er is een ronde bezig, nog {time}. Je speelt de volgende mee.</translation>
    </message>
    <message>
      <source>A round is on. You can still play it.</source>
      <translation>Er is een ronde bezig. Je kunt nog meedoen.</translation>
    </message>
    <message>
      <source>A round is on. You play the next one.</source>
      <translation>Er is een ronde bezig. Je speelt de volgende mee.</translation>
    </message>
    <message>
      <source>A round is open. Your clock starts when you begin.</source>
      <translation>Er is een ronde open. Je klok loopt zodra je begint.</translation>
    </message>
    <message>
      <source>A short break, until {name} goes on.</source>
      <translation>Even pauze, tot {name} verdergaat.</translation>
    </message>
    <message>
      <source>A spelling list, or words with their meanings. You can also drop a file on this window.</source>
      <translation>Een woordenlijst, met of zonder betekenis. Je kunt ook een bestand naar dit venster slepen.</translation>
    </message>
    <message>
      <source>A table can count a word that the dictionary lacks, or strike one, if most others agree.</source>
      <translation>Een tafel kan een woord laten tellen dat niet in het woordenboek staat, of er een schrappen, als de meeste anderen instemmen.</translation>
    </message>
    <message>
      <source>A table's code has {length} letters and digits.</source>
      <translation>De code van een tafel heeft {length} letters en cijfers.</translation>
    </message>
    <message>
      <source>A team's word scores once, and only another team cancels it. Team-mates may talk.</source>
      <translation>Een woord telt één keer per team, en alleen een ander team schrapt het. Teamgenoten mogen overleggen.</translation>
    </message>
    <message>
      <source>A tournament needs at least one heat before its final.</source>
      <translation>Een toernooi heeft minstens één voorronde voor de finale.</translation>
    </message>
    <message>
      <source>A turn holds at most {limit} words.</source>
      <translation>In een beurt passen hoogstens {limit} woorden.</translation>
    </message>
    <message>
      <source>A turn lasts</source>
      <translation>Een beurt duurt</translation>
    </message>
    <message>
      <source>A turn lasts {time}</source>
      <translation>Een beurt duurt {time}</translation>
    </message>
    <message>
      <source>A word</source>
      <translation>Een woord</translation>
    </message>
    <message>
      <source>A word counts if at most {n} find it</source>
      <translation>Een woord telt als hoogstens {n} het vinden</translation>
    </message>
    <message>
      <source>A word has at least three letters.</source>
      <translation>Een woord heeft minstens drie letters.</translation>
    </message>
    <message>
      <source>A word has at least {least} letters.</source>
      <translation>Een woord heeft minstens {least} letters.</translation>
    </message>
    <message>
      <source>A word has at most {limit} letters.</source>
      <translation>Een woord heeft hoogstens {limit} letters.</translation>
    </message>
    <message>
      <source>A word has {least} to {limit} letters, and nothing else.</source>
      <translation>Een woord heeft {least} tot {limit} letters, en verder niets.</translation>
    </message>
    <message>
      <source>A word that somebody else finds too is struck out. In a crowd, a few may share one.</source>
      <translation>Een woord dat iemand anders ook vindt, wordt geschrapt. Met veel spelers mogen een paar het delen.</translation>
    </message>
    <message>
      <source>A word that somebody else found too is struck out for both of you. From 7 players on, a few may share one. A word that does not exist is struck out too, and only you see it. Names and abbreviations are not words. Trying costs nothing, unless the table has chosen otherwise.</source>
      <translation>Een woord dat iemand anders ook vond, wordt bij allebei geschrapt. Vanaf 7 spelers mogen een paar het delen. Een woord dat niet bestaat, wordt ook geschrapt, en alleen jij ziet het. Namen en afkortingen zijn geen woorden. Proberen kost niets, tenzij de tafel anders kiest.</translation>
    </message>
    <message>
      <source>A word, or four with commas</source>
      <translation>Eén woord, of vier met komma’s</translation>
    </message>
    <message>
      <source>A wrong Done</source>
      <translation>Een foute “Klaar”</translation>
    </message>
    <message>
      <source>About</source>
      <translation>Over</translation>
    </message>
    <message>
      <source>About LAN Words</source>
      <translation>Over LAN Words</translation>
    </message>
    <message>
      <source>Accept</source>
      <translation>Akkoord</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>Nieuw</translation>
    </message>
    <message>
      <source>Add a bot</source>
      <translation>Bot toevoegen</translation>
    </message>
    <message>
      <source>Address {address}</source>
      <translation>Adres {address}</translation>
    </message>
    <message>
      <source>Address, such as 192.168.1.20</source>
      <translation>Adres, zoals 192.168.1.20</translation>
    </message>
    <message>
      <source>After a wrong Done you sit out this card and the next. Passing is free.</source>
      <translation>Na een foute “Klaar” sla je deze en de volgende kaart over. Passen kost niets.</translation>
    </message>
    <message>
      <source>After heat {round} of {rounds}</source>
      <translation>Na voorronde {round} van {rounds}</translation>
    </message>
    <message>
      <source>After round {rounds} of {length}</source>
      <translation>Na ronde {rounds} van {length}</translation>
    </message>
    <message>
      <source>After round {round} of {rounds}</source>
      <translation>Na ronde {round} van {rounds}</translation>
    </message>
    <message numerus="yes">
      <source>After {n} rounds</source>
      <extracomment>After {n} round</extracomment>
      <translation>
        <numerusform>Na {n} ronde</numerusform>
        <numerusform>Na {n} rondes</numerusform>
      </translation>
    </message>
    <message>
      <source>Ahead</source>
      <translation>Leidt</translation>
    </message>
    <message>
      <source>All decks, shuffled together</source>
      <translation>Alle sets door elkaar</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Alle bestanden</translation>
    </message>
    <message>
      <source>All four words fit the clue, and yours is A. Spell it: type, or click your tiles.</source>
      <translation>Alle vier de woorden passen bij de omschrijving; jij hebt A. Leg het: typ, of klik op je stenen.</translation>
    </message>
    <message>
      <source>All junior decks</source>
      <translation>Alle juniorsets</translation>
    </message>
    <message>
      <source>All together</source>
      <translation>Tegelijk</translation>
    </message>
    <message>
      <source>Amended</source>
      <translation>Bijgewerkt</translation>
    </message>
    <message>
      <source>Amended: the words of {names} have arrived</source>
      <translation>Bijgewerkt: de woorden van {names} zijn binnen</translation>
    </message>
    <message>
      <source>Amended: {name}'s words have arrived</source>
      <translation>Bijgewerkt: de woorden van {name} zijn binnen</translation>
    </message>
    <message>
      <source>An office league</source>
      <translation>Een kantoorliga</translation>
    </message>
    <message>
      <source>And the winner is…</source>
      <translation>En de winnaar is…</translation>
    </message>
    <message>
      <source>Another program has locked the history. Close that program, and open the history again.</source>
      <translation>Een ander programma blokkeert de historie. Sluit dat programma en open de historie opnieuw.</translation>
    </message>
    <message>
      <source>Another round has been played meanwhile.</source>
      <translation>Intussen is er nog een ronde gespeeld.</translation>
    </message>
    <message>
      <source>Anybody at the table can read you its address: it stands at the foot of their lobby.</source>
      <translation>Iedereen aan tafel kan je het adres voorlezen: het staat onderaan in de lobby.</translation>
    </message>
    <message>
      <source>Arrow keys move, Space takes a letter, Enter ends the word.</source>
      <translation>Pijltjes bewegen, spatie kiest een letter, Enter sluit het woord af.</translation>
    </message>
    <message>
      <source>As a big screen for a projector</source>
      <translation>Als projectie op een groot scherm</translation>
    </message>
    <message>
      <source>Ask a member on this network to press Invite in their league, and type the code that shows.</source>
      <translation>Vraag een lid op dit netwerk om in de liga op “Nodig uit” te drukken, en typ de code die verschijnt.</translation>
    </message>
    <message>
      <source>Ask the table to count it</source>
      <translation>Vraag de tafel: laten tellen?</translation>
    </message>
    <message>
      <source>Ask the table to strike it</source>
      <translation>Vraag de tafel: schrappen?</translation>
    </message>
    <message>
      <source>Ask your neighbours to type this into a web browser. They need no internet.</source>
      <translation>Laat de anderen dit in een browser typen. Internet is niet nodig.</translation>
    </message>
    <message>
      <source>Back to the league</source>
      <translation>Terug naar liga</translation>
    </message>
    <message>
      <source>Back to the scores</source>
      <translation>Terug naar de scores</translation>
    </message>
    <message>
      <source>Be the first to unscramble your word</source>
      <translation>Ontwar als eerste je woord</translation>
    </message>
    <message>
      <source>Begin any word, then slide onto the bin to throw it away. Escape does the same.</source>
      <translation>Begin een woord en sleep naar de prullenbak om het weg te gooien. Esc doet hetzelfde.</translation>
    </message>
    <message>
      <source>Begin my turn</source>
      <translation>Begin mijn beurt</translation>
    </message>
    <message>
      <source>Best round</source>
      <translation>Beste ronde</translation>
    </message>
    <message>
      <source>Best words that nobody found</source>
      <translation>Beste woorden die niemand vond</translation>
    </message>
    <message>
      <source>Big screen</source>
      <translation>Projectie</translation>
    </message>
    <message>
      <source>Black tiles</source>
      <translation>Zwarte stenen</translation>
    </message>
    <message>
      <source>Black tiles, for everybody</source>
      <translation>Zwarte stenen, voor iedereen</translation>
    </message>
    <message>
      <source>Board</source>
      <translation>Bord</translation>
    </message>
    <message>
      <source>Board of the day</source>
      <translation>Bord van de dag</translation>
    </message>
    <message>
      <source>Board: {letters}</source>
      <translation>Bord: {letters}</translation>
    </message>
    <message>
      <source>Both black tiles {tile} are taken.</source>
      <translation>Beide zwarte stenen {tile} zijn in gebruik.</translation>
    </message>
    <message>
      <source>Both black tiles {tile} are with {names}.</source>
      <translation>Beide zwarte stenen {tile} liggen bij {names}.</translation>
    </message>
    <message>
      <source>Bravo!</source>
      <translation>Bravo!</translation>
    </message>
    <message>
      <source>Bring your own deck…</source>
      <translation>Eigen set kiezen…</translation>
    </message>
    <message>
      <source>Browsers cannot be served: {cause}</source>
      <translation>Meedoen via een browser kan niet: {cause}</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Annuleren</translation>
    </message>
    <message>
      <source>Card {round} · first to {goal}</source>
      <translation>Kaart {round} · doel: {goal}</translation>
    </message>
    <message>
      <source>Cards to win</source>
      <translation>Doel in kaarten</translation>
    </message>
    <message>
      <source>Change the game</source>
      <translation>Ander spel</translation>
    </message>
    <message>
      <source>Change the list</source>
      <translation>Lijst wijzigen</translation>
    </message>
    <message>
      <source>Change to {game}?</source>
      <translation>Wisselen naar {game}?</translation>
    </message>
    <message>
      <source>Chart of your scores: {first} at first, {last} lately, and {best} at best</source>
      <translation>Grafiek van je scores: eerst {first}, de laatste tijd {last}, en op je best {best}</translation>
    </message>
    <message>
      <source>Check my network</source>
      <translation>Netwerk testen</translation>
    </message>
    <message>
      <source>Check my words as I go</source>
      <translation>Woorden meteen checken</translation>
    </message>
    <message>
      <source>Check that all are on one network: their addresses should begin like {ip}.</source>
      <translation>Controleer of iedereen op hetzelfde netwerk zit: de adressen moeten beginnen zoals {ip}.</translation>
    </message>
    <message>
      <source>Choose a deck</source>
      <translation>Kies een set</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>Wissen</translation>
    </message>
    <message>
      <source>Click a name to move it to the next team.</source>
      <translation>Klik op een naam om die naar het volgende team te schuiven.</translation>
    </message>
    <message>
      <source>Click a word to see its walk.</source>
      <translation>Klik op een woord om het pad te zien.</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Sluiten</translation>
    </message>
    <message>
      <source>Close LAN Words?</source>
      <translation>LAN Words sluiten?</translation>
    </message>
    <message>
      <source>Close anyway</source>
      <translation>Toch sluiten</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>Code</translation>
    </message>
    <message>
      <source>Code, if the table is private</source>
      <translation>Code, als de tafel privé is</translation>
    </message>
    <message>
      <source>Colleagues on this network press Join a league and type this code. It works while it shows here.</source>
      <translation>Collega’s op dit netwerk drukken op “Lid worden” en typen deze code. Die werkt zolang hij hier staat.</translation>
    </message>
    <message>
      <source>Colleagues' apps will keep your name, the days on which you play and your words, also after you leave. They keep no time of day.</source>
      <translation>De apps van collega’s bewaren je naam, de dagen waarop je speelt en je woorden, ook na je vertrek. Tijdstippen bewaren ze niet.</translation>
    </message>
    <message>
      <source>Colour</source>
      <translation>Kleur</translation>
    </message>
    <message>
      <source>Come and see who has won.</source>
      <translation>Kom kijken wie er gewonnen heeft.</translation>
    </message>
    <message>
      <source>Comeback</source>
      <translation>Comeback</translation>
    </message>
    <message>
      <source>Connecting…</source>
      <translation>Verbinden…</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>Doorgaan</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Kopiëren</translation>
    </message>
    <message>
      <source>Count it</source>
      <translation>Laten tellen</translation>
    </message>
    <message>
      <source>Credits</source>
      <translation>Met dank</translation>
    </message>
    <message>
      <source>Crowd rule, from 7 players</source>
      <translation>Drukteregel (7+ spelers)</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Donker</translation>
    </message>
    <message>
      <source>Days</source>
      <translation>Dagen</translation>
    </message>
    <message>
      <source>Days in a row</source>
      <translation>Dagen op rij</translation>
    </message>
    <message>
      <source>Debian or Ubuntu</source>
      <translation>Debian of Ubuntu</translation>
    </message>
    <message>
      <source>Deck</source>
      <translation>Set</translation>
    </message>
    <message>
      <source>Definition</source>
      <translation>Omschrijving</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Wissen</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Verbergen</translation>
    </message>
    <message>
      <source>Done!</source>
      <translation>Klaar!</translation>
    </message>
    <message>
      <source>Download ({size} MB)</source>
      <translation>Downloaden ({size} MB)</translation>
    </message>
    <message>
      <source>Draw</source>
      <translation>Gelijk</translation>
    </message>
    <message>
      <source>Each card has a clue. Unscramble your word first and press Done, and the card is yours.</source>
      <translation>Elke kaart heeft een omschrijving. Ontwar als eerste je woord, druk op “Klaar” en de kaart is van jou.</translation>
    </message>
    <message>
      <source>Each card has a definition and four scrambled words that fit it. One of them is yours. Unscramble it first, within a minute, and the card is yours. The first to 20 cards wins, unless the table has set a lower goal. Five players or more are dealt into groups, which play side by side.</source>
      <translation>Elke kaart heeft een omschrijving en vier gehusselde woorden die erbij passen. Eén ervan is van jou. Ontwar het als eerste, binnen een minuut, en je wint de kaart. Wie als eerste 20 kaarten heeft, wint, tenzij de tafel een lager doel kiest. Vanaf vijf spelers worden er groepen geloot, die tegelijk spelen.</translation>
    </message>
    <message>
      <source>Easy</source>
      <translation>Zwak</translation>
    </message>
    <message>
      <source>Easy bots</source>
      <translation>Zwakke bots</translation>
    </message>
    <message>
      <source>Edit</source>
      <translation>Bewerken</translation>
    </message>
    <message>
      <source>Edit a deck</source>
      <translation>Set bewerken</translation>
    </message>
    <message>
      <source>Either column could hold the words. The one with "{word}" is played.</source>
      <translation>De woorden kunnen in beide kolommen staan. Die met "{word}" wordt gespeeld.</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>Codering</translation>
    </message>
    <message>
      <source>End it</source>
      <translation>Stoppen</translation>
    </message>
    <message>
      <source>End the break</source>
      <translation>Einde pauze</translation>
    </message>
    <message>
      <source>End the game</source>
      <translation>Spel stoppen</translation>
    </message>
    <message>
      <source>End the round for everybody?</source>
      <translation>De ronde voor iedereen stoppen?</translation>
    </message>
    <message>
      <source>English words from SCOWL by Kevin Atkinson, including The UK Advanced Cryptics Dictionary, Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved.</source>
      <translation>Engelse woorden uit SCOWL van Kevin Atkinson, inclusief The UK Advanced Cryptics Dictionary, Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved.</translation>
    </message>
    <message>
      <source>Enter the word</source>
      <translation>Woord invoeren</translation>
    </message>
    <message>
      <source>Every adapter is switched off.</source>
      <translation>Alle adapters staan uit.</translation>
    </message>
    <message>
      <source>Every deck mixes all themes. When yours runs out, the others of its level follow.</source>
      <translation>Elke set mengt alle thema’s. Is die van jou op, dan volgen de andere van dat niveau.</translation>
    </message>
    <message>
      <source>Every slot is full. Backspace takes a tile back.</source>
      <translation>Alle vakjes zijn vol. Backspace neemt een steen terug.</translation>
    </message>
    <message>
      <source>Everybody is waiting for you.</source>
      <translation>Iedereen wacht op jou.</translation>
    </message>
    <message>
      <source>Everybody plays the same board when they have time.</source>
      <translation>Iedereen speelt hetzelfde bord, wanneer het uitkomt.</translation>
    </message>
    <message>
      <source>Expecting somebody? Your address is {address}. They may be on another network, or on guest Wi-Fi that keeps machines apart; a firewall or a VPN may be in the way. Joining by address often works all the same. Meanwhile, the bots are always up for a game.</source>
      <translation>Verwacht je iemand? Je adres is {address}. Misschien zit de ander op een ander netwerk, of op gastenwifi die computers gescheiden houdt; ook een firewall of VPN kan in de weg zitten. Meedoen via het adres lukt vaak toch. Intussen spelen de bots graag mee.</translation>
    </message>
    <message>
      <source>Export as CSV</source>
      <translation>Exporteren als CSV</translation>
    </message>
    <message>
      <source>Export as CSV…</source>
      <translation>Exporteren als CSV…</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Exporteren…</translation>
    </message>
    <message>
      <source>Fair</source>
      <translation>Gewoon</translation>
    </message>
    <message>
      <source>Fair bots</source>
      <translation>Gewone bots</translation>
    </message>
    <message>
      <source>Fill every slot first.</source>
      <translation>Vul eerst alle vakjes.</translation>
    </message>
    <message>
      <source>Find long words that nobody else finds</source>
      <translation>Vind lange woorden die niemand anders vindt</translation>
    </message>
    <message>
      <source>Find long words that nobody else finds. Everybody has the same letters and the same time.</source>
      <translation>Vind lange woorden die niemand anders vindt. Iedereen heeft dezelfde letters en evenveel tijd.</translation>
    </message>
    <message>
      <source>Finding a table…</source>
      <translation>Tafel zoeken…</translation>
    </message>
    <message>
      <source>Finish a game, alone or with others, and see your words, your best scores and your record against each opponent. It all stays on this machine.</source>
      <translation>Speel een spel uit, alleen of met anderen, en bekijk je woorden, je beste scores en je balans tegen elke rivaal. Alles blijft op deze computer.</translation>
    </message>
    <message>
      <source>Finish early</source>
      <translation>Eerder stoppen</translation>
    </message>
    <message>
      <source>First to {goal} in each group</source>
      <translation>In elke groep tot {goal}</translation>
    </message>
    <message>
      <source>Five or more play in groups</source>
      <translation>Vanaf vijf speel je in groepen</translation>
    </message>
    <message>
      <source>Flip the card</source>
      <translation>Omdraaien</translation>
    </message>
    <message>
      <source>For a bug report, the log is at {path}</source>
      <translation>Voor een foutrapport: het logbestand staat in {path}</translation>
    </message>
    <message>
      <source>For somebody who works from home</source>
      <translation>Voor wie thuiswerkt</translation>
    </message>
    <message>
      <source>For younger players</source>
      <translation>Kinderen</translation>
    </message>
    <message>
      <source>Found a league</source>
      <translation>Nieuwe liga</translation>
    </message>
    <message>
      <source>From the next round on</source>
      <translation>Vanaf volgende ronde</translation>
    </message>
    <message>
      <source>From then on only they change the options, start a round and remove a player.</source>
      <translation>Daarna kan alleen die persoon de opties wijzigen, een ronde starten en een speler verwijderen.</translation>
    </message>
    <message>
      <source>Full</source>
      <translation>Alle</translation>
    </message>
    <message>
      <source>Full screen</source>
      <translation>Schermvullend</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Spel</translation>
    </message>
    <message>
      <source>Games</source>
      <translation>Spellen</translation>
    </message>
    <message>
      <source>Games against this opponent</source>
      <translation>Spellen tegen deze rivaal</translation>
    </message>
    <message>
      <source>Games played</source>
      <translation>Gespeeld</translation>
    </message>
    <message>
      <source>Get ready yourself first.</source>
      <translation>Druk eerst zelf op “Gereed”.</translation>
    </message>
    <message>
      <source>Get the app for your laptop</source>
      <translation>Download de app voor je laptop</translation>
    </message>
    <message>
      <source>Go on with a bot</source>
      <translation>Doorgaan met een bot</translation>
    </message>
    <message>
      <source>Go on with your turn</source>
      <translation>Verder met je beurt</translation>
    </message>
    <message>
      <source>Go on without them</source>
      <translation>Doorgaan zonder hen</translation>
    </message>
    <message>
      <source>Got it!</source>
      <translation>Begrepen!</translation>
    </message>
    <message>
      <source>Group {number}</source>
      <translation>Groep {number}</translation>
    </message>
    <message>
      <source>Guest Wi-Fi often keeps machines apart. A phone's hotspot or a plain switch will do instead.</source>
      <translation>Gastenwifi houdt computers vaak gescheiden. De hotspot van een telefoon of een gewone switch werkt wel.</translation>
    </message>
    <message>
      <source>Ha ha!</source>
      <translation>Haha!</translation>
    </message>
    <message>
      <source>Hand over…</source>
      <translation>Afstaan…</translation>
    </message>
    <message>
      <source>Head to head</source>
      <translation>Duels</translation>
    </message>
    <message>
      <source>Heat {round} of {rounds}</source>
      <translation>Voorronde {round} van {rounds}</translation>
    </message>
    <message>
      <source>High contrast</source>
      <translation>Hoog contrast</translation>
    </message>
    <message>
      <source>History</source>
      <translation>Historie</translation>
    </message>
    <message>
      <source>House list</source>
      <translation>Huislijst</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>Spelregels</translation>
    </message>
    <message>
      <source>How turns begin</source>
      <translation>Hoe beurten beginnen</translation>
    </message>
    <message>
      <source>I have a league's file</source>
      <translation>Ik heb een ligabestand</translation>
    </message>
    <message>
      <source>If a table is missing</source>
      <translation>Als je een tafel mist</translation>
    </message>
    <message>
      <source>If most of the others agree, this player loses their seat and cannot come back to this table.</source>
      <translation>Als de meeste anderen instemmen, moet deze speler van tafel en kan die niet meer terugkomen.</translation>
    </message>
    <message>
      <source>If that fails, try {addresses}</source>
      <translation>Lukt dat niet, probeer dan {addresses}</translation>
    </message>
    <message>
      <source>If you close LAN Words, this round waits for you.</source>
      <translation>Als je LAN Words sluit, wacht deze ronde op je.</translation>
    </message>
    <message>
      <source>If you close now, the play that has not been saved is lost.</source>
      <translation>Als je nu sluit, gaat verloren wat nog niet is opgeslagen.</translation>
    </message>
    <message>
      <source>Import a deck</source>
      <translation>Set importeren</translation>
    </message>
    <message>
      <source>Import a file…</source>
      <translation>Importeer bestand…</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>Importeren…</translation>
    </message>
    <message>
      <source>In a tournament all play at the same time, so neither at their own pace nor in turns.</source>
      <translation>In een toernooi speelt iedereen tegelijk, dus niet in eigen tempo of om de beurt.</translation>
    </message>
    <message>
      <source>In a tournament everybody plays for themselves, so it cannot have teams.</source>
      <translation>In een toernooi speelt ieder voor zich, dus zijn er geen teams.</translation>
    </message>
    <message>
      <source>In the final: {names}</source>
      <translation>In de finale: {names}</translation>
    </message>
    <message>
      <source>In {name}, several columns could hold the words. Put one word in each row, or add a header with "word" and "definition".</source>
      <translation>In {name} kunnen de woorden in meerdere kolommen staan. Zet één woord per rij, of voeg een kopregel toe met "woord" en "definitie".</translation>
    </message>
    <message>
      <source>Invite</source>
      <translation>Nodig uit</translation>
    </message>
    <message>
      <source>Invite colleagues</source>
      <translation>Nodig anderen uit</translation>
    </message>
    <message>
      <source>Invite phones</source>
      <translation>Mobiel meedoen</translation>
    </message>
    <message>
      <source>Invite them to a table</source>
      <translation>Uitnodigen aan tafel</translation>
    </message>
    <message>
      <source>Is your system missing? Ask whoever shares this page to add its installer.</source>
      <translation>Staat je systeem er niet bij? Vraag wie deze pagina deelt om het installatiebestand toe te voegen.</translation>
    </message>
    <message>
      <source>It all hangs on this word</source>
      <translation>Alles hangt af van dit woord</translation>
    </message>
    <message>
      <source>Its players must update before you can join.</source>
      <translation>De anderen hebben een update nodig.</translation>
    </message>
    <message>
      <source>Join</source>
      <translation>Meedoen</translation>
    </message>
    <message>
      <source>Join a league</source>
      <translation>Lid worden</translation>
    </message>
    <message>
      <source>Join another table</source>
      <translation>Naar een andere tafel</translation>
    </message>
    <message>
      <source>Join by address</source>
      <translation>Meedoen via adres</translation>
    </message>
    <message>
      <source>Join the table that is here now</source>
      <translation>Naar de tafel die er nu is</translation>
    </message>
    <message>
      <source>Join them</source>
      <translation>Meedoen</translation>
    </message>
    <message>
      <source>Keep pressing until you reach the bin.</source>
      <translation>Houd ingedrukt tot je bij de prullenbak bent.</translation>
    </message>
    <message>
      <source>Keep pressing, and slide from letter to letter.</source>
      <translation>Houd ingedrukt en sleep van letter naar letter.</translation>
    </message>
    <message>
      <source>Keep the good cards</source>
      <translation>De goede kaarten bewaren</translation>
    </message>
    <message>
      <source>Keep the standings</source>
      <translation>Stand behouden</translation>
    </message>
    <message>
      <source>Keep this deck</source>
      <translation>Deze set bewaren</translation>
    </message>
    <message>
      <source>Keep this open until everybody has the game.</source>
      <translation>Laat dit open tot iedereen het spel heeft.</translation>
    </message>
    <message>
      <source>LAN Words cannot keep its seat in {folder}: {cause}.</source>
      <translation>LAN Words kan je plek niet bewaren in {folder}: {cause}.</translation>
    </message>
    <message>
      <source>LAN Words closed unexpectedly last time. The log has the details.</source>
      <translation>LAN Words is vorige keer onverwacht gestopt. De details staan in het logbestand.</translation>
    </message>
    <message>
      <source>LAN Words is free software. It is made with the work of others, under these licences.</source>
      <translation>LAN Words is vrije software. Het bouwt voort op het werk van anderen, onder deze licenties.</translation>
    </message>
    <message>
      <source>LAN Words needs JavaScript. Turn it on, or scan the code with another browser.</source>
      <translation>LAN Words heeft JavaScript nodig. Zet het aan, of scan de code met een andere browser.</translation>
    </message>
    <message>
      <source>Ladder</source>
      <translation>Ranglijst</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Taal</translation>
    </message>
    <message>
      <source>Lay your own {tile} first. Black tiles are for a second one.</source>
      <translation>Leg eerst je eigen {tile}. Zwarte stenen zijn voor de tweede.</translation>
    </message>
    <message>
      <source>Lay your tiles</source>
      <translation>Stenen leggen</translation>
    </message>
    <message>
      <source>Leagues (*.league)</source>
      <translation>Liga’s (*.league)</translation>
    </message>
    <message>
      <source>Learn {game}</source>
      <translation>Leer {game}</translation>
    </message>
    <message>
      <source>Leave</source>
      <translation>Verlaten</translation>
    </message>
    <message>
      <source>Leave now</source>
      <translation>Nu verlaten</translation>
    </message>
    <message>
      <source>Leave the league</source>
      <translation>Liga verlaten</translation>
    </message>
    <message>
      <source>Leave the league?</source>
      <translation>De liga verlaten?</translation>
    </message>
    <message>
      <source>Leave the table?</source>
      <translation>De tafel verlaten?</translation>
    </message>
    <message>
      <source>Left out as a heading: "{text}"</source>
      <translation>Als kop overgeslagen: "{text}"</translation>
    </message>
    <message>
      <source>Let phones in</source>
      <translation>Telefoons erbij</translation>
    </message>
    <message>
      <source>Let phones into this private table?</source>
      <translation>Telefoons toelaten aan deze privétafel?</translation>
    </message>
    <message>
      <source>Let somebody else run the table</source>
      <translation>De leiding overdragen</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Licht</translation>
    </message>
    <message>
      <source>Linux, without installing</source>
      <translation>Linux, zonder installatie</translation>
    </message>
    <message>
      <source>Linux: with ufw, run 'sudo ufw allow {ports}/tcp' and 'sudo ufw allow 5353/udp'; with firewalld, 'sudo firewall-cmd --add-port={range}/tcp --add-service=mdns'.</source>
      <translation>Linux: voer met ufw “sudo ufw allow {ports}/tcp” en “sudo ufw allow 5353/udp” uit; met firewalld “sudo firewall-cmd --add-port={range}/tcp --add-service=mdns”.</translation>
    </message>
    <message>
      <source>Lobby</source>
      <translation>Lobby</translation>
    </message>
    <message>
      <source>Longest word</source>
      <translation>Langste woord</translation>
    </message>
    <message>
      <source>Longest word that only one found</source>
      <translation>Langste unieke woord</translation>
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
      <translation>Mac, zonder installatie</translation>
    </message>
    <message>
      <source>Make a word</source>
      <translation>Een woord maken</translation>
    </message>
    <message>
      <source>Make a word of all these letters</source>
      <translation>Maak een woord van al deze letters</translation>
    </message>
    <message>
      <source>Match</source>
      <translation>Match</translation>
    </message>
    <message>
      <source>Match of {n}</source>
      <translation>{n} rondes</translation>
    </message>
    <message numerus="yes">
      <source>Match of {n} rounds</source>
      <extracomment>Match of {n} round</extracomment>
      <translation>
        <numerusform>Match van {n} ronde</numerusform>
        <numerusform>Match van {n} rondes</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Mean of about {n} games</source>
      <extracomment>One game</extracomment>
      <translation>
        <numerusform>Eén spel</numerusform>
        <numerusform>Gemiddelde van ca. {n} spellen</numerusform>
      </translation>
    </message>
    <message>
      <source>Members</source>
      <translation>Leden</translation>
    </message>
    <message>
      <source>Menu</source>
      <translation>Menu</translation>
    </message>
    <message>
      <source>Missed cards</source>
      <translation>Gemiste kaarten</translation>
    </message>
    <message>
      <source>Missing a table?</source>
      <translation>Mis je een tafel?</translation>
    </message>
    <message>
      <source>Mix the teams</source>
      <translation>Teams mixen</translation>
    </message>
    <message>
      <source>Motion</source>
      <translation>Animaties</translation>
    </message>
    <message>
      <source>My deck</source>
      <translation>Mijn set</translation>
    </message>
    <message>
      <source>My list</source>
      <translation>Mijn lijst</translation>
    </message>
    <message>
      <source>Need a letter twice? The black tiles are for everybody.</source>
      <translation>Een letter twee keer nodig? De zwarte stenen zijn voor iedereen.</translation>
    </message>
    <message>
      <source>Network</source>
      <translation>Netwerk</translation>
    </message>
    <message>
      <source>New here? Learn a game in a minute:</source>
      <translation>Nieuw hier? Leer een spel in een minuut:</translation>
    </message>
    <message>
      <source>New results</source>
      <translation>Nieuwe uitslagen</translation>
    </message>
    <message>
      <source>New to {game}? Learn it in a minute</source>
      <translation>Nieuw bij {game}? Leer het in een minuut</translation>
    </message>
    <message>
      <source>Next round</source>
      <translation>Volgende ronde</translation>
    </message>
    <message>
      <source>Next to play: {names}</source>
      <translation>Hierna spelen: {names}</translation>
    </message>
    <message>
      <source>No</source>
      <translation>Nee</translation>
    </message>
    <message>
      <source>No clock, no penalty, and any of the four words.</source>
      <translation>Geen klok, geen straf, en elk van de vier woorden telt.</translation>
    </message>
    <message>
      <source>No file manager could be started. The folder's place is shown instead.</source>
      <translation>Kan geen bestandsbeheer starten. Daarom zie je de locatie van de map.</translation>
    </message>
    <message>
      <source>No league nearby shows that code.</source>
      <translation>Geen enkele liga in de buurt toont die code.</translation>
    </message>
    <message>
      <source>No line joins {first} at {a} and {second} at {b}.</source>
      <translation>Er loopt geen lijn tussen {first} op {a} en {second} op {b}.</translation>
    </message>
    <message>
      <source>No machine called {host} is known here: type its IP address instead.</source>
      <translation>Er is hier geen computer met de naam {host}: typ het IP-adres.</translation>
    </message>
    <message>
      <source>No network</source>
      <translation>Geen netwerk</translation>
    </message>
    <message>
      <source>No such table answers on this network.</source>
      <translation>Die tafel antwoordt niet op dit netwerk.</translation>
    </message>
    <message>
      <source>No table answers at its address.</source>
      <translation>Op dat adres antwoordt geen tafel.</translation>
    </message>
    <message>
      <source>No table answers at {address}.</source>
      <translation>Op {address} antwoordt geen tafel.</translation>
    </message>
    <message>
      <source>No table answers on this network.</source>
      <translation>Op dit netwerk antwoordt geen tafel.</translation>
    </message>
    <message>
      <source>No table yet. Press Play now, and whoever does the same will join you.</source>
      <translation>Nog geen tafel. Druk op “Speel nu”, en wie dat ook doet, schuift bij je aan.</translation>
    </message>
    <message>
      <source>No teams</source>
      <translation>Geen teams</translation>
    </message>
    <message>
      <source>No walk along the lines spells {tiles}.</source>
      <translation>Geen enkel pad langs de lijnen vormt {tiles}.</translation>
    </message>
    <message>
      <source>No words.</source>
      <translation>Geen woorden.</translation>
    </message>
    <message>
      <source>No, thanks</source>
      <translation>Nee, bedankt</translation>
    </message>
    <message>
      <source>Nobody else is here yet. Whoever presses Play now on this network joins you.</source>
      <translation>Er is nog niemand anders. Wie op dit netwerk op “Speel nu” drukt, schuift bij je aan.</translation>
    </message>
    <message numerus="yes">
      <source>Nobody found it. It is worth {n} points.</source>
      <extracomment>Nobody found it. It is worth {n} point.</extracomment>
      <translation>
        <numerusform>Niemand vond het. Het is {n} punt waard.</numerusform>
        <numerusform>Niemand vond het. Het is {n} punten waard.</numerusform>
      </translation>
    </message>
    <message>
      <source>Nobody got it. The card is discarded.</source>
      <translation>Niemand had het. De kaart wordt afgelegd.</translation>
    </message>
    <message>
      <source>Nobody has called for revenge yet.</source>
      <translation>Nog niemand heeft om revanche gevraagd.</translation>
    </message>
    <message>
      <source>Nobody has played that day.</source>
      <translation>Die dag heeft niemand gespeeld.</translation>
    </message>
    <message>
      <source>Nobody has scored so far</source>
      <translation>Nog niemand heeft gescoord</translation>
    </message>
    <message>
      <source>Nobody on this network is inviting people to a league. Ask a member to show its code.</source>
      <translation>Niemand op dit netwerk nodigt nu uit voor een liga. Vraag een lid om de code te tonen.</translation>
    </message>
    <message>
      <source>Nobody scored</source>
      <translation>Niemand scoorde</translation>
    </message>
    <message>
      <source>Nobody scored in the last round</source>
      <translation>Niemand scoorde in de laatste ronde</translation>
    </message>
    <message>
      <source>None of the four words needs another {tile}, so that black tile stays in the pool.</source>
      <translation>Geen van de vier woorden heeft nog een {tile} nodig, dus die zwarte steen blijft in de pot.</translation>
    </message>
    <message>
      <source>Not in the dictionary, so check the spelling: {words}</source>
      <translation>Niet in het woordenboek, dus controleer de spelling: {words}</translation>
    </message>
    <message>
      <source>Not in the dictionary. Only you can see that you tried it.</source>
      <translation>Staat niet in het woordenboek. Alleen jij ziet dat je het probeerde.</translation>
    </message>
    <message>
      <source>Not now</source>
      <translation>Nu niet</translation>
    </message>
    <message>
      <source>Nothing yet: this copy runs on Python, and has no portable build to give.</source>
      <translation>Nog niets: deze kopie draait op Python en heeft geen portable versie om te delen.</translation>
    </message>
    <message>
      <source>One board a day, played whenever you like, and a ladder to talk about. A word scores only if few colleagues find it, so the result moves all day.</source>
      <translation>Eén bord per dag, te spelen wanneer je wilt, en een ranglijst om over te praten. Een woord scoort alleen als weinig collega’s het vinden, dus de uitslag verschuift de hele dag.</translation>
    </message>
    <message>
      <source>One board of Wordz a day, which everybody plays when they like, and a ladder for each week.</source>
      <translation>Elke dag één bord Wordz, dat iedereen speelt wanneer het uitkomt, en elke week een ranglijst.</translation>
    </message>
    <message>
      <source>One moment…</source>
      <translation>Momentje…</translation>
    </message>
    <message>
      <source>One reaction a second is enough.</source>
      <translation>Eén reactie per seconde is genoeg.</translation>
    </message>
    <message>
      <source>One word a line, with its meaning if you like.</source>
      <translation>Eén woord per regel, met de betekenis als je wilt.</translation>
    </message>
    <message>
      <source>Only I set it up and start the rounds</source>
      <translation>Alleen ik stel in en start de rondes</translation>
    </message>
    <message>
      <source>Only a turn that you play alone, or with the table's bots, can be paused.</source>
      <translation>Pauzeren kan alleen als je solo speelt, of met de bots van de tafel.</translation>
    </message>
    <message>
      <source>Only another person who is here and plays can take over.</source>
      <translation>Alleen iemand anders die er is en meespeelt, kan het overnemen.</translation>
    </message>
    <message>
      <source>Only another team can cancel your team's words</source>
      <translation>Alleen een ander team kan jullie woorden schrappen</translation>
    </message>
    <message>
      <source>Only the card's word is right. After a wrong one you sit out this card and the next. Passing is free.</source>
      <translation>Alleen het woord van de kaart is goed. Na een fout woord sla je deze en de volgende kaart over. Passen kost niets.</translation>
    </message>
    <message>
      <source>Only the reader flips the card.</source>
      <translation>Alleen wie voorleest, draait de kaart om.</translation>
    </message>
    <message>
      <source>Only younger players get hints.</source>
      <translation>Hints zijn er alleen in het spel voor kinderen.</translation>
    </message>
    <message numerus="yes">
      <source>Only {names} found it: {n} points each.</source>
      <extracomment>Only {names} found it: {n} point each.</extracomment>
      <translation>
        <numerusform>Alleen {names} vonden het: elk {n} punt.</numerusform>
        <numerusform>Alleen {names} vonden het: elk {n} punten.</numerusform>
      </translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Openen</translation>
    </message>
    <message>
      <source>Open LAN Words</source>
      <translation>LAN Words openen</translation>
    </message>
    <message>
      <source>Open LAN Words and press Play now</source>
      <translation>Open LAN Words en druk op “Speel nu”</translation>
    </message>
    <message>
      <source>Open LAN Words to join them.</source>
      <translation>Open LAN Words om mee te doen.</translation>
    </message>
    <message>
      <source>Open LAN Words, join {table} and type the code {code}</source>
      <translation>Open LAN Words, kies “{table}” en typ de code {code}</translation>
    </message>
    <message>
      <source>Open a table</source>
      <translation>Tafel openen</translation>
    </message>
    <message>
      <source>Open it</source>
      <translation>Openen</translation>
    </message>
    <message>
      <source>Open the file and drag LAN Words to Applications. If it is blocked, allow it under Privacy &amp; Security.</source>
      <translation>Open het bestand en sleep LAN Words naar “Apps”. Wordt het geblokkeerd, sta het dan toe bij “Privacy en beveiliging”.</translation>
    </message>
    <message>
      <source>Open the file with your software installer.</source>
      <translation>Open het bestand met je softwarebeheer.</translation>
    </message>
    <message>
      <source>Open the file, then LAN Words beside it. If it is blocked, allow it under Privacy &amp; Security.</source>
      <translation>Open het bestand en daarna LAN Words ernaast. Wordt het geblokkeerd, sta het dan toe bij “Privacy en beveiliging”.</translation>
    </message>
    <message>
      <source>Open the file. If Windows warns you, choose More info, then Run anyway.</source>
      <translation>Open het bestand. Als Windows waarschuwt, kies dan “Meer informatie” en daarna “Toch uitvoeren”.</translation>
    </message>
    <message>
      <source>Open the folder</source>
      <translation>Map openen</translation>
    </message>
    <message>
      <source>Opponents</source>
      <translation>Rivalen</translation>
    </message>
    <message numerus="yes">
      <source>Others can drop in for {n} more minutes.</source>
      <extracomment>Others can drop in for {n} more minute.</extracomment>
      <translation>
        <numerusform>Anderen kunnen nog {n} minuut aanschuiven.</numerusform>
        <numerusform>Anderen kunnen nog {n} minuten aanschuiven.</numerusform>
      </translation>
    </message>
    <message>
      <source>Others cannot find a table that you open: another program holds UDP port 5353. Close that program, or let them join by address.</source>
      <translation>Anderen vinden een tafel die jij opent niet: een ander programma gebruikt UDP-poort 5353. Sluit dat programma, of laat ze meedoen via het adres.</translation>
    </message>
    <message>
      <source>Others cannot find this machine: {error}.</source>
      <translation>Anderen kunnen deze computer niet vinden: {error}.</translation>
    </message>
    <message>
      <source>Ouch!</source>
      <translation>Au!</translation>
    </message>
    <message>
      <source>Own pace</source>
      <translation>Eigen tempo</translation>
    </message>
    <message>
      <source>Packing this app…</source>
      <translation>App inpakken…</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>Pagina’s</translation>
    </message>
    <message>
      <source>Pass</source>
      <translation>Passen</translation>
    </message>
    <message>
      <source>Past weeks</source>
      <translation>Eerdere weken</translation>
    </message>
    <message>
      <source>Paste a list</source>
      <translation>Lijst plakken</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>Pauze</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>Pauze</translation>
    </message>
    <message>
      <source>Personal bests</source>
      <translation>Je records</translation>
    </message>
    <message>
      <source>Phones can be shut out only between rounds.</source>
      <translation>Telefoons weren kan alleen tussen de rondes.</translation>
    </message>
    <message>
      <source>Phones play without encryption. Whoever can listen in on this network can read what a phone shows, and join with its code.</source>
      <translation>Telefoons spelen zonder versleuteling. Wie op dit netwerk kan meeluisteren, ziet wat een telefoon toont en kan met die code meedoen.</translation>
    </message>
    <message>
      <source>Pick any of the four words, and tap its letters in order.</source>
      <translation>Kies een van de vier woorden en tik de letters op volgorde aan.</translation>
    </message>
    <message>
      <source>Place {place} holds {text}, which is not one letter.</source>
      <translation>Op positie {place} staat {text}, en dat is niet één letter.</translation>
    </message>
    <message>
      <source>Place {place} of {players}</source>
      <translation>Plaats {place} van {players}</translation>
    </message>
    <message>
      <source>Place {place} of {players} in this round</source>
      <translation>Plaats {place} van {players} in deze ronde</translation>
    </message>
    <message>
      <source>Place {place}: {name}, {score}</source>
      <translation>Plaats {place}: {name}, {score}</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>Spelen</translation>
    </message>
    <message>
      <source>Play again</source>
      <translation>Nog eens</translation>
    </message>
    <message>
      <source>Play against somebody, and your record against them appears here.</source>
      <translation>Speel tegen iemand, dan verschijnt hier jullie balans.</translation>
    </message>
    <message>
      <source>Play begins when everybody has pressed Ready.</source>
      <translation>Het spel begint als iedereen op “Gereed” heeft gedrukt.</translation>
    </message>
    <message>
      <source>Play begins with {n} players. Add a bot, or wait for somebody.</source>
      <translation>Het spel begint met {n} spelers. Voeg een bot toe of wacht.</translation>
    </message>
    <message>
      <source>Play now</source>
      <translation>Speel nu</translation>
    </message>
    <message>
      <source>Play sounds</source>
      <translation>Geluid afspelen</translation>
    </message>
    <message>
      <source>Play these again</source>
      <translation>Deze opnieuw spelen</translation>
    </message>
    <message>
      <source>Play this deck</source>
      <translation>Speel met deze set</translation>
    </message>
    <message>
      <source>Play today's board</source>
      <translation>Speel bord van vandaag</translation>
    </message>
    <message>
      <source>Play today's board first.</source>
      <translation>Speel eerst het bord van vandaag.</translation>
    </message>
    <message>
      <source>Play without the faulty cards</source>
      <translation>Spelen zonder de foute kaarten</translation>
    </message>
    <message>
      <source>Player</source>
      <translation>Speler</translation>
    </message>
    <message>
      <source>Players</source>
      <translation>Spelers</translation>
    </message>
    <message>
      <source>Players take turns to flip the next card. After five seconds it flips by itself.</source>
      <translation>Om de beurt draait iemand de volgende kaart om. Na vijf seconden gebeurt dat vanzelf.</translation>
    </message>
    <message>
      <source>Plug in a cable or join the Wi-Fi, and the address will appear.</source>
      <translation>Sluit een kabel aan of verbind met wifi, dan verschijnt het adres.</translation>
    </message>
    <message>
      <source>Plug in a cable or join the Wi-Fi.</source>
      <translation>Sluit een kabel aan of verbind met wifi.</translation>
    </message>
    <message>
      <source>Podium</source>
      <translation>Podium</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>Punten</translation>
    </message>
    <message>
      <source>Practice</source>
      <translation>Oefening</translation>
    </message>
    <message>
      <source>Practice: only the first try at a board of the day counts.</source>
      <translation>Oefening: bij het bord van de dag telt alleen de eerste poging.</translation>
    </message>
    <message>
      <source>Practise with bots</source>
      <translation>Oefen met bots</translation>
    </message>
    <message>
      <source>Press C, slide along the lines through H, E and F, and let go. Or type CHEF and press Enter.</source>
      <translation>Druk op C, sleep langs de lijnen over H, E en F, en laat los. Of typ CHEF en druk op Enter.</translation>
    </message>
    <message>
      <source>Press Play now to open another</source>
      <translation>Druk op “Speel nu” om er nog een te openen</translation>
    </message>
    <message>
      <source>Press a letter, slide along the pink lines, and let go. A word has at least three letters. Or type it and press Enter. To throw a word away, slide onto the bin or press Escape.</source>
      <translation>Druk op een letter, sleep langs de roze lijnen en laat los. Een woord heeft minstens drie letters. Of typ het en druk op Enter. Een woord weggooien? Sleep naar de prullenbak of druk op Esc.</translation>
    </message>
    <message>
      <source>Previous card</source>
      <translation>Vorige kaart</translation>
    </message>
    <message>
      <source>Private: joining takes a code</source>
      <translation>Privé: meedoen alleen met code</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Voortgang</translation>
    </message>
    <message>
      <source>QR code</source>
      <translation>QR-code</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Stoppen</translation>
    </message>
    <message>
      <source>Reactions</source>
      <translation>Reacties</translation>
    </message>
    <message>
      <source>Read the file again</source>
      <translation>Opnieuw inlezen</translation>
    </message>
    <message>
      <source>Reading the file…</source>
      <translation>Bestand lezen…</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>Lezen…</translation>
    </message>
    <message>
      <source>Ready</source>
      <translation>Gereed</translation>
    </message>
    <message>
      <source>Really delete?</source>
      <translation>Echt wissen?</translation>
    </message>
    <message>
      <source>Reconnecting to {names}…</source>
      <translation>Herverbinden met {names}…</translation>
    </message>
    <message>
      <source>Reconnecting…</source>
      <translation>Herverbinden…</translation>
    </message>
    <message>
      <source>Reduced</source>
      <translation>Minder</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Verwijder</translation>
    </message>
    <message>
      <source>Remove {name}</source>
      <translation>Verwijder {name}</translation>
    </message>
    <message>
      <source>Remove {name}?</source>
      <translation>{name} verwijderen?</translation>
    </message>
    <message>
      <source>Replace my deck of this name</source>
      <translation>Vervang mijn set met deze naam</translation>
    </message>
    <message>
      <source>Reshuffle</source>
      <translation>Husselen</translation>
    </message>
    <message>
      <source>Retire</source>
      <translation>Afmelden</translation>
    </message>
    <message>
      <source>Retire {name}</source>
      <translation>{name} afmelden</translation>
    </message>
    <message>
      <source>Retire {name}?</source>
      <translation>{name} afmelden?</translation>
    </message>
    <message>
      <source>Revenge</source>
      <translation>Revanche</translation>
    </message>
    <message>
      <source>Revenge can be called only after the results.</source>
      <translation>Revanche kan pas na de uitslag.</translation>
    </message>
    <message>
      <source>Right-click the file and choose Extract All. In the new folder, open LAN Words.</source>
      <translation>Klik met rechts op het bestand en kies “Alles uitpakken”. Open LAN Words in de nieuwe map.</translation>
    </message>
    <message>
      <source>Round {number}</source>
      <translation>Ronde {number}</translation>
    </message>
    <message>
      <source>Round {round}</source>
      <translation>Ronde {round}</translation>
    </message>
    <message>
      <source>Round {round} of {rounds}</source>
      <translation>Ronde {round} van {rounds}</translation>
    </message>
    <message>
      <source>Rounds: no limit</source>
      <translation>Rondes: vrij</translation>
    </message>
    <message>
      <source>Row {number}</source>
      <translation>Rij {number}</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Regels</translation>
    </message>
    <message>
      <source>Save a template…</source>
      <translation>Sjabloon opslaan…</translation>
    </message>
    <message>
      <source>Save as a spreadsheet</source>
      <translation>Opslaan als tabel</translation>
    </message>
    <message>
      <source>Saved as {file}</source>
      <translation>Opgeslagen als {file}</translation>
    </message>
    <message>
      <source>Saved as {path}</source>
      <translation>Opgeslagen als {path}</translation>
    </message>
    <message numerus="yes">
      <source>Saved {n} games in {file}</source>
      <extracomment>Saved {n} game in {file}</extracomment>
      <translation>
        <numerusform>{n} spel opgeslagen in {file}</numerusform>
        <numerusform>{n} spellen opgeslagen in {file}</numerusform>
      </translation>
    </message>
    <message>
      <source>Save…</source>
      <translation>Opslaan…</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>Opslaan…</translation>
    </message>
    <message>
      <source>Scan to play</source>
      <translation>Scan en speel mee</translation>
    </message>
    <message>
      <source>Scan to play on your phone</source>
      <translation>Scan en speel op je telefoon</translation>
    </message>
    <message>
      <source>Scoring</source>
      <translation>Telling</translation>
    </message>
    <message>
      <source>See the best game</source>
      <translation>Bekijk beste spel</translation>
    </message>
    <message>
      <source>See the result</source>
      <translation>Bekijken</translation>
    </message>
    <message>
      <source>See the words</source>
      <translation>Bekijk woorden</translation>
    </message>
    <message>
      <source>See today's words</source>
      <translation>Woorden van vandaag</translation>
    </message>
    <message>
      <source>Send each other a file with all turns so far. It spoils nothing.</source>
      <translation>Stuur elkaar een bestand met alle beurten tot nu toe. Het verklapt niets.</translation>
    </message>
    <message>
      <source>Set the address of both machines to automatic, or give both one of the same range.</source>
      <translation>Zet het adres van beide computers op automatisch, of geef ze er een uit hetzelfde bereik.</translation>
    </message>
    <message>
      <source>Set up the table</source>
      <translation>Tafel instellen</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Instellingen</translation>
    </message>
    <message>
      <source>Share this game</source>
      <translation>Dit spel delen</translation>
    </message>
    <message>
      <source>Sharp</source>
      <translation>Sterk</translation>
    </message>
    <message>
      <source>Sharp bots</source>
      <translation>Sterke bots</translation>
    </message>
    <message>
      <source>Sheet {sheet}, row {number}</source>
      <translation>Blad {sheet}, rij {number}</translation>
    </message>
    <message>
      <source>Show all</source>
      <translation>Toon alles</translation>
    </message>
    <message>
      <source>Show all {n}</source>
      <translation>Toon alle {n}</translation>
    </message>
    <message>
      <source>Show colleagues when my app is open</source>
      <translation>Laat zien wanneer mijn app open is</translation>
    </message>
    <message>
      <source>Show results now…</source>
      <translation>Toon de uitslag…</translation>
    </message>
    <message>
      <source>Show the cards</source>
      <translation>Kaarten tonen</translation>
    </message>
    <message>
      <source>Shut phones out</source>
      <translation>Telefoons weren</translation>
    </message>
    <message>
      <source>Sit down</source>
      <translation>Aanschuiven</translation>
    </message>
    <message>
      <source>Sit down again</source>
      <translation>Weer aanschuiven</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>Overslaan</translation>
    </message>
    <message>
      <source>Slide along the lines to make a word of three letters or more. You may come back to a letter.</source>
      <translation>Sleep langs de lijnen en maak een woord van minstens drie letters. Je mag terug naar een letter.</translation>
    </message>
    <message>
      <source>Slide through the letters, or type a word.</source>
      <translation>Sleep over de letters of typ een woord.</translation>
    </message>
    <message>
      <source>Slide through the letters, or use the arrow keys.</source>
      <translation>Sleep over de letters of gebruik de pijltjes.</translation>
    </message>
    <message>
      <source>Slide through the letters, then let go.</source>
      <translation>Sleep over de letters en laat los.</translation>
    </message>
    <message>
      <source>Slot {number}: {tile}</source>
      <translation>Vakje {number}: {tile}</translation>
    </message>
    <message>
      <source>So far, without the last words of {names}</source>
      <translation>Voorlopig, zonder de laatste woorden van {names}</translation>
    </message>
    <message>
      <source>So far, without {name}'s last words</source>
      <translation>Voorlopig, zonder de laatste woorden van {name}</translation>
    </message>
    <message>
      <source>Solo</source>
      <translation>Solo</translation>
    </message>
    <message>
      <source>Some networks hide tables. Join by address: the lobby of each table shows its own.</source>
      <translation>Sommige netwerken verbergen tafels. Doe mee via het adres: dat staat in de lobby van elke tafel.</translation>
    </message>
    <message>
      <source>Somebody</source>
      <translation>Iemand</translation>
    </message>
    <message>
      <source>Somebody else has brought a deck meanwhile.</source>
      <translation>Iemand anders heeft intussen een set meegebracht.</translation>
    </message>
    <message>
      <source>Something went wrong inside LAN Words; its log file has the details.</source>
      <translation>Er ging iets mis in LAN Words; de details staan in het logbestand.</translation>
    </message>
    <message>
      <source>Something went wrong, but you can play on. The log has the details.</source>
      <translation>Er ging iets mis, maar je kunt doorspelen. De details staan in het logbestand.</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>Geluid</translation>
    </message>
    <message>
      <source>Spell any of the four words on each card.</source>
      <translation>Leg bij elke kaart een van de vier woorden.</translation>
    </message>
    <message>
      <source>Spell any of the four words, then press Enter. Slots may stay empty.</source>
      <translation>Leg een van de vier woorden, dan Enter. Vakjes mogen leeg blijven.</translation>
    </message>
    <message>
      <source>Spell one of the four words first.</source>
      <translation>Leg eerst een van de vier woorden.</translation>
    </message>
    <message>
      <source>Spreadsheets (*.csv)</source>
      <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
      <source>Spreadsheets and text</source>
      <translation>Tabellen en tekst</translation>
    </message>
    <message>
      <source>Standings</source>
      <translation>Stand</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Starten</translation>
    </message>
    <message>
      <source>Start a match of {n} rounds?</source>
      <translation>Een match van {n} rondes starten?</translation>
    </message>
    <message>
      <source>Start a tournament?</source>
      <translation>Een toernooi starten?</translation>
    </message>
    <message>
      <source>Start anew</source>
      <translation>Begin opnieuw</translation>
    </message>
    <message>
      <source>Start anew, with no limit?</source>
      <translation>Opnieuw, zonder limiet?</translation>
    </message>
    <message>
      <source>Start it without --loopback to see other machines.</source>
      <translation>Start de app zonder --loopback om andere computers te zien.</translation>
    </message>
    <message>
      <source>Start now</source>
      <translation>Start nu</translation>
    </message>
    <message>
      <source>Start the league</source>
      <translation>Liga starten</translation>
    </message>
    <message>
      <source>Start with the system</source>
      <translation>Starten met het systeem</translation>
    </message>
    <message>
      <source>Start without them</source>
      <translation>Start zonder hen</translation>
    </message>
    <message>
      <source>Stay</source>
      <translation>Blijven</translation>
    </message>
    <message>
      <source>Stay in the tray when closed</source>
      <translation>Na sluiten in het systeemvak blijven</translation>
    </message>
    <message>
      <source>Stay open for an hour</source>
      <translation>Een uur open laten</translation>
    </message>
    <message>
      <source>Still being voted on: {words}</source>
      <translation>Nog in stemming: {words}</translation>
    </message>
    <message>
      <source>Still to begin: {names}</source>
      <translation>Nog niet begonnen: {names}</translation>
    </message>
    <message>
      <source>Strike it</source>
      <translation>Schrappen</translation>
    </message>
    <message>
      <source>Struck out: {words}</source>
      <translation>Geschrapt: {words}</translation>
    </message>
    <message>
      <source>Swap words and definitions</source>
      <translation>Woorden en omschrijvingen omwisselen</translation>
    </message>
    <message>
      <source>Switch an adapter on.</source>
      <translation>Zet een adapter aan.</translation>
    </message>
    <message>
      <source>System</source>
      <translation>Systeem</translation>
    </message>
    <message>
      <source>Tab and the arrows move on, Enter presses, Escape closes. F1 shows the rules, and {key} fills the screen.</source>
      <translation>Tab en de pijltjes gaan verder, Enter kiest, Esc sluit. F1 toont de regels en {key} vult het scherm.</translation>
    </message>
    <message>
      <source>Tables on this network</source>
      <translation>Tafels op dit netwerk</translation>
    </message>
    <message>
      <source>Tables then appear by themselves. Practice with bots needs no network.</source>
      <translation>Tafels verschijnen dan vanzelf. Oefenen met bots kan zonder netwerk.</translation>
    </message>
    <message>
      <source>Take a break</source>
      <translation>Pauze nemen</translation>
    </message>
    <message>
      <source>Take a seat</source>
      <translation>Meedoen</translation>
    </message>
    <message>
      <source>Tap your letters in order.</source>
      <translation>Tik je letters op volgorde aan.</translation>
    </message>
    <message>
      <source>Team Blue</source>
      <translation>Team Blauw</translation>
    </message>
    <message>
      <source>Team Green</source>
      <translation>Team Groen</translation>
    </message>
    <message>
      <source>Team Orange</source>
      <translation>Team Oranje</translation>
    </message>
    <message>
      <source>Team Purple</source>
      <translation>Team Paars</translation>
    </message>
    <message>
      <source>Teams</source>
      <translation>Teams</translation>
    </message>
    <message>
      <source>Teams and scoring</source>
      <translation>Teams en telling</translation>
    </message>
    <message>
      <source>Teams and scoring …</source>
      <translation>Teams en telling …</translation>
    </message>
    <message>
      <source>Teams can be changed only between rounds.</source>
      <translation>Teams wijzigen kan alleen tussen de rondes.</translation>
    </message>
    <message>
      <source>That cannot be done in a league.</source>
      <translation>Dat kan niet in een liga.</translation>
    </message>
    <message>
      <source>That card is over.</source>
      <translation>Die kaart is voorbij.</translation>
    </message>
    <message>
      <source>That code does not open the table.</source>
      <translation>Die code past niet bij de tafel.</translation>
    </message>
    <message>
      <source>That code is for a table that is no longer here. Scan the one that shows now.</source>
      <translation>Die code hoort bij een tafel die er niet meer is. Scan de code die nu te zien is.</translation>
    </message>
    <message>
      <source>That deck has too much text to be sent to a table.</source>
      <translation>Die set heeft te veel tekst om naar een tafel te sturen.</translation>
    </message>
    <message>
      <source>That deletes your copy of it. Colleagues keep your past days, and you need a code to come back.</source>
      <translation>Daarmee wis je jouw kopie. Collega’s bewaren je gespeelde dagen, en om terug te komen heb je een code nodig.</translation>
    </message>
    <message>
      <source>That ends the match after round {round} of {rounds}. The standings will go, for everybody.</source>
      <translation>Daarmee eindigt de match na ronde {round} van {rounds}. De stand wordt voor iedereen gewist.</translation>
    </message>
    <message>
      <source>That ends your turn. The words that you have entered still count.</source>
      <translation>Daarmee eindigt je beurt. Je ingevoerde woorden tellen nog mee.</translation>
    </message>
    <message>
      <source>That has been decided already.</source>
      <translation>Dat is al beslist.</translation>
    </message>
    <message>
      <source>That is not a deck.</source>
      <translation>Dat is geen set.</translation>
    </message>
    <message>
      <source>That is not a move in Word Jumble.</source>
      <translation>Dat kan niet in Word Jumble.</translation>
    </message>
    <message>
      <source>That is not a move in Wordz.</source>
      <translation>Dat kan niet in Wordz.</translation>
    </message>
    <message>
      <source>That is not a vote on a word.</source>
      <translation>Dat is geen stemming over een woord.</translation>
    </message>
    <message>
      <source>That league has had too many wrong codes: wait a minute, then try again.</source>
      <translation>Die liga kreeg te veel foute codes: wacht een minuut en probeer het opnieuw.</translation>
    </message>
    <message>
      <source>That league is full: it has had {limit} members.</source>
      <translation>Die liga is vol: er zijn al {limit} leden geweest.</translation>
    </message>
    <message>
      <source>That machine's firewall keeps you out. Open a table here, and let it join you.</source>
      <translation>De firewall van die computer houdt je tegen. Open hier een tafel en laat de ander bij jou meedoen.</translation>
    </message>
    <message>
      <source>That round is over.</source>
      <translation>Die ronde is voorbij.</translation>
    </message>
    <message>
      <source>That round went wrong inside LAN Words, and was abandoned.</source>
      <translation>In die ronde ging iets mis in LAN Words. De ronde is afgebroken.</translation>
    </message>
    <message>
      <source>That slot is taken.</source>
      <translation>Dat vakje is bezet.</translation>
    </message>
    <message>
      <source>That table has closed.</source>
      <translation>Die tafel is gesloten.</translation>
    </message>
    <message>
      <source>That table has had too many wrong codes: wait a minute, then try again.</source>
      <translation>Die tafel kreeg te veel foute codes: wacht een minuut en probeer het opnieuw.</translation>
    </message>
    <message>
      <source>That table is not private: join it without a code.</source>
      <translation>Die tafel is niet privé: doe mee zonder code.</translation>
    </message>
    <message>
      <source>That table is private: it takes a code to join it.</source>
      <translation>Die tafel is privé: je hebt een code nodig.</translation>
    </message>
    <message>
      <source>That table is waiting for players who are cut off.</source>
      <translation>Die tafel wacht op spelers zonder verbinding.</translation>
    </message>
    <message>
      <source>That table runs a newer LAN Words: you must update to join it.</source>
      <translation>Die tafel heeft een nieuwere LAN Words: je hebt een update nodig.</translation>
    </message>
    <message>
      <source>That table runs an older LAN Words: its players must update before you can join.</source>
      <translation>Die tafel heeft een oudere LAN Words: de anderen hebben eerst een update nodig.</translation>
    </message>
    <message>
      <source>That went wrong inside LAN Words, and has changed nothing.</source>
      <translation>Dat ging mis in LAN Words, en er is niets veranderd.</translation>
    </message>
    <message>
      <source>That would leave a team without a player.</source>
      <translation>Dan zou een team geen spelers hebben.</translation>
    </message>
    <message>
      <source>The arrow keys move, Space takes a letter, and Enter ends the word.</source>
      <translation>De pijltjes bewegen, spatie kiest een letter en Enter sluit het woord af.</translation>
    </message>
    <message>
      <source>The board</source>
      <translation>Het bord</translation>
    </message>
    <message>
      <source>The card</source>
      <translation>De kaart</translation>
    </message>
    <message>
      <source>The card has already been flipped.</source>
      <translation>De kaart is al omgedraaid.</translation>
    </message>
    <message>
      <source>The card has not been flipped yet.</source>
      <translation>De kaart is nog niet omgedraaid.</translation>
    </message>
    <message>
      <source>The card is yours. In a game, the first to call Done with the right word wins it.</source>
      <translation>De kaart is van jou. In een echt spel wint wie als eerste “Klaar” roept met het juiste woord.</translation>
    </message>
    <message>
      <source>The cards</source>
      <translation>De kaarten</translation>
    </message>
    <message>
      <source>The cards have run out, so the highest stack wins.</source>
      <translation>De kaarten zijn op, dus de hoogste stapel wint.</translation>
    </message>
    <message>
      <source>The chosen deck has not reached the table. Choose a deck again.</source>
      <translation>De gekozen set is niet aan tafel aangekomen. Kies opnieuw een set.</translation>
    </message>
    <message>
      <source>The clock runs again.</source>
      <translation>De klok loopt weer.</translation>
    </message>
    <message>
      <source>The clock stands, and the letters are hidden.</source>
      <translation>De klok staat stil en de letters zijn verborgen.</translation>
    </message>
    <message>
      <source>The column "{column}" must name one of the answers.</source>
      <translation>De kolom "{column}" moet één van de antwoorden noemen.</translation>
    </message>
    <message>
      <source>The column with "{text}" is left out.</source>
      <translation>De kolom met "{text}" wordt overgeslagen.</translation>
    </message>
    <message>
      <source>The deck cannot be deleted: {cause}.</source>
      <translation>Kan de set niet verwijderen: {cause}.</translation>
    </message>
    <message>
      <source>The deck cannot be kept in {folder}: the disk is full, or may not be written to.</source>
      <translation>Kan de set niet bewaren in {folder}: de schijf is vol of alleen-lezen.</translation>
    </message>
    <message>
      <source>The deck cannot be kept in {folder}: {cause}.</source>
      <translation>Kan de set niet bewaren in {folder}: {cause}.</translation>
    </message>
    <message>
      <source>The deck that was brought to the table is damaged. Choose a deck again.</source>
      <translation>De meegebrachte set is beschadigd. Kies opnieuw een set.</translation>
    </message>
    <message>
      <source>The deck's name</source>
      <translation>Naam van de set</translation>
    </message>
    <message>
      <source>The definition gives the word away.</source>
      <translation>De omschrijving verklapt het woord.</translation>
    </message>
    <message>
      <source>The definition is longer than {limit} characters.</source>
      <translation>De omschrijving is langer dan {limit} tekens.</translation>
    </message>
    <message>
      <source>The definition is missing.</source>
      <translation>De omschrijving ontbreekt.</translation>
    </message>
    <message>
      <source>The disk is full, so your play is not being saved on this machine. Free some room.</source>
      <translation>De schijf is vol, dus je spel wordt niet opgeslagen op deze computer. Maak ruimte vrij.</translation>
    </message>
    <message>
      <source>The disk is full. Free some room before you close LAN Words, or your last games will be lost.</source>
      <translation>De schijf is vol. Maak ruimte vrij voordat je LAN Words sluit, anders gaan je laatste spellen verloren.</translation>
    </message>
    <message>
      <source>The draw</source>
      <translation>De loting</translation>
    </message>
    <message>
      <source>The encoding is taken for Windows-1252. If "{word}" looks wrong, choose another.</source>
      <translation>Als codering geldt Windows-1252. Ziet "{word}" er fout uit, kies dan een andere.</translation>
    </message>
    <message>
      <source>The file has nothing new.</source>
      <translation>Het bestand bevat niets nieuws.</translation>
    </message>
    <message>
      <source>The file is imported.</source>
      <translation>Het bestand is ingelezen.</translation>
    </message>
    <message>
      <source>The final</source>
      <translation>De finale</translation>
    </message>
    <message>
      <source>The final is on. Can you beat them?</source>
      <translation>De finale is bezig. Kun jij het beter?</translation>
    </message>
    <message>
      <source>The first card is coming.</source>
      <translation>De eerste kaart komt eraan.</translation>
    </message>
    <message numerus="yes">
      <source>The first to {n} cards wins</source>
      <extracomment>The first to {n} card wins</extracomment>
      <translation>
        <numerusform>Wie als eerste {n} kaart heeft, wint</numerusform>
        <numerusform>Wie als eerste {n} kaarten heeft, wint</numerusform>
      </translation>
    </message>
    <message>
      <source>The folder {folder} cannot be used for LAN Words' data: {cause}.</source>
      <translation>De map {folder} is niet te gebruiken voor de gegevens van LAN Words: {cause}.</translation>
    </message>
    <message>
      <source>The game can be ended only while it waits for players.</source>
      <translation>Het spel stoppen kan alleen terwijl het op spelers wacht.</translation>
    </message>
    <message>
      <source>The game has already started.</source>
      <translation>Het spel is al begonnen.</translation>
    </message>
    <message>
      <source>The game is about to start.</source>
      <translation>Het spel begint zo.</translation>
    </message>
    <message>
      <source>The game waits for a second player.</source>
      <translation>Het spel wacht op een tweede speler.</translation>
    </message>
    <message>
      <source>The goal</source>
      <translation>Het doel</translation>
    </message>
    <message>
      <source>The history cannot be shown</source>
      <translation>Kan de historie niet tonen</translation>
    </message>
    <message>
      <source>The history file cannot be used. Check that its disk has room and may be written to.</source>
      <translation>Het historiebestand is niet te gebruiken. Controleer of de schijf ruimte heeft en beschrijfbaar is.</translation>
    </message>
    <message>
      <source>The history file is damaged, so some games cannot be shown. New games are still kept.</source>
      <translation>Het historiebestand is beschadigd, dus sommige spellen ontbreken. Nieuwe spellen worden wel bewaard.</translation>
    </message>
    <message>
      <source>The language of the words</source>
      <translation>De taal van de woorden</translation>
    </message>
    <message>
      <source>The language of the words, for everybody at this table. The window keeps its own.</source>
      <translation>De taal van de woorden, voor iedereen aan deze tafel. De taal van het venster verandert niet.</translation>
    </message>
    <message>
      <source>The last round goes to {names}</source>
      <translation>De laatste ronde gaat naar {names}</translation>
    </message>
    <message>
      <source>The last word</source>
      <translation>Het laatste woord</translation>
    </message>
    <message>
      <source>The league's name</source>
      <translation>Naam van de liga</translation>
    </message>
    <message>
      <source>The league's records could not be fetched. Try again.</source>
      <translation>De gegevens van de liga ophalen is mislukt. Probeer het opnieuw.</translation>
    </message>
    <message>
      <source>The length of a turn</source>
      <translation>De duur van een beurt</translation>
    </message>
    <message>
      <source>The link {link} does not join two neighbouring places.</source>
      <translation>De lijn {link} verbindt geen twee aangrenzende posities.</translation>
    </message>
    <message>
      <source>The list is empty.</source>
      <translation>De lijst is leeg.</translation>
    </message>
    <message>
      <source>The more players you beat, the more a day gives. Your best three days count. ✓ has played today.</source>
      <translation>Je dagscore is het deel van de anderen dat je verslaat; je beste drie dagen tellen. ✓ speelde vandaag.</translation>
    </message>
    <message>
      <source>The network cannot be used: {cause}.</source>
      <translation>Het netwerk is niet te gebruiken: {cause}.</translation>
    </message>
    <message>
      <source>The next card is coming.</source>
      <translation>De volgende kaart komt eraan.</translation>
    </message>
    <message>
      <source>The next round starts for you at once.</source>
      <translation>De volgende ronde begint voor jou meteen.</translation>
    </message>
    <message>
      <source>The other groups are still playing.</source>
      <translation>De andere groepen spelen nog.</translation>
    </message>
    <message>
      <source>The others are voting</source>
      <translation>De anderen stemmen</translation>
    </message>
    <message>
      <source>The others play on without you. The cards that you have won still count.</source>
      <translation>De anderen spelen zonder jou verder. Je gewonnen kaarten tellen nog mee.</translation>
    </message>
    <message>
      <source>The pace, the language and all other options are chosen at the table.</source>
      <translation>Het tempo, de taal en alle andere opties kies je aan tafel.</translation>
    </message>
    <message>
      <source>The phones at this table play through this app. Without it, they cannot go on.</source>
      <translation>De telefoons aan deze tafel spelen via deze app. Zonder de app kunnen ze niet verder.</translation>
    </message>
    <message>
      <source>The players at this table have removed you from it.</source>
      <translation>De andere spelers hebben je van deze tafel verwijderd.</translation>
    </message>
    <message>
      <source>The reader</source>
      <translation>Wie voorleest</translation>
    </message>
    <message>
      <source>The result so far, without the last words of {names}.</source>
      <translation>Voorlopige uitslag, zonder de laatste woorden van {names}.</translation>
    </message>
    <message>
      <source>The result so far, without {name}'s last words.</source>
      <translation>Voorlopige uitslag, zonder de laatste woorden van {name}.</translation>
    </message>
    <message>
      <source>The results are in at {table}</source>
      <translation>{table}: de uitslag is binnen</translation>
    </message>
    <message>
      <source>The results of {n} rounds have come. They are in your history.</source>
      <translation>De uitslagen van {n} rondes zijn binnen. Ze staan in je historie.</translation>
    </message>
    <message>
      <source>The round is about to start.</source>
      <translation>De ronde begint zo.</translation>
    </message>
    <message>
      <source>The round is not paused.</source>
      <translation>De ronde is niet gepauzeerd.</translation>
    </message>
    <message>
      <source>The round is paused.</source>
      <translation>De ronde is gepauzeerd.</translation>
    </message>
    <message>
      <source>The same place cannot be used twice in a row ({letter} at {place}).</source>
      <translation>Dezelfde positie kan niet twee keer achter elkaar ({letter} op {place}).</translation>
    </message>
    <message>
      <source>The sheet {sheet} has no cards.</source>
      <translation>Het blad {sheet} bevat geen kaarten.</translation>
    </message>
    <message>
      <source>The short shared words fall…</source>
      <translation>De korte dubbele woorden vallen af…</translation>
    </message>
    <message>
      <source>The standings of {n} rounds will go, for everybody.</source>
      <translation>De stand van {n} rondes wordt voor iedereen gewist.</translation>
    </message>
    <message>
      <source>The system does not allow that: {cause}</source>
      <translation>Het systeem staat dat niet toe: {cause}</translation>
    </message>
    <message>
      <source>The table "{name}" is announced at {address}, but does not answer.</source>
      <translation>De tafel “{name}” is aangekondigd op {address}, maar antwoordt niet.</translation>
    </message>
    <message>
      <source>The table "{name}" is at {address}, outside the range of this machine's address {own}.</source>
      <translation>De tafel “{name}” staat op {address}, buiten het bereik van het adres {own} van deze computer.</translation>
    </message>
    <message>
      <source>The table can change its game only when this one is over.</source>
      <translation>De tafel kan pas van spel wisselen als dit spel voorbij is.</translation>
    </message>
    <message>
      <source>The table cannot be reached. Check the Wi-Fi. Your seat and your words are kept.</source>
      <translation>De tafel is onbereikbaar. Controleer de wifi. Je plek en je woorden blijven bewaard.</translation>
    </message>
    <message>
      <source>The table has changed to {game}.</source>
      <translation>De tafel speelt nu {game}.</translation>
    </message>
    <message>
      <source>The table has said no: {word} stays as it is.</source>
      <translation>De tafel zegt nee: voor {word} verandert er niets.</translation>
    </message>
    <message>
      <source>The table is not waiting for anybody.</source>
      <translation>De tafel wacht op niemand.</translation>
    </message>
    <message>
      <source>The table is taking a break.</source>
      <translation>De tafel houdt pauze.</translation>
    </message>
    <message>
      <source>The table says no, for a reason that this app does not know ({code}).</source>
      <translation>De tafel weigert, om een reden die deze app niet kent ({code}).</translation>
    </message>
    <message>
      <source>The table's name</source>
      <translation>Naam van de tafel</translation>
    </message>
    <message>
      <source>The walk {letters}</source>
      <translation>Het pad {letters}</translation>
    </message>
    <message>
      <source>The words of this game cannot be read.</source>
      <translation>De woorden van dit spel zijn niet te lezen.</translation>
    </message>
    <message>
      <source>The words of {name}</source>
      <translation>De woorden van {name}</translation>
    </message>
    <message>
      <source>The {name} word list is too small to make a board.</source>
      <translation>De woordenlijst ({name}) is te klein voor een bord.</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>Thema</translation>
    </message>
    <message>
      <source>There are no more hints for this card.</source>
      <translation>Voor deze kaart zijn er geen hints meer.</translation>
    </message>
    <message>
      <source>There is no built-in deck in this language.</source>
      <translation>Er is geen ingebouwde set in deze taal.</translation>
    </message>
    <message>
      <source>There is no clock and no penalty, and any of the four words will do. Each card waits for its reader, and if you are stuck you can ask for a hint. The first to 10 cards wins.</source>
      <translation>Er is geen klok en geen straf, en elk van de vier woorden is goed. Elke kaart wacht op wie voorleest, en als je vastzit, kun je een hint vragen. Wie als eerste 10 kaarten heeft, wint.</translation>
    </message>
    <message>
      <source>There is no deck in this language. Choose another language, or bring a deck of your own.</source>
      <translation>Er is geen set in deze taal. Kies een andere taal of breng een eigen set mee.</translation>
    </message>
    <message>
      <source>There is no encoding called "{encoding}".</source>
      <translation>Er is geen codering "{encoding}".</translation>
    </message>
    <message>
      <source>There is no place {place}: they run from 0 to {last}.</source>
      <translation>Positie {place} bestaat niet: ze lopen van 0 tot en met {last}.</translation>
    </message>
    <message>
      <source>There is no revenge to decline.</source>
      <translation>Er is geen revanche om te weigeren.</translation>
    </message>
    <message>
      <source>There is no such other player at this table.</source>
      <translation>Die speler zit niet aan deze tafel.</translation>
    </message>
    <message>
      <source>There is no tile "{tile}".</source>
      <translation>Er is geen steen “{tile}”.</translation>
    </message>
    <message>
      <source>There is no tile to take back.</source>
      <translation>Er is geen steen om terug te nemen.</translation>
    </message>
    <message>
      <source>There is nothing to download yet.</source>
      <translation>Er is nog niets te downloaden.</translation>
    </message>
    <message>
      <source>These words look like another language: {language}.</source>
      <translation>Deze woorden lijken uit een andere taal te komen: {language}.</translation>
    </message>
    <message>
      <source>They can download it for</source>
      <translation>Te downloaden voor</translation>
    </message>
    <message>
      <source>They no longer count as a member, and their past days stay. If they play again, they are back.</source>
      <translation>Deze persoon telt niet meer als lid; de gespeelde dagen blijven staan. Wie weer speelt, is terug.</translation>
    </message>
    <message>
      <source>This app cannot be packed: {cause}</source>
      <translation>Kan deze app niet inpakken: {cause}</translation>
    </message>
    <message>
      <source>This app has no deck called "{deck}" in that language.</source>
      <translation>Deze app heeft in die taal geen set met de naam “{deck}”.</translation>
    </message>
    <message>
      <source>This app has no game called {name}; it has: {known}.</source>
      <translation>Deze app heeft geen spel met de naam {name}, wel: {known}.</translation>
    </message>
    <message>
      <source>This app has no word list for {code}; it has: {known}.</source>
      <translation>Deze app heeft geen woordenlijst voor {code}, wel voor: {known}.</translation>
    </message>
    <message>
      <source>This app was told to stay on this machine.</source>
      <translation>Deze app moet op deze computer blijven.</translation>
    </message>
    <message>
      <source>This browser is too old for LAN Words. Update it, or scan the code with another.</source>
      <translation>Deze browser is te oud voor LAN Words. Werk hem bij, of scan de code met een andere.</translation>
    </message>
    <message>
      <source>This deck is shorter, so the most cards win</source>
      <translation>Korte set: de meeste kaarten winnen</translation>
    </message>
    <message>
      <source>This desktop has no tray.</source>
      <translation>Deze desktop heeft geen systeemvak.</translation>
    </message>
    <message>
      <source>This game began without you: you play the next one.</source>
      <translation>Dit spel is zonder jou begonnen: je speelt het volgende mee.</translation>
    </message>
    <message>
      <source>This game has had {limit} players: you play the next one.</source>
      <translation>Dit spel had al {limit} spelers: je speelt het volgende mee.</translation>
    </message>
    <message>
      <source>This game keeps nothing from round to round.</source>
      <translation>Dit spel onthoudt niets tussen de rondes.</translation>
    </message>
    <message>
      <source>This game never ended, so nobody has won it. These cards had been won.</source>
      <translation>Dit spel is nooit uitgespeeld, dus niemand heeft gewonnen. Deze kaarten waren al binnen.</translation>
    </message>
    <message>
      <source>This language has no junior deck yet.</source>
      <translation>Er is nog geen juniorset in deze taal.</translation>
    </message>
    <message>
      <source>This machine is on no network.</source>
      <translation>Deze computer zit niet op een netwerk.</translation>
    </message>
    <message>
      <source>This machine is on no network. The bots are always up for a game.</source>
      <translation>Deze computer zit niet op een netwerk. De bots hebben altijd zin in een spel.</translation>
    </message>
    <message>
      <source>This player loses their seat, and cannot come back to this table.</source>
      <translation>Deze speler moet van tafel en kan niet meer terugkomen.</translation>
    </message>
    <message>
      <source>This result was amended when more of the round arrived.</source>
      <translation>Deze uitslag is bijgewerkt toen er meer van de ronde binnenkwam.</translation>
    </message>
    <message>
      <source>This round began without you: you play the next one.</source>
      <translation>Deze ronde is zonder jou begonnen: je speelt de volgende mee.</translation>
    </message>
    <message>
      <source>This round has had {limit} players: you play the next one.</source>
      <translation>Deze ronde had al {limit} spelers: je speelt de volgende mee.</translation>
    </message>
    <message>
      <source>This round is over.</source>
      <translation>Deze ronde is voorbij.</translation>
    </message>
    <message>
      <source>This table has no such team.</source>
      <translation>Dat team is er niet aan deze tafel.</translation>
    </message>
    <message>
      <source>This table is everybody's: it was not opened with an organiser.</source>
      <translation>Deze tafel is van iedereen: ze is zonder leiding geopend.</translation>
    </message>
    <message>
      <source>This table is full</source>
      <translation>Deze tafel is vol</translation>
    </message>
    <message>
      <source>This table is full: it has {limit} players.</source>
      <translation>Deze tafel is vol: er zijn {limit} spelers.</translation>
    </message>
    <message>
      <source>This table is full: it has {limit} watchers.</source>
      <translation>Deze tafel is vol: er zijn {limit} toeschouwers.</translation>
    </message>
    <message>
      <source>This table is private. Ask somebody who sits at it for the code.</source>
      <translation>Deze tafel is privé. Vraag de code aan iemand aan tafel.</translation>
    </message>
    <message>
      <source>This table is private. Scan its QR code to join it.</source>
      <translation>Deze tafel is privé. Scan de QR-code om mee te doen.</translation>
    </message>
    <message>
      <source>This table is private. To join it, others need the code</source>
      <translation>Deze tafel is privé. Om mee te doen hebben anderen deze code nodig</translation>
    </message>
    <message>
      <source>This table no longer lets phones in.</source>
      <translation>Deze tafel laat geen telefoons meer toe.</translation>
    </message>
    <message>
      <source>This week</source>
      <translation>Deze week</translation>
    </message>
    <message>
      <source>Those are not options of {title}.</source>
      <translation>Dat zijn geen opties van {title}.</translation>
    </message>
    <message>
      <source>Throw the word away</source>
      <translation>Woord weggooien</translation>
    </message>
    <message>
      <source>Time is up!</source>
      <translation>De tijd is om!</translation>
    </message>
    <message>
      <source>Time left</source>
      <translation>Tijd over</translation>
    </message>
    <message>
      <source>Time left: {time}</source>
      <translation>Tijd over: {time}</translation>
    </message>
    <message>
      <source>To offer it for other systems, put their installers into the folder for sharing.</source>
      <translation>Wil je het voor andere systemen aanbieden, zet dan hun installatiebestanden in de deelmap.</translation>
    </message>
    <message>
      <source>To play on this machine too, open LAN Words a second time.</source>
      <translation>Wil je ook op deze computer spelen, open LAN Words dan nog een keer.</translation>
    </message>
    <message>
      <source>To play with others, plug in a cable or join the Wi-Fi.</source>
      <translation>Sluit een kabel aan of verbind met wifi om met anderen te spelen.</translation>
    </message>
    <message>
      <source>Today</source>
      <translation>Vandaag</translation>
    </message>
    <message>
      <source>Today's board: be the first to play</source>
      <translation>Bord van vandaag: speel als eerste</translation>
    </message>
    <message numerus="yes">
      <source>Today's board: {n} of {members} have played</source>
      <extracomment>Today's board: {n} of {members} has played</extracomment>
      <translation>
        <numerusform>Bord van vandaag: {n} van {members} heeft gespeeld</numerusform>
        <numerusform>Bord van vandaag: {n} van {members} hebben gespeeld</numerusform>
      </translation>
    </message>
    <message>
      <source>Too few players were left, so the highest stack wins.</source>
      <translation>Er waren te weinig spelers over, dus de hoogste stapel wint.</translation>
    </message>
    <message>
      <source>Too many seats have been taken from this address. Wait a moment.</source>
      <translation>Vanaf dit adres zijn te veel plekken ingenomen. Wacht even.</translation>
    </message>
    <message>
      <source>Tournament</source>
      <translation>Toernooi</translation>
    </message>
    <message numerus="yes">
      <source>Tournament: {n} heats and a final</source>
      <extracomment>Tournament: {n} heat and a final</extracomment>
      <translation>
        <numerusform>Toernooi: {n} voorronde en een finale</numerusform>
        <numerusform>Toernooi: {n} voorrondes en een finale</numerusform>
      </translation>
    </message>
    <message>
      <source>Trend</source>
      <translation>Trend</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Opnieuw proberen</translation>
    </message>
    <message>
      <source>Try it</source>
      <translation>Proberen</translation>
    </message>
    <message>
      <source>Try {word}.</source>
      <translation>Probeer {word}.</translation>
    </message>
    <message>
      <source>Two may share a word from 7 players on, three from 12, and so on. Without that, most words cancel.</source>
      <translation>Vanaf 7 spelers mogen er twee een woord delen, vanaf 12 drie, enzovoort. Anders vallen de meeste woorden af.</translation>
    </message>
    <message>
      <source>Type, click or drag them. Backspace takes one back, Escape all. Space reshuffles your word, and Enter calls Done.</source>
      <translation>Typ, klik of sleep ze. Backspace neemt er één terug, Esc allemaal. Spatie husselt je woord en Enter roept “Klaar”.</translation>
    </message>
    <message>
      <source>Type, click or drag your tiles. Space reshuffles your word.</source>
      <translation>Typ, klik of sleep je stenen. Spatie husselt je woord.</translation>
    </message>
    <message>
      <source>Typing is off at this table: slide, or use the arrow keys.</source>
      <translation>Typen staat uit aan deze tafel: sleep, of gebruik de pijltjes.</translation>
    </message>
    <message>
      <source>Typing is turned off at this table.</source>
      <translation>Typen staat uit aan deze tafel.</translation>
    </message>
    <message>
      <source>Unfinished</source>
      <translation>Onvoltooid</translation>
    </message>
    <message>
      <source>Unpack the file. In the new folder, open lanwords.</source>
      <translation>Pak het bestand uit. Open lanwords in de nieuwe map.</translation>
    </message>
    <message>
      <source>Use a letter again</source>
      <translation>Letters hergebruiken</translation>
    </message>
    <message>
      <source>Use the same Wi-Fi. If the page does not load, turn mobile data off.</source>
      <translation>Gebruik dezelfde wifi. Laadt de pagina niet, zet dan mobiele data uit.</translation>
    </message>
    <message>
      <source>VPN or virtual</source>
      <translation>VPN of virtueel</translation>
    </message>
    <message>
      <source>Version {version}</source>
      <translation>Versie {version}</translation>
    </message>
    <message>
      <source>Vote to remove</source>
      <translation>Stem voor verwijderen</translation>
    </message>
    <message>
      <source>Wait</source>
      <translation>Wacht</translation>
    </message>
    <message>
      <source>Wait, not ready</source>
      <translation>Wacht, nog niet</translation>
    </message>
    <message>
      <source>Waiting for {names}.</source>
      <translation>Wachten op {names}.</translation>
    </message>
    <message>
      <source>Waiting for {names}…</source>
      <translation>Wachten op {names}…</translation>
    </message>
    <message>
      <source>Watching: {names}</source>
      <translation>Publiek: {names}</translation>
    </message>
    <message>
      <source>What counts</source>
      <translation>Wat telt</translation>
    </message>
    <message>
      <source>What this machine sees</source>
      <translation>Wat deze computer ziet</translation>
    </message>
    <message>
      <source>Which words count?</source>
      <translation>Welke woorden tellen?</translation>
    </message>
    <message>
      <source>Who runs the table?</source>
      <translation>Wie leidt de tafel?</translation>
    </message>
    <message>
      <source>Whoever has not played by now misses this round.</source>
      <translation>Wie nog niet heeft gespeeld, mist deze ronde.</translation>
    </message>
    <message>
      <source>Whoever has the most points after so many rounds wins the match. In a tournament, the best four of the heats play a final. Choosing starts the standings anew.</source>
      <translation>Wie na zoveel rondes de meeste punten heeft, wint de match. In een toernooi spelen de beste vier uit de voorrondes een finale. Als je kiest, begint de stand opnieuw.</translation>
    </message>
    <message>
      <source>Whoever opens the file may join</source>
      <translation>Wie het bestand opent, mag lid worden</translation>
    </message>
    <message>
      <source>Whoever placed higher wins the duel.</source>
      <translation>Wie hoger eindigt, wint het duel.</translation>
    </message>
    <message>
      <source>Whole league</source>
      <translation>Hele liga</translation>
    </message>
    <message>
      <source>Will it count?</source>
      <translation>Telt het?</translation>
    </message>
    <message>
      <source>Windows</source>
      <translation>Windows</translation>
    </message>
    <message>
      <source>Windows, without installing</source>
      <translation>Windows, zonder installatie</translation>
    </message>
    <message>
      <source>Windows: set this network to Private (Settings &gt; Network &amp; internet), and tick LAN Words under Windows Security &gt; Firewall &amp; network protection &gt; Allow an app through firewall.</source>
      <translation>Windows: zet dit netwerk op Privé (Instellingen &gt; Netwerk en internet) en vink LAN Words aan bij Windows-beveiliging &gt; Firewall- en netwerkbeveiliging &gt; Een app toestaan via de firewall.</translation>
    </message>
    <message>
      <source>Winner</source>
      <translation>Wint</translation>
    </message>
    <message>
      <source>Winner of a round</source>
      <translation>Rondewinst</translation>
    </message>
    <message>
      <source>Winners of past weeks, streaks and the longest word will stand here.</source>
      <translation>Hier komen de weekwinnaars, de reeksen en het langste woord.</translation>
    </message>
    <message>
      <source>Without a mouse</source>
      <translation>Zonder muis</translation>
    </message>
    <message>
      <source>Won</source>
      <translation>Gewonnen</translation>
    </message>
    <message>
      <source>Won against others</source>
      <translation>Gewonnen van anderen</translation>
    </message>
    <message>
      <source>Won the match</source>
      <translation>Match gewonnen</translation>
    </message>
    <message>
      <source>Word games for everybody in the room</source>
      <translation>Woordspellen voor het hele gezelschap</translation>
    </message>
    <message>
      <source>Word games for people in one room. Download it, open it, and press Play now.</source>
      <translation>Woordspellen voor iedereen in één ruimte. Download, open en druk op “Speel nu”.</translation>
    </message>
    <message>
      <source>Words</source>
      <translation>Woorden</translation>
    </message>
    <message>
      <source>Words entered</source>
      <translation>Ingevoerde woorden</translation>
    </message>
    <message>
      <source>Words may be typed</source>
      <translation>Typen mag</translation>
    </message>
    <message>
      <source>Words that do not exist come off…</source>
      <translation>Woorden die niet bestaan vallen af…</translation>
    </message>
    <message>
      <source>Words that nobody found</source>
      <translation>Woorden die niemand vond</translation>
    </message>
    <message>
      <source>Words: {language}</source>
      <translation>Woorden: {language}</translation>
    </message>
    <message>
      <source>Wow!</source>
      <translation>Wauw!</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>Ja</translation>
    </message>
    <message>
      <source>Yesterday</source>
      <translation>Gisteren</translation>
    </message>
    <message numerus="yes">
      <source>You alone found it: {n} points.</source>
      <extracomment>You alone found it: {n} point.</extracomment>
      <translation>
        <numerusform>Alleen jij vond het: {n} punt.</numerusform>
        <numerusform>Alleen jij vond het: {n} punten.</numerusform>
      </translation>
    </message>
    <message>
      <source>You and {name}</source>
      <translation>Jij en {name}</translation>
    </message>
    <message>
      <source>You and {name} share the match!</source>
      <translation>Jij en {name} winnen de match!</translation>
    </message>
    <message>
      <source>You and {name} share the win</source>
      <translation>Jij en {name} winnen</translation>
    </message>
    <message>
      <source>You are ahead so far</source>
      <translation>Je leidt voorlopig</translation>
    </message>
    <message>
      <source>You are already ready.</source>
      <translation>Je bent al gereed.</translation>
    </message>
    <message>
      <source>You are at {table}.</source>
      <translation>Je tafel: {table}.</translation>
    </message>
    <message>
      <source>You are back with the others. The cards and stacks are as they have them.</source>
      <translation>Je bent terug bij de anderen. Hun kaarten en stapels gelden.</translation>
    </message>
    <message>
      <source>You are in a league called {name} already.</source>
      <translation>Je zit al in een liga met de naam {name}.</translation>
    </message>
    <message>
      <source>You are in no league called {name}; yours are: {known}.</source>
      <translation>Je zit niet in een liga met de naam {name}, wel in: {known}.</translation>
    </message>
    <message>
      <source>You are in no league yet: found one, or join one.</source>
      <translation>Je zit nog niet in een liga: richt er een op of word lid.</translation>
    </message>
    <message>
      <source>You are in several leagues, so name one: {known}.</source>
      <translation>Je zit in meerdere liga’s, dus noem er een: {known}.</translation>
    </message>
    <message>
      <source>You are in {limit} leagues, and that is the limit.</source>
      <translation>Je zit in {limit} liga’s, en meer kan niet.</translation>
    </message>
    <message>
      <source>You are no longer at the table.</source>
      <translation>Je zit niet meer aan tafel.</translation>
    </message>
    <message>
      <source>You are not at a table.</source>
      <translation>Je zit niet aan een tafel.</translation>
    </message>
    <message>
      <source>You are only watching.</source>
      <translation>Je kijkt alleen mee.</translation>
    </message>
    <message>
      <source>You are out for this card.</source>
      <translation>Voor deze kaart ben je af.</translation>
    </message>
    <message>
      <source>You are the reader: flip the card when all are ready.</source>
      <translation>Jij leest voor: draai de kaart om als iedereen zover is.</translation>
    </message>
    <message>
      <source>You are the reader: flip the card, or wait.</source>
      <translation>Jij leest voor: draai de kaart om, of wacht.</translation>
    </message>
    <message>
      <source>You are watching, and play in the next game.</source>
      <translation>Je kijkt mee en speelt in het volgende spel.</translation>
    </message>
    <message>
      <source>You can stop waiting only when every turn that was begun is over, and somebody has yet to begin.</source>
      <translation>Stoppen met wachten kan pas als iedereen die begonnen is klaar is, en anderen nog ontbreken.</translation>
    </message>
    <message>
      <source>You have already called Done.</source>
      <translation>Je hebt al “Klaar” geroepen.</translation>
    </message>
    <message>
      <source>You have already entered {word}.</source>
      <translation>{word} heb je al.</translation>
    </message>
    <message>
      <source>You have drawn {letter}. On each card, unscramble word {letter}.</source>
      <translation>Je hebt {letter} getrokken. Ontwar op elke kaart woord {letter}.</translation>
    </message>
    <message>
      <source>You have each letter once. A second or third comes from the black pool, which has only two of each for everybody. If both are taken, you wait until one comes back.</source>
      <translation>Je hebt elke letter één keer. Een tweede of derde komt uit de zwarte pot, met van elke letter maar twee voor iedereen samen. Zijn beide in gebruik, dan wacht je tot er een terugkomt.</translation>
    </message>
    <message>
      <source>You have left the table.</source>
      <translation>Je hebt de tafel verlaten.</translation>
    </message>
    <message>
      <source>You have no deck of your own called "{name}".</source>
      <translation>Je hebt geen eigen set met de naam “{name}”.</translation>
    </message>
    <message>
      <source>You have no results to close.</source>
      <translation>Je hebt geen uitslag open.</translation>
    </message>
    <message>
      <source>You have no seat at this table.</source>
      <translation>Je hebt geen plek aan deze tafel.</translation>
    </message>
    <message>
      <source>You have one try, of {time}. Find long words that few of your colleagues find. The clock runs on even if you close the app.</source>
      <translation>Je hebt één poging van {time}. Vind lange woorden die weinig collega’s vinden. De klok loopt door, ook als je de app sluit.</translation>
    </message>
    <message>
      <source>You have passed.</source>
      <translation>Je hebt gepast.</translation>
    </message>
    <message>
      <source>You have played this board today, so this try is practice.</source>
      <translation>Je hebt dit bord vandaag al gespeeld, dus deze poging is een oefening.</translation>
    </message>
    <message>
      <source>You have played today's board. There is a new one tomorrow.</source>
      <translation>Je hebt het bord van vandaag gespeeld. Morgen is er een nieuw.</translation>
    </message>
    <message>
      <source>You have seen this day's words already, so this try is practice.</source>
      <translation>Je hebt de woorden van deze dag al gezien, dus deze poging is een oefening.</translation>
    </message>
    <message>
      <source>You have seen this day's words, so a try would only be practice.</source>
      <translation>Je hebt de woorden van deze dag gezien, dus een poging is alleen een oefening.</translation>
    </message>
    <message>
      <source>You have that one already.</source>
      <translation>Dat heb je al.</translation>
    </message>
    <message numerus="yes">
      <source>You have {n} points so far</source>
      <extracomment>You have {n} point so far</extracomment>
      <translation>
        <numerusform>Je hebt voorlopig {n} punt</numerusform>
        <numerusform>Je hebt voorlopig {n} punten</numerusform>
      </translation>
    </message>
    <message>
      <source>You may close LAN Words: your words are kept.</source>
      <translation>Je mag LAN Words sluiten: je woorden blijven bewaard.</translation>
    </message>
    <message>
      <source>You may come back to a letter, but not stay on it: P-O-L-O uses one O twice. Sliding back adds that letter; it does not undo.</source>
      <translation>Je mag terug naar een letter, maar er niet op blijven: P-O-L-O gebruikt één O twee keer. Terugslepen voegt die letter toe; het maakt niets ongedaan.</translation>
    </message>
    <message>
      <source>You may come back to a letter. Slide P, O, L, and back to O.</source>
      <translation>Je mag terug naar een letter. Sleep over P, O, L en terug naar O.</translation>
    </message>
    <message>
      <source>You must update to join it.</source>
      <translation>Je hebt een update nodig.</translation>
    </message>
    <message>
      <source>You play in the next game.</source>
      <translation>Je speelt het volgende spel mee.</translation>
    </message>
    <message>
      <source>You play in {n} groups, side by side.</source>
      <translation>Jullie spelen tegelijk in {n} groepen.</translation>
    </message>
    <message>
      <source>You run this table</source>
      <translation>Jij leidt deze tafel</translation>
    </message>
    <message>
      <source>You score {score} on average.</source>
      <translation>Je scoort gemiddeld {score}.</translation>
    </message>
    <message numerus="yes">
      <source>You scored {n} points</source>
      <extracomment>You scored {n} point</extracomment>
      <translation>
        <numerusform>Je hebt {n} punt</numerusform>
        <numerusform>Je hebt {n} punten</numerusform>
      </translation>
    </message>
    <message>
      <source>You sit the next card out.</source>
      <translation>Je slaat de volgende kaart over.</translation>
    </message>
    <message>
      <source>You sit this card out, after a wrong Done.</source>
      <translation>Na een foute “Klaar” sla je deze kaart over.</translation>
    </message>
    <message>
      <source>You sit this card out.</source>
      <translation>Je slaat deze kaart over.</translation>
    </message>
    <message>
      <source>You spelled {wrong}. It was {right}.</source>
      <translation>Je legde {wrong}. Het was {right}.</translation>
    </message>
    <message>
      <source>You were not ready.</source>
      <translation>Je was niet gereed.</translation>
    </message>
    <message>
      <source>You were right, but {name} was quicker: {seconds} seconds.</source>
      <translation>Goed, maar {name} was sneller: {seconds} seconden.</translation>
    </message>
    <message>
      <source>You win the card, in {seconds} seconds!</source>
      <translation>Je wint de kaart, in {seconds} seconden!</translation>
    </message>
    <message>
      <source>You win the last round</source>
      <translation>Je wint de laatste ronde</translation>
    </message>
    <message>
      <source>You win the match!</source>
      <translation>Je wint de match!</translation>
    </message>
    <message>
      <source>You win the round!</source>
      <translation>Je wint de ronde!</translation>
    </message>
    <message>
      <source>You win the tournament!</source>
      <translation>Je wint het toernooi!</translation>
    </message>
    <message>
      <source>You win!</source>
      <translation>Je wint!</translation>
    </message>
    <message>
      <source>You win, 6 to 3. Long words score most, if nobody else finds them.</source>
      <translation>Je wint met 6-3. Lange woorden scoren het meest, als niemand anders ze vindt.</translation>
    </message>
    <message>
      <source>You won the match.</source>
      <translation>Je hebt de match gewonnen.</translation>
    </message>
    <message>
      <source>You, {names} share the match!</source>
      <translation>Jij, {names} winnen de match!</translation>
    </message>
    <message>
      <source>You, {names} share the win</source>
      <translation>Jij, {names} winnen</translation>
    </message>
    <message>
      <source>Your best</source>
      <translation>Je record</translation>
    </message>
    <message>
      <source>Your browser may block the download as insecure. If so, choose Keep.</source>
      <translation>Je browser blokkeert de download misschien als onveilig. Kies dan “Behouden”.</translation>
    </message>
    <message>
      <source>Your colour</source>
      <translation>Je kleur</translation>
    </message>
    <message>
      <source>Your days will be plotted here.</source>
      <translation>Hier verschijnen je dagen.</translation>
    </message>
    <message>
      <source>Your first game goes here</source>
      <translation>Hier komt je eerste spel</translation>
    </message>
    <message>
      <source>Your history is from a newer version of LAN Words, and is left as it is. Update this app to see it and to keep new games.</source>
      <translation>Je historie komt van een nieuwere versie van LAN Words en blijft ongewijzigd. Werk deze app bij om ze te zien en nieuwe spellen te bewaren.</translation>
    </message>
    <message>
      <source>Your keyboard types another alphabet. Switch its layout.</source>
      <translation>Je toetsenbord typt een ander alfabet. Wissel van indeling.</translation>
    </message>
    <message>
      <source>Your last days: {scores}</source>
      <translation>Je laatste dagen: {scores}</translation>
    </message>
    <message>
      <source>Your list</source>
      <translation>Je lijst</translation>
    </message>
    <message>
      <source>Your longest word</source>
      <translation>Je langste woord</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Je naam</translation>
    </message>
    <message>
      <source>Your network</source>
      <translation>Je netwerk</translation>
    </message>
    <message>
      <source>Your open rounds</source>
      <translation>Je open rondes</translation>
    </message>
    <message>
      <source>Your own decks</source>
      <translation>Je eigen sets</translation>
    </message>
    <message>
      <source>Your play is being saved again.</source>
      <translation>Je spel wordt weer opgeslagen.</translation>
    </message>
    <message>
      <source>Your result is copied. It names no word, so it spoils nothing.</source>
      <translation>Je uitslag is gekopieerd. Er staat geen woord in, dus je verklapt niets.</translation>
    </message>
    <message>
      <source>Your result, as text that spoils nothing</source>
      <translation>Je uitslag, als tekst die niets verklapt</translation>
    </message>
    <message>
      <source>Your rival</source>
      <translation>Je rivaal</translation>
    </message>
    <message>
      <source>Your rival found CHEF too, so it counts for neither of you! Beat them with SOLO.</source>
      <translation>Je rivaal vond CHEF ook, dus het telt voor geen van beiden! Sla terug met SOLO.</translation>
    </message>
    <message>
      <source>Your score, and the day's best</source>
      <translation>Je score, met daarachter de beste van de dag</translation>
    </message>
    <message>
      <source>Your seat is no longer yours: another app has claimed it, or the table has given it away.</source>
      <translation>Je bent je plek kwijt: een andere app heeft die overgenomen, of de tafel heeft die weggegeven.</translation>
    </message>
    <message>
      <source>Your seat is open on another page.</source>
      <translation>Je plek is open op een andere pagina.</translation>
    </message>
    <message numerus="yes">
      <source>Your streak: {n} days</source>
      <extracomment>Your streak: {n} day</extracomment>
      <translation>
        <numerusform>Je reeks: {n} dag</numerusform>
        <numerusform>Je reeks: {n} dagen</numerusform>
      </translation>
    </message>
    <message>
      <source>Your table is at {address}, and {name} hosts it.</source>
      <translation>Je tafel heeft het adres {address} en draait bij {name}.</translation>
    </message>
    <message>
      <source>Your team</source>
      <translation>Je team</translation>
    </message>
    <message>
      <source>Your tiles</source>
      <translation>Je stenen</translation>
    </message>
    <message>
      <source>Your time is up.</source>
      <translation>Je tijd is om.</translation>
    </message>
    <message>
      <source>Your turn has already begun.</source>
      <translation>Je beurt is al begonnen.</translation>
    </message>
    <message>
      <source>Your turn has not begun.</source>
      <translation>Je beurt is nog niet begonnen.</translation>
    </message>
    <message>
      <source>Your turn is over.</source>
      <translation>Je beurt is voorbij.</translation>
    </message>
    <message>
      <source>Your turn is over. Your words are on their way to the others…</source>
      <translation>Je beurt is voorbij. Je woorden zijn onderweg naar de anderen…</translation>
    </message>
    <message>
      <source>Your word</source>
      <translation>Je woord</translation>
    </message>
    <message>
      <source>Your word does not need another {tile}.</source>
      <translation>Je woord heeft geen extra {tile} nodig.</translation>
    </message>
    <message>
      <source>Your word has no free slot left.</source>
      <translation>Je woord heeft geen vrij vakje meer.</translation>
    </message>
    <message>
      <source>Your word has no such slot.</source>
      <translation>Dat vakje heeft je woord niet.</translation>
    </message>
    <message>
      <source>Your word has no {tile}.</source>
      <translation>In je woord zit geen {tile}.</translation>
    </message>
    <message>
      <source>Your words</source>
      <translation>Je woorden</translation>
    </message>
    <message>
      <source>Your words · {n}</source>
      <translation>Je woorden · {n}</translation>
    </message>
    <message>
      <source>Your {tile}</source>
      <translation>Jouw {tile}</translation>
    </message>
    <message>
      <source>Your {tile}, laid</source>
      <translation>Jouw {tile}, gelegd</translation>
    </message>
    <message>
      <source>Yours is {letter}</source>
      <translation>Jij hebt {letter}</translation>
    </message>
    <message>
      <source>a round is open: drop in</source>
      <translation>open ronde: schuif aan</translation>
    </message>
    <message numerus="yes">
      <source>a word, {n} points</source>
      <extracomment>a word, {n} point</extracomment>
      <translation>
        <numerusform>geldig, {n} punt</numerusform>
        <numerusform>geldig, {n} punten</numerusform>
      </translation>
    </message>
    <message>
      <source>adjective</source>
      <translation>bijv. nw.</translation>
    </message>
    <message>
      <source>adverb</source>
      <translation>bijw.</translation>
    </message>
    <message>
      <source>ahead</source>
      <translation>leidt</translation>
    </message>
    <message>
      <source>amended</source>
      <translation>bijgewerkt</translation>
    </message>
    <message>
      <source>and {n} more</source>
      <translation>en nog {n}</translation>
    </message>
    <message>
      <source>and {n} more as long</source>
      <translation>en nog {n} even lang</translation>
    </message>
    <message numerus="yes">
      <source>and {n} more changes</source>
      <extracomment>and {n} more change</extracomment>
      <translation>
        <numerusform>en nog {n} wijziging</numerusform>
        <numerusform>en nog {n} wijzigingen</numerusform>
      </translation>
    </message>
    <message>
      <source>apple
ice cream - a cold dessert</source>
      <translation>appel
T-shirt - het heeft korte mouwen</translation>
    </message>
    <message>
      <source>at the results</source>
      <translation>bij de uitslag</translation>
    </message>
    <message>
      <source>blue</source>
      <translation>blauw</translation>
    </message>
    <message>
      <source>bot</source>
      <translation>bot</translation>
    </message>
    <message>
      <source>calls Done!</source>
      <translation>roept “Klaar!”</translation>
    </message>
    <message>
      <source>chosen</source>
      <translation>gekozen</translation>
    </message>
    <message>
      <source>code {code}</source>
      <translation>code {code}</translation>
    </message>
    <message>
      <source>d MMM yyyy</source>
      <translation>d MMM yyyy</translation>
    </message>
    <message>
      <source>easy bot</source>
      <translation>zwakke bot</translation>
    </message>
    <message>
      <source>empty</source>
      <translation>leeg</translation>
    </message>
    <message>
      <source>empty slot</source>
      <translation>leeg vakje</translation>
    </message>
    <message>
      <source>fair bot</source>
      <translation>gewone bot</translation>
    </message>
    <message>
      <source>finalist</source>
      <translation>finalist</translation>
    </message>
    <message>
      <source>finished</source>
      <translation>klaar</translation>
    </message>
    <message>
      <source>finished, away</source>
      <translation>klaar, afwezig</translation>
    </message>
    <message>
      <source>full</source>
      <translation>vol</translation>
    </message>
    <message>
      <source>green</source>
      <translation>groen</translation>
    </message>
    <message>
      <source>has left</source>
      <translation>is weg</translation>
    </message>
    <message>
      <source>has not begun</source>
      <translation>niet begonnen</translation>
    </message>
    <message>
      <source>has passed</source>
      <translation>past</translation>
    </message>
    <message>
      <source>in the lobby</source>
      <translation>in de lobby</translation>
    </message>
    <message>
      <source>joined to {letters}</source>
      <translation>verbonden met {letters}</translation>
    </message>
    <message>
      <source>lime</source>
      <translation>limoen</translation>
    </message>
    <message>
      <source>macOS: turn LAN Words on under System Settings &gt; Privacy &amp; Security &gt; Local Network, and allow its incoming connections under Network &gt; Firewall &gt; Options.</source>
      <translation>macOS: zet LAN Words aan bij Systeeminstellingen &gt; Privacy en beveiliging &gt; Lokaal netwerk, en sta inkomende verbindingen toe bij Netwerk &gt; Firewall &gt; Opties.</translation>
    </message>
    <message numerus="yes">
      <source>missed, {n} points</source>
      <extracomment>missed, {n} point</extracomment>
      <translation>
        <numerusform>gemist, {n} punt</numerusform>
        <numerusform>gemist, {n} punten</numerusform>
      </translation>
    </message>
    <message>
      <source>needs a code</source>
      <translation>met code</translation>
    </message>
    <message>
      <source>not a word</source>
      <translation>geen woord</translation>
    </message>
    <message>
      <source>not ready</source>
      <translation>niet gereed</translation>
    </message>
    <message>
      <source>noun</source>
      <translation>zelfst. nw.</translation>
    </message>
    <message>
      <source>or join by address: {address}</source>
      <translation>of doe mee via het adres: {address}</translation>
    </message>
    <message>
      <source>or open {address}</source>
      <translation>of open {address}</translation>
    </message>
    <message>
      <source>orange</source>
      <translation>oranje</translation>
    </message>
    <message>
      <source>organiser</source>
      <translation>leiding</translation>
    </message>
    <message>
      <source>others can still drop in</source>
      <translation>anderen kunnen nog aanschuiven</translation>
    </message>
    <message>
      <source>paused</source>
      <translation>gepauzeerd</translation>
    </message>
    <message>
      <source>phones: {address}</source>
      <translation>mobiel: {address}</translation>
    </message>
    <message>
      <source>pink</source>
      <translation>roze</translation>
    </message>
    <message>
      <source>played by {names}</source>
      <translation>gespeeld door {names}</translation>
    </message>
    <message>
      <source>playing</source>
      <translation>speelt</translation>
    </message>
    <message>
      <source>playing, {time} left</source>
      <translation>speelt, nog {time}</translation>
    </message>
    <message>
      <source>purple</source>
      <translation>paars</translation>
    </message>
    <message>
      <source>rare, +{n}</source>
      <translation>zeldzaam +{n}</translation>
    </message>
    <message>
      <source>reader</source>
      <translation>leest voor</translation>
    </message>
    <message>
      <source>reconnecting</source>
      <translation>verbindt weer</translation>
    </message>
    <message>
      <source>reconnecting…</source>
      <translation>verbindt weer…</translation>
    </message>
    <message>
      <source>retired</source>
      <translation>afgemeld</translation>
    </message>
    <message>
      <source>self-assigned, as without a router</source>
      <translation>zelf toegewezen, zoals zonder router</translation>
    </message>
    <message>
      <source>sending…</source>
      <translation>verstuurt…</translation>
    </message>
    <message>
      <source>shared</source>
      <translation>dubbel</translation>
    </message>
    <message>
      <source>shared, no points</source>
      <translation>dubbel, geen punten</translation>
    </message>
    <message>
      <source>sharp bot</source>
      <translation>sterke bot</translation>
    </message>
    <message>
      <source>sits out</source>
      <translation>slaat over</translation>
    </message>
    <message>
      <source>switched off</source>
      <translation>staat uit</translation>
    </message>
    <message>
      <source>turquoise</source>
      <translation>turkoois</translation>
    </message>
    <message>
      <source>verb</source>
      <translation>ww.</translation>
    </message>
    <message>
      <source>waiting for {names}</source>
      <translation>wacht op {names}</translation>
    </message>
    <message>
      <source>waits for a player</source>
      <translation>wacht op iemand</translation>
    </message>
    <message>
      <source>watching</source>
      <translation>kijkt mee</translation>
    </message>
    <message>
      <source>words entered</source>
      <translation>ingevoerde woorden</translation>
    </message>
    <message>
      <source>yellow</source>
      <translation>geel</translation>
    </message>
    <message>
      <source>you</source>
      <translation>jij</translation>
    </message>
    <message>
      <source>you have played</source>
      <translation>je hebt gespeeld</translation>
    </message>
    <message>
      <source>your turn</source>
      <translation>jouw beurt</translation>
    </message>
    <message>
      <source>your turn has begun, and its clock runs</source>
      <translation>je beurt is begonnen en de klok loopt</translation>
    </message>
    <message>
      <source>yours</source>
      <translation>jij</translation>
    </message>
    <message>
      <source>{count} table answers on this network.</source>
      <translation>Op dit netwerk antwoordt {count} tafel.</translation>
    </message>
    <message>
      <source>{count} tables answer on this network.</source>
      <translation>Op dit netwerk antwoorden {count} tafels.</translation>
    </message>
    <message>
      <source>{file} could not be saved. Is it open in another program, or is the disk full?</source>
      <translation>Kan {file} niet opslaan. Is het open in een ander programma, of is de schijf vol?</translation>
    </message>
    <message>
      <source>{game} cannot be played on a phone.</source>
      <translation>{game} kun je niet op een telefoon spelen.</translation>
    </message>
    <message>
      <source>{host} is not an address: that takes four numbers from 0 to 255.</source>
      <translation>{host} is geen adres: dat bestaat uit vier getallen van 0 tot en met 255.</translation>
    </message>
    <message>
      <source>{host} is out of reach: no adapter in use leads there.</source>
      <translation>{host} is onbereikbaar: geen actieve adapter leidt daarheen.</translation>
    </message>
    <message>
      <source>{host} is out of reach: this app stays on this machine (--loopback).</source>
      <translation>{host} is onbereikbaar: deze app blijft op deze computer (--loopback).</translation>
    </message>
    <message>
      <source>{laid} of {slots} laid</source>
      <translation>{laid} van {slots} gelegd</translation>
    </message>
    <message>
      <source>{letters}…</source>
      <translation>{letters}…</translation>
    </message>
    <message>
      <source>{letter} cannot come next.</source>
      <translation>{letter} kan nu niet volgen.</translation>
    </message>
    <message>
      <source>{limit} apps are already running with the data in {folder}.</source>
      <translation>Er draaien al {limit} apps met de gegevens in {folder}.</translation>
    </message>
    <message>
      <source>{limit} moves are already waiting for the table.</source>
      <translation>Er wachten al {limit} zetten op de tafel.</translation>
    </message>
    <message>
      <source>{longest} is much longer than {shortest}, which is unfair to its player.</source>
      <translation>{longest} is veel langer dan {shortest}, en dat is oneerlijk.</translation>
    </message>
    <message>
      <source>{minutes} min</source>
      <translation>{minutes} min</translation>
    </message>
    <message numerus="yes">
      <source>{names} also found {word}: {n} points less</source>
      <extracomment>{names} also found {word}: {n} point less</extracomment>
      <translation>
        <numerusform>{word} ook bij {names}: {n} punt minder</numerusform>
        <numerusform>{word} ook bij {names}: {n} punten minder</numerusform>
      </translation>
    </message>
    <message>
      <source>{names} and {last}</source>
      <translation>{names} en {last}</translation>
    </message>
    <message>
      <source>{names} and {n} others</source>
      <translation>{names} en {n} anderen</translation>
    </message>
    <message>
      <source>{names} are around</source>
      <translation>{names} zijn er</translation>
    </message>
    <message>
      <source>{names} are level so far</source>
      <translation>{names} staan voorlopig gelijk</translation>
    </message>
    <message numerus="yes">
      <source>{names} found it, and no other team: {n} points.</source>
      <extracomment>{names} found it, and no other team: {n} point.</extracomment>
      <translation>
        <numerusform>Gevonden door {names}, en door geen ander team: {n} punt.</numerusform>
        <numerusform>Gevonden door {names}, en door geen ander team: {n} punten.</numerusform>
      </translation>
    </message>
    <message>
      <source>{names} found it, so it counts for nobody.</source>
      <translation>{names} vonden het, dus het telt voor niemand.</translation>
    </message>
    <message>
      <source>{names} have played today's board</source>
      <translation>{names} hebben het bord van vandaag gespeeld</translation>
    </message>
    <message numerus="yes">
      <source>{names} lead with {n} points</source>
      <extracomment>{names} lead with {n} point</extracomment>
      <translation>
        <numerusform>{names} leiden met {n} punt</numerusform>
        <numerusform>{names} leiden met {n} punten</numerusform>
      </translation>
    </message>
    <message>
      <source>{names} share the match!</source>
      <translation>{names} winnen samen de match!</translation>
    </message>
    <message>
      <source>{names} share the match.</source>
      <translation>{names} winnen samen de match.</translation>
    </message>
    <message>
      <source>{names} share the tournament!</source>
      <translation>{names} winnen samen het toernooi!</translation>
    </message>
    <message>
      <source>{names} share the win</source>
      <translation>{names} winnen samen</translation>
    </message>
    <message>
      <source>{names} win their groups!</source>
      <translation>{names} winnen hun groep!</translation>
    </message>
    <message>
      <source>{name} (junior)</source>
      <translation>{name} (junior)</translation>
    </message>
    <message>
      <source>{name} (you)</source>
      <translation>{name} (jij)</translation>
    </message>
    <message numerus="yes">
      <source>{name} alone found it: {n} points.</source>
      <extracomment>{name} alone found it: {n} point.</extracomment>
      <translation>
        <numerusform>Alleen {name} vond het: {n} punt.</numerusform>
        <numerusform>Alleen {name} vond het: {n} punten.</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} asks: shall {word} count from the next round on?</source>
      <translation>{name} vraagt: moet {word} vanaf de volgende ronde tellen?</translation>
    </message>
    <message>
      <source>{name} asks: shall {word} no longer count?</source>
      <translation>{name} vraagt: moet {word} niet meer tellen?</translation>
    </message>
    <message>
      <source>{name} calls for revenge!</source>
      <translation>{name} wil revanche!</translation>
    </message>
    <message>
      <source>{name} cannot be read: {cause}.</source>
      <translation>Kan {name} niet lezen: {cause}.</translation>
    </message>
    <message>
      <source>{name} cannot be written: {cause}.</source>
      <translation>Kan {name} niet schrijven: {cause}.</translation>
    </message>
    <message>
      <source>{name} has begun the next round!</source>
      <translation>{name} is de volgende ronde begonnen!</translation>
    </message>
    <message>
      <source>{name} has joined.</source>
      <translation>{name} is aangeschoven.</translation>
    </message>
    <message>
      <source>{name} has more than {limit} cells.</source>
      <translation>{name} heeft meer dan {limit} cellen.</translation>
    </message>
    <message>
      <source>{name} has more than {limit} rows.</source>
      <translation>{name} heeft meer dan {limit} rijen.</translation>
    </message>
    <message>
      <source>{name} has no cards. Each row needs a word, and may have a definition.</source>
      <translation>{name} bevat geen kaarten. Elke rij heeft een woord nodig, en mag een omschrijving hebben.</translation>
    </message>
    <message>
      <source>{name} has played today's board</source>
      <translation>{name} heeft het bord van vandaag gespeeld</translation>
    </message>
    <message>
      <source>{name} has that colour.</source>
      <translation>{name} heeft die kleur al.</translation>
    </message>
    <message>
      <source>{name} has {count} cards, and the limit is {limit}.</source>
      <translation>{name} heeft {count} kaarten, en het maximum is {limit}.</translation>
    </message>
    <message>
      <source>{name} invites you to a table</source>
      <translation>{name} nodigt je uit aan tafel</translation>
    </message>
    <message>
      <source>{name} is a quiz that does not mark its right answers. Add a column "Correct answer".</source>
      <translation>{name} is een quiz die de juiste antwoorden niet aangeeft. Voeg een kolom "Juiste antwoord" toe.</translation>
    </message>
    <message>
      <source>{name} is ahead so far</source>
      <translation>{name} leidt voorlopig</translation>
    </message>
    <message>
      <source>{name} is around</source>
      <translation>{name} is er</translation>
    </message>
    <message>
      <source>{name} is damaged, or was cut short. Ask for it again.</source>
      <translation>{name} is beschadigd of onvolledig. Vraag er opnieuw om.</translation>
    </message>
    <message>
      <source>{name} is empty.</source>
      <translation>{name} is leeg.</translation>
    </message>
    <message>
      <source>{name} is from a league that you are not in. Join it first, or ask for a file that lets you join.</source>
      <translation>{name} hoort bij een liga waar je niet in zit. Word eerst lid, of vraag een bestand waarmee je lid kunt worden.</translation>
    </message>
    <message>
      <source>{name} is from a newer LAN Words: update to import it.</source>
      <translation>{name} komt van een nieuwere LAN Words: je hebt een update nodig om het te importeren.</translation>
    </message>
    <message>
      <source>{name} is kept. Choose it in the lobby of Word Jumble.</source>
      <translation>{name} is bewaard. Kies de set in de lobby van Word Jumble.</translation>
    </message>
    <message>
      <source>{name} is no spreadsheet, is damaged, or has a password. Save it as xlsx or CSV.</source>
      <translation>{name} is geen spreadsheet, is beschadigd of heeft een wachtwoord. Sla het op als xlsx of CSV.</translation>
    </message>
    <message>
      <source>{name} is not a deck yet. These rows need mending:</source>
      <translation>{name} is nog geen set. Verbeter deze rijen:</translation>
    </message>
    <message>
      <source>{name} is not a league's file.</source>
      <translation>{name} is geen ligabestand.</translation>
    </message>
    <message>
      <source>{name} is not a table: it is neither text, such as CSV, nor xlsx, xls, ods or kvtml.</source>
      <translation>{name} is geen tabel: het is geen tekst, zoals CSV, en geen xlsx, xls, ods of kvtml.</translation>
    </message>
    <message>
      <source>{name} is not text in {encoding}. Choose its encoding, or save it as UTF-8.</source>
      <translation>{name} is geen tekst in {encoding}. Kies de codering, of sla het op als UTF-8.</translation>
    </message>
    <message>
      <source>{name} is ready for the next round!</source>
      <translation>{name} is gereed voor de volgende ronde!</translation>
    </message>
    <message>
      <source>{name} is too large: the limit is {limit} MB.</source>
      <translation>{name} is te groot: het maximum is {limit} MB.</translation>
    </message>
    <message>
      <source>{name} is too large: unpacked, the limit is {limit} MB.</source>
      <translation>{name} is te groot: uitgepakt is het maximum {limit} MB.</translation>
    </message>
    <message numerus="yes">
      <source>{name} leads with {n} points</source>
      <extracomment>{name} leads with {n} point</extracomment>
      <translation>
        <numerusform>{name} leidt met {n} punt</numerusform>
        <numerusform>{name} leidt met {n} punten</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} looks garbled in Windows-1252: "{word}". Choose its encoding, or save it as UTF-8.</source>
      <translation>{name} ziet er in Windows-1252 verminkt uit: "{word}". Kies de codering, of sla het op als UTF-8.</translation>
    </message>
    <message>
      <source>{name} reads next.</source>
      <translation>{name} leest zo voor.</translation>
    </message>
    <message>
      <source>{name} runs this table, and only they can do that.</source>
      <translation>{name} leidt deze tafel. Niemand anders kan dat doen.</translation>
    </message>
    <message numerus="yes">
      <source>{name} scored {n} points</source>
      <extracomment>{name} scored {n} point</extracomment>
      <translation>
        <numerusform>{name} heeft {n} punt</numerusform>
        <numerusform>{name} heeft {n} punten</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} wins the card, in {seconds} seconds.</source>
      <translation>{name} wint de kaart, in {seconds} seconden.</translation>
    </message>
    <message>
      <source>{name} wins the match!</source>
      <translation>{name} wint de match!</translation>
    </message>
    <message>
      <source>{name} wins the round!</source>
      <translation>{name} wint de ronde!</translation>
    </message>
    <message>
      <source>{name} wins the tournament!</source>
      <translation>{name} wint het toernooi!</translation>
    </message>
    <message>
      <source>{name} wins!</source>
      <translation>{name} wint!</translation>
    </message>
    <message>
      <source>{name} won the match.</source>
      <translation>{name} heeft de match gewonnen.</translation>
    </message>
    <message>
      <source>{name}'s league</source>
      <translation>Liga van {name}</translation>
    </message>
    <message>
      <source>{name}'s table</source>
      <translation>Tafel van {name}</translation>
    </message>
    <message>
      <source>{name}, from place {place}</source>
      <translation>{name}, vanaf plaats {place}</translation>
    </message>
    <message>
      <source>{name}, {note}, cards: {n}</source>
      <translation>{name}, {note}, kaarten: {n}</translation>
    </message>
    <message>
      <source>{name}: {score}, wins</source>
      <translation>{name}: {score}, wint</translation>
    </message>
    <message>
      <source>{n} at the table</source>
      <translation>{n} aan tafel</translation>
    </message>
    <message numerus="yes">
      <source>{n} black tiles {tile} left</source>
      <extracomment>{n} black {tile} left</extracomment>
      <translation>
        <numerusform>nog {n} zwarte {tile}</numerusform>
        <numerusform>nog {n} zwarte stenen {tile}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} cards</source>
      <extracomment>{n} card</extracomment>
      <translation>
        <numerusform>{n} kaart</numerusform>
        <numerusform>{n} kaarten</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} cards left</source>
      <extracomment>{n} card left</extracomment>
      <translation>
        <numerusform>nog {n} kaart</numerusform>
        <numerusform>nog {n} kaarten</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} days in a row</source>
      <extracomment>{n} day in a row</extracomment>
      <translation>
        <numerusform>{n} dag op rij</numerusform>
        <numerusform>{n} dagen op rij</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} discarded</source>
      <translation>{n} afgelegd</translation>
    </message>
    <message numerus="yes">
      <source>{n} downloads are under way. Closing this stops them.</source>
      <extracomment>{n} download is under way. Closing this stops it.</extracomment>
      <translation>
        <numerusform>Er loopt {n} download. Sluiten breekt die af.</numerusform>
        <numerusform>Er lopen {n} downloads. Sluiten breekt ze af.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} downloads have finished.</source>
      <extracomment>{n} download has finished.</extracomment>
      <translation>
        <numerusform>{n} download is klaar.</numerusform>
        <numerusform>{n} downloads zijn klaar.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} games</source>
      <extracomment>{n} game</extracomment>
      <translation>
        <numerusform>{n} spel</numerusform>
        <numerusform>{n} spellen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} games with a goal of {goal}</source>
      <extracomment>{n} game with a goal of {goal}</extracomment>
      <translation>
        <numerusform>{n} spel met doel {goal}</numerusform>
        <numerusform>{n} spellen met doel {goal}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} games with others</source>
      <extracomment>{n} game with others</extracomment>
      <translation>
        <numerusform>{n} spel met anderen</numerusform>
        <numerusform>{n} spellen met anderen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} have played so far</source>
      <extracomment>{n} has played so far</extracomment>
      <translation>
        <numerusform>Tot nu toe {n} speler</numerusform>
        <numerusform>Tot nu toe {n} spelers</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} in the final</source>
      <translation>{n} in de finale</translation>
    </message>
    <message numerus="yes">
      <source>{n} members: {names}</source>
      <extracomment>{n} member: {names}</extracomment>
      <translation>
        <numerusform>{n} lid: {names}</numerusform>
        <numerusform>{n} leden: {names}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} missed cards</source>
      <extracomment>{n} missed card</extracomment>
      <translation>
        <numerusform>{n} gemiste kaart</numerusform>
        <numerusform>{n} gemiste kaarten</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} play at a time. The others watch, and go first in the next game.</source>
      <translation>Er spelen er {n} tegelijk. De rest kijkt mee en gaat voor in het volgende spel.</translation>
    </message>
    <message numerus="yes">
      <source>{n} players</source>
      <extracomment>{n} player</extracomment>
      <translation>
        <numerusform>{n} speler</numerusform>
        <numerusform>{n} spelers</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} players at the table</source>
      <extracomment>{n} player at the table</extracomment>
      <translation>
        <numerusform>{n} speler aan tafel</numerusform>
        <numerusform>{n} spelers aan tafel</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} playing</source>
      <translation>{n} aan tafel</translation>
    </message>
    <message numerus="yes">
      <source>{n} points</source>
      <extracomment>{n} point</extracomment>
      <translation>
        <numerusform>{n} punt</numerusform>
        <numerusform>{n} punten</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} points, place {place} of {players}</source>
      <extracomment>{n} point, place {place} of {players}</extracomment>
      <translation>
        <numerusform>{n} punt, plaats {place} van {players}</numerusform>
        <numerusform>{n} punten, plaats {place} van {players}</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} ready</source>
      <translation>{n} gereed</translation>
    </message>
    <message numerus="yes">
      <source>{n} rounds won</source>
      <extracomment>{n} round won</extracomment>
      <translation>
        <numerusform>{n} ronde gewonnen</numerusform>
        <numerusform>{n} rondes gewonnen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} seconds left</source>
      <extracomment>{n} second left</extracomment>
      <translation>
        <numerusform>nog {n} seconde</numerusform>
        <numerusform>nog {n} seconden</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} short words</source>
      <extracomment>{n} short word</extracomment>
      <translation>
        <numerusform>{n} kort woord</numerusform>
        <numerusform>{n} korte woorden</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} solo games</source>
      <extracomment>{n} solo game</extracomment>
      <translation>
        <numerusform>{n} solospel</numerusform>
        <numerusform>{n} solospellen</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} teams</source>
      <translation>{n} teams</translation>
    </message>
    <message numerus="yes">
      <source>{n} votes to remove</source>
      <extracomment>{n} vote to remove</extracomment>
      <translation>
        <numerusform>{n} stem voor verwijderen</numerusform>
        <numerusform>{n} stemmen voor verwijderen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} words · {points} at best</source>
      <extracomment>{n} word · {points} at best</extracomment>
      <translation>
        <numerusform>{n} woord · hoogstens {points}</numerusform>
        <numerusform>{n} woorden · hoogstens {points}</numerusform>
      </translation>
    </message>
    <message>
      <source>{other} and {word} have the same letters, so either would fit both scrambles.</source>
      <translation>{other} en {word} hebben dezelfde letters, dus gehusseld zijn ze niet te onderscheiden.</translation>
    </message>
    <message>
      <source>{path} cannot be saved: the disk is full.</source>
      <translation>Kan {path} niet opslaan: de schijf is vol.</translation>
    </message>
    <message>
      <source>{path} cannot be saved: {cause}.</source>
      <translation>Kan {path} niet opslaan: {cause}.</translation>
    </message>
    <message>
      <source>{path} is from a newer LAN Words: update to open that league.</source>
      <translation>{path} komt van een nieuwere LAN Words: je hebt een update nodig om die liga te openen.</translation>
    </message>
    <message>
      <source>{path} was damaged. What could be read is kept, and colleagues' apps will bring the rest.</source>
      <translation>{path} was beschadigd. Wat leesbaar was, is bewaard; de rest komt via de apps van collega’s.</translation>
    </message>
    <message>
      <source>{result} so far</source>
      <translation>{result} (voorlopig)</translation>
    </message>
    <message>
      <source>{seconds} s</source>
      <translation>{seconds} s</translation>
    </message>
    <message>
      <source>{table} is full, so this is a new table.</source>
      <translation>{table} is vol, dus dit is een nieuwe tafel.</translation>
    </message>
    <message>
      <source>{teams} teams need at least {teams} players, and this table has {players}.</source>
      <translation>Voor {teams} teams zijn minstens {teams} spelers nodig, en deze tafel heeft er {players}.</translation>
    </message>
    <message>
      <source>{text} is not an address such as 192.168.1.20 or 192.168.1.20:{port}.</source>
      <translation>{text} is geen adres zoals 192.168.1.20 of 192.168.1.20:{port}.</translation>
    </message>
    <message>
      <source>{whole}.{hundredths}</source>
      <translation>{whole},{hundredths}</translation>
    </message>
    <message>
      <source>{won} of {games}</source>
      <translation>{won} van {games}</translation>
    </message>
    <message>
      <source>{won} won, {drawn} drawn, {lost} lost</source>
      <translation>{won} gewonnen, {drawn} gelijk, {lost} verloren</translation>
    </message>
    <message numerus="yes">
      <source>{words} and {n} short ones</source>
      <extracomment>{words} and {n} short one</extracomment>
      <translation>
        <numerusform>{words} en {n} kort woord</numerusform>
        <numerusform>{words} en {n} korte</numerusform>
      </translation>
    </message>
    <message>
      <source>{word} counts already.</source>
      <translation>{word} telt al.</translation>
    </message>
    <message>
      <source>{word} counts from the next round on.</source>
      <translation>{word} telt vanaf de volgende ronde.</translation>
    </message>
    <message numerus="yes">
      <source>{word} counts now that more have played: {n} points more</source>
      <extracomment>{word} counts now that more have played: {n} point more</extracomment>
      <translation>
        <numerusform>{word} telt nu er meer spelers zijn: {n} punt erbij</numerusform>
        <numerusform>{word} telt nu er meer spelers zijn: {n} punten erbij</numerusform>
      </translation>
    </message>
    <message>
      <source>{word} does not count anyway.</source>
      <translation>{word} telt nu al niet.</translation>
    </message>
    <message>
      <source>{word} is on the card twice.</source>
      <translation>{word} staat twee keer op de kaart.</translation>
    </message>
    <message>
      <source>{word} no longer counts.</source>
      <translation>{word} telt niet meer.</translation>
    </message>
    <message>
      <source>{word}, by {name}</source>
      <translation>{word}, van {name}</translation>
    </message>
    <message>
      <source>▲ takes the lead</source>
      <translation>▲ komt aan kop</translation>
    </message>
    <message>
      <source>★ Longest word, and nobody else saw it: {word} ({names})</source>
      <translation>★ Langste woord, en niemand anders zag het: {word} ({names})</translation>
    </message>
    <message>
      <source>★ Longest word: {word} ({names})</source>
      <translation>★ Langste woord: {word} ({names})</translation>
    </message>
    <message>
      <source>★ Nobody else saw {word} ({names})</source>
      <translation>★ Niemand anders zag {word} ({names})</translation>
    </message>
    <message>
      <source>★ last round</source>
      <translation>★ slotronde</translation>
    </message>
    <message>
      <source>★ wins</source>
      <translation>★ wint</translation>
    </message>
    <message numerus="yes">
      <source>★ {names} share the match with {n} points!</source>
      <extracomment>★ {names} share the match with {n} point!</extracomment>
      <translation>
        <numerusform>★ {names} winnen samen de match met {n} punt!</numerusform>
        <numerusform>★ {names} winnen samen de match met {n} punten!</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>★ {name} wins the match with {n} points!</source>
      <extracomment>★ {name} wins the match with {n} point!</extracomment>
      <translation>
        <numerusform>★ {name} wint de match met {n} punt!</numerusform>
        <numerusform>★ {name} wint de match met {n} punten!</numerusform>
      </translation>
    </message>
    <message>
      <source>✓ These count: {words}</source>
      <translation>✓ Deze tellen: {words}</translation>
    </message>
    <message>
      <source>✓ played today</source>
      <translation>✓ speelde vandaag</translation>
    </message>
    <message>
      <source>✓ ready</source>
      <translation>✓ gereed</translation>
    </message>
    <message>
      <source>✗ In a game you would sit out the next card. Try {word}.</source>
      <translation>✗ In een echt spel sla je nu een kaart over. Probeer {word}.</translation>
    </message>
    <message>
      <source>✗ That is none of the four words. Try again!</source>
      <translation>✗ Dat is geen van de vier woorden. Probeer opnieuw!</translation>
    </message>
    <message>
      <source>✗ That is not the word. Try again!</source>
      <translation>✗ Dat is het niet. Probeer opnieuw!</translation>
    </message>
    <message>
      <source>✗ That is not the word. You sit out this card and the next.</source>
      <translation>✗ Dat is niet het woord. Je slaat deze en de volgende kaart over.</translation>
    </message>
    <message>
      <source>✗ These do not: {words}</source>
      <translation>✗ Deze niet: {words}</translation>
    </message>
    <message>
      <source>✗ no word</source>
      <translation>✗ geen woord</translation>
    </message>
    <message>
      <source>✗ tries again</source>
      <translation>✗ nieuwe poging</translation>
    </message>
    <message>
      <source>✗ wrong word</source>
      <translation>✗ fout woord</translation>
    </message>
    <message>
      <source>✗ {name} called Done, but that is not the word.</source>
      <translation>✗ {name} riep “Klaar”, maar het woord is fout.</translation>
    </message>
    <message numerus="yes">
      <source>✗ {n} to mend</source>
      <extracomment>✗ {n} to mend</extracomment>
      <translation>
        <numerusform>✗ {n} te verbeteren</numerusform>
        <numerusform>✗ {n} te verbeteren</numerusform>
      </translation>
    </message>
  </context>
</TS>
