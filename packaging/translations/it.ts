<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name>window</name>
    <message>
      <source>"{word}" cannot be scrambled: every other order of its letters is a word, or looks rude.</source>
      <translation>«{word}» non si può anagrammare: ogni altro ordine delle lettere è una parola o sembra volgare.</translation>
    </message>
    <message>
      <source>"{word}" has "{strange}" in it, and there is no such tile.</source>
      <translation>«{word}» contiene «{strange}», ma questa tessera non esiste.</translation>
    </message>
    <message>
      <source>"{word}" is a word that this game never shows.</source>
      <translation>«{word}» è una parola che questo gioco non mostra mai.</translation>
    </message>
    <message>
      <source>"{word}" is played as {tiles} in this language.</source>
      <translation>In questa lingua «{word}» si gioca come {tiles}.</translation>
    </message>
    <message>
      <source>"{word}" must have {least} to {limit} letters.</source>
      <translation>«{word}» deve avere da {least} a {limit} lettere.</translation>
    </message>
    <message>
      <source>"{word}" needs the letter {letter} {count} times, and a player can have it only three times.</source>
      <translation>«{word}» richiede {count} volte la lettera {letter}, ma se ne possono avere solo tre.</translation>
    </message>
    <message>
      <source>3 letters are worth 1 point, 4 are worth 3, 5 are worth 6, then 10, 15, 21, 28 and so on.</source>
      <translation>3 lettere valgono 1 punto, 4 ne valgono 3, 5 ne valgono 6, poi 10, 15, 21, 28 e così via.</translation>
    </message>
    <message>
      <source>= shared</source>
      <translation>= doppia</translation>
    </message>
    <message>
      <source>A VPN can swallow local traffic. Disconnect it while you play.</source>
      <translation>Una VPN può bloccare il traffico locale. Disconnettila mentre giochi.</translation>
    </message>
    <message>
      <source>A board has {wanted} letters, and this one has {count}.</source>
      <translation>Una griglia ha {wanted} lettere, e questa ne ha {count}.</translation>
    </message>
    <message>
      <source>A card needs one word or four, and this one has {count}.</source>
      <translation>Una carta richiede una parola o quattro, e questa ne ha {count}.</translation>
    </message>
    <message>
      <source>A card needs one word or four, and this one has {count}. If the definition has a comma, put it in quotation marks. A header row can name other columns.</source>
      <translation>Una carta richiede una parola o quattro, e questa ne ha {count}. Se la definizione ha una virgola, mettila tra virgolette. Un’intestazione può indicare altre colonne.</translation>
    </message>
    <message>
      <source>A colleague's clock and yours differ by over an hour. Check this machine's date and time.</source>
      <translation>Il tuo orologio e quello di un membro differiscono di oltre un’ora. Controlla data e ora del computer.</translation>
    </message>
    <message>
      <source>A deck is on its way…</source>
      <translation>Mazzo in arrivo…</translation>
    </message>
    <message>
      <source>A download is being prepared. It will appear here in a moment.</source>
      <translation>Un download è in preparazione. Apparirà qui tra poco.</translation>
    </message>
    <message>
      <source>A heat gives up to 100 points: the more players you beat, the more you get.</source>
      <translation>Una batteria dà fino a 100 punti, in base a quanti degli altri batti.</translation>
    </message>
    <message>
      <source>A hint</source>
      <translation>Aiuto</translation>
    </message>
    <message>
      <source>A house list holds at most {limit} words.</source>
      <translation>Le eccezioni possono essere al massimo {limit}.</translation>
    </message>
    <message>
      <source>A league needs a name.</source>
      <translation>Alla lega serve un nome.</translation>
    </message>
    <message>
      <source>A league's code has {length} letters and digits.</source>
      <translation>Il codice di una lega ha {length} caratteri, tra lettere e cifre.</translation>
    </message>
    <message>
      <source>A league's turns travel only between apps that are open.</source>
      <translation>I turni di una lega viaggiano solo tra app aperte.</translation>
    </message>
    <message>
      <source>A letter that you need twice is a black tile. There are only two of each for everybody.</source>
      <translation>Se una lettera ti serve due volte, usi una tessera nera. Ce ne sono solo due per lettera, per tutti.</translation>
    </message>
    <message>
      <source>A letter's second tile came from the black pool, which all share. Press Enter to call Done.</source>
      <translation>La seconda tessera di una lettera viene dalla riserva nera, comune a tutti. Premi Invio per «Fatto».</translation>
    </message>
    <message>
      <source>A letter's second tile is a black one, from the pool that all share. Finish your word.</source>
      <translation>La seconda tessera di una lettera è nera e viene dalla riserva comune. Completa la parola.</translation>
    </message>
    <message>
      <source>A match can be set up only between rounds.</source>
      <translation>Un match si può impostare solo tra un round e l’altro.</translation>
    </message>
    <message>
      <source>A new round is waiting for you.</source>
      <translation>Un nuovo round ti aspetta.</translation>
    </message>
    <message>
      <source>A non-word costs a point</source>
      <translation>Parola inesistente: −1 punto</translation>
    </message>
    <message>
      <source>A practice table is on no network, so no phone can reach it.</source>
      <translation>Un tavolo di allenamento non è in rete, quindi i telefoni non lo raggiungono.</translation>
    </message>
    <message>
      <source>A quotation mark has no partner.</source>
      <translation>Ci sono virgolette non chiuse.</translation>
    </message>
    <message numerus="yes">
      <source>A rare word, worth {n} points.</source>
      <extracomment>A rare word, worth {n} point.</extracomment>
      <translation>
        <numerusform>Una parola rara, da {n} punto.</numerusform>
        <numerusform>Una parola rara, da {n} punti.</numerusform>
      </translation>
    </message>
    <message>
      <source>A result from {table}: {scores}</source>
      <translation>Un risultato da {table}: {scores}</translation>
    </message>
    <message>
      <source>A round is on, with {time} left. You play the next one.</source>
      <translation>Round in corso, ancora {time}. Giochi il prossimo.</translation>
    </message>
    <message>
      <source>A round is on. You can still play it.</source>
      <translation>C’è un round in corso. Puoi ancora giocarlo.</translation>
    </message>
    <message>
      <source>A round is on. You play the next one.</source>
      <translation>Round in corso. Giochi il prossimo.</translation>
    </message>
    <message>
      <source>A round is open. Your clock starts when you begin.</source>
      <translation>C’è un round aperto. Il tuo tempo parte quando inizi.</translation>
    </message>
    <message>
      <source>A short break, until {name} goes on.</source>
      <translation>Breve pausa, finché {name} non riprende.</translation>
    </message>
    <message>
      <source>A spelling list, or words with their meanings. You can also drop a file on this window.</source>
      <translation>Un elenco di parole, con o senza significato. Puoi anche trascinare un file su questa finestra.</translation>
    </message>
    <message>
      <source>A table can count a word that the dictionary lacks, or strike one, if most others agree.</source>
      <translation>Il tavolo può ammettere una parola che manca nel dizionario, o escluderne una, se la maggioranza degli altri è d’accordo.</translation>
    </message>
    <message>
      <source>A table's code has {length} letters and digits.</source>
      <translation>Il codice di un tavolo ha {length} caratteri, tra lettere e cifre.</translation>
    </message>
    <message>
      <source>A team's word scores once, and only another team cancels it. Team-mates may talk.</source>
      <translation>Una parola vale una volta per squadra, e solo un’altra squadra la annulla. In squadra si può parlare.</translation>
    </message>
    <message>
      <source>A tournament needs at least one heat before its final.</source>
      <translation>Un torneo richiede almeno una batteria prima della finale.</translation>
    </message>
    <message>
      <source>A turn holds at most {limit} words.</source>
      <translation>Un turno ammette al massimo {limit} parole.</translation>
    </message>
    <message>
      <source>A turn lasts</source>
      <translation>Un turno dura</translation>
    </message>
    <message>
      <source>A turn lasts {time}</source>
      <translation>Un turno dura {time}</translation>
    </message>
    <message>
      <source>A word</source>
      <translation>Parola</translation>
    </message>
    <message>
      <source>A word counts if at most {n} find it</source>
      <translation>Una parola vale se la trovano al massimo in {n}</translation>
    </message>
    <message>
      <source>A word has at least three letters.</source>
      <translation>Una parola ha almeno tre lettere.</translation>
    </message>
    <message>
      <source>A word has at least {least} letters.</source>
      <translation>Una parola ha almeno {least} lettere.</translation>
    </message>
    <message>
      <source>A word has at most {limit} letters.</source>
      <translation>Una parola ha al massimo {limit} lettere.</translation>
    </message>
    <message>
      <source>A word has {least} to {limit} letters, and nothing else.</source>
      <translation>Una parola ha da {least} a {limit} lettere, e nient’altro.</translation>
    </message>
    <message>
      <source>A word that somebody else finds too is struck out. In a crowd, a few may share one.</source>
      <translation>Una parola trovata anche da altri si annulla. Se siete in tanti, vale anche se la trovano in pochi.</translation>
    </message>
    <message>
      <source>A word that somebody else found too is struck out for both of you. From 7 players on, a few may share one. A word that does not exist is struck out too, and only you see it. Names and abbreviations are not words. Trying costs nothing, unless the table has chosen otherwise.</source>
      <translation>Una parola trovata anche da un’altra persona si annulla per entrambe. Da 7 giocatori in su vale anche se la trovano in pochi. Si annulla anche una parola che non esiste, e la vedi solo tu. Nomi propri e sigle non valgono. Provare non costa nulla, se il tavolo non ha deciso altrimenti.</translation>
    </message>
    <message>
      <source>A word, or four with commas</source>
      <translation>Una parola, o quattro con virgole</translation>
    </message>
    <message>
      <source>A wrong Done</source>
      <translation>Un «Fatto» sbagliato</translation>
    </message>
    <message>
      <source>About</source>
      <translation>Info</translation>
    </message>
    <message>
      <source>About LAN Words</source>
      <translation>Info su LAN Words</translation>
    </message>
    <message>
      <source>Accept</source>
      <translation>Accetta</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>Aggiungi</translation>
    </message>
    <message>
      <source>Add a bot</source>
      <translation>Aggiungi bot</translation>
    </message>
    <message>
      <source>Address {address}</source>
      <translation>Indirizzo {address}</translation>
    </message>
    <message>
      <source>Address, such as 192.168.1.20</source>
      <translation>Indirizzo, es. 192.168.1.20</translation>
    </message>
    <message>
      <source>After a wrong Done you sit out this card and the next. Passing is free.</source>
      <translation>Dopo un «Fatto» sbagliato salti questa carta e la prossima. Passare non costa nulla.</translation>
    </message>
    <message>
      <source>After heat {round} of {rounds}</source>
      <translation>Dopo batteria {round} di {rounds}</translation>
    </message>
    <message>
      <source>After round {rounds} of {length}</source>
      <translation>Dopo il round {rounds} di {length}</translation>
    </message>
    <message>
      <source>After round {round} of {rounds}</source>
      <translation>Dopo round {round} di {rounds}</translation>
    </message>
    <message numerus="yes">
      <source>After {n} rounds</source>
      <extracomment>After {n} round</extracomment>
      <translation>
        <numerusform>Dopo {n} round</numerusform>
        <numerusform>Dopo {n} round</numerusform>
      </translation>
    </message>
    <message>
      <source>Ahead</source>
      <translation>In testa</translation>
    </message>
    <message>
      <source>All decks, shuffled together</source>
      <translation>Tutti i mazzi, mescolati</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Tutti i file</translation>
    </message>
    <message>
      <source>All four words fit the clue, and yours is A. Spell it: type, or click your tiles.</source>
      <translation>Le quattro parole rispondono all’indizio, e la tua è la A. Componila: digita o clicca le tessere.</translation>
    </message>
    <message>
      <source>All junior decks</source>
      <translation>Tutti i mazzi junior</translation>
    </message>
    <message>
      <source>All together</source>
      <translation>Tutti insieme</translation>
    </message>
    <message>
      <source>Amended</source>
      <translation>Aggiornato</translation>
    </message>
    <message>
      <source>Amended: the words of {names} have arrived</source>
      <translation>Aggiornato: sono arrivate le parole di {names}</translation>
    </message>
    <message>
      <source>Amended: {name}'s words have arrived</source>
      <translation>Aggiornato: sono arrivate le parole di {name}</translation>
    </message>
    <message>
      <source>An office league</source>
      <translation>Lega d’ufficio</translation>
    </message>
    <message>
      <source>And the winner is…</source>
      <translation>E vince…</translation>
    </message>
    <message>
      <source>Another program has locked the history. Close that program, and open the history again.</source>
      <translation>Un altro programma blocca lo storico. Chiudilo e riapri lo storico.</translation>
    </message>
    <message>
      <source>Another round has been played meanwhile.</source>
      <translation>Nel frattempo si è giocato un altro round.</translation>
    </message>
    <message>
      <source>Anybody at the table can read you its address: it stands at the foot of their lobby.</source>
      <translation>Chiunque sia al tavolo può leggerti l’indirizzo: è in fondo alla sua lobby.</translation>
    </message>
    <message>
      <source>Arrow keys move, Space takes a letter, Enter ends the word.</source>
      <translation>Le frecce spostano, Spazio prende una lettera, Invio chiude la parola.</translation>
    </message>
    <message>
      <source>As a big screen for a projector</source>
      <translation>Come schermo per proiettore</translation>
    </message>
    <message>
      <source>Ask a member on this network to press Invite in their league, and type the code that shows.</source>
      <translation>Chiedi a un membro in questa rete di premere «Invita» nella sua lega, poi digita il codice che appare.</translation>
    </message>
    <message>
      <source>Ask the table to count it</source>
      <translation>Proponi di ammetterla</translation>
    </message>
    <message>
      <source>Ask the table to strike it</source>
      <translation>Proponi di escluderla</translation>
    </message>
    <message>
      <source>Ask your neighbours to type this into a web browser. They need no internet.</source>
      <translation>Chiedi a chi ti sta vicino di digitarlo in un browser. Non serve Internet.</translation>
    </message>
    <message>
      <source>Back to the league</source>
      <translation>Torna alla lega</translation>
    </message>
    <message>
      <source>Back to the scores</source>
      <translation>Torna ai punteggi</translation>
    </message>
    <message>
      <source>Be the first to unscramble your word</source>
      <translation>Risolvi l’anagramma prima degli altri</translation>
    </message>
    <message>
      <source>Begin any word, then slide onto the bin to throw it away. Escape does the same.</source>
      <translation>Inizia una parola qualsiasi, poi scorri sul cestino per buttarla. Esc fa lo stesso.</translation>
    </message>
    <message>
      <source>Begin my turn</source>
      <translation>Inizia il mio turno</translation>
    </message>
    <message>
      <source>Best round</source>
      <translation>Miglior round</translation>
    </message>
    <message>
      <source>Best words that nobody found</source>
      <translation>Le migliori parole sfuggite a tutti</translation>
    </message>
    <message>
      <source>Big screen</source>
      <translation>Proiettore</translation>
    </message>
    <message>
      <source>Black tiles</source>
      <translation>Tessere nere</translation>
    </message>
    <message>
      <source>Black tiles, for everybody</source>
      <translation>Tessere nere, per tutti</translation>
    </message>
    <message>
      <source>Board</source>
      <translation>Griglia</translation>
    </message>
    <message>
      <source>Board of the day</source>
      <translation>Griglia del giorno</translation>
    </message>
    <message>
      <source>Board: {letters}</source>
      <translation>Griglia: {letters}</translation>
    </message>
    <message>
      <source>Both black tiles {tile} are taken.</source>
      <translation>Le due {tile} nere sono già prese.</translation>
    </message>
    <message>
      <source>Both black tiles {tile} are with {names}.</source>
      <translation>Le due {tile} nere sono in mano a {names}.</translation>
    </message>
    <message>
      <source>Bravo!</source>
      <translation>Grande!</translation>
    </message>
    <message>
      <source>Bring your own deck…</source>
      <translation>Porta il tuo mazzo…</translation>
    </message>
    <message>
      <source>Browsers cannot be served: {cause}</source>
      <translation>Impossibile servire i browser: {cause}</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Annulla</translation>
    </message>
    <message>
      <source>Card {round} · first to {goal}</source>
      <translation>Carta {round} · traguardo {goal}</translation>
    </message>
    <message>
      <source>Cards to win</source>
      <translation>Si vince a</translation>
    </message>
    <message>
      <source>Change the game</source>
      <translation>Cambia gioco</translation>
    </message>
    <message>
      <source>Change the list</source>
      <translation>Modifica l’elenco</translation>
    </message>
    <message>
      <source>Change to {game}?</source>
      <translation>Passare a {game}?</translation>
    </message>
    <message>
      <source>Chart of your scores: {first} at first, {last} lately, and {best} at best</source>
      <translation>Grafico dei tuoi punteggi: {first} all’inizio, {last} di recente, {best} il migliore</translation>
    </message>
    <message>
      <source>Check my network</source>
      <translation>Verifica rete</translation>
    </message>
    <message>
      <source>Check my words as I go</source>
      <translation>Verifica immediata</translation>
    </message>
    <message>
      <source>Check that all are on one network: their addresses should begin like {ip}.</source>
      <translation>Controlla che siate tutti nella stessa rete: gli indirizzi devono iniziare come {ip}.</translation>
    </message>
    <message>
      <source>Choose a deck</source>
      <translation>Scegli mazzo</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>Svuota</translation>
    </message>
    <message>
      <source>Click a name to move it to the next team.</source>
      <translation>Clicca un nome per spostarlo nella squadra successiva.</translation>
    </message>
    <message>
      <source>Click a word to see its walk.</source>
      <translation>Clicca una parola per vederne il percorso.</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Chiudi</translation>
    </message>
    <message>
      <source>Close LAN Words?</source>
      <translation>Chiudere LAN Words?</translation>
    </message>
    <message>
      <source>Close anyway</source>
      <translation>Chiudi comunque</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>Codice</translation>
    </message>
    <message>
      <source>Code, if the table is private</source>
      <translation>Codice, se il tavolo è privato</translation>
    </message>
    <message>
      <source>Colleagues on this network press Join a league and type this code. It works while it shows here.</source>
      <translation>Chi è in questa rete preme «Entra in lega» e digita questo codice. Vale finché è visibile qui.</translation>
    </message>
    <message>
      <source>Colleagues' apps will keep your name, the days on which you play and your words, also after you leave. They keep no time of day.</source>
      <translation>Le app dei colleghi conservano il tuo nome, i giorni in cui giochi e le tue parole, anche dopo che esci. Non salvano gli orari.</translation>
    </message>
    <message>
      <source>Colour</source>
      <translation>Colore</translation>
    </message>
    <message>
      <source>Come and see who has won.</source>
      <translation>Vieni a vedere chi ha vinto.</translation>
    </message>
    <message>
      <source>Comeback</source>
      <translation>Rimonta</translation>
    </message>
    <message>
      <source>Connecting…</source>
      <translation>Connessione…</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>Continua</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Copia</translation>
    </message>
    <message>
      <source>Count it</source>
      <translation>Ammetti</translation>
    </message>
    <message>
      <source>Credits</source>
      <translation>Crediti</translation>
    </message>
    <message>
      <source>Crowd rule, from 7 players</source>
      <translation>Regola della folla, da 7</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Scuro</translation>
    </message>
    <message>
      <source>Days</source>
      <translation>Giorni</translation>
    </message>
    <message>
      <source>Days in a row</source>
      <translation>Giorni di fila</translation>
    </message>
    <message>
      <source>Debian or Ubuntu</source>
      <translation>Debian o Ubuntu</translation>
    </message>
    <message>
      <source>Deck</source>
      <translation>Mazzo</translation>
    </message>
    <message>
      <source>Definition</source>
      <translation>Definizione</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Elimina</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Nascondi</translation>
    </message>
    <message>
      <source>Done!</source>
      <translation>Fatto!</translation>
    </message>
    <message>
      <source>Download ({size} MB)</source>
      <translation>Scarica ({size} MB)</translation>
    </message>
    <message>
      <source>Draw</source>
      <translation>Pari</translation>
    </message>
    <message>
      <source>Each card has a clue. Unscramble your word first and press Done, and the card is yours.</source>
      <translation>Ogni carta ha un indizio. Risolvi l’anagramma prima degli altri, premi «Fatto» e la carta è tua.</translation>
    </message>
    <message>
      <source>Each card has a definition and four scrambled words that fit it. One of them is yours. Unscramble it first, within a minute, and the card is yours. The first to 20 cards wins, unless the table has set a lower goal. Five players or more are dealt into groups, which play side by side.</source>
      <translation>Ogni carta ha una definizione e gli anagrammi di quattro parole che vi corrispondono. Uno è il tuo. Risolvilo prima degli altri, entro un minuto, e la carta è tua. Vince chi arriva a 20 carte, se il tavolo non ha scelto un traguardo più basso. Da cinque persone in su si formano gruppi che giocano in parallelo.</translation>
    </message>
    <message>
      <source>Easy</source>
      <translation>Facile</translation>
    </message>
    <message>
      <source>Easy bots</source>
      <translation>Bot facili</translation>
    </message>
    <message>
      <source>Edit</source>
      <translation>Modifica</translation>
    </message>
    <message>
      <source>Edit a deck</source>
      <translation>Modifica un mazzo</translation>
    </message>
    <message>
      <source>Either column could hold the words. The one with "{word}" is played.</source>
      <translation>Le parole potrebbero essere in entrambe le colonne. Si gioca quella con «{word}».</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>Codifica</translation>
    </message>
    <message>
      <source>End it</source>
      <translation>Termina</translation>
    </message>
    <message>
      <source>End the break</source>
      <translation>Fine pausa</translation>
    </message>
    <message>
      <source>End the game</source>
      <translation>Fine partita</translation>
    </message>
    <message>
      <source>End the round for everybody?</source>
      <translation>Terminare il round per tutti?</translation>
    </message>
    <message>
      <source>English words from SCOWL by Kevin Atkinson, including The UK Advanced Cryptics Dictionary, Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved.</source>
      <translation>Parole inglesi da SCOWL di Kevin Atkinson, incluso The UK Advanced Cryptics Dictionary, Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved.</translation>
    </message>
    <message>
      <source>Enter the word</source>
      <translation>Invia la parola</translation>
    </message>
    <message>
      <source>Every adapter is switched off.</source>
      <translation>Tutte le schede di rete sono disattivate.</translation>
    </message>
    <message>
      <source>Every deck mixes all themes. When yours runs out, the others of its level follow.</source>
      <translation>Ogni mazzo mescola tutti i temi. Finito il tuo, seguono gli altri dello stesso livello.</translation>
    </message>
    <message>
      <source>Every slot is full. Backspace takes a tile back.</source>
      <translation>Le caselle sono tutte piene. Backspace riprende una tessera.</translation>
    </message>
    <message>
      <source>Everybody is waiting for you.</source>
      <translation>Tutti aspettano te.</translation>
    </message>
    <message>
      <source>Everybody plays the same board when they have time.</source>
      <translation>Tutti giocano la stessa griglia quando hanno tempo.</translation>
    </message>
    <message>
      <source>Expecting somebody? Your address is {address}. They may be on another network, or on guest Wi-Fi that keeps machines apart; a firewall or a VPN may be in the way. Joining by address often works all the same. Meanwhile, the bots are always up for a game.</source>
      <translation>Aspetti qualcuno? Il tuo indirizzo è {address}. Forse è in un’altra rete, o in un Wi-Fi per ospiti che isola i computer; anche un firewall o una VPN possono ostacolare. Spesso con l’indirizzo si entra lo stesso. Intanto, i bot hanno sempre voglia di giocare.</translation>
    </message>
    <message>
      <source>Export as CSV</source>
      <translation>Esporta in CSV</translation>
    </message>
    <message>
      <source>Export as CSV…</source>
      <translation>Esporta in CSV…</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Esporta…</translation>
    </message>
    <message>
      <source>Fair</source>
      <translation>Medio</translation>
    </message>
    <message>
      <source>Fair bots</source>
      <translation>Bot medi</translation>
    </message>
    <message>
      <source>Fill every slot first.</source>
      <translation>Prima riempi tutte le caselle.</translation>
    </message>
    <message>
      <source>Find long words that nobody else finds</source>
      <translation>Trova parole lunghe che nessun altro trova</translation>
    </message>
    <message>
      <source>Find long words that nobody else finds. Everybody has the same letters and the same time.</source>
      <translation>Trova parole lunghe che nessun altro trova. Tutti hanno le stesse lettere e lo stesso tempo.</translation>
    </message>
    <message>
      <source>Finding a table…</source>
      <translation>Cerco un tavolo…</translation>
    </message>
    <message>
      <source>Finish a game, alone or with others, and see your words, your best scores and your record against each opponent. It all stays on this machine.</source>
      <translation>Finisci una partita, in solitaria o con altri, e vedrai le tue parole, i tuoi record e il bilancio con ogni rivale. Tutto resta su questo computer.</translation>
    </message>
    <message>
      <source>Finish early</source>
      <translation>Finisci prima</translation>
    </message>
    <message>
      <source>First to {goal} in each group</source>
      <translation>Si vince a {goal} in ogni gruppo</translation>
    </message>
    <message>
      <source>Five or more play in groups</source>
      <translation>Da cinque in su, a gruppi</translation>
    </message>
    <message>
      <source>Flip the card</source>
      <translation>Gira carta</translation>
    </message>
    <message>
      <source>For a bug report, the log is at {path}</source>
      <translation>Per segnalare un errore, il log è in {path}</translation>
    </message>
    <message>
      <source>For somebody who works from home</source>
      <translation>Per chi lavora da casa</translation>
    </message>
    <message>
      <source>For younger players</source>
      <translation>Per bambini</translation>
    </message>
    <message>
      <source>Found a league</source>
      <translation>Crea una lega</translation>
    </message>
    <message>
      <source>From the next round on</source>
      <translation>Dal prossimo round</translation>
    </message>
    <message>
      <source>From then on only they change the options, start a round and remove a player.</source>
      <translation>Da quel momento solo questa persona cambia le opzioni, avvia i round e rimuove qualcuno.</translation>
    </message>
    <message>
      <source>Full</source>
      <translation>Tutte</translation>
    </message>
    <message>
      <source>Full screen</source>
      <translation>Schermo intero</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Gioco</translation>
    </message>
    <message>
      <source>Games</source>
      <translation>Partite</translation>
    </message>
    <message>
      <source>Games against this opponent</source>
      <translation>Partite tra voi due</translation>
    </message>
    <message>
      <source>Games played</source>
      <translation>Giocate</translation>
    </message>
    <message>
      <source>Get ready yourself first.</source>
      <translation>Prima premi tu «Ci sono».</translation>
    </message>
    <message>
      <source>Get the app for your laptop</source>
      <translation>Scarica l’app per il computer</translation>
    </message>
    <message>
      <source>Go on with a bot</source>
      <translation>Continua con un bot</translation>
    </message>
    <message>
      <source>Go on with your turn</source>
      <translation>Continua il turno</translation>
    </message>
    <message>
      <source>Go on without them</source>
      <translation>Continua senza di loro</translation>
    </message>
    <message>
      <source>Got it!</source>
      <translation>Ho capito!</translation>
    </message>
    <message>
      <source>Group {number}</source>
      <translation>Gruppo {number}</translation>
    </message>
    <message>
      <source>Guest Wi-Fi often keeps machines apart. A phone's hotspot or a plain switch will do instead.</source>
      <translation>Il Wi-Fi per ospiti spesso isola i computer. Usa l’hotspot di un telefono o un semplice switch.</translation>
    </message>
    <message>
      <source>Ha ha!</source>
      <translation>Ahah!</translation>
    </message>
    <message>
      <source>Hand over…</source>
      <translation>Cedi…</translation>
    </message>
    <message>
      <source>Head to head</source>
      <translation>Duelli</translation>
    </message>
    <message>
      <source>Heat {round} of {rounds}</source>
      <translation>Batteria {round} di {rounds}</translation>
    </message>
    <message>
      <source>High contrast</source>
      <translation>Alto contrasto</translation>
    </message>
    <message>
      <source>History</source>
      <translation>Storico</translation>
    </message>
    <message>
      <source>House list</source>
      <translation>Eccezioni</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>Regole</translation>
    </message>
    <message>
      <source>How turns begin</source>
      <translation>Come iniziano i turni</translation>
    </message>
    <message>
      <source>I have a league's file</source>
      <translation>Ho il file di una lega</translation>
    </message>
    <message>
      <source>If a table is missing</source>
      <translation>Se manca un tavolo</translation>
    </message>
    <message>
      <source>If most of the others agree, this player loses their seat and cannot come back to this table.</source>
      <translation>Se la maggioranza è d’accordo, questa persona perde il posto e non può tornare a questo tavolo.</translation>
    </message>
    <message>
      <source>If that fails, try {addresses}</source>
      <translation>Se non funziona, prova {addresses}</translation>
    </message>
    <message>
      <source>If you close LAN Words, this round waits for you.</source>
      <translation>Se chiudi LAN Words, questo round ti aspetta.</translation>
    </message>
    <message>
      <source>If you close now, the play that has not been saved is lost.</source>
      <translation>Se chiudi ora, perdi ciò che non è stato salvato.</translation>
    </message>
    <message>
      <source>Import a deck</source>
      <translation>Importa un mazzo</translation>
    </message>
    <message>
      <source>Import a file…</source>
      <translation>Importa un file…</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>Importa…</translation>
    </message>
    <message>
      <source>In a tournament all play at the same time, so neither at their own pace nor in turns.</source>
      <translation>In un torneo si gioca tutti insieme, quindi né a ritmo libero né a turno.</translation>
    </message>
    <message>
      <source>In a tournament everybody plays for themselves, so it cannot have teams.</source>
      <translation>In un torneo ognuno gioca per sé, quindi niente squadre.</translation>
    </message>
    <message>
      <source>In the final: {names}</source>
      <translation>In finale: {names}</translation>
    </message>
    <message>
      <source>In {name}, several columns could hold the words. Put one word in each row, or add a header with "word" and "definition".</source>
      <translation>In {name} le parole potrebbero essere in più colonne. Mettine una per riga, o aggiungi un’intestazione con «parola» e «definizione».</translation>
    </message>
    <message>
      <source>Invite</source>
      <translation>Invita</translation>
    </message>
    <message>
      <source>Invite colleagues</source>
      <translation>Invita colleghi</translation>
    </message>
    <message>
      <source>Invite phones</source>
      <translation>Invita telefoni</translation>
    </message>
    <message>
      <source>Invite them to a table</source>
      <translation>Invita a un tavolo</translation>
    </message>
    <message>
      <source>Is your system missing? Ask whoever shares this page to add its installer.</source>
      <translation>Manca il tuo sistema? Chiedi a chi condivide questa pagina di aggiungere l’installer.</translation>
    </message>
    <message>
      <source>It all hangs on this word</source>
      <translation>Decide questa parola</translation>
    </message>
    <message>
      <source>Its players must update before you can join.</source>
      <translation>Prima gli altri devono aggiornare.</translation>
    </message>
    <message>
      <source>Join</source>
      <translation>Entra</translation>
    </message>
    <message>
      <source>Join a league</source>
      <translation>Entra in lega</translation>
    </message>
    <message>
      <source>Join another table</source>
      <translation>Cambia tavolo</translation>
    </message>
    <message>
      <source>Join by address</source>
      <translation>Entra con l’indirizzo</translation>
    </message>
    <message>
      <source>Join the table that is here now</source>
      <translation>Vai al tavolo attuale</translation>
    </message>
    <message>
      <source>Join them</source>
      <translation>Unisciti</translation>
    </message>
    <message>
      <source>Keep pressing until you reach the bin.</source>
      <translation>Tieni premuto fino al cestino.</translation>
    </message>
    <message>
      <source>Keep pressing, and slide from letter to letter.</source>
      <translation>Tieni premuto e scorri da una lettera all’altra.</translation>
    </message>
    <message>
      <source>Keep the good cards</source>
      <translation>Tieni le carte corrette</translation>
    </message>
    <message>
      <source>Keep the standings</source>
      <translation>Tieni la classifica</translation>
    </message>
    <message>
      <source>Keep this deck</source>
      <translation>Tieni questo mazzo</translation>
    </message>
    <message>
      <source>Keep this open until everybody has the game.</source>
      <translation>Lascia aperto finché tutti hanno il gioco.</translation>
    </message>
    <message>
      <source>LAN Words cannot keep its seat in {folder}: {cause}.</source>
      <translation>LAN Words non può salvare il suo posto in {folder}: {cause}.</translation>
    </message>
    <message>
      <source>LAN Words closed unexpectedly last time. The log has the details.</source>
      <translation>L’ultima volta LAN Words si è chiuso all’improvviso. I dettagli sono nel log.</translation>
    </message>
    <message>
      <source>LAN Words is free software. It is made with the work of others, under these licences.</source>
      <translation>LAN Words è software libero. Si basa sul lavoro di altri, con queste licenze.</translation>
    </message>
    <message>
      <source>LAN Words needs JavaScript. Turn it on, or scan the code with another browser.</source>
      <translation>LAN Words richiede JavaScript. Attivalo o inquadra il codice con un altro browser.</translation>
    </message>
    <message>
      <source>Ladder</source>
      <translation>Classifica</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Lingua</translation>
    </message>
    <message>
      <source>Lay your own {tile} first. Black tiles are for a second one.</source>
      <translation>Prima posa la tua {tile}. Le tessere nere servono per la seconda.</translation>
    </message>
    <message>
      <source>Lay your tiles</source>
      <translation>Posa le tessere</translation>
    </message>
    <message>
      <source>Leagues (*.league)</source>
      <translation>Leghe (*.league)</translation>
    </message>
    <message>
      <source>Learn {game}</source>
      <translation>Impara {game}</translation>
    </message>
    <message>
      <source>Leave</source>
      <translation>Esci</translation>
    </message>
    <message>
      <source>Leave now</source>
      <translation>Esci ora</translation>
    </message>
    <message>
      <source>Leave the league</source>
      <translation>Esci dalla lega</translation>
    </message>
    <message>
      <source>Leave the league?</source>
      <translation>Uscire dalla lega?</translation>
    </message>
    <message>
      <source>Leave the table?</source>
      <translation>Uscire dal tavolo?</translation>
    </message>
    <message>
      <source>Left out as a heading: "{text}"</source>
      <translation>Ignorato come titolo: «{text}»</translation>
    </message>
    <message>
      <source>Let phones in</source>
      <translation>Ammetti telefoni</translation>
    </message>
    <message>
      <source>Let phones into this private table?</source>
      <translation>Ammettere telefoni a questo tavolo privato?</translation>
    </message>
    <message>
      <source>Let somebody else run the table</source>
      <translation>Cedi la gestione</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Chiaro</translation>
    </message>
    <message>
      <source>Linux, without installing</source>
      <translation>Linux, senza installare</translation>
    </message>
    <message>
      <source>Linux: with ufw, run 'sudo ufw allow {ports}/tcp' and 'sudo ufw allow 5353/udp'; with firewalld, 'sudo firewall-cmd --add-port={range}/tcp --add-service=mdns'.</source>
      <translation>Linux: con ufw, esegui «sudo ufw allow {ports}/tcp» e «sudo ufw allow 5353/udp»; con firewalld, «sudo firewall-cmd --add-port={range}/tcp --add-service=mdns».</translation>
    </message>
    <message>
      <source>Lobby</source>
      <translation>Lobby</translation>
    </message>
    <message>
      <source>Longest word</source>
      <translation>Parola più lunga</translation>
    </message>
    <message>
      <source>Longest word that only one found</source>
      <translation>Parola unica più lunga</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>Persa</translation>
    </message>
    <message>
      <source>Mac</source>
      <translation>Mac</translation>
    </message>
    <message>
      <source>Mac, without installing</source>
      <translation>Mac, senza installare</translation>
    </message>
    <message>
      <source>Make a word</source>
      <translation>Forma una parola</translation>
    </message>
    <message>
      <source>Make a word of all these letters</source>
      <translation>Forma una parola con tutte le lettere</translation>
    </message>
    <message>
      <source>Match</source>
      <translation>Match</translation>
    </message>
    <message>
      <source>Match of {n}</source>
      <translation>{n} round</translation>
    </message>
    <message numerus="yes">
      <source>Match of {n} rounds</source>
      <extracomment>Match of {n} round</extracomment>
      <translation>
        <numerusform>Match di {n} round</numerusform>
        <numerusform>Match di {n} round</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Mean of about {n} games</source>
      <extracomment>One game</extracomment>
      <translation>
        <numerusform>Una partita</numerusform>
        <numerusform>Media di circa {n} partite</numerusform>
      </translation>
    </message>
    <message>
      <source>Members</source>
      <translation>Membri</translation>
    </message>
    <message>
      <source>Menu</source>
      <translation>Menu</translation>
    </message>
    <message>
      <source>Missed cards</source>
      <translation>Carte mancate</translation>
    </message>
    <message>
      <source>Missing a table?</source>
      <translation>Manca un tavolo?</translation>
    </message>
    <message>
      <source>Mix the teams</source>
      <translation>Mescola squadre</translation>
    </message>
    <message>
      <source>Motion</source>
      <translation>Animazioni</translation>
    </message>
    <message>
      <source>My deck</source>
      <translation>Mio mazzo</translation>
    </message>
    <message>
      <source>My list</source>
      <translation>Il mio elenco</translation>
    </message>
    <message>
      <source>Need a letter twice? The black tiles are for everybody.</source>
      <translation>Ti serve una lettera due volte? Le tessere nere sono per tutti.</translation>
    </message>
    <message>
      <source>Network</source>
      <translation>Rete</translation>
    </message>
    <message>
      <source>New here? Learn a game in a minute:</source>
      <translation>Prima volta? Impara un gioco in un minuto:</translation>
    </message>
    <message>
      <source>New results</source>
      <translation>Nuovi risultati</translation>
    </message>
    <message>
      <source>New to {game}? Learn it in a minute</source>
      <translation>Non conosci {game}? Impara in un minuto</translation>
    </message>
    <message>
      <source>Next round</source>
      <translation>Nuovo round</translation>
    </message>
    <message>
      <source>Next to play: {names}</source>
      <translation>Poi tocca a: {names}</translation>
    </message>
    <message>
      <source>No</source>
      <translation>No</translation>
    </message>
    <message>
      <source>No clock, no penalty, and any of the four words.</source>
      <translation>Senza tempo né penalità, vale ognuna delle 4 parole.</translation>
    </message>
    <message>
      <source>No file manager could be started. The folder's place is shown instead.</source>
      <translation>Impossibile avviare un gestore di file. Ecco invece il percorso della cartella.</translation>
    </message>
    <message>
      <source>No league nearby shows that code.</source>
      <translation>Nessuna lega qui vicino mostra questo codice.</translation>
    </message>
    <message>
      <source>No line joins {first} at {a} and {second} at {b}.</source>
      <translation>Nessuna linea unisce {first} in {a} e {second} in {b}.</translation>
    </message>
    <message>
      <source>No machine called {host} is known here: type its IP address instead.</source>
      <translation>Qui non risulta nessun computer di nome {host}: scrivi il suo indirizzo IP.</translation>
    </message>
    <message>
      <source>No network</source>
      <translation>Nessuna rete</translation>
    </message>
    <message>
      <source>No such table answers on this network.</source>
      <translation>Quel tavolo non risponde in questa rete.</translation>
    </message>
    <message>
      <source>No table answers at its address.</source>
      <translation>Nessun tavolo risponde a quell’indirizzo.</translation>
    </message>
    <message>
      <source>No table answers at {address}.</source>
      <translation>Nessun tavolo risponde all’indirizzo {address}.</translation>
    </message>
    <message>
      <source>No table answers on this network.</source>
      <translation>In questa rete non risponde nessun tavolo.</translation>
    </message>
    <message>
      <source>No table yet. Press Play now, and whoever does the same will join you.</source>
      <translation>Ancora nessun tavolo. Premi «Gioca ora», e chi fa lo stesso si siederà con te.</translation>
    </message>
    <message>
      <source>No teams</source>
      <translation>No squadre</translation>
    </message>
    <message>
      <source>No walk along the lines spells {tiles}.</source>
      <translation>Nessun percorso lungo le linee forma {tiles}.</translation>
    </message>
    <message>
      <source>No words.</source>
      <translation>Nessuna parola.</translation>
    </message>
    <message>
      <source>No, thanks</source>
      <translation>No, grazie</translation>
    </message>
    <message>
      <source>Nobody else is here yet. Whoever presses Play now on this network joins you.</source>
      <translation>Non c’è ancora nessun altro. Chi preme «Gioca ora» in questa rete si siede con te.</translation>
    </message>
    <message numerus="yes">
      <source>Nobody found it. It is worth {n} points.</source>
      <extracomment>Nobody found it. It is worth {n} point.</extracomment>
      <translation>
        <numerusform>Nessuno l’ha trovata. Vale {n} punto.</numerusform>
        <numerusform>Nessuno l’ha trovata. Vale {n} punti.</numerusform>
      </translation>
    </message>
    <message>
      <source>Nobody got it. The card is discarded.</source>
      <translation>Nessuno ha risolto. La carta è scartata.</translation>
    </message>
    <message>
      <source>Nobody has called for revenge yet.</source>
      <translation>Nessuno ha ancora chiesto la rivincita.</translation>
    </message>
    <message>
      <source>Nobody has played that day.</source>
      <translation>Quel giorno non ha giocato nessuno.</translation>
    </message>
    <message>
      <source>Nobody has scored so far</source>
      <translation>Finora nessuno ha fatto punti</translation>
    </message>
    <message>
      <source>Nobody on this network is inviting people to a league. Ask a member to show its code.</source>
      <translation>In questa rete nessuno sta invitando a una lega. Chiedi a un membro di mostrare il codice.</translation>
    </message>
    <message>
      <source>Nobody scored</source>
      <translation>Nessuno ha fatto punti</translation>
    </message>
    <message>
      <source>Nobody scored in the last round</source>
      <translation>Nell’ultimo round nessuno ha fatto punti</translation>
    </message>
    <message>
      <source>None of the four words needs another {tile}, so that black tile stays in the pool.</source>
      <translation>A nessuna delle quattro parole serve un’altra {tile}: la tessera nera resta nella riserva.</translation>
    </message>
    <message>
      <source>Not in the dictionary, so check the spelling: {words}</source>
      <translation>Non nel dizionario, controlla l’ortografia: {words}</translation>
    </message>
    <message>
      <source>Not in the dictionary. Only you can see that you tried it.</source>
      <translation>Non è nel dizionario. Solo tu vedi che l’hai provata.</translation>
    </message>
    <message>
      <source>Not now</source>
      <translation>Non ora</translation>
    </message>
    <message>
      <source>Nothing yet: this copy runs on Python, and has no portable build to give.</source>
      <translation>Ancora niente: questa copia gira su Python e non ha una versione portatile da passare.</translation>
    </message>
    <message>
      <source>One board a day, played whenever you like, and a ladder to talk about. A word scores only if few colleagues find it, so the result moves all day.</source>
      <translation>Una griglia al giorno, da giocare quando vuoi, e una classifica di cui parlare. Una parola vale solo se la trovano in pochi, quindi il risultato cambia tutto il giorno.</translation>
    </message>
    <message>
      <source>One board of Wordz a day, which everybody plays when they like, and a ladder for each week.</source>
      <translation>Una griglia di Wordz al giorno, che ognuno gioca quando vuole, e una classifica ogni settimana.</translation>
    </message>
    <message>
      <source>One moment…</source>
      <translation>Un momento…</translation>
    </message>
    <message>
      <source>One reaction a second is enough.</source>
      <translation>Basta una reazione al secondo.</translation>
    </message>
    <message>
      <source>One word a line, with its meaning if you like.</source>
      <translation>Una parola per riga, con il significato se vuoi.</translation>
    </message>
    <message>
      <source>Only I set it up and start the rounds</source>
      <translation>Solo io lo imposto e avvio i round</translation>
    </message>
    <message>
      <source>Only a turn that you play alone, or with the table's bots, can be paused.</source>
      <translation>Puoi mettere in pausa solo se giochi in solitaria o con i bot del tavolo.</translation>
    </message>
    <message>
      <source>Only another person who is here and plays can take over.</source>
      <translation>Può subentrare solo un’altra persona che è qui e gioca.</translation>
    </message>
    <message>
      <source>Only another team can cancel your team's words</source>
      <translation>Solo un’altra squadra annulla le vostre parole</translation>
    </message>
    <message>
      <source>Only the card's word is right. After a wrong one you sit out this card and the next. Passing is free.</source>
      <translation>È giusta solo la parola della carta. Se sbagli, salti questa carta e la prossima. Passare non costa nulla.</translation>
    </message>
    <message>
      <source>Only the reader flips the card.</source>
      <translation>Solo chi legge gira la carta.</translation>
    </message>
    <message>
      <source>Only younger players get hints.</source>
      <translation>Gli aiuti sono solo per i più piccoli.</translation>
    </message>
    <message numerus="yes">
      <source>Only {names} found it: {n} points each.</source>
      <extracomment>Only {names} found it: {n} point each.</extracomment>
      <translation>
        <numerusform>L’hanno trovata solo {names}: {n} punto a testa.</numerusform>
        <numerusform>L’hanno trovata solo {names}: {n} punti a testa.</numerusform>
      </translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Apri</translation>
    </message>
    <message>
      <source>Open LAN Words</source>
      <translation>Apri LAN Words</translation>
    </message>
    <message>
      <source>Open LAN Words and press Play now</source>
      <translation>Apri LAN Words e premi «Gioca ora»</translation>
    </message>
    <message>
      <source>Open LAN Words to join them.</source>
      <translation>Apri LAN Words per partecipare.</translation>
    </message>
    <message>
      <source>Open LAN Words, join {table} and type the code {code}</source>
      <translation>Apri LAN Words, scegli «{table}» e digita il codice {code}</translation>
    </message>
    <message>
      <source>Open a table</source>
      <translation>Apri un tavolo</translation>
    </message>
    <message>
      <source>Open it</source>
      <translation>Apri</translation>
    </message>
    <message>
      <source>Open the file and drag LAN Words to Applications. If it is blocked, allow it under Privacy &amp; Security.</source>
      <translation>Apri il file e trascina LAN Words in «Applicazioni». Se viene bloccato, consentilo in «Privacy e sicurezza».</translation>
    </message>
    <message>
      <source>Open the file with your software installer.</source>
      <translation>Apri il file con il tuo gestore di software.</translation>
    </message>
    <message>
      <source>Open the file, then LAN Words beside it. If it is blocked, allow it under Privacy &amp; Security.</source>
      <translation>Apri il file, poi LAN Words lì accanto. Se viene bloccato, consentilo in «Privacy e sicurezza».</translation>
    </message>
    <message>
      <source>Open the file. If Windows warns you, choose More info, then Run anyway.</source>
      <translation>Apri il file. Se Windows ti avvisa, scegli «Ulteriori informazioni», poi «Esegui comunque».</translation>
    </message>
    <message>
      <source>Open the folder</source>
      <translation>Apri cartella</translation>
    </message>
    <message>
      <source>Opponents</source>
      <translation>Rivali</translation>
    </message>
    <message numerus="yes">
      <source>Others can drop in for {n} more minutes.</source>
      <extracomment>Others can drop in for {n} more minute.</extracomment>
      <translation>
        <numerusform>Altri possono entrare ancora per {n} minuto.</numerusform>
        <numerusform>Altri possono entrare ancora per {n} minuti.</numerusform>
      </translation>
    </message>
    <message>
      <source>Others cannot find a table that you open: another program holds UDP port 5353. Close that program, or let them join by address.</source>
      <translation>Gli altri non possono trovare i tavoli che apri: un altro programma occupa la porta UDP 5353. Chiudilo, oppure falli entrare con l’indirizzo.</translation>
    </message>
    <message>
      <source>Others cannot find this machine: {error}.</source>
      <translation>Gli altri non trovano questo computer: {error}.</translation>
    </message>
    <message>
      <source>Ouch!</source>
      <translation>Ahi!</translation>
    </message>
    <message>
      <source>Own pace</source>
      <translation>Ritmo libero</translation>
    </message>
    <message>
      <source>Packing this app…</source>
      <translation>Preparo l’app…</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>Pagine</translation>
    </message>
    <message>
      <source>Pass</source>
      <translation>Passo</translation>
    </message>
    <message>
      <source>Past weeks</source>
      <translation>Settimane passate</translation>
    </message>
    <message>
      <source>Paste a list</source>
      <translation>Incolla un elenco</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>Pausa</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>In pausa</translation>
    </message>
    <message>
      <source>Personal bests</source>
      <translation>I tuoi record</translation>
    </message>
    <message>
      <source>Phones can be shut out only between rounds.</source>
      <translation>I telefoni si possono escludere solo tra un round e l’altro.</translation>
    </message>
    <message>
      <source>Phones play without encryption. Whoever can listen in on this network can read what a phone shows, and join with its code.</source>
      <translation>I telefoni giocano senza crittografia. Chi può intercettare questa rete vede ciò che mostra un telefono e può entrare con il suo codice.</translation>
    </message>
    <message>
      <source>Pick any of the four words, and tap its letters in order.</source>
      <translation>Scegli una delle quattro parole e tocca le sue lettere in ordine.</translation>
    </message>
    <message>
      <source>Place {place} holds {text}, which is not one letter.</source>
      <translation>La posizione {place} contiene {text}, che non è una sola lettera.</translation>
    </message>
    <message>
      <source>Place {place} of {players}</source>
      <translation>{place}º posto su {players}</translation>
    </message>
    <message>
      <source>Place {place} of {players} in this round</source>
      <translation>{place}º posto su {players} in questo round</translation>
    </message>
    <message>
      <source>Place {place}: {name}, {score}</source>
      <translation>{place}º posto: {name}, {score}</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>Gioca</translation>
    </message>
    <message>
      <source>Play again</source>
      <translation>Rigioca</translation>
    </message>
    <message>
      <source>Play against somebody, and your record against them appears here.</source>
      <translation>Gioca contro qualcuno e qui vedrai il vostro bilancio.</translation>
    </message>
    <message>
      <source>Play begins when everybody has pressed Ready.</source>
      <translation>Si inizia quando tutti hanno premuto «Ci sono».</translation>
    </message>
    <message>
      <source>Play begins with {n} players. Add a bot, or wait for somebody.</source>
      <translation>Per iniziare bisogna essere in {n}. Aggiungi un bot o aspetta.</translation>
    </message>
    <message>
      <source>Play now</source>
      <translation>Gioca ora</translation>
    </message>
    <message>
      <source>Play sounds</source>
      <translation>Attiva i suoni</translation>
    </message>
    <message>
      <source>Play these again</source>
      <translation>Rigiocale</translation>
    </message>
    <message>
      <source>Play this deck</source>
      <translation>Gioca con questo mazzo</translation>
    </message>
    <message>
      <source>Play today's board</source>
      <translation>Gioca quella di oggi</translation>
    </message>
    <message>
      <source>Play today's board first.</source>
      <translation>Prima gioca la griglia di oggi.</translation>
    </message>
    <message>
      <source>Play without the faulty cards</source>
      <translation>Gioca senza le carte errate</translation>
    </message>
    <message>
      <source>Player</source>
      <translation>Giocatore</translation>
    </message>
    <message>
      <source>Players</source>
      <translation>Giocatori</translation>
    </message>
    <message>
      <source>Players take turns to flip the next card. After five seconds it flips by itself.</source>
      <translation>A turno si gira la carta successiva. Dopo cinque secondi si gira da sola.</translation>
    </message>
    <message>
      <source>Plug in a cable or join the Wi-Fi, and the address will appear.</source>
      <translation>Collega un cavo o connettiti al Wi-Fi, e apparirà l’indirizzo.</translation>
    </message>
    <message>
      <source>Plug in a cable or join the Wi-Fi.</source>
      <translation>Collega un cavo o connettiti al Wi-Fi.</translation>
    </message>
    <message>
      <source>Podium</source>
      <translation>Podio</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>Punti</translation>
    </message>
    <message>
      <source>Practice</source>
      <translation>Allenamento</translation>
    </message>
    <message>
      <source>Practice: only the first try at a board of the day counts.</source>
      <translation>Allenamento: per la griglia del giorno vale solo il primo tentativo.</translation>
    </message>
    <message>
      <source>Practise with bots</source>
      <translation>Allenati coi bot</translation>
    </message>
    <message>
      <source>Press C, slide along the lines through H, E and F, and let go. Or type CHEF and press Enter.</source>
      <translation>Premi la C, scorri lungo le linee su H, E e F e rilascia. Oppure digita CHEF e premi Invio.</translation>
    </message>
    <message>
      <source>Press Play now to open another</source>
      <translation>Premi «Gioca ora» per aprirne un altro</translation>
    </message>
    <message>
      <source>Press a letter, slide along the pink lines, and let go. A word has at least three letters. Or type it and press Enter. To throw a word away, slide onto the bin or press Escape.</source>
      <translation>Premi una lettera, scorri lungo le linee rosa e rilascia. Una parola ha almeno tre lettere. Oppure digitala e premi Invio. Per buttarla, scorri sul cestino o premi Esc.</translation>
    </message>
    <message>
      <source>Previous card</source>
      <translation>Ultima carta</translation>
    </message>
    <message>
      <source>Private: joining takes a code</source>
      <translation>Privato: si entra col codice</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Progressi</translation>
    </message>
    <message>
      <source>QR code</source>
      <translation>Codice QR</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Esci</translation>
    </message>
    <message>
      <source>Reactions</source>
      <translation>Reazioni</translation>
    </message>
    <message>
      <source>Read the file again</source>
      <translation>Rileggi il file</translation>
    </message>
    <message>
      <source>Reading the file…</source>
      <translation>Lettura del file…</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>Lettura…</translation>
    </message>
    <message>
      <source>Ready</source>
      <translation>Ci sono</translation>
    </message>
    <message>
      <source>Really delete?</source>
      <translation>Confermi?</translation>
    </message>
    <message>
      <source>Reconnecting to {names}…</source>
      <translation>Riconnessione con {names}…</translation>
    </message>
    <message>
      <source>Reconnecting…</source>
      <translation>Riconnessione…</translation>
    </message>
    <message>
      <source>Reduced</source>
      <translation>Ridotte</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Rimuovi</translation>
    </message>
    <message>
      <source>Remove {name}</source>
      <translation>Rimuovi {name}</translation>
    </message>
    <message>
      <source>Remove {name}?</source>
      <translation>Rimuovere {name}?</translation>
    </message>
    <message>
      <source>Replace my deck of this name</source>
      <translation>Sostituisci il mio mazzo omonimo</translation>
    </message>
    <message>
      <source>Reshuffle</source>
      <translation>Mescola</translation>
    </message>
    <message>
      <source>Retire</source>
      <translation>Congeda</translation>
    </message>
    <message>
      <source>Retire {name}</source>
      <translation>Congeda {name}</translation>
    </message>
    <message>
      <source>Retire {name}?</source>
      <translation>Congedare {name}?</translation>
    </message>
    <message>
      <source>Revenge</source>
      <translation>Rivincita</translation>
    </message>
    <message>
      <source>Revenge can be called only after the results.</source>
      <translation>La rivincita si chiede solo dopo i risultati.</translation>
    </message>
    <message>
      <source>Right-click the file and choose Extract All. In the new folder, open LAN Words.</source>
      <translation>Fai clic destro sul file e scegli «Estrai tutto». Nella nuova cartella apri LAN Words.</translation>
    </message>
    <message>
      <source>Round {number}</source>
      <translation>Round {number}</translation>
    </message>
    <message>
      <source>Round {round}</source>
      <translation>Round {round}</translation>
    </message>
    <message>
      <source>Round {round} of {rounds}</source>
      <translation>Round {round} di {rounds}</translation>
    </message>
    <message>
      <source>Rounds: no limit</source>
      <translation>Round: illimitati</translation>
    </message>
    <message>
      <source>Row {number}</source>
      <translation>Riga {number}</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Regole</translation>
    </message>
    <message>
      <source>Save a template…</source>
      <translation>Salva un modello…</translation>
    </message>
    <message>
      <source>Save as a spreadsheet</source>
      <translation>Salva come tabella</translation>
    </message>
    <message>
      <source>Saved as {file}</source>
      <translation>Salvato come {file}</translation>
    </message>
    <message>
      <source>Saved as {path}</source>
      <translation>Salvato come {path}</translation>
    </message>
    <message numerus="yes">
      <source>Saved {n} games in {file}</source>
      <extracomment>Saved {n} game in {file}</extracomment>
      <translation>
        <numerusform>{n} partita salvata in {file}</numerusform>
        <numerusform>{n} partite salvate in {file}</numerusform>
      </translation>
    </message>
    <message>
      <source>Save…</source>
      <translation>Salva…</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>Salvataggio…</translation>
    </message>
    <message>
      <source>Scan to play</source>
      <translation>Inquadra e gioca</translation>
    </message>
    <message>
      <source>Scan to play on your phone</source>
      <translation>Inquadra e gioca sul telefono</translation>
    </message>
    <message>
      <source>Scoring</source>
      <translation>Punti</translation>
    </message>
    <message>
      <source>See the best game</source>
      <translation>Vedi la migliore</translation>
    </message>
    <message>
      <source>See the result</source>
      <translation>Vedi</translation>
    </message>
    <message>
      <source>See the words</source>
      <translation>Vedi le parole</translation>
    </message>
    <message>
      <source>See today's words</source>
      <translation>Vedi le parole di oggi</translation>
    </message>
    <message>
      <source>Send each other a file with all turns so far. It spoils nothing.</source>
      <translation>Scambiatevi un file con tutti i turni giocati finora. Niente spoiler.</translation>
    </message>
    <message>
      <source>Set the address of both machines to automatic, or give both one of the same range.</source>
      <translation>Imposta l’indirizzo automatico su entrambi i computer, o assegna due indirizzi della stessa sottorete.</translation>
    </message>
    <message>
      <source>Set up the table</source>
      <translation>Imposta il tavolo</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Impostazioni</translation>
    </message>
    <message>
      <source>Share this game</source>
      <translation>Passa il gioco</translation>
    </message>
    <message>
      <source>Sharp</source>
      <translation>Forte</translation>
    </message>
    <message>
      <source>Sharp bots</source>
      <translation>Bot forti</translation>
    </message>
    <message>
      <source>Sheet {sheet}, row {number}</source>
      <translation>Foglio {sheet}, riga {number}</translation>
    </message>
    <message>
      <source>Show all</source>
      <translation>Vedi tutte</translation>
    </message>
    <message>
      <source>Show all {n}</source>
      <translation>Vedi tutte ({n})</translation>
    </message>
    <message>
      <source>Show colleagues when my app is open</source>
      <translation>Mostra quando la mia app è aperta</translation>
    </message>
    <message>
      <source>Show results now…</source>
      <translation>Risultati ora…</translation>
    </message>
    <message>
      <source>Show the cards</source>
      <translation>Mostra le carte</translation>
    </message>
    <message>
      <source>Shut phones out</source>
      <translation>Escludi telefoni</translation>
    </message>
    <message>
      <source>Sit down</source>
      <translation>Siediti</translation>
    </message>
    <message>
      <source>Sit down again</source>
      <translation>Siediti di nuovo</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>Salta</translation>
    </message>
    <message>
      <source>Slide along the lines to make a word of three letters or more. You may come back to a letter.</source>
      <translation>Scorri lungo le linee per formare una parola di almeno tre lettere. Puoi tornare su una lettera.</translation>
    </message>
    <message>
      <source>Slide through the letters, or type a word.</source>
      <translation>Scorri sulle lettere o digita una parola.</translation>
    </message>
    <message>
      <source>Slide through the letters, or use the arrow keys.</source>
      <translation>Scorri sulle lettere o usa le frecce.</translation>
    </message>
    <message>
      <source>Slide through the letters, then let go.</source>
      <translation>Scorri sulle lettere, poi rilascia.</translation>
    </message>
    <message>
      <source>Slot {number}: {tile}</source>
      <translation>Casella {number}: {tile}</translation>
    </message>
    <message>
      <source>So far, without the last words of {names}</source>
      <translation>Per ora, senza le ultime parole di {names}</translation>
    </message>
    <message>
      <source>So far, without {name}'s last words</source>
      <translation>Per ora, senza le ultime parole di {name}</translation>
    </message>
    <message>
      <source>Solo</source>
      <translation>Solo</translation>
    </message>
    <message>
      <source>Some networks hide tables. Join by address: the lobby of each table shows its own.</source>
      <translation>Alcune reti nascondono i tavoli. Entra con l’indirizzo: ogni tavolo lo mostra nella lobby.</translation>
    </message>
    <message>
      <source>Somebody</source>
      <translation>Qualcuno</translation>
    </message>
    <message>
      <source>Somebody else has brought a deck meanwhile.</source>
      <translation>Nel frattempo qualcun altro ha portato un mazzo.</translation>
    </message>
    <message>
      <source>Something went wrong inside LAN Words; its log file has the details.</source>
      <translation>Qualcosa è andato storto in LAN Words; i dettagli sono nel file di log.</translation>
    </message>
    <message>
      <source>Something went wrong, but you can play on. The log has the details.</source>
      <translation>Qualcosa è andato storto, ma puoi continuare a giocare. I dettagli sono nel log.</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>Audio</translation>
    </message>
    <message>
      <source>Spell any of the four words on each card.</source>
      <translation>Su ogni carta componi una delle quattro parole.</translation>
    </message>
    <message>
      <source>Spell any of the four words, then press Enter. Slots may stay empty.</source>
      <translation>Componi una delle quattro parole, poi Invio. Puoi lasciare caselle vuote.</translation>
    </message>
    <message>
      <source>Spell one of the four words first.</source>
      <translation>Prima componi una delle quattro parole.</translation>
    </message>
    <message>
      <source>Spreadsheets (*.csv)</source>
      <translation>Tabelle (*.csv)</translation>
    </message>
    <message>
      <source>Spreadsheets and text</source>
      <translation>Tabelle e testo</translation>
    </message>
    <message>
      <source>Standings</source>
      <translation>Classifica</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Inizia</translation>
    </message>
    <message>
      <source>Start a match of {n} rounds?</source>
      <translation>Iniziare un match di {n} round?</translation>
    </message>
    <message>
      <source>Start a tournament?</source>
      <translation>Iniziare un torneo?</translation>
    </message>
    <message>
      <source>Start anew</source>
      <translation>Ricomincia</translation>
    </message>
    <message>
      <source>Start anew, with no limit?</source>
      <translation>Ricominciare, senza limite?</translation>
    </message>
    <message>
      <source>Start it without --loopback to see other machines.</source>
      <translation>Avviala senza --loopback per vedere altri computer.</translation>
    </message>
    <message>
      <source>Start now</source>
      <translation>Inizia ora</translation>
    </message>
    <message>
      <source>Start the league</source>
      <translation>Crea la lega</translation>
    </message>
    <message>
      <source>Start with the system</source>
      <translation>Avvia con il sistema</translation>
    </message>
    <message>
      <source>Start without them</source>
      <translation>Inizia comunque</translation>
    </message>
    <message>
      <source>Stay</source>
      <translation>Resta</translation>
    </message>
    <message>
      <source>Stay in the tray when closed</source>
      <translation>Resta nell’area di notifica se chiudi</translation>
    </message>
    <message>
      <source>Stay open for an hour</source>
      <translation>Lascia aperto per un’ora</translation>
    </message>
    <message>
      <source>Still being voted on: {words}</source>
      <translation>Ancora ai voti: {words}</translation>
    </message>
    <message>
      <source>Still to begin: {names}</source>
      <translation>Ancora da iniziare: {names}</translation>
    </message>
    <message>
      <source>Strike it</source>
      <translation>Escludi</translation>
    </message>
    <message>
      <source>Struck out: {words}</source>
      <translation>Annullate: {words}</translation>
    </message>
    <message>
      <source>Swap words and definitions</source>
      <translation>Scambia parole e definizioni</translation>
    </message>
    <message>
      <source>Switch an adapter on.</source>
      <translation>Attiva una scheda di rete.</translation>
    </message>
    <message>
      <source>System</source>
      <translation>Sistema</translation>
    </message>
    <message>
      <source>Tab and the arrows move on, Enter presses, Escape closes. F1 shows the rules, and {key} fills the screen.</source>
      <translation>Tab e le frecce spostano, Invio preme, Esc chiude. F1 mostra le regole, {key} passa a schermo intero.</translation>
    </message>
    <message>
      <source>Tables on this network</source>
      <translation>Tavoli in questa rete</translation>
    </message>
    <message>
      <source>Tables then appear by themselves. Practice with bots needs no network.</source>
      <translation>Poi i tavoli compaiono da soli. Per allenarti con i bot non serve la rete.</translation>
    </message>
    <message>
      <source>Take a break</source>
      <translation>Fai una pausa</translation>
    </message>
    <message>
      <source>Take a seat</source>
      <translation>Siediti</translation>
    </message>
    <message>
      <source>Tap your letters in order.</source>
      <translation>Tocca le tue lettere in ordine.</translation>
    </message>
    <message>
      <source>Team Blue</source>
      <translation>Squadra Blu</translation>
    </message>
    <message>
      <source>Team Green</source>
      <translation>Squadra Verde</translation>
    </message>
    <message>
      <source>Team Orange</source>
      <translation>Squadra Arancio</translation>
    </message>
    <message>
      <source>Team Purple</source>
      <translation>Squadra Viola</translation>
    </message>
    <message>
      <source>Teams</source>
      <translation>Squadre</translation>
    </message>
    <message>
      <source>Teams and scoring</source>
      <translation>Squadre e punti</translation>
    </message>
    <message>
      <source>Teams and scoring …</source>
      <translation>Squadre e punti …</translation>
    </message>
    <message>
      <source>Teams can be changed only between rounds.</source>
      <translation>Le squadre si cambiano solo tra un round e l’altro.</translation>
    </message>
    <message>
      <source>That cannot be done in a league.</source>
      <translation>In una lega non si può fare.</translation>
    </message>
    <message>
      <source>That card is over.</source>
      <translation>Quella carta è conclusa.</translation>
    </message>
    <message>
      <source>That code does not open the table.</source>
      <translation>Questo codice non apre il tavolo.</translation>
    </message>
    <message>
      <source>That code is for a table that is no longer here. Scan the one that shows now.</source>
      <translation>Questo codice è di un tavolo che non c’è più. Inquadra quello che vedi ora.</translation>
    </message>
    <message>
      <source>That deck has too much text to be sent to a table.</source>
      <translation>Quel mazzo ha troppo testo per essere inviato a un tavolo.</translation>
    </message>
    <message>
      <source>That deletes your copy of it. Colleagues keep your past days, and you need a code to come back.</source>
      <translation>Così elimini la tua copia. I colleghi conservano i tuoi giorni passati, e per tornare ti serve un codice.</translation>
    </message>
    <message>
      <source>That ends the match after round {round} of {rounds}. The standings will go, for everybody.</source>
      <translation>Così il match finisce dopo il round {round} di {rounds}. La classifica si azzera per tutti.</translation>
    </message>
    <message>
      <source>That ends your turn. The words that you have entered still count.</source>
      <translation>Così finisce il tuo turno. Le parole inserite valgono comunque.</translation>
    </message>
    <message>
      <source>That has been decided already.</source>
      <translation>È già stato deciso.</translation>
    </message>
    <message>
      <source>That is not a deck.</source>
      <translation>Questo non è un mazzo.</translation>
    </message>
    <message>
      <source>That is not a move in Word Jumble.</source>
      <translation>Non è una mossa di Word Jumble.</translation>
    </message>
    <message>
      <source>That is not a move in Wordz.</source>
      <translation>Non è una mossa di Wordz.</translation>
    </message>
    <message>
      <source>That is not a vote on a word.</source>
      <translation>Questo non è un voto su una parola.</translation>
    </message>
    <message>
      <source>That league has had too many wrong codes: wait a minute, then try again.</source>
      <translation>Troppi codici errati per quella lega: aspetta un minuto e riprova.</translation>
    </message>
    <message>
      <source>That league is full: it has had {limit} members.</source>
      <translation>Quella lega è al completo: ha già avuto {limit} membri.</translation>
    </message>
    <message>
      <source>That machine's firewall keeps you out. Open a table here, and let it join you.</source>
      <translation>Il firewall di quel computer ti blocca. Apri un tavolo qui e fai entrare gli altri.</translation>
    </message>
    <message>
      <source>That round is over.</source>
      <translation>Quel round è finito.</translation>
    </message>
    <message>
      <source>That round went wrong inside LAN Words, and was abandoned.</source>
      <translation>Il round è stato interrotto per un errore di LAN Words.</translation>
    </message>
    <message>
      <source>That slot is taken.</source>
      <translation>La casella è occupata.</translation>
    </message>
    <message>
      <source>That table has closed.</source>
      <translation>Quel tavolo è stato chiuso.</translation>
    </message>
    <message>
      <source>That table has had too many wrong codes: wait a minute, then try again.</source>
      <translation>Troppi codici errati per quel tavolo: aspetta un minuto e riprova.</translation>
    </message>
    <message>
      <source>That table is not private: join it without a code.</source>
      <translation>Quel tavolo non è privato: entra senza codice.</translation>
    </message>
    <message>
      <source>That table is private: it takes a code to join it.</source>
      <translation>Quel tavolo è privato: per entrare serve un codice.</translation>
    </message>
    <message>
      <source>That table is waiting for players who are cut off.</source>
      <translation>Quel tavolo aspetta chi ha perso la connessione.</translation>
    </message>
    <message>
      <source>That table runs a newer LAN Words: you must update to join it.</source>
      <translation>Quel tavolo usa un LAN Words più recente: aggiorna per entrare.</translation>
    </message>
    <message>
      <source>That table runs an older LAN Words: its players must update before you can join.</source>
      <translation>Quel tavolo usa un LAN Words più vecchio: potrai entrare quando gli altri aggiornano.</translation>
    </message>
    <message>
      <source>That went wrong inside LAN Words, and has changed nothing.</source>
      <translation>C’è stato un errore in LAN Words, e non è cambiato nulla.</translation>
    </message>
    <message>
      <source>That would leave a team without a player.</source>
      <translation>Così una squadra resterebbe vuota.</translation>
    </message>
    <message>
      <source>The arrow keys move, Space takes a letter, and Enter ends the word.</source>
      <translation>Le frecce spostano, Spazio prende una lettera e Invio chiude la parola.</translation>
    </message>
    <message>
      <source>The board</source>
      <translation>La griglia</translation>
    </message>
    <message>
      <source>The card</source>
      <translation>La carta</translation>
    </message>
    <message>
      <source>The card has already been flipped.</source>
      <translation>La carta è già stata girata.</translation>
    </message>
    <message>
      <source>The card has not been flipped yet.</source>
      <translation>La carta non è ancora stata girata.</translation>
    </message>
    <message>
      <source>The card is yours. In a game, the first to call Done with the right word wins it.</source>
      <translation>La carta è tua. In partita la vince chi chiama «Fatto» prima degli altri con la parola giusta.</translation>
    </message>
    <message>
      <source>The cards</source>
      <translation>Le carte</translation>
    </message>
    <message>
      <source>The cards have run out, so the highest stack wins.</source>
      <translation>Le carte sono finite: vince chi ne ha di più.</translation>
    </message>
    <message>
      <source>The chosen deck has not reached the table. Choose a deck again.</source>
      <translation>Il mazzo scelto non è arrivato al tavolo. Scegli di nuovo un mazzo.</translation>
    </message>
    <message>
      <source>The clock runs again.</source>
      <translation>Il tempo riparte.</translation>
    </message>
    <message>
      <source>The clock stands, and the letters are hidden.</source>
      <translation>Il tempo è fermo e le lettere sono nascoste.</translation>
    </message>
    <message>
      <source>The column "{column}" must name one of the answers.</source>
      <translation>La colonna «{column}» deve indicare una delle risposte.</translation>
    </message>
    <message>
      <source>The column with "{text}" is left out.</source>
      <translation>La colonna con «{text}» viene ignorata.</translation>
    </message>
    <message>
      <source>The deck cannot be deleted: {cause}.</source>
      <translation>Impossibile eliminare il mazzo: {cause}.</translation>
    </message>
    <message>
      <source>The deck cannot be kept in {folder}: the disk is full, or may not be written to.</source>
      <translation>Impossibile salvare il mazzo in {folder}: il disco è pieno o protetto da scrittura.</translation>
    </message>
    <message>
      <source>The deck cannot be kept in {folder}: {cause}.</source>
      <translation>Impossibile salvare il mazzo in {folder}: {cause}.</translation>
    </message>
    <message>
      <source>The deck that was brought to the table is damaged. Choose a deck again.</source>
      <translation>Il mazzo portato al tavolo è danneggiato. Scegli di nuovo un mazzo.</translation>
    </message>
    <message>
      <source>The deck's name</source>
      <translation>Nome del mazzo</translation>
    </message>
    <message>
      <source>The definition gives the word away.</source>
      <translation>La definizione svela la parola.</translation>
    </message>
    <message>
      <source>The definition is longer than {limit} characters.</source>
      <translation>La definizione supera i {limit} caratteri.</translation>
    </message>
    <message>
      <source>The definition is missing.</source>
      <translation>Manca la definizione.</translation>
    </message>
    <message>
      <source>The disk is full, so your play is not being saved on this machine. Free some room.</source>
      <translation>Il disco è pieno, quindi le tue partite non vengono salvate su questo computer. Libera spazio.</translation>
    </message>
    <message>
      <source>The disk is full. Free some room before you close LAN Words, or your last games will be lost.</source>
      <translation>Il disco è pieno. Libera spazio prima di chiudere LAN Words, o perderai le ultime partite.</translation>
    </message>
    <message>
      <source>The draw</source>
      <translation>Il sorteggio</translation>
    </message>
    <message>
      <source>The encoding is taken for Windows-1252. If "{word}" looks wrong, choose another.</source>
      <translation>Si presume la codifica Windows-1252. Se «{word}» sembra sbagliato, scegline un’altra.</translation>
    </message>
    <message>
      <source>The file has nothing new.</source>
      <translation>Il file non ha nulla di nuovo.</translation>
    </message>
    <message>
      <source>The file is imported.</source>
      <translation>File importato.</translation>
    </message>
    <message>
      <source>The final</source>
      <translation>La finale</translation>
    </message>
    <message>
      <source>The final is on. Can you beat them?</source>
      <translation>C’è la finale. Sai fare di meglio?</translation>
    </message>
    <message>
      <source>The first card is coming.</source>
      <translation>Arriva la prima carta.</translation>
    </message>
    <message numerus="yes">
      <source>The first to {n} cards wins</source>
      <extracomment>The first to {n} card wins</extracomment>
      <translation>
        <numerusform>Vince chi arriva a {n} carta</numerusform>
        <numerusform>Vince chi arriva a {n} carte</numerusform>
      </translation>
    </message>
    <message>
      <source>The folder {folder} cannot be used for LAN Words' data: {cause}.</source>
      <translation>Impossibile usare la cartella {folder} per i dati di LAN Words: {cause}.</translation>
    </message>
    <message>
      <source>The game can be ended only while it waits for players.</source>
      <translation>Si può terminare la partita solo mentre aspetta giocatori.</translation>
    </message>
    <message>
      <source>The game has already started.</source>
      <translation>La partita è già iniziata.</translation>
    </message>
    <message>
      <source>The game is about to start.</source>
      <translation>La partita sta per iniziare.</translation>
    </message>
    <message>
      <source>The game waits for a second player.</source>
      <translation>La partita aspetta una seconda persona.</translation>
    </message>
    <message>
      <source>The goal</source>
      <translation>Lo scopo</translation>
    </message>
    <message>
      <source>The history cannot be shown</source>
      <translation>Impossibile mostrare lo storico</translation>
    </message>
    <message>
      <source>The history file cannot be used. Check that its disk has room and may be written to.</source>
      <translation>Impossibile usare il file dello storico. Controlla che il disco abbia spazio e sia scrivibile.</translation>
    </message>
    <message>
      <source>The history file is damaged, so some games cannot be shown. New games are still kept.</source>
      <translation>Il file dello storico è danneggiato, quindi mancano alcune partite. Quelle nuove vengono salvate.</translation>
    </message>
    <message>
      <source>The language of the words</source>
      <translation>La lingua delle parole</translation>
    </message>
    <message>
      <source>The language of the words, for everybody at this table. The window keeps its own.</source>
      <translation>La lingua delle parole, per tutto il tavolo. La finestra mantiene la sua.</translation>
    </message>
    <message>
      <source>The last round goes to {names}</source>
      <translation>L’ultimo round va a {names}</translation>
    </message>
    <message>
      <source>The last word</source>
      <translation>L’ultima parola</translation>
    </message>
    <message>
      <source>The league's name</source>
      <translation>Nome della lega</translation>
    </message>
    <message>
      <source>The league's records could not be fetched. Try again.</source>
      <translation>Impossibile ricevere i dati della lega. Riprova.</translation>
    </message>
    <message>
      <source>The length of a turn</source>
      <translation>La durata del turno</translation>
    </message>
    <message>
      <source>The link {link} does not join two neighbouring places.</source>
      <translation>La linea {link} non unisce due posizioni vicine.</translation>
    </message>
    <message>
      <source>The list is empty.</source>
      <translation>La lista è vuota.</translation>
    </message>
    <message>
      <source>The more players you beat, the more a day gives. Your best three days count. ✓ has played today.</source>
      <translation>Ogni giorno vale la percentuale di rivali che batti; contano i tuoi tre giorni migliori. ✓ ha giocato oggi.</translation>
    </message>
    <message>
      <source>The network cannot be used: {cause}.</source>
      <translation>Impossibile usare la rete: {cause}.</translation>
    </message>
    <message>
      <source>The next card is coming.</source>
      <translation>Arriva la prossima carta.</translation>
    </message>
    <message>
      <source>The next round starts for you at once.</source>
      <translation>Per te il prossimo round inizia subito.</translation>
    </message>
    <message>
      <source>The other groups are still playing.</source>
      <translation>Gli altri gruppi stanno ancora giocando.</translation>
    </message>
    <message>
      <source>The others are voting</source>
      <translation>Gli altri votano</translation>
    </message>
    <message>
      <source>The others play on without you. The cards that you have won still count.</source>
      <translation>Gli altri continuano senza di te. Le carte che hai vinto valgono comunque.</translation>
    </message>
    <message>
      <source>The pace, the language and all other options are chosen at the table.</source>
      <translation>Ritmo, lingua e altre opzioni si scelgono al tavolo.</translation>
    </message>
    <message>
      <source>The phones at this table play through this app. Without it, they cannot go on.</source>
      <translation>I telefoni a questo tavolo giocano tramite questa app. Senza, non possono continuare.</translation>
    </message>
    <message>
      <source>The players at this table have removed you from it.</source>
      <translation>Gli altri hanno deciso di rimuoverti dal tavolo.</translation>
    </message>
    <message>
      <source>The reader</source>
      <translation>Chi legge</translation>
    </message>
    <message>
      <source>The result so far, without the last words of {names}.</source>
      <translation>Risultato provvisorio, senza le ultime parole di {names}.</translation>
    </message>
    <message>
      <source>The result so far, without {name}'s last words.</source>
      <translation>Risultato provvisorio, senza le ultime parole di {name}.</translation>
    </message>
    <message>
      <source>The results are in at {table}</source>
      <translation>{table}: ci sono i risultati</translation>
    </message>
    <message>
      <source>The results of {n} rounds have come. They are in your history.</source>
      <translation>Sono arrivati i risultati di {n} round. Li trovi nello storico.</translation>
    </message>
    <message>
      <source>The round is about to start.</source>
      <translation>Il round sta per iniziare.</translation>
    </message>
    <message>
      <source>The round is not paused.</source>
      <translation>Il round non è in pausa.</translation>
    </message>
    <message>
      <source>The round is paused.</source>
      <translation>Il round è in pausa.</translation>
    </message>
    <message>
      <source>The same place cannot be used twice in a row ({letter} at {place}).</source>
      <translation>Non puoi usare la stessa posizione due volte di fila ({letter} in {place}).</translation>
    </message>
    <message>
      <source>The sheet {sheet} has no cards.</source>
      <translation>Il foglio {sheet} non ha carte.</translation>
    </message>
    <message>
      <source>The short shared words fall…</source>
      <translation>Cadono le parole doppie corte…</translation>
    </message>
    <message>
      <source>The standings of {n} rounds will go, for everybody.</source>
      <translation>La classifica di {n} round si azzera per tutti.</translation>
    </message>
    <message>
      <source>The system does not allow that: {cause}</source>
      <translation>Il sistema non lo consente: {cause}</translation>
    </message>
    <message>
      <source>The table "{name}" is announced at {address}, but does not answer.</source>
      <translation>Il tavolo «{name}» è annunciato all’indirizzo {address}, ma non risponde.</translation>
    </message>
    <message>
      <source>The table "{name}" is at {address}, outside the range of this machine's address {own}.</source>
      <translation>Il tavolo «{name}» è all’indirizzo {address}, fuori dalla sottorete di questo computer ({own}).</translation>
    </message>
    <message>
      <source>The table can change its game only when this one is over.</source>
      <translation>Il tavolo può cambiare gioco solo a fine partita.</translation>
    </message>
    <message>
      <source>The table cannot be reached. Check the Wi-Fi. Your seat and your words are kept.</source>
      <translation>Il tavolo non è raggiungibile. Controlla il Wi-Fi. Il tuo posto e le tue parole restano.</translation>
    </message>
    <message>
      <source>The table has changed to {game}.</source>
      <translation>Il tavolo è passato a {game}.</translation>
    </message>
    <message>
      <source>The table has said no: {word} stays as it is.</source>
      <translation>Il tavolo ha detto no: per {word} non cambia nulla.</translation>
    </message>
    <message>
      <source>The table is not waiting for anybody.</source>
      <translation>Il tavolo non aspetta nessuno.</translation>
    </message>
    <message>
      <source>The table is taking a break.</source>
      <translation>Il tavolo è in pausa.</translation>
    </message>
    <message>
      <source>The table says no, for a reason that this app does not know ({code}).</source>
      <translation>Il tavolo rifiuta, per un motivo che questa app non conosce ({code}).</translation>
    </message>
    <message>
      <source>The table's name</source>
      <translation>Nome del tavolo</translation>
    </message>
    <message>
      <source>The walk {letters}</source>
      <translation>Il percorso {letters}</translation>
    </message>
    <message>
      <source>The words of this game cannot be read.</source>
      <translation>Impossibile leggere le parole di questa partita.</translation>
    </message>
    <message>
      <source>The words of {name}</source>
      <translation>Le parole di {name}</translation>
    </message>
    <message>
      <source>The {name} word list is too small to make a board.</source>
      <translation>Il dizionario ({name}) è troppo piccolo per creare una griglia.</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>Tema</translation>
    </message>
    <message>
      <source>There are no more hints for this card.</source>
      <translation>Non ci sono altri aiuti per questa carta.</translation>
    </message>
    <message>
      <source>There is no built-in deck in this language.</source>
      <translation>Nessun mazzo incluso in questa lingua.</translation>
    </message>
    <message>
      <source>There is no clock and no penalty, and any of the four words will do. Each card waits for its reader, and if you are stuck you can ask for a hint. The first to 10 cards wins.</source>
      <translation>Non ci sono limiti di tempo né penalità, e vale ognuna delle quattro parole. Ogni carta aspetta chi legge, e se ti blocchi puoi chiedere un aiuto. Vince chi arriva a 10 carte.</translation>
    </message>
    <message>
      <source>There is no deck in this language. Choose another language, or bring a deck of your own.</source>
      <translation>Non ci sono mazzi in questa lingua. Scegline un’altra o porta un mazzo tuo.</translation>
    </message>
    <message>
      <source>There is no encoding called "{encoding}".</source>
      <translation>Non esiste la codifica «{encoding}».</translation>
    </message>
    <message>
      <source>There is no place {place}: they run from 0 to {last}.</source>
      <translation>La posizione {place} non esiste: si va da 0 a {last}.</translation>
    </message>
    <message>
      <source>There is no revenge to decline.</source>
      <translation>Non c’è nessuna rivincita da rifiutare.</translation>
    </message>
    <message>
      <source>There is no such other player at this table.</source>
      <translation>Questa persona non è al tavolo.</translation>
    </message>
    <message>
      <source>There is no tile "{tile}".</source>
      <translation>La tessera «{tile}» non esiste.</translation>
    </message>
    <message>
      <source>There is no tile to take back.</source>
      <translation>Non ci sono tessere da riprendere.</translation>
    </message>
    <message>
      <source>There is nothing to download yet.</source>
      <translation>Non c’è ancora nulla da scaricare.</translation>
    </message>
    <message>
      <source>These words look like another language: {language}.</source>
      <translation>Queste parole sembrano di un’altra lingua: {language}.</translation>
    </message>
    <message>
      <source>They can download it for</source>
      <translation>Si può scaricare per</translation>
    </message>
    <message>
      <source>They no longer count as a member, and their past days stay. If they play again, they are back.</source>
      <translation>Non conta più come membro, ma i suoi giorni passati restano. Se gioca di nuovo, rientra.</translation>
    </message>
    <message>
      <source>This app cannot be packed: {cause}</source>
      <translation>Impossibile preparare l’app: {cause}</translation>
    </message>
    <message>
      <source>This app has no deck called "{deck}" in that language.</source>
      <translation>Questa app non ha un mazzo «{deck}» in quella lingua.</translation>
    </message>
    <message>
      <source>This app has no game called {name}; it has: {known}.</source>
      <translation>Questa app non ha un gioco di nome {name}; ha: {known}.</translation>
    </message>
    <message>
      <source>This app has no word list for {code}; it has: {known}.</source>
      <translation>Questa app non ha un dizionario per {code}; ha: {known}.</translation>
    </message>
    <message>
      <source>This app was told to stay on this machine.</source>
      <translation>L’app è impostata per restare su questo computer.</translation>
    </message>
    <message>
      <source>This browser is too old for LAN Words. Update it, or scan the code with another.</source>
      <translation>Questo browser è troppo vecchio per LAN Words. Aggiornalo o inquadra il codice con un altro.</translation>
    </message>
    <message>
      <source>This deck is shorter, so the most cards win</source>
      <translation>Mazzo corto: vince chi ha più carte</translation>
    </message>
    <message>
      <source>This desktop has no tray.</source>
      <translation>Questo desktop non ha un’area di notifica.</translation>
    </message>
    <message>
      <source>This game began without you: you play the next one.</source>
      <translation>Questa partita è iniziata senza di te: giochi la prossima.</translation>
    </message>
    <message>
      <source>This game has had {limit} players: you play the next one.</source>
      <translation>Questa partita ha già avuto {limit} giocatori: giochi la prossima.</translation>
    </message>
    <message>
      <source>This game keeps nothing from round to round.</source>
      <translation>Questo gioco non conserva nulla tra un round e l’altro.</translation>
    </message>
    <message>
      <source>This game never ended, so nobody has won it. These cards had been won.</source>
      <translation>Questa partita non è mai finita, quindi nessuno l’ha vinta. Queste carte erano già state vinte.</translation>
    </message>
    <message>
      <source>This language has no junior deck yet.</source>
      <translation>In questa lingua non c’è ancora un mazzo junior.</translation>
    </message>
    <message>
      <source>This machine is on no network.</source>
      <translation>Questo computer non è in rete.</translation>
    </message>
    <message>
      <source>This machine is on no network. The bots are always up for a game.</source>
      <translation>Questo computer non è in rete. I bot hanno sempre voglia di giocare.</translation>
    </message>
    <message>
      <source>This player loses their seat, and cannot come back to this table.</source>
      <translation>Questa persona perde il posto e non può tornare a questo tavolo.</translation>
    </message>
    <message>
      <source>This result was amended when more of the round arrived.</source>
      <translation>Il risultato è stato aggiornato quando sono arrivati altri dati del round.</translation>
    </message>
    <message>
      <source>This round began without you: you play the next one.</source>
      <translation>Questo round è iniziato senza di te: giochi il prossimo.</translation>
    </message>
    <message>
      <source>This round has had {limit} players: you play the next one.</source>
      <translation>Questo round ha già avuto {limit} giocatori: giochi il prossimo.</translation>
    </message>
    <message>
      <source>This round is over.</source>
      <translation>Questo round è finito.</translation>
    </message>
    <message>
      <source>This table has no such team.</source>
      <translation>A questo tavolo non c’è quella squadra.</translation>
    </message>
    <message>
      <source>This table is everybody's: it was not opened with an organiser.</source>
      <translation>Questo tavolo è di tutti: è stato aperto senza nessuno che lo gestisca.</translation>
    </message>
    <message>
      <source>This table is full</source>
      <translation>Il tavolo è pieno</translation>
    </message>
    <message>
      <source>This table is full: it has {limit} players.</source>
      <translation>Il tavolo è pieno: ha {limit} giocatori.</translation>
    </message>
    <message>
      <source>This table is full: it has {limit} watchers.</source>
      <translation>Il tavolo è pieno: ha {limit} spettatori.</translation>
    </message>
    <message>
      <source>This table is private. Ask somebody who sits at it for the code.</source>
      <translation>Questo tavolo è privato. Chiedi il codice a chi è al tavolo.</translation>
    </message>
    <message>
      <source>This table is private. Scan its QR code to join it.</source>
      <translation>Questo tavolo è privato. Inquadra il suo codice QR per entrare.</translation>
    </message>
    <message>
      <source>This table is private. To join it, others need the code</source>
      <translation>Questo tavolo è privato. Per entrare, agli altri serve il codice</translation>
    </message>
    <message>
      <source>This table no longer lets phones in.</source>
      <translation>Questo tavolo non ammette più telefoni.</translation>
    </message>
    <message>
      <source>This week</source>
      <translation>Settimana</translation>
    </message>
    <message>
      <source>Those are not options of {title}.</source>
      <translation>Queste non sono opzioni di {title}.</translation>
    </message>
    <message>
      <source>Throw the word away</source>
      <translation>Butta la parola</translation>
    </message>
    <message>
      <source>Time is up!</source>
      <translation>Tempo scaduto!</translation>
    </message>
    <message>
      <source>Time left</source>
      <translation>Tempo</translation>
    </message>
    <message>
      <source>Time left: {time}</source>
      <translation>Tempo: {time}</translation>
    </message>
    <message>
      <source>To offer it for other systems, put their installers into the folder for sharing.</source>
      <translation>Per offrirlo per altri sistemi, metti i loro installer nella cartella di condivisione.</translation>
    </message>
    <message>
      <source>To play on this machine too, open LAN Words a second time.</source>
      <translation>Per giocare anche su questo computer, apri LAN Words una seconda volta.</translation>
    </message>
    <message>
      <source>To play with others, plug in a cable or join the Wi-Fi.</source>
      <translation>Per giocare con altri, collega un cavo o connettiti al Wi-Fi.</translation>
    </message>
    <message>
      <source>Today</source>
      <translation>Oggi</translation>
    </message>
    <message>
      <source>Today's board: be the first to play</source>
      <translation>Griglia di oggi: comincia tu</translation>
    </message>
    <message numerus="yes">
      <source>Today's board: {n} of {members} have played</source>
      <extracomment>Today's board: {n} of {members} has played</extracomment>
      <translation>
        <numerusform>Griglia di oggi: ha giocato {n} su {members}</numerusform>
        <numerusform>Griglia di oggi: hanno giocato {n} su {members}</numerusform>
      </translation>
    </message>
    <message>
      <source>Too few players were left, so the highest stack wins.</source>
      <translation>Sono rimasti troppo pochi giocatori: vince chi ha più carte.</translation>
    </message>
    <message>
      <source>Too many seats have been taken from this address. Wait a moment.</source>
      <translation>Troppi posti occupati da questo indirizzo. Aspetta un momento.</translation>
    </message>
    <message>
      <source>Tournament</source>
      <translation>Torneo</translation>
    </message>
    <message numerus="yes">
      <source>Tournament: {n} heats and a final</source>
      <extracomment>Tournament: {n} heat and a final</extracomment>
      <translation>
        <numerusform>Torneo: {n} batteria e una finale</numerusform>
        <numerusform>Torneo: {n} batterie e una finale</numerusform>
      </translation>
    </message>
    <message>
      <source>Trend</source>
      <translation>Trend</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Riprova</translation>
    </message>
    <message>
      <source>Try it</source>
      <translation>Prova</translation>
    </message>
    <message>
      <source>Try {word}.</source>
      <translation>Prova {word}.</translation>
    </message>
    <message>
      <source>Two may share a word from 7 players on, three from 12, and so on. Without that, most words cancel.</source>
      <translation>Da 7 giocatori una parola vale anche se la trovano in due, da 12 in tre e così via. Altrimenti si annullano quasi tutte.</translation>
    </message>
    <message>
      <source>Type, click or drag them. Backspace takes one back, Escape all. Space reshuffles your word, and Enter calls Done.</source>
      <translation>Digita, clicca o trascina le tessere. Backspace ne riprende una, Esc tutte. Spazio mescola la parola, e Invio chiama «Fatto».</translation>
    </message>
    <message>
      <source>Type, click or drag your tiles. Space reshuffles your word.</source>
      <translation>Digita, clicca o trascina le tessere. Spazio mescola la parola.</translation>
    </message>
    <message>
      <source>Typing is off at this table: slide, or use the arrow keys.</source>
      <translation>A questo tavolo non si digita: scorri o usa le frecce.</translation>
    </message>
    <message>
      <source>Typing is turned off at this table.</source>
      <translation>A questo tavolo non si può digitare.</translation>
    </message>
    <message>
      <source>Unfinished</source>
      <translation>Non finita</translation>
    </message>
    <message>
      <source>Unpack the file. In the new folder, open lanwords.</source>
      <translation>Estrai il file. Nella nuova cartella apri lanwords.</translation>
    </message>
    <message>
      <source>Use a letter again</source>
      <translation>Riusa una lettera</translation>
    </message>
    <message>
      <source>Use the same Wi-Fi. If the page does not load, turn mobile data off.</source>
      <translation>Usa lo stesso Wi-Fi. Se la pagina non si carica, disattiva i dati mobili.</translation>
    </message>
    <message>
      <source>VPN or virtual</source>
      <translation>VPN o virtuale</translation>
    </message>
    <message>
      <source>Version {version}</source>
      <translation>Versione {version}</translation>
    </message>
    <message>
      <source>Vote to remove</source>
      <translation>Vota per rimuovere</translation>
    </message>
    <message>
      <source>Wait</source>
      <translation>Aspetta</translation>
    </message>
    <message>
      <source>Wait, not ready</source>
      <translation>Un attimo, aspetta</translation>
    </message>
    <message>
      <source>Waiting for {names}.</source>
      <translation>Aspettiamo {names}.</translation>
    </message>
    <message>
      <source>Waiting for {names}…</source>
      <translation>Aspettiamo {names}…</translation>
    </message>
    <message>
      <source>Watching: {names}</source>
      <translation>Pubblico: {names}</translation>
    </message>
    <message>
      <source>What counts</source>
      <translation>Cosa vale</translation>
    </message>
    <message>
      <source>What this machine sees</source>
      <translation>Cosa vede questo computer</translation>
    </message>
    <message>
      <source>Which words count?</source>
      <translation>Quali parole valgono?</translation>
    </message>
    <message>
      <source>Who runs the table?</source>
      <translation>Chi gestisce il tavolo?</translation>
    </message>
    <message>
      <source>Whoever has not played by now misses this round.</source>
      <translation>Chi non ha ancora giocato salta questo round.</translation>
    </message>
    <message>
      <source>Whoever has the most points after so many rounds wins the match. In a tournament, the best four of the heats play a final. Choosing starts the standings anew.</source>
      <translation>Vince il match chi ha più punti dopo questo numero di round. In un torneo, i migliori quattro delle batterie giocano la finale. La scelta azzera la classifica.</translation>
    </message>
    <message>
      <source>Whoever opens the file may join</source>
      <translation>Chi apre il file può entrare</translation>
    </message>
    <message>
      <source>Whoever placed higher wins the duel.</source>
      <translation>Vince il duello chi si piazza meglio.</translation>
    </message>
    <message>
      <source>Whole league</source>
      <translation>Tutta la lega</translation>
    </message>
    <message>
      <source>Will it count?</source>
      <translation>Varrà?</translation>
    </message>
    <message>
      <source>Windows</source>
      <translation>Windows</translation>
    </message>
    <message>
      <source>Windows, without installing</source>
      <translation>Windows, senza installare</translation>
    </message>
    <message>
      <source>Windows: set this network to Private (Settings &gt; Network &amp; internet), and tick LAN Words under Windows Security &gt; Firewall &amp; network protection &gt; Allow an app through firewall.</source>
      <translation>Windows: imposta questa rete come Privata (Impostazioni &gt; Rete e Internet) e spunta LAN Words in Sicurezza di Windows &gt; Firewall e protezione rete &gt; Consenti app tramite firewall.</translation>
    </message>
    <message>
      <source>Winner</source>
      <translation>Vince</translation>
    </message>
    <message>
      <source>Winner of a round</source>
      <translation>Round vinto</translation>
    </message>
    <message>
      <source>Winners of past weeks, streaks and the longest word will stand here.</source>
      <translation>Qui vedrai chi ha vinto ogni settimana, le serie e la parola più lunga.</translation>
    </message>
    <message>
      <source>Without a mouse</source>
      <translation>Senza mouse</translation>
    </message>
    <message>
      <source>Won</source>
      <translation>Vinta</translation>
    </message>
    <message>
      <source>Won against others</source>
      <translation>Vinte contro altri</translation>
    </message>
    <message>
      <source>Won the match</source>
      <translation>Match vinto</translation>
    </message>
    <message>
      <source>Word games for everybody in the room</source>
      <translation>Giochi di parole per tutti i presenti</translation>
    </message>
    <message>
      <source>Word games for people in one room. Download it, open it, and press Play now.</source>
      <translation>Giochi di parole per chi è nella stessa stanza. Scarica, apri e premi «Gioca ora».</translation>
    </message>
    <message>
      <source>Words</source>
      <translation>Parole</translation>
    </message>
    <message>
      <source>Words entered</source>
      <translation>Parole inserite</translation>
    </message>
    <message>
      <source>Words may be typed</source>
      <translation>Si può digitare</translation>
    </message>
    <message>
      <source>Words that do not exist come off…</source>
      <translation>Via le parole che non esistono…</translation>
    </message>
    <message>
      <source>Words that nobody found</source>
      <translation>Parole sfuggite a tutti</translation>
    </message>
    <message>
      <source>Words: {language}</source>
      <translation>Parole: {language}</translation>
    </message>
    <message>
      <source>Wow!</source>
      <translation>Wow!</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>Sì</translation>
    </message>
    <message>
      <source>Yesterday</source>
      <translation>Ieri</translation>
    </message>
    <message numerus="yes">
      <source>You alone found it: {n} points.</source>
      <extracomment>You alone found it: {n} point.</extracomment>
      <translation>
        <numerusform>L’hai trovata solo tu: {n} punto.</numerusform>
        <numerusform>L’hai trovata solo tu: {n} punti.</numerusform>
      </translation>
    </message>
    <message>
      <source>You and {name}</source>
      <translation>Tu e {name}</translation>
    </message>
    <message>
      <source>You and {name} share the match!</source>
      <translation>Vinci il match con {name}!</translation>
    </message>
    <message>
      <source>You and {name} share the win</source>
      <translation>Vinci con {name}!</translation>
    </message>
    <message>
      <source>You are ahead so far</source>
      <translation>Per ora sei in testa</translation>
    </message>
    <message>
      <source>You are already ready.</source>
      <translation>Hai già premuto «Ci sono».</translation>
    </message>
    <message>
      <source>You are at {table}.</source>
      <translation>Il tuo tavolo: {table}.</translation>
    </message>
    <message>
      <source>You are back with the others. The cards and stacks are as they have them.</source>
      <translation>Sei di nuovo con gli altri. Valgono le loro carte e i loro punteggi.</translation>
    </message>
    <message>
      <source>You are in a league called {name} already.</source>
      <translation>Sei già in una lega di nome {name}.</translation>
    </message>
    <message>
      <source>You are in no league called {name}; yours are: {known}.</source>
      <translation>Non sei in una lega di nome {name}; le tue sono: {known}.</translation>
    </message>
    <message>
      <source>You are in no league yet: found one, or join one.</source>
      <translation>Non sei ancora in una lega: creane una o entra in una esistente.</translation>
    </message>
    <message>
      <source>You are in several leagues, so name one: {known}.</source>
      <translation>Sei in più leghe, indicane una: {known}.</translation>
    </message>
    <message>
      <source>You are in {limit} leagues, and that is the limit.</source>
      <translation>Sei in {limit} leghe, il massimo possibile.</translation>
    </message>
    <message>
      <source>You are no longer at the table.</source>
      <translation>Non sei più al tavolo.</translation>
    </message>
    <message>
      <source>You are not at a table.</source>
      <translation>Non sei a un tavolo.</translation>
    </message>
    <message>
      <source>You are only watching.</source>
      <translation>Stai solo guardando.</translation>
    </message>
    <message>
      <source>You are out for this card.</source>
      <translation>Per questa carta sei fuori.</translation>
    </message>
    <message>
      <source>You are the reader: flip the card when all are ready.</source>
      <translation>Leggi tu: gira la carta quando ci sono tutti.</translation>
    </message>
    <message>
      <source>You are the reader: flip the card, or wait.</source>
      <translation>Leggi tu: gira la carta o aspetta.</translation>
    </message>
    <message>
      <source>You are watching, and play in the next game.</source>
      <translation>Ora guardi, e giochi nella prossima partita.</translation>
    </message>
    <message>
      <source>You can stop waiting only when every turn that was begun is over, and somebody has yet to begin.</source>
      <translation>Puoi smettere di aspettare solo quando chi ha iniziato ha finito e manca ancora qualcuno.</translation>
    </message>
    <message>
      <source>You have already called Done.</source>
      <translation>Hai già chiamato «Fatto».</translation>
    </message>
    <message>
      <source>You have already entered {word}.</source>
      <translation>Hai già inserito {word}.</translation>
    </message>
    <message>
      <source>You have drawn {letter}. On each card, unscramble word {letter}.</source>
      <translation>Hai estratto la {letter}. Su ogni carta risolvi l’anagramma {letter}.</translation>
    </message>
    <message>
      <source>You have each letter once. A second or third comes from the black pool, which has only two of each for everybody. If both are taken, you wait until one comes back.</source>
      <translation>Hai una tessera per lettera. La seconda o la terza viene dalla riserva nera, che ne ha solo due per lettera, per tutti. Se sono prese entrambe, aspetti che ne torni una.</translation>
    </message>
    <message>
      <source>You have left the table.</source>
      <translation>Hai lasciato il tavolo.</translation>
    </message>
    <message>
      <source>You have no deck of your own called "{name}".</source>
      <translation>Non hai un tuo mazzo di nome «{name}».</translation>
    </message>
    <message>
      <source>You have no results to close.</source>
      <translation>Non hai risultati da chiudere.</translation>
    </message>
    <message>
      <source>You have no seat at this table.</source>
      <translation>Non hai un posto a questo tavolo.</translation>
    </message>
    <message>
      <source>You have one try, of {time}. Find long words that few of your colleagues find. The clock runs on even if you close the app.</source>
      <translation>Hai un solo tentativo, di {time}. Trova parole lunghe che pochi colleghi trovano. Il tempo scorre anche se chiudi l’app.</translation>
    </message>
    <message>
      <source>You have passed.</source>
      <translation>Hai passato.</translation>
    </message>
    <message>
      <source>You have played this board today, so this try is practice.</source>
      <translation>Oggi hai già giocato questa griglia, quindi è solo allenamento.</translation>
    </message>
    <message>
      <source>You have played today's board. There is a new one tomorrow.</source>
      <translation>Hai già giocato la griglia di oggi. Domani ce n’è una nuova.</translation>
    </message>
    <message>
      <source>You have seen this day's words already, so this try is practice.</source>
      <translation>Hai già visto le parole di questo giorno, quindi è solo allenamento.</translation>
    </message>
    <message>
      <source>You have seen this day's words, so a try would only be practice.</source>
      <translation>Hai visto le parole di questo giorno, quindi sarebbe solo allenamento.</translation>
    </message>
    <message>
      <source>You have that one already.</source>
      <translation>Ce l’hai già.</translation>
    </message>
    <message numerus="yes">
      <source>You have {n} points so far</source>
      <extracomment>You have {n} point so far</extracomment>
      <translation>
        <numerusform>Per ora hai {n} punto</numerusform>
        <numerusform>Per ora hai {n} punti</numerusform>
      </translation>
    </message>
    <message>
      <source>You may close LAN Words: your words are kept.</source>
      <translation>Puoi chiudere LAN Words: le tue parole sono salvate.</translation>
    </message>
    <message>
      <source>You may come back to a letter, but not stay on it: P-O-L-O uses one O twice. Sliding back adds that letter; it does not undo.</source>
      <translation>Puoi tornare su una lettera, ma non restarci: P-O-L-O usa due volte la stessa O. Scorrere indietro aggiunge quella lettera, non cancella.</translation>
    </message>
    <message>
      <source>You may come back to a letter. Slide P, O, L, and back to O.</source>
      <translation>Puoi tornare su una lettera. Scorri su P, O, L e di nuovo sulla O.</translation>
    </message>
    <message>
      <source>You must update to join it.</source>
      <translation>Aggiorna per entrare.</translation>
    </message>
    <message>
      <source>You play in the next game.</source>
      <translation>Giochi nella prossima partita.</translation>
    </message>
    <message>
      <source>You play in {n} groups, side by side.</source>
      <translation>Giocate in {n} gruppi, in parallelo.</translation>
    </message>
    <message>
      <source>You run this table</source>
      <translation>Gestisci tu il tavolo</translation>
    </message>
    <message>
      <source>You score {score} on average.</source>
      <translation>La tua media è {score}.</translation>
    </message>
    <message numerus="yes">
      <source>You scored {n} points</source>
      <extracomment>You scored {n} point</extracomment>
      <translation>
        <numerusform>Hai fatto {n} punto</numerusform>
        <numerusform>Hai fatto {n} punti</numerusform>
      </translation>
    </message>
    <message>
      <source>You sit the next card out.</source>
      <translation>Salti la prossima carta.</translation>
    </message>
    <message>
      <source>You sit this card out, after a wrong Done.</source>
      <translation>Salti questa carta per un «Fatto» sbagliato.</translation>
    </message>
    <message>
      <source>You sit this card out.</source>
      <translation>Salti questa carta.</translation>
    </message>
    <message>
      <source>You spelled {wrong}. It was {right}.</source>
      <translation>Hai composto {wrong}. Era {right}.</translation>
    </message>
    <message>
      <source>You were not ready.</source>
      <translation>Non avevi premuto «Ci sono».</translation>
    </message>
    <message>
      <source>You were right, but {name} was quicker: {seconds} seconds.</source>
      <translation>Giusto, ma {name} ha fatto prima: {seconds} secondi.</translation>
    </message>
    <message>
      <source>You win the card, in {seconds} seconds!</source>
      <translation>Vinci la carta in {seconds} secondi!</translation>
    </message>
    <message>
      <source>You win the last round</source>
      <translation>Vinci l’ultimo round</translation>
    </message>
    <message>
      <source>You win the match!</source>
      <translation>Vinci il match!</translation>
    </message>
    <message>
      <source>You win the round!</source>
      <translation>Vinci il round!</translation>
    </message>
    <message>
      <source>You win the tournament!</source>
      <translation>Vinci il torneo!</translation>
    </message>
    <message>
      <source>You win!</source>
      <translation>Hai vinto!</translation>
    </message>
    <message>
      <source>You win, 6 to 3. Long words score most, if nobody else finds them.</source>
      <translation>Vinci 6 a 3. Le parole lunghe valgono di più, se nessun altro le trova.</translation>
    </message>
    <message>
      <source>You won the match.</source>
      <translation>Hai vinto il match.</translation>
    </message>
    <message>
      <source>You, {names} share the match!</source>
      <translation>Vinci il match con {names}!</translation>
    </message>
    <message>
      <source>You, {names} share the win</source>
      <translation>Vinci con {names}!</translation>
    </message>
    <message>
      <source>Your best</source>
      <translation>Tuo record</translation>
    </message>
    <message>
      <source>Your browser may block the download as insecure. If so, choose Keep.</source>
      <translation>Il browser potrebbe bloccare il download come non sicuro. In tal caso scegli «Conserva».</translation>
    </message>
    <message>
      <source>Your colour</source>
      <translation>Il tuo colore</translation>
    </message>
    <message>
      <source>Your days will be plotted here.</source>
      <translation>Qui vedrai i tuoi giorni.</translation>
    </message>
    <message>
      <source>Your first game goes here</source>
      <translation>Qui va la tua prima partita</translation>
    </message>
    <message>
      <source>Your history is from a newer version of LAN Words, and is left as it is. Update this app to see it and to keep new games.</source>
      <translation>Il tuo storico viene da una versione più recente di LAN Words e resta com’è. Aggiorna l’app per vederlo e salvare nuove partite.</translation>
    </message>
    <message>
      <source>Your keyboard types another alphabet. Switch its layout.</source>
      <translation>La tua tastiera scrive in un altro alfabeto. Cambia layout.</translation>
    </message>
    <message>
      <source>Your last days: {scores}</source>
      <translation>I tuoi ultimi giorni: {scores}</translation>
    </message>
    <message>
      <source>Your list</source>
      <translation>Il tuo elenco</translation>
    </message>
    <message>
      <source>Your longest word</source>
      <translation>Parola più lunga</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Il tuo nome</translation>
    </message>
    <message>
      <source>Your network</source>
      <translation>La tua rete</translation>
    </message>
    <message>
      <source>Your open rounds</source>
      <translation>I tuoi round aperti</translation>
    </message>
    <message>
      <source>Your own decks</source>
      <translation>I tuoi mazzi</translation>
    </message>
    <message>
      <source>Your play is being saved again.</source>
      <translation>Le partite vengono di nuovo salvate.</translation>
    </message>
    <message>
      <source>Your result is copied. It names no word, so it spoils nothing.</source>
      <translation>Risultato copiato. Non cita parole, quindi niente spoiler.</translation>
    </message>
    <message>
      <source>Your result, as text that spoils nothing</source>
      <translation>Il tuo risultato, come testo senza spoiler</translation>
    </message>
    <message>
      <source>Your rival</source>
      <translation>Il tuo rivale</translation>
    </message>
    <message>
      <source>Your rival found CHEF too, so it counts for neither of you! Beat them with SOLO.</source>
      <translation>Anche il tuo rivale ha trovato CHEF, quindi non vale per nessuno! Battilo con SOLO.</translation>
    </message>
    <message>
      <source>Your score, and the day's best</source>
      <translation>I tuoi punti, e dietro il record del giorno</translation>
    </message>
    <message>
      <source>Your seat is no longer yours: another app has claimed it, or the table has given it away.</source>
      <translation>Il posto non è più tuo: l’ha preso un’altra app, o il tavolo l’ha ceduto.</translation>
    </message>
    <message>
      <source>Your seat is open on another page.</source>
      <translation>Il tuo posto è aperto in un’altra pagina.</translation>
    </message>
    <message numerus="yes">
      <source>Your streak: {n} days</source>
      <extracomment>Your streak: {n} day</extracomment>
      <translation>
        <numerusform>La tua serie: {n} giorno</numerusform>
        <numerusform>La tua serie: {n} giorni</numerusform>
      </translation>
    </message>
    <message>
      <source>Your table is at {address}, and {name} hosts it.</source>
      <translation>Il tuo tavolo è all’indirizzo {address} e lo ospita {name}.</translation>
    </message>
    <message>
      <source>Your team</source>
      <translation>Tua squadra</translation>
    </message>
    <message>
      <source>Your tiles</source>
      <translation>Le tue tessere</translation>
    </message>
    <message>
      <source>Your time is up.</source>
      <translation>Il tuo tempo è scaduto.</translation>
    </message>
    <message>
      <source>Your turn has already begun.</source>
      <translation>Il tuo turno è già iniziato.</translation>
    </message>
    <message>
      <source>Your turn has not begun.</source>
      <translation>Il tuo turno non è iniziato.</translation>
    </message>
    <message>
      <source>Your turn is over.</source>
      <translation>Il tuo turno è finito.</translation>
    </message>
    <message>
      <source>Your turn is over. Your words are on their way to the others…</source>
      <translation>Il tuo turno è finito. Le tue parole stanno arrivando agli altri…</translation>
    </message>
    <message>
      <source>Your word</source>
      <translation>La tua parola</translation>
    </message>
    <message>
      <source>Your word does not need another {tile}.</source>
      <translation>Alla tua parola non serve un’altra {tile}.</translation>
    </message>
    <message>
      <source>Your word has no free slot left.</source>
      <translation>La tua parola non ha più caselle libere.</translation>
    </message>
    <message>
      <source>Your word has no such slot.</source>
      <translation>La tua parola non ha quella casella.</translation>
    </message>
    <message>
      <source>Your word has no {tile}.</source>
      <translation>La tua parola non ha la {tile}.</translation>
    </message>
    <message>
      <source>Your words</source>
      <translation>Le tue parole</translation>
    </message>
    <message>
      <source>Your words · {n}</source>
      <translation>Le tue parole · {n}</translation>
    </message>
    <message>
      <source>Your {tile}</source>
      <translation>La tua {tile}</translation>
    </message>
    <message>
      <source>Your {tile}, laid</source>
      <translation>La tua {tile}, posata</translation>
    </message>
    <message>
      <source>Yours is {letter}</source>
      <translation>Hai la {letter}</translation>
    </message>
    <message>
      <source>a round is open: drop in</source>
      <translation>round aperto: entra</translation>
    </message>
    <message numerus="yes">
      <source>a word, {n} points</source>
      <extracomment>a word, {n} point</extracomment>
      <translation>
        <numerusform>valida, {n} punto</numerusform>
        <numerusform>valida, {n} punti</numerusform>
      </translation>
    </message>
    <message>
      <source>adjective</source>
      <translation>aggettivo</translation>
    </message>
    <message>
      <source>adverb</source>
      <translation>avverbio</translation>
    </message>
    <message>
      <source>ahead</source>
      <translation>in testa</translation>
    </message>
    <message>
      <source>amended</source>
      <translation>aggiornato</translation>
    </message>
    <message>
      <source>and {n} more</source>
      <translation>e ancora {n}</translation>
    </message>
    <message>
      <source>and {n} more as long</source>
      <translation>e {n} di pari lunghezza</translation>
    </message>
    <message numerus="yes">
      <source>and {n} more changes</source>
      <extracomment>and {n} more change</extracomment>
      <translation>
        <numerusform>e {n} altra novità</numerusform>
        <numerusform>e altre {n} novità</numerusform>
      </translation>
    </message>
    <message>
      <source>apple
ice cream - a cold dessert</source>
      <translation>mela
gelato - un dolce freddo</translation>
    </message>
    <message>
      <source>at the results</source>
      <translation>ai risultati</translation>
    </message>
    <message>
      <source>blue</source>
      <translation>blu</translation>
    </message>
    <message>
      <source>bot</source>
      <translation>bot</translation>
    </message>
    <message>
      <source>calls Done!</source>
      <translation>chiama «Fatto»!</translation>
    </message>
    <message>
      <source>chosen</source>
      <translation>scelto</translation>
    </message>
    <message>
      <source>code {code}</source>
      <translation>codice {code}</translation>
    </message>
    <message>
      <source>d MMM yyyy</source>
      <translation>d MMM yyyy</translation>
    </message>
    <message>
      <source>easy bot</source>
      <translation>bot facile</translation>
    </message>
    <message>
      <source>empty</source>
      <translation>vuota</translation>
    </message>
    <message>
      <source>empty slot</source>
      <translation>casella vuota</translation>
    </message>
    <message>
      <source>fair bot</source>
      <translation>bot medio</translation>
    </message>
    <message>
      <source>finalist</source>
      <translation>finalista</translation>
    </message>
    <message>
      <source>finished</source>
      <translation>finito</translation>
    </message>
    <message>
      <source>finished, away</source>
      <translation>finito, assente</translation>
    </message>
    <message>
      <source>full</source>
      <translation>pieno</translation>
    </message>
    <message>
      <source>green</source>
      <translation>verde</translation>
    </message>
    <message>
      <source>has left</source>
      <translation>non c’è più</translation>
    </message>
    <message>
      <source>has not begun</source>
      <translation>deve iniziare</translation>
    </message>
    <message>
      <source>has passed</source>
      <translation>ha passato</translation>
    </message>
    <message>
      <source>in the lobby</source>
      <translation>nella lobby</translation>
    </message>
    <message>
      <source>joined to {letters}</source>
      <translation>collegata a {letters}</translation>
    </message>
    <message>
      <source>lime</source>
      <translation>lime</translation>
    </message>
    <message>
      <source>macOS: turn LAN Words on under System Settings &gt; Privacy &amp; Security &gt; Local Network, and allow its incoming connections under Network &gt; Firewall &gt; Options.</source>
      <translation>macOS: attiva LAN Words in Impostazioni di Sistema &gt; Privacy e sicurezza &gt; Rete locale e consenti le connessioni in entrata in Rete &gt; Firewall &gt; Opzioni.</translation>
    </message>
    <message numerus="yes">
      <source>missed, {n} points</source>
      <extracomment>missed, {n} point</extracomment>
      <translation>
        <numerusform>sfuggita, {n} punto</numerusform>
        <numerusform>sfuggita, {n} punti</numerusform>
      </translation>
    </message>
    <message>
      <source>needs a code</source>
      <translation>con codice</translation>
    </message>
    <message>
      <source>not a word</source>
      <translation>non esiste</translation>
    </message>
    <message>
      <source>not ready</source>
      <translation>si prepara</translation>
    </message>
    <message>
      <source>noun</source>
      <translation>sostantivo</translation>
    </message>
    <message>
      <source>or join by address: {address}</source>
      <translation>o entra con l’indirizzo: {address}</translation>
    </message>
    <message>
      <source>or open {address}</source>
      <translation>o apri {address}</translation>
    </message>
    <message>
      <source>orange</source>
      <translation>arancio</translation>
    </message>
    <message>
      <source>organiser</source>
      <translation>gestisce</translation>
    </message>
    <message>
      <source>others can still drop in</source>
      <translation>altri possono ancora entrare</translation>
    </message>
    <message>
      <source>paused</source>
      <translation>in pausa</translation>
    </message>
    <message>
      <source>phones: {address}</source>
      <translation>telefoni: {address}</translation>
    </message>
    <message>
      <source>pink</source>
      <translation>rosa</translation>
    </message>
    <message>
      <source>played by {names}</source>
      <translation>giocato da {names}</translation>
    </message>
    <message>
      <source>playing</source>
      <translation>in gioco</translation>
    </message>
    <message>
      <source>playing, {time} left</source>
      <translation>in gioco, resta {time}</translation>
    </message>
    <message>
      <source>purple</source>
      <translation>viola</translation>
    </message>
    <message>
      <source>rare, +{n}</source>
      <translation>rara, +{n}</translation>
    </message>
    <message>
      <source>reader</source>
      <translation>legge</translation>
    </message>
    <message>
      <source>reconnecting</source>
      <translation>riconnessione</translation>
    </message>
    <message>
      <source>reconnecting…</source>
      <translation>riconnessione…</translation>
    </message>
    <message>
      <source>retired</source>
      <translation>in congedo</translation>
    </message>
    <message>
      <source>self-assigned, as without a router</source>
      <translation>autoassegnato, come senza router</translation>
    </message>
    <message>
      <source>sending…</source>
      <translation>invio…</translation>
    </message>
    <message>
      <source>shared</source>
      <translation>doppia</translation>
    </message>
    <message>
      <source>shared, no points</source>
      <translation>doppia, niente punti</translation>
    </message>
    <message>
      <source>sharp bot</source>
      <translation>bot forte</translation>
    </message>
    <message>
      <source>sits out</source>
      <translation>salta</translation>
    </message>
    <message>
      <source>switched off</source>
      <translation>disattivata</translation>
    </message>
    <message>
      <source>turquoise</source>
      <translation>turchese</translation>
    </message>
    <message>
      <source>verb</source>
      <translation>verbo</translation>
    </message>
    <message>
      <source>waiting for {names}</source>
      <translation>aspetta {names}</translation>
    </message>
    <message>
      <source>waits for a player</source>
      <translation>aspetta qualcuno</translation>
    </message>
    <message>
      <source>watching</source>
      <translation>guarda</translation>
    </message>
    <message>
      <source>words entered</source>
      <translation>parole inserite</translation>
    </message>
    <message>
      <source>yellow</source>
      <translation>giallo</translation>
    </message>
    <message>
      <source>you</source>
      <translation>tu</translation>
    </message>
    <message>
      <source>you have played</source>
      <translation>hai giocato</translation>
    </message>
    <message>
      <source>your turn</source>
      <translation>tocca a te</translation>
    </message>
    <message>
      <source>your turn has begun, and its clock runs</source>
      <translation>il tuo turno è iniziato e il tempo scorre</translation>
    </message>
    <message>
      <source>yours</source>
      <translation>tua</translation>
    </message>
    <message>
      <source>{count} table answers on this network.</source>
      <translation>In questa rete risponde {count} tavolo.</translation>
    </message>
    <message>
      <source>{count} tables answer on this network.</source>
      <translation>In questa rete rispondono {count} tavoli.</translation>
    </message>
    <message>
      <source>{file} could not be saved. Is it open in another program, or is the disk full?</source>
      <translation>Impossibile salvare {file}. È aperto in un altro programma, o il disco è pieno?</translation>
    </message>
    <message>
      <source>{game} cannot be played on a phone.</source>
      <translation>A {game} non si può giocare sul telefono.</translation>
    </message>
    <message>
      <source>{host} is not an address: that takes four numbers from 0 to 255.</source>
      <translation>{host} non è un indirizzo: servono quattro numeri da 0 a 255.</translation>
    </message>
    <message>
      <source>{host} is out of reach: no adapter in use leads there.</source>
      <translation>{host} non è raggiungibile da nessuna scheda di rete attiva.</translation>
    </message>
    <message>
      <source>{host} is out of reach: this app stays on this machine (--loopback).</source>
      <translation>{host} non è raggiungibile: l’app resta su questo computer (--loopback).</translation>
    </message>
    <message>
      <source>{laid} of {slots} laid</source>
      <translation>{laid} su {slots} posate</translation>
    </message>
    <message>
      <source>{letters}…</source>
      <translation>{letters}…</translation>
    </message>
    <message>
      <source>{letter} cannot come next.</source>
      <translation>{letter} non può seguire.</translation>
    </message>
    <message>
      <source>{limit} apps are already running with the data in {folder}.</source>
      <translation>Ci sono già {limit} app aperte con i dati in {folder}.</translation>
    </message>
    <message>
      <source>{limit} moves are already waiting for the table.</source>
      <translation>Ci sono già {limit} mosse in attesa del tavolo.</translation>
    </message>
    <message>
      <source>{longest} is much longer than {shortest}, which is unfair to its player.</source>
      <translation>{longest} è molto più lunga di {shortest}, e non è equo.</translation>
    </message>
    <message>
      <source>{minutes} min</source>
      <translation>{minutes} min</translation>
    </message>
    <message numerus="yes">
      <source>{names} also found {word}: {n} points less</source>
      <extracomment>{names} also found {word}: {n} point less</extracomment>
      <translation>
        <numerusform>{word} trovata anche da {names}: {n} punto in meno</numerusform>
        <numerusform>{word} trovata anche da {names}: {n} punti in meno</numerusform>
      </translation>
    </message>
    <message>
      <source>{names} and {last}</source>
      <translation>{names} e {last}</translation>
    </message>
    <message>
      <source>{names} and {n} others</source>
      <translation>{names} e altri {n}</translation>
    </message>
    <message>
      <source>{names} are around</source>
      <translation>Ci sono {names}</translation>
    </message>
    <message>
      <source>{names} are level so far</source>
      <translation>Per ora {names} sono alla pari</translation>
    </message>
    <message numerus="yes">
      <source>{names} found it, and no other team: {n} points.</source>
      <extracomment>{names} found it, and no other team: {n} point.</extracomment>
      <translation>
        <numerusform>Trovata da {names} e da nessun’altra squadra: {n} punto.</numerusform>
        <numerusform>Trovata da {names} e da nessun’altra squadra: {n} punti.</numerusform>
      </translation>
    </message>
    <message>
      <source>{names} found it, so it counts for nobody.</source>
      <translation>L’hanno trovata {names}, quindi non vale per nessuno.</translation>
    </message>
    <message>
      <source>{names} have played today's board</source>
      <translation>{names} hanno giocato la griglia di oggi</translation>
    </message>
    <message numerus="yes">
      <source>{names} lead with {n} points</source>
      <extracomment>{names} lead with {n} point</extracomment>
      <translation>
        <numerusform>{names} in testa con {n} punto</numerusform>
        <numerusform>{names} in testa con {n} punti</numerusform>
      </translation>
    </message>
    <message>
      <source>{names} share the match!</source>
      <translation>{names} vincono il match alla pari!</translation>
    </message>
    <message>
      <source>{names} share the match.</source>
      <translation>{names} hanno vinto il match alla pari.</translation>
    </message>
    <message>
      <source>{names} share the tournament!</source>
      <translation>{names} vincono il torneo alla pari!</translation>
    </message>
    <message>
      <source>{names} share the win</source>
      <translation>Vincono {names}!</translation>
    </message>
    <message>
      <source>{names} win their groups!</source>
      <translation>{names} vincono nei loro gruppi!</translation>
    </message>
    <message>
      <source>{name} (junior)</source>
      <translation>{name} (junior)</translation>
    </message>
    <message>
      <source>{name} (you)</source>
      <translation>{name} (tu)</translation>
    </message>
    <message numerus="yes">
      <source>{name} alone found it: {n} points.</source>
      <extracomment>{name} alone found it: {n} point.</extracomment>
      <translation>
        <numerusform>L’ha trovata solo {name}: {n} punto.</numerusform>
        <numerusform>L’ha trovata solo {name}: {n} punti.</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} asks: shall {word} count from the next round on?</source>
      <translation>{name} chiede: ammettiamo {word} dal prossimo round?</translation>
    </message>
    <message>
      <source>{name} asks: shall {word} no longer count?</source>
      <translation>{name} chiede: escludiamo {word}?</translation>
    </message>
    <message>
      <source>{name} calls for revenge!</source>
      <translation>{name} chiede la rivincita!</translation>
    </message>
    <message>
      <source>{name} cannot be read: {cause}.</source>
      <translation>Impossibile leggere {name}: {cause}.</translation>
    </message>
    <message>
      <source>{name} cannot be written: {cause}.</source>
      <translation>Impossibile scrivere {name}: {cause}.</translation>
    </message>
    <message>
      <source>{name} has begun the next round!</source>
      <translation>{name} ha iniziato il nuovo round!</translation>
    </message>
    <message>
      <source>{name} has joined.</source>
      <translation>{name} è al tavolo.</translation>
    </message>
    <message>
      <source>{name} has more than {limit} cells.</source>
      <translation>{name} ha più di {limit} celle.</translation>
    </message>
    <message>
      <source>{name} has more than {limit} rows.</source>
      <translation>{name} ha più di {limit} righe.</translation>
    </message>
    <message>
      <source>{name} has no cards. Each row needs a word, and may have a definition.</source>
      <translation>{name} non ha carte. Ogni riga richiede una parola e può avere una definizione.</translation>
    </message>
    <message>
      <source>{name} has played today's board</source>
      <translation>{name} ha giocato la griglia di oggi</translation>
    </message>
    <message>
      <source>{name} has that colour.</source>
      <translation>Quel colore è di {name}.</translation>
    </message>
    <message>
      <source>{name} has {count} cards, and the limit is {limit}.</source>
      <translation>{name} ha {count} carte, e il limite è {limit}.</translation>
    </message>
    <message>
      <source>{name} invites you to a table</source>
      <translation>{name} ti invita a un tavolo</translation>
    </message>
    <message>
      <source>{name} is a quiz that does not mark its right answers. Add a column "Correct answer".</source>
      <translation>{name} è un quiz che non indica le risposte giuste. Aggiungi una colonna «Risposta corretta».</translation>
    </message>
    <message>
      <source>{name} is ahead so far</source>
      <translation>Per ora {name} è in testa</translation>
    </message>
    <message>
      <source>{name} is around</source>
      <translation>C’è {name}</translation>
    </message>
    <message>
      <source>{name} is damaged, or was cut short. Ask for it again.</source>
      <translation>{name} è danneggiato o incompleto. Fattelo rimandare.</translation>
    </message>
    <message>
      <source>{name} is empty.</source>
      <translation>{name} è vuoto.</translation>
    </message>
    <message>
      <source>{name} is from a league that you are not in. Join it first, or ask for a file that lets you join.</source>
      <translation>{name} è di una lega di cui non fai parte. Prima entra, o chiedi un file che permetta di entrare.</translation>
    </message>
    <message>
      <source>{name} is from a newer LAN Words: update to import it.</source>
      <translation>{name} viene da un LAN Words più recente: aggiorna per importarlo.</translation>
    </message>
    <message>
      <source>{name} is kept. Choose it in the lobby of Word Jumble.</source>
      <translation>{name} è salvato. Sceglilo nella lobby di Word Jumble.</translation>
    </message>
    <message>
      <source>{name} is no spreadsheet, is damaged, or has a password. Save it as xlsx or CSV.</source>
      <translation>{name} non è un foglio di calcolo, è danneggiato o ha una password. Salvalo come xlsx o CSV.</translation>
    </message>
    <message>
      <source>{name} is not a deck yet. These rows need mending:</source>
      <translation>{name} non è ancora un mazzo. Correggi queste righe:</translation>
    </message>
    <message>
      <source>{name} is not a league's file.</source>
      <translation>{name} non è il file di una lega.</translation>
    </message>
    <message>
      <source>{name} is not a table: it is neither text, such as CSV, nor xlsx, xls, ods or kvtml.</source>
      <translation>{name} non è una tabella: non è né testo, come CSV, né xlsx, xls, ods o kvtml.</translation>
    </message>
    <message>
      <source>{name} is not text in {encoding}. Choose its encoding, or save it as UTF-8.</source>
      <translation>{name} non è testo in {encoding}. Scegli la sua codifica, o salvalo come UTF-8.</translation>
    </message>
    <message>
      <source>{name} is ready for the next round!</source>
      <translation>{name} c’è per il prossimo round!</translation>
    </message>
    <message>
      <source>{name} is too large: the limit is {limit} MB.</source>
      <translation>{name} è troppo grande: il limite è {limit} MB.</translation>
    </message>
    <message>
      <source>{name} is too large: unpacked, the limit is {limit} MB.</source>
      <translation>{name} è troppo grande: una volta estratto, il limite è {limit} MB.</translation>
    </message>
    <message numerus="yes">
      <source>{name} leads with {n} points</source>
      <extracomment>{name} leads with {n} point</extracomment>
      <translation>
        <numerusform>{name} in testa con {n} punto</numerusform>
        <numerusform>{name} in testa con {n} punti</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} looks garbled in Windows-1252: "{word}". Choose its encoding, or save it as UTF-8.</source>
      <translation>{name} è illeggibile in Windows-1252: «{word}». Scegli la sua codifica, o salvalo come UTF-8.</translation>
    </message>
    <message>
      <source>{name} reads next.</source>
      <translation>Ora legge {name}.</translation>
    </message>
    <message>
      <source>{name} runs this table, and only they can do that.</source>
      <translation>Può farlo solo {name}, che gestisce il tavolo.</translation>
    </message>
    <message numerus="yes">
      <source>{name} scored {n} points</source>
      <extracomment>{name} scored {n} point</extracomment>
      <translation>
        <numerusform>{name} ha {n} punto</numerusform>
        <numerusform>{name} ha {n} punti</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} wins the card, in {seconds} seconds.</source>
      <translation>{name} vince la carta in {seconds} secondi.</translation>
    </message>
    <message>
      <source>{name} wins the match!</source>
      <translation>{name} vince il match!</translation>
    </message>
    <message>
      <source>{name} wins the round!</source>
      <translation>{name} vince il round!</translation>
    </message>
    <message>
      <source>{name} wins the tournament!</source>
      <translation>{name} vince il torneo!</translation>
    </message>
    <message>
      <source>{name} wins!</source>
      <translation>Vince {name}!</translation>
    </message>
    <message>
      <source>{name} won the match.</source>
      <translation>{name} ha vinto il match.</translation>
    </message>
    <message>
      <source>{name}'s league</source>
      <translation>Lega di {name}</translation>
    </message>
    <message>
      <source>{name}'s table</source>
      <translation>Tavolo di {name}</translation>
    </message>
    <message>
      <source>{name}, from place {place}</source>
      <translation>{name}, dal {place}º posto</translation>
    </message>
    <message>
      <source>{name}, {note}, cards: {n}</source>
      <translation>{name}, {note}, carte: {n}</translation>
    </message>
    <message>
      <source>{name}: {score}, wins</source>
      <translation>{name}: {score}, vince</translation>
    </message>
    <message>
      <source>{n} at the table</source>
      <translation>{n} al tavolo</translation>
    </message>
    <message numerus="yes">
      <source>{n} black tiles {tile} left</source>
      <extracomment>{n} black {tile} left</extracomment>
      <translation>
        <numerusform>resta {n} {tile} nera</numerusform>
        <numerusform>restano {n} {tile} nere</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} cards</source>
      <extracomment>{n} card</extracomment>
      <translation>
        <numerusform>{n} carta</numerusform>
        <numerusform>{n} carte</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} cards left</source>
      <extracomment>{n} card left</extracomment>
      <translation>
        <numerusform>resta {n} carta</numerusform>
        <numerusform>restano {n} carte</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} days in a row</source>
      <extracomment>{n} day in a row</extracomment>
      <translation>
        <numerusform>{n} giorno di fila</numerusform>
        <numerusform>{n} giorni di fila</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} discarded</source>
      <translation>scarti: {n}</translation>
    </message>
    <message numerus="yes">
      <source>{n} downloads are under way. Closing this stops them.</source>
      <extracomment>{n} download is under way. Closing this stops it.</extracomment>
      <translation>
        <numerusform>{n} download in corso. Se chiudi, si interrompe.</numerusform>
        <numerusform>{n} download in corso. Se chiudi, si interrompono.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} downloads have finished.</source>
      <extracomment>{n} download has finished.</extracomment>
      <translation>
        <numerusform>{n} download completato.</numerusform>
        <numerusform>{n} download completati.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} games</source>
      <extracomment>{n} game</extracomment>
      <translation>
        <numerusform>{n} partita</numerusform>
        <numerusform>{n} partite</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} games with a goal of {goal}</source>
      <extracomment>{n} game with a goal of {goal}</extracomment>
      <translation>
        <numerusform>{n} partita con traguardo {goal}</numerusform>
        <numerusform>{n} partite con traguardo {goal}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} games with others</source>
      <extracomment>{n} game with others</extracomment>
      <translation>
        <numerusform>{n} partita con altri</numerusform>
        <numerusform>{n} partite con altri</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} have played so far</source>
      <extracomment>{n} has played so far</extracomment>
      <translation>
        <numerusform>Finora ha giocato {n}</numerusform>
        <numerusform>Finora hanno giocato in {n}</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} in the final</source>
      <translation>{n} in finale</translation>
    </message>
    <message numerus="yes">
      <source>{n} members: {names}</source>
      <extracomment>{n} member: {names}</extracomment>
      <translation>
        <numerusform>{n} membro: {names}</numerusform>
        <numerusform>{n} membri: {names}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} missed cards</source>
      <extracomment>{n} missed card</extracomment>
      <translation>
        <numerusform>{n} carta mancata</numerusform>
        <numerusform>{n} carte mancate</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} play at a time. The others watch, and go first in the next game.</source>
      <translation>Si gioca in {n} alla volta. Gli altri guardano e hanno la precedenza nella prossima partita.</translation>
    </message>
    <message numerus="yes">
      <source>{n} players</source>
      <extracomment>{n} player</extracomment>
      <translation>
        <numerusform>{n} persona</numerusform>
        <numerusform>{n} persone</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} players at the table</source>
      <extracomment>{n} player at the table</extracomment>
      <translation>
        <numerusform>{n} persona al tavolo</numerusform>
        <numerusform>{n} persone al tavolo</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} playing</source>
      <translation>{n} in gioco</translation>
    </message>
    <message numerus="yes">
      <source>{n} points</source>
      <extracomment>{n} point</extracomment>
      <translation>
        <numerusform>{n} punto</numerusform>
        <numerusform>{n} punti</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} points, place {place} of {players}</source>
      <extracomment>{n} point, place {place} of {players}</extracomment>
      <translation>
        <numerusform>{n} punto, {place}º posto su {players}</numerusform>
        <numerusform>{n} punti, {place}º posto su {players}</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} ready</source>
      <translation>pronti: {n}</translation>
    </message>
    <message numerus="yes">
      <source>{n} rounds won</source>
      <extracomment>{n} round won</extracomment>
      <translation>
        <numerusform>{n} round vinto</numerusform>
        <numerusform>{n} round vinti</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} seconds left</source>
      <extracomment>{n} second left</extracomment>
      <translation>
        <numerusform>ancora {n} secondo</numerusform>
        <numerusform>ancora {n} secondi</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} short words</source>
      <extracomment>{n} short word</extracomment>
      <translation>
        <numerusform>{n} parola corta</numerusform>
        <numerusform>{n} parole corte</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} solo games</source>
      <extracomment>{n} solo game</extracomment>
      <translation>
        <numerusform>{n} partita solitaria</numerusform>
        <numerusform>{n} partite solitarie</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} teams</source>
      <translation>{n} squadre</translation>
    </message>
    <message numerus="yes">
      <source>{n} votes to remove</source>
      <extracomment>{n} vote to remove</extracomment>
      <translation>
        <numerusform>{n} voto per rimuovere</numerusform>
        <numerusform>{n} voti per rimuovere</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} words · {points} at best</source>
      <extracomment>{n} word · {points} at best</extracomment>
      <translation>
        <numerusform>{n} parola · massimo {points}</numerusform>
        <numerusform>{n} parole · massimo {points}</numerusform>
      </translation>
    </message>
    <message>
      <source>{other} and {word} have the same letters, so either would fit both scrambles.</source>
      <translation>{other} e {word} hanno le stesse lettere, quindi risolverebbero entrambi gli anagrammi.</translation>
    </message>
    <message>
      <source>{path} cannot be saved: the disk is full.</source>
      <translation>Impossibile salvare {path}: il disco è pieno.</translation>
    </message>
    <message>
      <source>{path} cannot be saved: {cause}.</source>
      <translation>Impossibile salvare {path}: {cause}.</translation>
    </message>
    <message>
      <source>{path} is from a newer LAN Words: update to open that league.</source>
      <translation>{path} viene da un LAN Words più recente: aggiorna per aprire quella lega.</translation>
    </message>
    <message>
      <source>{path} was damaged. What could be read is kept, and colleagues' apps will bring the rest.</source>
      <translation>{path} era danneggiato. La parte leggibile è salva, e il resto arriverà dalle app dei colleghi.</translation>
    </message>
    <message>
      <source>{result} so far</source>
      <translation>{result} per ora</translation>
    </message>
    <message>
      <source>{seconds} s</source>
      <translation>{seconds} s</translation>
    </message>
    <message>
      <source>{table} is full, so this is a new table.</source>
      <translation>{table} è al completo, quindi questo è un nuovo tavolo.</translation>
    </message>
    <message>
      <source>{teams} teams need at least {teams} players, and this table has {players}.</source>
      <translation>Per {teams} squadre servono almeno {teams} persone, e il tavolo ne ha {players}.</translation>
    </message>
    <message>
      <source>{text} is not an address such as 192.168.1.20 or 192.168.1.20:{port}.</source>
      <translation>{text} non è un indirizzo come 192.168.1.20 o 192.168.1.20:{port}.</translation>
    </message>
    <message>
      <source>{whole}.{hundredths}</source>
      <translation>{whole},{hundredths}</translation>
    </message>
    <message>
      <source>{won} of {games}</source>
      <translation>{won} su {games}</translation>
    </message>
    <message>
      <source>{won} won, {drawn} drawn, {lost} lost</source>
      <translation>vinte {won}, pari {drawn}, perse {lost}</translation>
    </message>
    <message numerus="yes">
      <source>{words} and {n} short ones</source>
      <extracomment>{words} and {n} short one</extracomment>
      <translation>
        <numerusform>{words} e {n} corta</numerusform>
        <numerusform>{words} e {n} corte</numerusform>
      </translation>
    </message>
    <message>
      <source>{word} counts already.</source>
      <translation>{word} vale già.</translation>
    </message>
    <message>
      <source>{word} counts from the next round on.</source>
      <translation>{word} vale dal prossimo round.</translation>
    </message>
    <message numerus="yes">
      <source>{word} counts now that more have played: {n} points more</source>
      <extracomment>{word} counts now that more have played: {n} point more</extracomment>
      <translation>
        <numerusform>Con più giocatori {word} ora vale: {n} punto in più</numerusform>
        <numerusform>Con più giocatori {word} ora vale: {n} punti in più</numerusform>
      </translation>
    </message>
    <message>
      <source>{word} does not count anyway.</source>
      <translation>{word} già adesso non vale.</translation>
    </message>
    <message>
      <source>{word} is on the card twice.</source>
      <translation>{word} compare due volte sulla carta.</translation>
    </message>
    <message>
      <source>{word} no longer counts.</source>
      <translation>{word} non vale più.</translation>
    </message>
    <message>
      <source>{word}, by {name}</source>
      <translation>{word}, di {name}</translation>
    </message>
    <message>
      <source>▲ takes the lead</source>
      <translation>▲ passa in testa</translation>
    </message>
    <message>
      <source>★ Longest word, and nobody else saw it: {word} ({names})</source>
      <translation>★ Parola più lunga, sfuggita a tutti gli altri: {word} ({names})</translation>
    </message>
    <message>
      <source>★ Longest word: {word} ({names})</source>
      <translation>★ Parola più lunga: {word} ({names})</translation>
    </message>
    <message>
      <source>★ Nobody else saw {word} ({names})</source>
      <translation>★ Nessun altro ha visto {word} ({names})</translation>
    </message>
    <message>
      <source>★ last round</source>
      <translation>★ ultimo round</translation>
    </message>
    <message>
      <source>★ wins</source>
      <translation>★ vince</translation>
    </message>
    <message numerus="yes">
      <source>★ {names} share the match with {n} points!</source>
      <extracomment>★ {names} share the match with {n} point!</extracomment>
      <translation>
        <numerusform>★ {names} vincono il match alla pari con {n} punto!</numerusform>
        <numerusform>★ {names} vincono il match alla pari con {n} punti!</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>★ {name} wins the match with {n} points!</source>
      <extracomment>★ {name} wins the match with {n} point!</extracomment>
      <translation>
        <numerusform>★ {name} vince il match con {n} punto!</numerusform>
        <numerusform>★ {name} vince il match con {n} punti!</numerusform>
      </translation>
    </message>
    <message>
      <source>✓ These count: {words}</source>
      <translation>✓ Ammesse: {words}</translation>
    </message>
    <message>
      <source>✓ played today</source>
      <translation>✓ ha giocato oggi</translation>
    </message>
    <message>
      <source>✓ ready</source>
      <translation>✓ c’è</translation>
    </message>
    <message>
      <source>✗ In a game you would sit out the next card. Try {word}.</source>
      <translation>✗ In partita salteresti la prossima carta. Prova {word}.</translation>
    </message>
    <message>
      <source>✗ That is none of the four words. Try again!</source>
      <translation>✗ Non è nessuna delle quattro parole. Riprova!</translation>
    </message>
    <message>
      <source>✗ That is not the word. Try again!</source>
      <translation>✗ Non è la parola giusta. Riprova!</translation>
    </message>
    <message>
      <source>✗ That is not the word. You sit out this card and the next.</source>
      <translation>✗ Non è la parola giusta. Salti questa carta e la prossima.</translation>
    </message>
    <message>
      <source>✗ These do not: {words}</source>
      <translation>✗ Escluse: {words}</translation>
    </message>
    <message>
      <source>✗ no word</source>
      <translation>✗ non esiste</translation>
    </message>
    <message>
      <source>✗ tries again</source>
      <translation>✗ riprova</translation>
    </message>
    <message>
      <source>✗ wrong word</source>
      <translation>✗ parola errata</translation>
    </message>
    <message>
      <source>✗ {name} called Done, but that is not the word.</source>
      <translation>✗ {name} ha chiamato «Fatto», ma la parola è sbagliata.</translation>
    </message>
    <message numerus="yes">
      <source>✗ {n} to mend</source>
      <extracomment>✗ {n} to mend</extracomment>
      <translation>
        <numerusform>✗ {n} da correggere</numerusform>
        <numerusform>✗ {n} da correggere</numerusform>
      </translation>
    </message>
  </context>
</TS>
