<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
  <context>
    <name>window</name>
    <message>
      <source>"{word}" cannot be scrambled: every other order of its letters is a word, or looks rude.</source>
      <translation>«{word}» no se puede desordenar: cualquier otro orden es una palabra o parece una grosería.</translation>
    </message>
    <message>
      <source>"{word}" has "{strange}" in it, and there is no such tile.</source>
      <translation>«{word}» contiene «{strange}», y esa ficha no existe.</translation>
    </message>
    <message>
      <source>"{word}" is a word that this game never shows.</source>
      <translation>«{word}» es una palabra que este juego nunca muestra.</translation>
    </message>
    <message>
      <source>"{word}" is played as {tiles} in this language.</source>
      <translation>En este idioma, «{word}» se juega como {tiles}.</translation>
    </message>
    <message>
      <source>"{word}" must have {least} to {limit} letters.</source>
      <translation>«{word}» debe tener de {least} a {limit} letras.</translation>
    </message>
    <message>
      <source>"{word}" needs the letter {letter} {count} times, and a player can have it only three times.</source>
      <translation>«{word}» necesita la letra {letter} {count} veces, y solo se puede tener tres.</translation>
    </message>
    <message>
      <source>3 letters are worth 1 point, 4 are worth 3, 5 are worth 6, then 10, 15, 21, 28 and so on.</source>
      <translation>3 letras valen 1 punto, 4 valen 3, 5 valen 6, y luego 10, 15, 21, 28, etcétera.</translation>
    </message>
    <message>
      <source>= shared</source>
      <translation>= común</translation>
    </message>
    <message>
      <source>A VPN can swallow local traffic. Disconnect it while you play.</source>
      <translation>Una VPN puede tragarse el tráfico local. Desconéctala mientras juegas.</translation>
    </message>
    <message>
      <source>A board has {wanted} letters, and this one has {count}.</source>
      <translation>Un tablero tiene {wanted} letras, y este tiene {count}.</translation>
    </message>
    <message>
      <source>A card needs one word or four, and this one has {count}.</source>
      <translation>Una carta necesita una palabra o cuatro, y esta tiene {count}.</translation>
    </message>
    <message>
      <source>A card needs one word or four, and this one has {count}. If the definition has a comma, put it in quotation marks. A header row can name other columns.</source>
      <translation>Una carta necesita una palabra o cuatro, y esta tiene {count}. Si la definición lleva coma, ponla entre comillas. Un encabezado puede nombrar otras columnas.</translation>
    </message>
    <message>
      <source>A colleague's clock and yours differ by over an hour. Check this machine's date and time.</source>
      <translation>Tu reloj y el de un colega difieren en más de una hora. Revisa la fecha y la hora de este equipo.</translation>
    </message>
    <message>
      <source>A deck is on its way…</source>
      <translation>Hay un mazo en camino…</translation>
    </message>
    <message>
      <source>A download is being prepared. It will appear here in a moment.</source>
      <translation>Se está preparando una descarga. Aparecerá aquí enseguida.</translation>
    </message>
    <message>
      <source>A heat gives up to 100 points: the more players you beat, the more you get.</source>
      <translation>Una manga da hasta 100 puntos, según a cuántos de los demás superes.</translation>
    </message>
    <message>
      <source>A hint</source>
      <translation>Una pista</translation>
    </message>
    <message>
      <source>A house list holds at most {limit} words.</source>
      <translation>La lista de la casa admite {limit} palabras como máximo.</translation>
    </message>
    <message>
      <source>A league needs a name.</source>
      <translation>Una liga necesita un nombre.</translation>
    </message>
    <message>
      <source>A league's code has {length} letters and digits.</source>
      <translation>El código de una liga tiene {length} letras y cifras.</translation>
    </message>
    <message>
      <source>A league's turns travel only between apps that are open.</source>
      <translation>Los turnos de una liga solo viajan entre apps abiertas.</translation>
    </message>
    <message>
      <source>A letter that you need twice is a black tile. There are only two of each for everybody.</source>
      <translation>Una letra que necesitas dos veces es una ficha negra. Solo hay dos de cada para todos.</translation>
    </message>
    <message>
      <source>A letter's second tile came from the black pool, which all share. Press Enter to call Done.</source>
      <translation>La segunda ficha de una letra salió de la reserva negra, que es de todos. Pulsa Intro para decir «Hecho».</translation>
    </message>
    <message>
      <source>A letter's second tile is a black one, from the pool that all share. Finish your word.</source>
      <translation>La segunda ficha de una letra es negra y sale de la reserva común. Termina tu palabra.</translation>
    </message>
    <message>
      <source>A match can be set up only between rounds.</source>
      <translation>Un partido solo se puede preparar entre rondas.</translation>
    </message>
    <message>
      <source>A new round is waiting for you.</source>
      <translation>Te espera una nueva ronda.</translation>
    </message>
    <message>
      <source>A non-word costs a point</source>
      <translation>Una palabra inventada resta un punto</translation>
    </message>
    <message>
      <source>A practice table is on no network, so no phone can reach it.</source>
      <translation>Una mesa de práctica no está en ninguna red, así que ningún móvil llega a ella.</translation>
    </message>
    <message>
      <source>A quotation mark has no partner.</source>
      <translation>Hay unas comillas sin cerrar.</translation>
    </message>
    <message numerus="yes">
      <source>A rare word, worth {n} points.</source>
      <extracomment>A rare word, worth {n} point.</extracomment>
      <translation>
        <numerusform>Una palabra rara, que vale {n} punto.</numerusform>
        <numerusform>Una palabra rara, que vale {n} puntos.</numerusform>
      </translation>
    </message>
    <message>
      <source>A result from {table}: {scores}</source>
      <translation>Un resultado de {table}: {scores}</translation>
    </message>
    <message>
      <source>A round is on, with {time} left. You play the next one.</source>
      <translation>Hay una ronda en marcha, quedan {time}. Juegas la siguiente.</translation>
    </message>
    <message>
      <source>A round is on. You can still play it.</source>
      <translation>Hay una ronda en marcha. Aún puedes jugarla.</translation>
    </message>
    <message>
      <source>A round is on. You play the next one.</source>
      <translation>Hay una ronda en marcha. Juegas la siguiente.</translation>
    </message>
    <message>
      <source>A round is open. Your clock starts when you begin.</source>
      <translation>Hay una ronda abierta. Tu reloj corre cuando empieces.</translation>
    </message>
    <message>
      <source>A short break, until {name} goes on.</source>
      <translation>Una breve pausa, hasta que {name} siga.</translation>
    </message>
    <message>
      <source>A spelling list, or words with their meanings. You can also drop a file on this window.</source>
      <translation>Una lista de palabras, con o sin significado. También puedes soltar un archivo en esta ventana.</translation>
    </message>
    <message>
      <source>A table can count a word that the dictionary lacks, or strike one, if most others agree.</source>
      <translation>Una mesa puede aceptar una palabra que falta en el diccionario, o tachar una, si la mayoría de los demás está de acuerdo.</translation>
    </message>
    <message>
      <source>A table's code has {length} letters and digits.</source>
      <translation>El código de una mesa tiene {length} letras y cifras.</translation>
    </message>
    <message>
      <source>A team's word scores once, and only another team cancels it. Team-mates may talk.</source>
      <translation>Una palabra puntúa una vez por equipo, y solo otro equipo la anula. Los compañeros pueden hablar.</translation>
    </message>
    <message>
      <source>A tournament needs at least one heat before its final.</source>
      <translation>Un torneo necesita al menos una manga antes de la final.</translation>
    </message>
    <message>
      <source>A turn holds at most {limit} words.</source>
      <translation>Un turno admite {limit} palabras como máximo.</translation>
    </message>
    <message>
      <source>A turn lasts</source>
      <translation>Duración del turno</translation>
    </message>
    <message>
      <source>A turn lasts {time}</source>
      <translation>Un turno dura {time}</translation>
    </message>
    <message>
      <source>A word</source>
      <translation>Una palabra</translation>
    </message>
    <message>
      <source>A word counts if at most {n} find it</source>
      <translation>Una palabra cuenta si la encuentran {n} como mucho</translation>
    </message>
    <message>
      <source>A word has at least three letters.</source>
      <translation>Una palabra tiene al menos tres letras.</translation>
    </message>
    <message>
      <source>A word has at least {least} letters.</source>
      <translation>Una palabra tiene al menos {least} letras.</translation>
    </message>
    <message>
      <source>A word has at most {limit} letters.</source>
      <translation>Una palabra tiene {limit} letras como máximo.</translation>
    </message>
    <message>
      <source>A word has {least} to {limit} letters, and nothing else.</source>
      <translation>Una palabra tiene de {least} a {limit} letras, y nada más.</translation>
    </message>
    <message>
      <source>A word that somebody else finds too is struck out. In a crowd, a few may share one.</source>
      <translation>Una palabra que otro también encuentra se tacha. Con mucha gente, unos pocos pueden compartirla.</translation>
    </message>
    <message>
      <source>A word that somebody else found too is struck out for both of you. From 7 players on, a few may share one. A word that does not exist is struck out too, and only you see it. Names and abbreviations are not words. Trying costs nothing, unless the table has chosen otherwise.</source>
      <translation>Una palabra que otro también encontró se tacha para los dos. A partir de 7 jugadores, unos pocos pueden compartirla. Una palabra que no existe también se tacha, y solo tú la ves. Los nombres y las abreviaturas no son palabras. Probar no cuesta nada, salvo que la mesa haya elegido otra cosa.</translation>
    </message>
    <message>
      <source>A word, or four with commas</source>
      <translation>Una palabra, o cuatro con comas</translation>
    </message>
    <message>
      <source>A wrong Done</source>
      <translation>Un «Hecho» fallido</translation>
    </message>
    <message>
      <source>About</source>
      <translation>Acerca de</translation>
    </message>
    <message>
      <source>About LAN Words</source>
      <translation>Acerca de LAN Words</translation>
    </message>
    <message>
      <source>Accept</source>
      <translation>Aceptar</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>Añadir</translation>
    </message>
    <message>
      <source>Add a bot</source>
      <translation>Añadir un bot</translation>
    </message>
    <message>
      <source>Address {address}</source>
      <translation>Dirección {address}</translation>
    </message>
    <message>
      <source>Address, such as 192.168.1.20</source>
      <translation>Dirección, como 192.168.1.20</translation>
    </message>
    <message>
      <source>After a wrong Done you sit out this card and the next. Passing is free.</source>
      <translation>Tras un «Hecho» fallido no juegas esta carta ni la siguiente. Pasar no cuesta nada.</translation>
    </message>
    <message>
      <source>After heat {round} of {rounds}</source>
      <translation>Tras la manga {round} de {rounds}</translation>
    </message>
    <message>
      <source>After round {rounds} of {length}</source>
      <translation>Tras la ronda {rounds} de {length}</translation>
    </message>
    <message>
      <source>After round {round} of {rounds}</source>
      <translation>Tras la ronda {round} de {rounds}</translation>
    </message>
    <message numerus="yes">
      <source>After {n} rounds</source>
      <extracomment>After {n} round</extracomment>
      <translation>
        <numerusform>Tras {n} ronda</numerusform>
        <numerusform>Tras {n} rondas</numerusform>
      </translation>
    </message>
    <message>
      <source>Ahead</source>
      <translation>En cabeza</translation>
    </message>
    <message>
      <source>All decks, shuffled together</source>
      <translation>Todos los mazos, barajados</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Todos los archivos</translation>
    </message>
    <message>
      <source>All four words fit the clue, and yours is A. Spell it: type, or click your tiles.</source>
      <translation>Las cuatro palabras encajan con la pista, y la tuya es la A. Fórmala: teclea o haz clic en tus fichas.</translation>
    </message>
    <message>
      <source>All junior decks</source>
      <translation>Todos los mazos júnior</translation>
    </message>
    <message>
      <source>All together</source>
      <translation>Todos a la vez</translation>
    </message>
    <message>
      <source>Amended</source>
      <translation>Actualizado</translation>
    </message>
    <message>
      <source>Amended: the words of {names} have arrived</source>
      <translation>Actualizado: han llegado las palabras de {names}</translation>
    </message>
    <message>
      <source>Amended: {name}'s words have arrived</source>
      <translation>Actualizado: han llegado las palabras de {name}</translation>
    </message>
    <message>
      <source>An office league</source>
      <translation>Una liga de oficina</translation>
    </message>
    <message>
      <source>And the winner is…</source>
      <translation>Y gana…</translation>
    </message>
    <message>
      <source>Another program has locked the history. Close that program, and open the history again.</source>
      <translation>Otro programa ha bloqueado el historial. Ciérralo y vuelve a abrir el historial.</translation>
    </message>
    <message>
      <source>Another round has been played meanwhile.</source>
      <translation>Mientras tanto se ha jugado otra ronda.</translation>
    </message>
    <message>
      <source>Anybody at the table can read you its address: it stands at the foot of their lobby.</source>
      <translation>Cualquiera en la mesa puede leerte su dirección: está al pie de su sala.</translation>
    </message>
    <message>
      <source>Arrow keys move, Space takes a letter, Enter ends the word.</source>
      <translation>Las flechas mueven, Espacio toma una letra, Intro termina la palabra.</translation>
    </message>
    <message>
      <source>As a big screen for a projector</source>
      <translation>Como pantalla grande para un proyector</translation>
    </message>
    <message>
      <source>Ask a member on this network to press Invite in their league, and type the code that shows.</source>
      <translation>Pide a un miembro en esta red que pulse «Invitar» en su liga, y escribe el código que aparezca.</translation>
    </message>
    <message>
      <source>Ask the table to count it</source>
      <translation>Proponer que cuente</translation>
    </message>
    <message>
      <source>Ask the table to strike it</source>
      <translation>Proponer tacharla</translation>
    </message>
    <message>
      <source>Ask your neighbours to type this into a web browser. They need no internet.</source>
      <translation>Pide a los demás que escriban esto en un navegador. No necesitan internet.</translation>
    </message>
    <message>
      <source>Back to the league</source>
      <translation>Volver a la liga</translation>
    </message>
    <message>
      <source>Back to the scores</source>
      <translation>Volver a los puntos</translation>
    </message>
    <message>
      <source>Be the first to unscramble your word</source>
      <translation>Ordena tu palabra antes que nadie</translation>
    </message>
    <message>
      <source>Begin any word, then slide onto the bin to throw it away. Escape does the same.</source>
      <translation>Empieza una palabra y desliza hasta la papelera para tirarla. Esc hace lo mismo.</translation>
    </message>
    <message>
      <source>Begin my turn</source>
      <translation>Empezar mi turno</translation>
    </message>
    <message>
      <source>Best round</source>
      <translation>Mejor ronda</translation>
    </message>
    <message>
      <source>Best words that nobody found</source>
      <translation>Las mejores palabras que nadie encontró</translation>
    </message>
    <message>
      <source>Big screen</source>
      <translation>Pantalla grande</translation>
    </message>
    <message>
      <source>Black tiles</source>
      <translation>Fichas negras</translation>
    </message>
    <message>
      <source>Black tiles, for everybody</source>
      <translation>Fichas negras, para todos</translation>
    </message>
    <message>
      <source>Board</source>
      <translation>Tablero</translation>
    </message>
    <message>
      <source>Board of the day</source>
      <translation>Tablero del día</translation>
    </message>
    <message>
      <source>Board: {letters}</source>
      <translation>Tablero: {letters}</translation>
    </message>
    <message>
      <source>Both black tiles {tile} are taken.</source>
      <translation>Las dos fichas negras {tile} están ocupadas.</translation>
    </message>
    <message>
      <source>Both black tiles {tile} are with {names}.</source>
      <translation>Las dos fichas negras {tile} están con {names}.</translation>
    </message>
    <message>
      <source>Bravo!</source>
      <translation>¡Bravo!</translation>
    </message>
    <message>
      <source>Bring your own deck…</source>
      <translation>Trae tu propio mazo…</translation>
    </message>
    <message>
      <source>Browsers cannot be served: {cause}</source>
      <translation>No se puede atender a los navegadores: {cause}</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>Card {round} · first to {goal}</source>
      <translation>Carta {round} · meta: {goal}</translation>
    </message>
    <message>
      <source>Cards to win</source>
      <translation>Cartas para ganar</translation>
    </message>
    <message>
      <source>Change the game</source>
      <translation>Cambiar de juego</translation>
    </message>
    <message>
      <source>Change the list</source>
      <translation>Cambiar la lista</translation>
    </message>
    <message>
      <source>Change to {game}?</source>
      <translation>¿Cambiar a {game}?</translation>
    </message>
    <message>
      <source>Chart of your scores: {first} at first, {last} lately, and {best} at best</source>
      <translation>Gráfico de tus puntos: {first} al principio, {last} últimamente y {best} como máximo</translation>
    </message>
    <message>
      <source>Check my network</source>
      <translation>Comprobar mi red</translation>
    </message>
    <message>
      <source>Check my words as I go</source>
      <translation>Comprobar al momento</translation>
    </message>
    <message>
      <source>Check that all are on one network: their addresses should begin like {ip}.</source>
      <translation>Comprueba que todos estén en la misma red: sus direcciones deben empezar como {ip}.</translation>
    </message>
    <message>
      <source>Choose a deck</source>
      <translation>Elige un mazo</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>Vaciar</translation>
    </message>
    <message>
      <source>Click a name to move it to the next team.</source>
      <translation>Pulsa un nombre para pasarlo al siguiente equipo.</translation>
    </message>
    <message>
      <source>Click a word to see its walk.</source>
      <translation>Haz clic en una palabra para ver su camino.</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <source>Close LAN Words?</source>
      <translation>¿Cerrar LAN Words?</translation>
    </message>
    <message>
      <source>Close anyway</source>
      <translation>Cerrar igualmente</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>Código</translation>
    </message>
    <message>
      <source>Code, if the table is private</source>
      <translation>Código, si la mesa es privada</translation>
    </message>
    <message>
      <source>Colleagues on this network press Join a league and type this code. It works while it shows here.</source>
      <translation>Tus colegas en esta red pulsan «Unirse a una liga» y escriben este código. Vale mientras se vea aquí.</translation>
    </message>
    <message>
      <source>Colleagues' apps will keep your name, the days on which you play and your words, also after you leave. They keep no time of day.</source>
      <translation>Las apps de tus colegas guardarán tu nombre, los días en que juegas y tus palabras, también si te vas. No guardan ninguna hora.</translation>
    </message>
    <message>
      <source>Colour</source>
      <translation>Color</translation>
    </message>
    <message>
      <source>Come and see who has won.</source>
      <translation>Ven a ver quién ha ganado.</translation>
    </message>
    <message>
      <source>Comeback</source>
      <translation>Remontada</translation>
    </message>
    <message>
      <source>Connecting…</source>
      <translation>Conectando…</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>Continuar</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Copiar</translation>
    </message>
    <message>
      <source>Count it</source>
      <translation>Que cuente</translation>
    </message>
    <message>
      <source>Credits</source>
      <translation>Créditos</translation>
    </message>
    <message>
      <source>Crowd rule, from 7 players</source>
      <translation>Regla de multitud, desde 7</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Oscuro</translation>
    </message>
    <message>
      <source>Days</source>
      <translation>Días</translation>
    </message>
    <message>
      <source>Days in a row</source>
      <translation>Días seguidos</translation>
    </message>
    <message>
      <source>Debian or Ubuntu</source>
      <translation>Debian o Ubuntu</translation>
    </message>
    <message>
      <source>Deck</source>
      <translation>Mazo</translation>
    </message>
    <message>
      <source>Definition</source>
      <translation>Definición</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Borrar</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Descartar</translation>
    </message>
    <message>
      <source>Done!</source>
      <translation>¡Hecho!</translation>
    </message>
    <message>
      <source>Download ({size} MB)</source>
      <translation>Descargar ({size} MB)</translation>
    </message>
    <message>
      <source>Draw</source>
      <translation>Empate</translation>
    </message>
    <message>
      <source>Each card has a clue. Unscramble your word first and press Done, and the card is yours.</source>
      <translation>Cada carta tiene una pista. Ordena tu palabra antes que nadie, pulsa «Hecho» y la carta es tuya.</translation>
    </message>
    <message>
      <source>Each card has a definition and four scrambled words that fit it. One of them is yours. Unscramble it first, within a minute, and the card is yours. The first to 20 cards wins, unless the table has set a lower goal. Five players or more are dealt into groups, which play side by side.</source>
      <translation>Cada carta tiene una definición y cuatro palabras revueltas que encajan con ella. Una es la tuya. Ordénala antes que nadie, en menos de un minuto, y te llevas la carta. Gana quien llegue antes a 20 cartas, salvo que la mesa haya elegido una meta menor. Con cinco o más se sortean grupos, que juegan a la vez.</translation>
    </message>
    <message>
      <source>Easy</source>
      <translation>Fácil</translation>
    </message>
    <message>
      <source>Easy bots</source>
      <translation>Bots fáciles</translation>
    </message>
    <message>
      <source>Edit</source>
      <translation>Editar</translation>
    </message>
    <message>
      <source>Edit a deck</source>
      <translation>Editar un mazo</translation>
    </message>
    <message>
      <source>Either column could hold the words. The one with "{word}" is played.</source>
      <translation>Las palabras podrían estar en cualquiera de las dos columnas. Se juega la de «{word}».</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>Codificación</translation>
    </message>
    <message>
      <source>End it</source>
      <translation>Terminarla</translation>
    </message>
    <message>
      <source>End the break</source>
      <translation>Terminar la pausa</translation>
    </message>
    <message>
      <source>End the game</source>
      <translation>Terminar partida</translation>
    </message>
    <message>
      <source>End the round for everybody?</source>
      <translation>¿Terminar la ronda para todos?</translation>
    </message>
    <message>
      <source>English words from SCOWL by Kevin Atkinson, including The UK Advanced Cryptics Dictionary, Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved.</source>
      <translation>Palabras inglesas de SCOWL, de Kevin Atkinson, incluido The UK Advanced Cryptics Dictionary, Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved.</translation>
    </message>
    <message>
      <source>Enter the word</source>
      <translation>Enviar la palabra</translation>
    </message>
    <message>
      <source>Every adapter is switched off.</source>
      <translation>Todos los adaptadores están desactivados.</translation>
    </message>
    <message>
      <source>Every deck mixes all themes. When yours runs out, the others of its level follow.</source>
      <translation>Cada mazo mezcla todos los temas. Cuando se acaba el tuyo, siguen los demás de su nivel.</translation>
    </message>
    <message>
      <source>Every slot is full. Backspace takes a tile back.</source>
      <translation>Todas las casillas están llenas. Retroceso retira una ficha.</translation>
    </message>
    <message>
      <source>Everybody is waiting for you.</source>
      <translation>Todos te están esperando.</translation>
    </message>
    <message>
      <source>Everybody plays the same board when they have time.</source>
      <translation>Todos juegan el mismo tablero cuando pueden.</translation>
    </message>
    <message>
      <source>Expecting somebody? Your address is {address}. They may be on another network, or on guest Wi-Fi that keeps machines apart; a firewall or a VPN may be in the way. Joining by address often works all the same. Meanwhile, the bots are always up for a game.</source>
      <translation>¿Esperas a alguien? Tu dirección es {address}. Quizá esté en otra red, o en un wifi de invitados que aísla los equipos; también puede estorbar un cortafuegos o una VPN. Unirse por dirección suele funcionar igualmente. Mientras tanto, los bots siempre se apuntan.</translation>
    </message>
    <message>
      <source>Export as CSV</source>
      <translation>Exportar como CSV</translation>
    </message>
    <message>
      <source>Export as CSV…</source>
      <translation>Exportar como CSV…</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Exportar…</translation>
    </message>
    <message>
      <source>Fair</source>
      <translation>Medio</translation>
    </message>
    <message>
      <source>Fair bots</source>
      <translation>Bots medios</translation>
    </message>
    <message>
      <source>Fill every slot first.</source>
      <translation>Llena primero todas las casillas.</translation>
    </message>
    <message>
      <source>Find long words that nobody else finds</source>
      <translation>Encuentra palabras largas que nadie más vea</translation>
    </message>
    <message>
      <source>Find long words that nobody else finds. Everybody has the same letters and the same time.</source>
      <translation>Encuentra palabras largas que nadie más encuentre. Todos tienen las mismas letras y el mismo tiempo.</translation>
    </message>
    <message>
      <source>Finding a table…</source>
      <translation>Buscando mesa…</translation>
    </message>
    <message>
      <source>Finish a game, alone or with others, and see your words, your best scores and your record against each opponent. It all stays on this machine.</source>
      <translation>Termina una partida, a solas o con otros, y verás tus palabras, tus récords y tu balance contra cada rival. Todo se queda en este equipo.</translation>
    </message>
    <message>
      <source>Finish early</source>
      <translation>Acabar ya</translation>
    </message>
    <message>
      <source>First to {goal} in each group</source>
      <translation>A {goal} en cada grupo</translation>
    </message>
    <message>
      <source>Five or more play in groups</source>
      <translation>Con cinco o más se juega en grupos</translation>
    </message>
    <message>
      <source>Flip the card</source>
      <translation>Voltear</translation>
    </message>
    <message>
      <source>For a bug report, the log is at {path}</source>
      <translation>Para informar de un fallo, el registro está en {path}</translation>
    </message>
    <message>
      <source>For somebody who works from home</source>
      <translation>Para quien trabaja desde casa</translation>
    </message>
    <message>
      <source>For younger players</source>
      <translation>Para los más pequeños</translation>
    </message>
    <message>
      <source>Found a league</source>
      <translation>Fundar una liga</translation>
    </message>
    <message>
      <source>From the next round on</source>
      <translation>Desde la próxima ronda</translation>
    </message>
    <message>
      <source>From then on only they change the options, start a round and remove a player.</source>
      <translation>Desde entonces solo esa persona cambia las opciones, empieza una ronda y quita a un jugador.</translation>
    </message>
    <message>
      <source>Full</source>
      <translation>Todas</translation>
    </message>
    <message>
      <source>Full screen</source>
      <translation>Pantalla completa</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Juego</translation>
    </message>
    <message>
      <source>Games</source>
      <translation>Partidas</translation>
    </message>
    <message>
      <source>Games against this opponent</source>
      <translation>Partidas contra este rival</translation>
    </message>
    <message>
      <source>Games played</source>
      <translation>Partidas jugadas</translation>
    </message>
    <message>
      <source>Get ready yourself first.</source>
      <translation>Pulsa tú primero Listo.</translation>
    </message>
    <message>
      <source>Get the app for your laptop</source>
      <translation>Descarga la aplicación para tu portátil</translation>
    </message>
    <message>
      <source>Go on with a bot</source>
      <translation>Seguir con un bot</translation>
    </message>
    <message>
      <source>Go on with your turn</source>
      <translation>Seguir con tu turno</translation>
    </message>
    <message>
      <source>Go on without them</source>
      <translation>Seguir sin ellos</translation>
    </message>
    <message>
      <source>Got it!</source>
      <translation>¡Entendido!</translation>
    </message>
    <message>
      <source>Group {number}</source>
      <translation>Grupo {number}</translation>
    </message>
    <message>
      <source>Guest Wi-Fi often keeps machines apart. A phone's hotspot or a plain switch will do instead.</source>
      <translation>El wifi de invitados suele aislar los equipos. Sirve el punto de acceso de un móvil o un simple switch.</translation>
    </message>
    <message>
      <source>Ha ha!</source>
      <translation>¡Ja, ja!</translation>
    </message>
    <message>
      <source>Hand over…</source>
      <translation>Ceder…</translation>
    </message>
    <message>
      <source>Head to head</source>
      <translation>Cara a cara</translation>
    </message>
    <message>
      <source>Heat {round} of {rounds}</source>
      <translation>Manga {round} de {rounds}</translation>
    </message>
    <message>
      <source>High contrast</source>
      <translation>Alto contraste</translation>
    </message>
    <message>
      <source>History</source>
      <translation>Historial</translation>
    </message>
    <message>
      <source>House list</source>
      <translation>Lista de la casa</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>Cómo se juega</translation>
    </message>
    <message>
      <source>How turns begin</source>
      <translation>Cómo empiezan los turnos</translation>
    </message>
    <message>
      <source>I have a league's file</source>
      <translation>Tengo el archivo de una liga</translation>
    </message>
    <message>
      <source>If a table is missing</source>
      <translation>Si falta una mesa</translation>
    </message>
    <message>
      <source>If most of the others agree, this player loses their seat and cannot come back to this table.</source>
      <translation>Si la mayoría de los demás está de acuerdo, esta persona pierde su sitio y no puede volver a esta mesa.</translation>
    </message>
    <message>
      <source>If that fails, try {addresses}</source>
      <translation>Si no funciona, prueba {addresses}</translation>
    </message>
    <message>
      <source>If you close LAN Words, this round waits for you.</source>
      <translation>Si cierras LAN Words, esta ronda te espera.</translation>
    </message>
    <message>
      <source>If you close now, the play that has not been saved is lost.</source>
      <translation>Si cierras ahora, se perderá lo que no se ha guardado.</translation>
    </message>
    <message>
      <source>Import a deck</source>
      <translation>Importar un mazo</translation>
    </message>
    <message>
      <source>Import a file…</source>
      <translation>Importar un archivo…</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>Importar…</translation>
    </message>
    <message>
      <source>In a tournament all play at the same time, so neither at their own pace nor in turns.</source>
      <translation>En un torneo todos juegan a la vez, ni a su ritmo ni por turnos.</translation>
    </message>
    <message>
      <source>In a tournament everybody plays for themselves, so it cannot have teams.</source>
      <translation>En un torneo cada cual juega por su cuenta, así que no hay equipos.</translation>
    </message>
    <message>
      <source>In the final: {names}</source>
      <translation>En la final: {names}</translation>
    </message>
    <message>
      <source>In {name}, several columns could hold the words. Put one word in each row, or add a header with "word" and "definition".</source>
      <translation>En {name}, las palabras podrían estar en varias columnas. Pon una por fila, o añade un encabezado con «palabra» y «definición».</translation>
    </message>
    <message>
      <source>Invite</source>
      <translation>Invitar</translation>
    </message>
    <message>
      <source>Invite colleagues</source>
      <translation>Invitar a colegas</translation>
    </message>
    <message>
      <source>Invite phones</source>
      <translation>Invitar móviles</translation>
    </message>
    <message>
      <source>Invite them to a table</source>
      <translation>Invitar a una mesa</translation>
    </message>
    <message>
      <source>Is your system missing? Ask whoever shares this page to add its installer.</source>
      <translation>¿Falta tu sistema? Pide a quien comparte esta página que añada su instalador.</translation>
    </message>
    <message>
      <source>It all hangs on this word</source>
      <translation>Todo depende de esta palabra</translation>
    </message>
    <message>
      <source>Its players must update before you can join.</source>
      <translation>Sus jugadores deben actualizarlo.</translation>
    </message>
    <message>
      <source>Join</source>
      <translation>Unirse</translation>
    </message>
    <message>
      <source>Join a league</source>
      <translation>Unirse a una liga</translation>
    </message>
    <message>
      <source>Join another table</source>
      <translation>Unirse a otra mesa</translation>
    </message>
    <message>
      <source>Join by address</source>
      <translation>Unirse por dirección</translation>
    </message>
    <message>
      <source>Join the table that is here now</source>
      <translation>Unirse a la mesa que hay ahora</translation>
    </message>
    <message>
      <source>Join them</source>
      <translation>Unirme</translation>
    </message>
    <message>
      <source>Keep pressing until you reach the bin.</source>
      <translation>Mantén pulsado hasta llegar a la papelera.</translation>
    </message>
    <message>
      <source>Keep pressing, and slide from letter to letter.</source>
      <translation>Mantén pulsado y desliza de letra en letra.</translation>
    </message>
    <message>
      <source>Keep the good cards</source>
      <translation>Guardar las cartas correctas</translation>
    </message>
    <message>
      <source>Keep the standings</source>
      <translation>Mantener la clasificación</translation>
    </message>
    <message>
      <source>Keep this deck</source>
      <translation>Guardar este mazo</translation>
    </message>
    <message>
      <source>Keep this open until everybody has the game.</source>
      <translation>Deja esto abierto hasta que todos tengan el juego.</translation>
    </message>
    <message>
      <source>LAN Words cannot keep its seat in {folder}: {cause}.</source>
      <translation>LAN Words no puede guardar su sitio en {folder}: {cause}.</translation>
    </message>
    <message>
      <source>LAN Words closed unexpectedly last time. The log has the details.</source>
      <translation>LAN Words se cerró de golpe la última vez. Los detalles están en el registro.</translation>
    </message>
    <message>
      <source>LAN Words is free software. It is made with the work of others, under these licences.</source>
      <translation>LAN Words es software libre. Está hecho con el trabajo de otros, bajo estas licencias.</translation>
    </message>
    <message>
      <source>LAN Words needs JavaScript. Turn it on, or scan the code with another browser.</source>
      <translation>LAN Words necesita JavaScript. Actívalo o escanea el código con otro navegador.</translation>
    </message>
    <message>
      <source>Ladder</source>
      <translation>Clasificación</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Idioma</translation>
    </message>
    <message>
      <source>Lay your own {tile} first. Black tiles are for a second one.</source>
      <translation>Coloca primero tu {tile}. Las fichas negras son para la segunda.</translation>
    </message>
    <message>
      <source>Lay your tiles</source>
      <translation>Coloca tus fichas</translation>
    </message>
    <message>
      <source>Leagues (*.league)</source>
      <translation>Ligas (*.league)</translation>
    </message>
    <message>
      <source>Learn {game}</source>
      <translation>Aprende {game}</translation>
    </message>
    <message>
      <source>Leave</source>
      <translation>Salir</translation>
    </message>
    <message>
      <source>Leave now</source>
      <translation>Salir ahora</translation>
    </message>
    <message>
      <source>Leave the league</source>
      <translation>Dejar la liga</translation>
    </message>
    <message>
      <source>Leave the league?</source>
      <translation>¿Dejar la liga?</translation>
    </message>
    <message>
      <source>Leave the table?</source>
      <translation>¿Dejar la mesa?</translation>
    </message>
    <message>
      <source>Left out as a heading: "{text}"</source>
      <translation>Se omite como título: «{text}»</translation>
    </message>
    <message>
      <source>Let phones in</source>
      <translation>Admitir móviles</translation>
    </message>
    <message>
      <source>Let phones into this private table?</source>
      <translation>¿Admitir móviles en esta mesa privada?</translation>
    </message>
    <message>
      <source>Let somebody else run the table</source>
      <translation>Dejar que otra persona dirija la mesa</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Claro</translation>
    </message>
    <message>
      <source>Linux, without installing</source>
      <translation>Linux, sin instalar</translation>
    </message>
    <message>
      <source>Linux: with ufw, run 'sudo ufw allow {ports}/tcp' and 'sudo ufw allow 5353/udp'; with firewalld, 'sudo firewall-cmd --add-port={range}/tcp --add-service=mdns'.</source>
      <translation>Linux: con ufw, ejecuta 'sudo ufw allow {ports}/tcp' y 'sudo ufw allow 5353/udp'; con firewalld, 'sudo firewall-cmd --add-port={range}/tcp --add-service=mdns'.</translation>
    </message>
    <message>
      <source>Lobby</source>
      <translation>Sala</translation>
    </message>
    <message>
      <source>Longest word</source>
      <translation>Palabra más larga</translation>
    </message>
    <message>
      <source>Longest word that only one found</source>
      <translation>Palabra única más larga</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>Derrota</translation>
    </message>
    <message>
      <source>Mac</source>
      <translation>Mac</translation>
    </message>
    <message>
      <source>Mac, without installing</source>
      <translation>Mac, sin instalar</translation>
    </message>
    <message>
      <source>Make a word</source>
      <translation>Forma una palabra</translation>
    </message>
    <message>
      <source>Make a word of all these letters</source>
      <translation>Forma una palabra con todas estas letras</translation>
    </message>
    <message>
      <source>Match</source>
      <translation>Partido</translation>
    </message>
    <message>
      <source>Match of {n}</source>
      <translation>{n} rondas</translation>
    </message>
    <message numerus="yes">
      <source>Match of {n} rounds</source>
      <extracomment>Match of {n} round</extracomment>
      <translation>
        <numerusform>Partido de {n} ronda</numerusform>
        <numerusform>Partido de {n} rondas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Mean of about {n} games</source>
      <extracomment>One game</extracomment>
      <translation>
        <numerusform>Una partida</numerusform>
        <numerusform>Media de unas {n} partidas</numerusform>
      </translation>
    </message>
    <message>
      <source>Members</source>
      <translation>Miembros</translation>
    </message>
    <message>
      <source>Menu</source>
      <translation>Menú</translation>
    </message>
    <message>
      <source>Missed cards</source>
      <translation>Cartas sin acertar</translation>
    </message>
    <message>
      <source>Missing a table?</source>
      <translation>¿Falta una mesa?</translation>
    </message>
    <message>
      <source>Mix the teams</source>
      <translation>Mezclar los equipos</translation>
    </message>
    <message>
      <source>Motion</source>
      <translation>Animaciones</translation>
    </message>
    <message>
      <source>My deck</source>
      <translation>Mi mazo</translation>
    </message>
    <message>
      <source>My list</source>
      <translation>Mi lista</translation>
    </message>
    <message>
      <source>Need a letter twice? The black tiles are for everybody.</source>
      <translation>¿Necesitas repetir una letra? Las fichas negras son de todos.</translation>
    </message>
    <message>
      <source>Network</source>
      <translation>Red</translation>
    </message>
    <message>
      <source>New here? Learn a game in a minute:</source>
      <translation>¿Primera vez? Aprende un juego en un minuto:</translation>
    </message>
    <message>
      <source>New results</source>
      <translation>Resultados nuevos</translation>
    </message>
    <message>
      <source>New to {game}? Learn it in a minute</source>
      <translation>Aprende {game} en un minuto</translation>
    </message>
    <message>
      <source>Next round</source>
      <translation>Siguiente ronda</translation>
    </message>
    <message>
      <source>Next to play: {names}</source>
      <translation>Ahora juegan: {names}</translation>
    </message>
    <message>
      <source>No</source>
      <translation>No</translation>
    </message>
    <message>
      <source>No clock, no penalty, and any of the four words.</source>
      <translation>Sin reloj ni castigo, y valen las cuatro palabras.</translation>
    </message>
    <message>
      <source>No file manager could be started. The folder's place is shown instead.</source>
      <translation>No se pudo abrir un gestor de archivos. En su lugar se muestra la ruta de la carpeta.</translation>
    </message>
    <message>
      <source>No league nearby shows that code.</source>
      <translation>Ninguna liga cercana muestra ese código.</translation>
    </message>
    <message>
      <source>No line joins {first} at {a} and {second} at {b}.</source>
      <translation>Ninguna línea une {first} en {a} y {second} en {b}.</translation>
    </message>
    <message>
      <source>No machine called {host} is known here: type its IP address instead.</source>
      <translation>Aquí no se conoce ningún equipo llamado {host}: escribe su dirección IP.</translation>
    </message>
    <message>
      <source>No network</source>
      <translation>Sin red</translation>
    </message>
    <message>
      <source>No such table answers on this network.</source>
      <translation>Esa mesa no responde en esta red.</translation>
    </message>
    <message>
      <source>No table answers at its address.</source>
      <translation>Ninguna mesa responde en esa dirección.</translation>
    </message>
    <message>
      <source>No table answers at {address}.</source>
      <translation>Ninguna mesa responde en {address}.</translation>
    </message>
    <message>
      <source>No table answers on this network.</source>
      <translation>Ninguna mesa responde en esta red.</translation>
    </message>
    <message>
      <source>No table yet. Press Play now, and whoever does the same will join you.</source>
      <translation>Aún no hay mesas. Pulsa «Jugar ya», y quien haga lo mismo se unirá a ti.</translation>
    </message>
    <message>
      <source>No teams</source>
      <translation>Sin equipos</translation>
    </message>
    <message>
      <source>No walk along the lines spells {tiles}.</source>
      <translation>Ningún camino por las líneas forma {tiles}.</translation>
    </message>
    <message>
      <source>No words.</source>
      <translation>Ninguna palabra.</translation>
    </message>
    <message>
      <source>No, thanks</source>
      <translation>No, gracias</translation>
    </message>
    <message>
      <source>Nobody else is here yet. Whoever presses Play now on this network joins you.</source>
      <translation>Aún no hay nadie más. Quien pulse «Jugar ya» en esta red se unirá a ti.</translation>
    </message>
    <message numerus="yes">
      <source>Nobody found it. It is worth {n} points.</source>
      <extracomment>Nobody found it. It is worth {n} point.</extracomment>
      <translation>
        <numerusform>Nadie la encontró. Vale {n} punto.</numerusform>
        <numerusform>Nadie la encontró. Vale {n} puntos.</numerusform>
      </translation>
    </message>
    <message>
      <source>Nobody got it. The card is discarded.</source>
      <translation>Nadie acertó. La carta se descarta.</translation>
    </message>
    <message>
      <source>Nobody has called for revenge yet.</source>
      <translation>Nadie ha pedido aún la revancha.</translation>
    </message>
    <message>
      <source>Nobody has played that day.</source>
      <translation>Nadie ha jugado ese día.</translation>
    </message>
    <message>
      <source>Nobody has scored so far</source>
      <translation>Nadie ha puntuado por ahora</translation>
    </message>
    <message>
      <source>Nobody on this network is inviting people to a league. Ask a member to show its code.</source>
      <translation>Nadie en esta red está invitando a una liga. Pide a un miembro que muestre el código.</translation>
    </message>
    <message>
      <source>Nobody scored</source>
      <translation>Nadie ha puntuado</translation>
    </message>
    <message>
      <source>Nobody scored in the last round</source>
      <translation>Nadie puntuó en la última ronda</translation>
    </message>
    <message>
      <source>None of the four words needs another {tile}, so that black tile stays in the pool.</source>
      <translation>Ninguna de las cuatro palabras necesita otra {tile}, así que esa ficha negra se queda en la reserva.</translation>
    </message>
    <message>
      <source>Not in the dictionary, so check the spelling: {words}</source>
      <translation>No están en el diccionario, revisa la ortografía: {words}</translation>
    </message>
    <message>
      <source>Not in the dictionary. Only you can see that you tried it.</source>
      <translation>No está en el diccionario. Solo tú ves que lo intentaste.</translation>
    </message>
    <message>
      <source>Not now</source>
      <translation>Ahora no</translation>
    </message>
    <message>
      <source>Nothing yet: this copy runs on Python, and has no portable build to give.</source>
      <translation>Nada aún: esta copia funciona con Python y no tiene versión portátil que dar.</translation>
    </message>
    <message>
      <source>One board a day, played whenever you like, and a ladder to talk about. A word scores only if few colleagues find it, so the result moves all day.</source>
      <translation>Un tablero al día, cuando quieras, y una clasificación que da que hablar. Una palabra solo puntúa si pocos la encuentran, así que el resultado cambia todo el día.</translation>
    </message>
    <message>
      <source>One board of Wordz a day, which everybody plays when they like, and a ladder for each week.</source>
      <translation>Un tablero de Wordz al día, que cada cual juega cuando quiere, y una clasificación por semana.</translation>
    </message>
    <message>
      <source>One moment…</source>
      <translation>Un momento…</translation>
    </message>
    <message>
      <source>One reaction a second is enough.</source>
      <translation>Con una reacción por segundo basta.</translation>
    </message>
    <message>
      <source>One word a line, with its meaning if you like.</source>
      <translation>Una palabra por línea, con su significado si quieres.</translation>
    </message>
    <message>
      <source>Only I set it up and start the rounds</source>
      <translation>Solo yo la preparo y empiezo las rondas</translation>
    </message>
    <message>
      <source>Only a turn that you play alone, or with the table's bots, can be paused.</source>
      <translation>Solo se puede pausar un turno que juegas a solas o con los bots de la mesa.</translation>
    </message>
    <message>
      <source>Only another person who is here and plays can take over.</source>
      <translation>Solo puede tomar el relevo otra persona que esté aquí y juegue.</translation>
    </message>
    <message>
      <source>Only another team can cancel your team's words</source>
      <translation>Solo otro equipo puede anular las palabras del tuyo</translation>
    </message>
    <message>
      <source>Only the card's word is right. After a wrong one you sit out this card and the next. Passing is free.</source>
      <translation>Solo vale la palabra de la carta. Si fallas, no juegas esta carta ni la siguiente. Pasar no cuesta nada.</translation>
    </message>
    <message>
      <source>Only the reader flips the card.</source>
      <translation>Solo quien lee voltea la carta.</translation>
    </message>
    <message>
      <source>Only younger players get hints.</source>
      <translation>Solo hay pistas en el juego para los más pequeños.</translation>
    </message>
    <message numerus="yes">
      <source>Only {names} found it: {n} points each.</source>
      <extracomment>Only {names} found it: {n} point each.</extracomment>
      <translation>
        <numerusform>Solo la encontraron {names}: {n} punto por persona.</numerusform>
        <numerusform>Solo la encontraron {names}: {n} puntos por persona.</numerusform>
      </translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Abrir</translation>
    </message>
    <message>
      <source>Open LAN Words</source>
      <translation>Abrir LAN Words</translation>
    </message>
    <message>
      <source>Open LAN Words and press Play now</source>
      <translation>Abre LAN Words y pulsa «Jugar ya»</translation>
    </message>
    <message>
      <source>Open LAN Words to join them.</source>
      <translation>Abre LAN Words para unirte.</translation>
    </message>
    <message>
      <source>Open LAN Words, join {table} and type the code {code}</source>
      <translation>Abre LAN Words, únete a «{table}» y escribe el código {code}</translation>
    </message>
    <message>
      <source>Open a table</source>
      <translation>Abrir una mesa</translation>
    </message>
    <message>
      <source>Open it</source>
      <translation>Abrir</translation>
    </message>
    <message>
      <source>Open the file and drag LAN Words to Applications. If it is blocked, allow it under Privacy &amp; Security.</source>
      <translation>Abre el archivo y arrastra LAN Words a Aplicaciones. Si se bloquea, permítelo en «Privacidad y seguridad».</translation>
    </message>
    <message>
      <source>Open the file with your software installer.</source>
      <translation>Abre el archivo con tu instalador de software.</translation>
    </message>
    <message>
      <source>Open the file, then LAN Words beside it. If it is blocked, allow it under Privacy &amp; Security.</source>
      <translation>Abre el archivo y luego LAN Words, a su lado. Si se bloquea, permítelo en «Privacidad y seguridad».</translation>
    </message>
    <message>
      <source>Open the file. If Windows warns you, choose More info, then Run anyway.</source>
      <translation>Abre el archivo. Si Windows te avisa, elige «Más información» y luego «Ejecutar de todas formas».</translation>
    </message>
    <message>
      <source>Open the folder</source>
      <translation>Abrir la carpeta</translation>
    </message>
    <message>
      <source>Opponents</source>
      <translation>Rivales</translation>
    </message>
    <message numerus="yes">
      <source>Others can drop in for {n} more minutes.</source>
      <extracomment>Others can drop in for {n} more minute.</extracomment>
      <translation>
        <numerusform>Otros pueden unirse durante {n} minuto más.</numerusform>
        <numerusform>Otros pueden unirse durante {n} minutos más.</numerusform>
      </translation>
    </message>
    <message>
      <source>Others cannot find a table that you open: another program holds UDP port 5353. Close that program, or let them join by address.</source>
      <translation>Los demás no encuentran una mesa que abras: otro programa ocupa el puerto UDP 5353. Cierra ese programa, o que se unan por dirección.</translation>
    </message>
    <message>
      <source>Others cannot find this machine: {error}.</source>
      <translation>Los demás no encuentran este equipo: {error}.</translation>
    </message>
    <message>
      <source>Ouch!</source>
      <translation>¡Ay!</translation>
    </message>
    <message>
      <source>Own pace</source>
      <translation>A tu ritmo</translation>
    </message>
    <message>
      <source>Packing this app…</source>
      <translation>Empaquetando esta app…</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>Páginas</translation>
    </message>
    <message>
      <source>Pass</source>
      <translation>Pasar</translation>
    </message>
    <message>
      <source>Past weeks</source>
      <translation>Semanas pasadas</translation>
    </message>
    <message>
      <source>Paste a list</source>
      <translation>Pegar una lista</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>Pausa</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>En pausa</translation>
    </message>
    <message>
      <source>Personal bests</source>
      <translation>Tus récords</translation>
    </message>
    <message>
      <source>Phones can be shut out only between rounds.</source>
      <translation>Los móviles solo se pueden excluir entre rondas.</translation>
    </message>
    <message>
      <source>Phones play without encryption. Whoever can listen in on this network can read what a phone shows, and join with its code.</source>
      <translation>Los móviles juegan sin cifrado. Quien pueda escuchar en esta red puede leer lo que muestra un móvil y unirse con su código.</translation>
    </message>
    <message>
      <source>Pick any of the four words, and tap its letters in order.</source>
      <translation>Elige una de las cuatro palabras y toca sus letras en orden.</translation>
    </message>
    <message>
      <source>Place {place} holds {text}, which is not one letter.</source>
      <translation>La posición {place} contiene {text}, que no es una sola letra.</translation>
    </message>
    <message>
      <source>Place {place} of {players}</source>
      <translation>Puesto {place} de {players}</translation>
    </message>
    <message>
      <source>Place {place} of {players} in this round</source>
      <translation>Puesto {place} de {players} en esta ronda</translation>
    </message>
    <message>
      <source>Place {place}: {name}, {score}</source>
      <translation>Puesto {place}: {name}, {score}</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>Jugar</translation>
    </message>
    <message>
      <source>Play again</source>
      <translation>Otra vez</translation>
    </message>
    <message>
      <source>Play against somebody, and your record against them appears here.</source>
      <translation>Juega contra alguien y aquí aparecerá tu balance.</translation>
    </message>
    <message>
      <source>Play begins when everybody has pressed Ready.</source>
      <translation>El juego empieza cuando todos han pulsado «Listo».</translation>
    </message>
    <message>
      <source>Play begins with {n} players. Add a bot, or wait for somebody.</source>
      <translation>Hacen falta {n} jugadores. Añade un bot o espera a alguien.</translation>
    </message>
    <message>
      <source>Play now</source>
      <translation>Jugar ya</translation>
    </message>
    <message>
      <source>Play sounds</source>
      <translation>Reproducir sonidos</translation>
    </message>
    <message>
      <source>Play these again</source>
      <translation>Jugarlas otra vez</translation>
    </message>
    <message>
      <source>Play this deck</source>
      <translation>Jugar con este mazo</translation>
    </message>
    <message>
      <source>Play today's board</source>
      <translation>Jugar el tablero de hoy</translation>
    </message>
    <message>
      <source>Play today's board first.</source>
      <translation>Juega primero el tablero de hoy.</translation>
    </message>
    <message>
      <source>Play without the faulty cards</source>
      <translation>Jugar sin las cartas con errores</translation>
    </message>
    <message>
      <source>Player</source>
      <translation>Jugador</translation>
    </message>
    <message>
      <source>Players</source>
      <translation>Jugadores</translation>
    </message>
    <message>
      <source>Players take turns to flip the next card. After five seconds it flips by itself.</source>
      <translation>Los jugadores se turnan para voltear la siguiente carta. A los cinco segundos se voltea sola.</translation>
    </message>
    <message>
      <source>Plug in a cable or join the Wi-Fi, and the address will appear.</source>
      <translation>Enchufa un cable o conéctate al wifi, y aparecerá la dirección.</translation>
    </message>
    <message>
      <source>Plug in a cable or join the Wi-Fi.</source>
      <translation>Enchufa un cable o conéctate al wifi.</translation>
    </message>
    <message>
      <source>Podium</source>
      <translation>Podio</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>Puntos</translation>
    </message>
    <message>
      <source>Practice</source>
      <translation>Práctica</translation>
    </message>
    <message>
      <source>Practice: only the first try at a board of the day counts.</source>
      <translation>Práctica: en el tablero del día solo cuenta el primer intento.</translation>
    </message>
    <message>
      <source>Practise with bots</source>
      <translation>Practicar con bots</translation>
    </message>
    <message>
      <source>Press C, slide along the lines through H, E and F, and let go. Or type CHEF and press Enter.</source>
      <translation>Pulsa la C, desliza por las líneas hasta H, E y F, y suelta. O teclea CHEF y pulsa Intro.</translation>
    </message>
    <message>
      <source>Press Play now to open another</source>
      <translation>Pulsa «Jugar ya» para abrir otra</translation>
    </message>
    <message>
      <source>Press a letter, slide along the pink lines, and let go. A word has at least three letters. Or type it and press Enter. To throw a word away, slide onto the bin or press Escape.</source>
      <translation>Pulsa una letra, desliza por las líneas rosas y suelta. Una palabra tiene al menos tres letras. O tecléala y pulsa Intro. Para tirarla, desliza hasta la papelera o pulsa Esc.</translation>
    </message>
    <message>
      <source>Previous card</source>
      <translation>Carta anterior</translation>
    </message>
    <message>
      <source>Private: joining takes a code</source>
      <translation>Privada: hace falta un código</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Progreso</translation>
    </message>
    <message>
      <source>QR code</source>
      <translation>Código QR</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Salir</translation>
    </message>
    <message>
      <source>Reactions</source>
      <translation>Reacciones</translation>
    </message>
    <message>
      <source>Read the file again</source>
      <translation>Volver a leer el archivo</translation>
    </message>
    <message>
      <source>Reading the file…</source>
      <translation>Leyendo el archivo…</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>Leyendo…</translation>
    </message>
    <message>
      <source>Ready</source>
      <translation>Listo</translation>
    </message>
    <message>
      <source>Really delete?</source>
      <translation>¿Borrar de verdad?</translation>
    </message>
    <message>
      <source>Reconnecting to {names}…</source>
      <translation>Reconectando con {names}…</translation>
    </message>
    <message>
      <source>Reconnecting…</source>
      <translation>Reconectando…</translation>
    </message>
    <message>
      <source>Reduced</source>
      <translation>Reducidas</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Expulsar</translation>
    </message>
    <message>
      <source>Remove {name}</source>
      <translation>Quitar a {name}</translation>
    </message>
    <message>
      <source>Remove {name}?</source>
      <translation>¿Expulsar a {name}?</translation>
    </message>
    <message>
      <source>Replace my deck of this name</source>
      <translation>Sustituir mi mazo con este nombre</translation>
    </message>
    <message>
      <source>Reshuffle</source>
      <translation>Mezclar</translation>
    </message>
    <message>
      <source>Retire</source>
      <translation>Dar de baja</translation>
    </message>
    <message>
      <source>Retire {name}</source>
      <translation>Dar de baja a {name}</translation>
    </message>
    <message>
      <source>Retire {name}?</source>
      <translation>¿Dar de baja a {name}?</translation>
    </message>
    <message>
      <source>Revenge</source>
      <translation>Revancha</translation>
    </message>
    <message>
      <source>Revenge can be called only after the results.</source>
      <translation>La revancha solo se pide tras los resultados.</translation>
    </message>
    <message>
      <source>Right-click the file and choose Extract All. In the new folder, open LAN Words.</source>
      <translation>Haz clic derecho en el archivo y elige «Extraer todo». En la carpeta nueva, abre LAN Words.</translation>
    </message>
    <message>
      <source>Round {number}</source>
      <translation>Ronda {number}</translation>
    </message>
    <message>
      <source>Round {round}</source>
      <translation>Ronda {round}</translation>
    </message>
    <message>
      <source>Round {round} of {rounds}</source>
      <translation>Ronda {round} de {rounds}</translation>
    </message>
    <message>
      <source>Rounds: no limit</source>
      <translation>Rondas: sin límite</translation>
    </message>
    <message>
      <source>Row {number}</source>
      <translation>Fila {number}</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Reglas</translation>
    </message>
    <message>
      <source>Save a template…</source>
      <translation>Guardar una plantilla…</translation>
    </message>
    <message>
      <source>Save as a spreadsheet</source>
      <translation>Guardar como hoja de cálculo</translation>
    </message>
    <message>
      <source>Saved as {file}</source>
      <translation>Guardado como {file}</translation>
    </message>
    <message>
      <source>Saved as {path}</source>
      <translation>Guardado como {path}</translation>
    </message>
    <message numerus="yes">
      <source>Saved {n} games in {file}</source>
      <extracomment>Saved {n} game in {file}</extracomment>
      <translation>
        <numerusform>{n} partida guardada en {file}</numerusform>
        <numerusform>{n} partidas guardadas en {file}</numerusform>
      </translation>
    </message>
    <message>
      <source>Save…</source>
      <translation>Guardar…</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>Guardando…</translation>
    </message>
    <message>
      <source>Scan to play</source>
      <translation>Escanea para jugar</translation>
    </message>
    <message>
      <source>Scan to play on your phone</source>
      <translation>Escanea para jugar en tu móvil</translation>
    </message>
    <message>
      <source>Scoring</source>
      <translation>Puntuación</translation>
    </message>
    <message>
      <source>See the best game</source>
      <translation>Ver la mejor partida</translation>
    </message>
    <message>
      <source>See the result</source>
      <translation>Ver el resultado</translation>
    </message>
    <message>
      <source>See the words</source>
      <translation>Ver las palabras</translation>
    </message>
    <message>
      <source>See today's words</source>
      <translation>Ver las palabras de hoy</translation>
    </message>
    <message>
      <source>Send each other a file with all turns so far. It spoils nothing.</source>
      <translation>Enviaos un archivo con todos los turnos hasta ahora. No revela nada.</translation>
    </message>
    <message>
      <source>Set the address of both machines to automatic, or give both one of the same range.</source>
      <translation>Pon la dirección de ambos equipos en automático, o dales una del mismo rango.</translation>
    </message>
    <message>
      <source>Set up the table</source>
      <translation>Preparar la mesa</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Ajustes</translation>
    </message>
    <message>
      <source>Share this game</source>
      <translation>Compartir el juego</translation>
    </message>
    <message>
      <source>Sharp</source>
      <translation>Fuerte</translation>
    </message>
    <message>
      <source>Sharp bots</source>
      <translation>Bots fuertes</translation>
    </message>
    <message>
      <source>Sheet {sheet}, row {number}</source>
      <translation>Hoja {sheet}, fila {number}</translation>
    </message>
    <message>
      <source>Show all</source>
      <translation>Mostrar todas</translation>
    </message>
    <message>
      <source>Show all {n}</source>
      <translation>Ver todas ({n})</translation>
    </message>
    <message>
      <source>Show colleagues when my app is open</source>
      <translation>Mostrar cuándo está abierta mi app</translation>
    </message>
    <message>
      <source>Show results now…</source>
      <translation>Ver los resultados…</translation>
    </message>
    <message>
      <source>Show the cards</source>
      <translation>Ver las cartas</translation>
    </message>
    <message>
      <source>Shut phones out</source>
      <translation>Excluir móviles</translation>
    </message>
    <message>
      <source>Sit down</source>
      <translation>Sentarse</translation>
    </message>
    <message>
      <source>Sit down again</source>
      <translation>Volver a sentarse</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>Saltar</translation>
    </message>
    <message>
      <source>Slide along the lines to make a word of three letters or more. You may come back to a letter.</source>
      <translation>Desliza por las líneas para formar una palabra de tres letras o más. Puedes volver a una letra.</translation>
    </message>
    <message>
      <source>Slide through the letters, or type a word.</source>
      <translation>Desliza por las letras o teclea una palabra.</translation>
    </message>
    <message>
      <source>Slide through the letters, or use the arrow keys.</source>
      <translation>Desliza por las letras o usa las flechas.</translation>
    </message>
    <message>
      <source>Slide through the letters, then let go.</source>
      <translation>Desliza por las letras y suelta.</translation>
    </message>
    <message>
      <source>Slot {number}: {tile}</source>
      <translation>Casilla {number}: {tile}</translation>
    </message>
    <message>
      <source>So far, without the last words of {names}</source>
      <translation>Por ahora, sin las últimas palabras de {names}</translation>
    </message>
    <message>
      <source>So far, without {name}'s last words</source>
      <translation>Por ahora, sin las últimas palabras de {name}</translation>
    </message>
    <message>
      <source>Solo</source>
      <translation>A solas</translation>
    </message>
    <message>
      <source>Some networks hide tables. Join by address: the lobby of each table shows its own.</source>
      <translation>Algunas redes ocultan las mesas. Únete por dirección: la sala de cada mesa muestra la suya.</translation>
    </message>
    <message>
      <source>Somebody</source>
      <translation>Alguien</translation>
    </message>
    <message>
      <source>Somebody else has brought a deck meanwhile.</source>
      <translation>Mientras tanto, otra persona ha traído un mazo.</translation>
    </message>
    <message>
      <source>Something went wrong inside LAN Words; its log file has the details.</source>
      <translation>Algo ha fallado en LAN Words; los detalles están en su registro.</translation>
    </message>
    <message>
      <source>Something went wrong, but you can play on. The log has the details.</source>
      <translation>Algo ha fallado, pero puedes seguir jugando. Los detalles están en el registro.</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>Sonido</translation>
    </message>
    <message>
      <source>Spell any of the four words on each card.</source>
      <translation>En cada carta, forma una de las cuatro palabras.</translation>
    </message>
    <message>
      <source>Spell any of the four words, then press Enter. Slots may stay empty.</source>
      <translation>Forma una de las cuatro palabras y pulsa Intro. Pueden sobrar casillas.</translation>
    </message>
    <message>
      <source>Spell one of the four words first.</source>
      <translation>Forma primero una de las cuatro palabras.</translation>
    </message>
    <message>
      <source>Spreadsheets (*.csv)</source>
      <translation>Hojas de cálculo (*.csv)</translation>
    </message>
    <message>
      <source>Spreadsheets and text</source>
      <translation>Hojas de cálculo y texto</translation>
    </message>
    <message>
      <source>Standings</source>
      <translation>Clasificación</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Empezar</translation>
    </message>
    <message>
      <source>Start a match of {n} rounds?</source>
      <translation>¿Empezar un partido de {n} rondas?</translation>
    </message>
    <message>
      <source>Start a tournament?</source>
      <translation>¿Empezar un torneo?</translation>
    </message>
    <message>
      <source>Start anew</source>
      <translation>Empezar de nuevo</translation>
    </message>
    <message>
      <source>Start anew, with no limit?</source>
      <translation>¿Empezar de nuevo, sin límite?</translation>
    </message>
    <message>
      <source>Start it without --loopback to see other machines.</source>
      <translation>Iníciala sin --loopback para ver otros equipos.</translation>
    </message>
    <message>
      <source>Start now</source>
      <translation>Empezar ya</translation>
    </message>
    <message>
      <source>Start the league</source>
      <translation>Crear la liga</translation>
    </message>
    <message>
      <source>Start with the system</source>
      <translation>Iniciar con el sistema</translation>
    </message>
    <message>
      <source>Start without them</source>
      <translation>Empezar sin esperar</translation>
    </message>
    <message>
      <source>Stay</source>
      <translation>Quedarme</translation>
    </message>
    <message>
      <source>Stay in the tray when closed</source>
      <translation>Quedarse en la bandeja al cerrar</translation>
    </message>
    <message>
      <source>Stay open for an hour</source>
      <translation>Dejar abierta una hora</translation>
    </message>
    <message>
      <source>Still being voted on: {words}</source>
      <translation>Aún en votación: {words}</translation>
    </message>
    <message>
      <source>Still to begin: {names}</source>
      <translation>Sin empezar: {names}</translation>
    </message>
    <message>
      <source>Strike it</source>
      <translation>Tacharla</translation>
    </message>
    <message>
      <source>Struck out: {words}</source>
      <translation>Tachadas: {words}</translation>
    </message>
    <message>
      <source>Swap words and definitions</source>
      <translation>Invertir palabras y definiciones</translation>
    </message>
    <message>
      <source>Switch an adapter on.</source>
      <translation>Activa un adaptador.</translation>
    </message>
    <message>
      <source>System</source>
      <translation>Sistema</translation>
    </message>
    <message>
      <source>Tab and the arrows move on, Enter presses, Escape closes. F1 shows the rules, and {key} fills the screen.</source>
      <translation>Tab y las flechas avanzan, Intro pulsa, Esc cierra. F1 muestra las reglas y {key} pasa a pantalla completa.</translation>
    </message>
    <message>
      <source>Tables on this network</source>
      <translation>Mesas en esta red</translation>
    </message>
    <message>
      <source>Tables then appear by themselves. Practice with bots needs no network.</source>
      <translation>Las mesas aparecerán solas. Para practicar con bots no hace falta red.</translation>
    </message>
    <message>
      <source>Take a break</source>
      <translation>Hacer una pausa</translation>
    </message>
    <message>
      <source>Take a seat</source>
      <translation>Sentarse</translation>
    </message>
    <message>
      <source>Tap your letters in order.</source>
      <translation>Toca tus letras en orden.</translation>
    </message>
    <message>
      <source>Team Blue</source>
      <translation>Equipo Azul</translation>
    </message>
    <message>
      <source>Team Green</source>
      <translation>Equipo Verde</translation>
    </message>
    <message>
      <source>Team Orange</source>
      <translation>Equipo Naranja</translation>
    </message>
    <message>
      <source>Team Purple</source>
      <translation>Equipo Morado</translation>
    </message>
    <message>
      <source>Teams</source>
      <translation>Equipos</translation>
    </message>
    <message>
      <source>Teams and scoring</source>
      <translation>Equipos y puntos</translation>
    </message>
    <message>
      <source>Teams and scoring …</source>
      <translation>Equipos y puntos …</translation>
    </message>
    <message>
      <source>Teams can be changed only between rounds.</source>
      <translation>Los equipos solo se pueden cambiar entre rondas.</translation>
    </message>
    <message>
      <source>That cannot be done in a league.</source>
      <translation>Eso no se puede hacer en una liga.</translation>
    </message>
    <message>
      <source>That card is over.</source>
      <translation>Esa carta ha terminado.</translation>
    </message>
    <message>
      <source>That code does not open the table.</source>
      <translation>Ese código no abre la mesa.</translation>
    </message>
    <message>
      <source>That code is for a table that is no longer here. Scan the one that shows now.</source>
      <translation>Ese código es de una mesa que ya no está aquí. Escanea el que se ve ahora.</translation>
    </message>
    <message>
      <source>That deck has too much text to be sent to a table.</source>
      <translation>Ese mazo tiene demasiado texto para enviarlo a una mesa.</translation>
    </message>
    <message>
      <source>That deletes your copy of it. Colleagues keep your past days, and you need a code to come back.</source>
      <translation>Eso borra tu copia. Tus colegas conservan tus días, y necesitarás un código para volver.</translation>
    </message>
    <message>
      <source>That ends the match after round {round} of {rounds}. The standings will go, for everybody.</source>
      <translation>Eso termina el partido tras la ronda {round} de {rounds}. La clasificación se borrará para todos.</translation>
    </message>
    <message>
      <source>That ends your turn. The words that you have entered still count.</source>
      <translation>Eso termina tu turno. Las palabras que has enviado siguen contando.</translation>
    </message>
    <message>
      <source>That has been decided already.</source>
      <translation>Eso ya está decidido.</translation>
    </message>
    <message>
      <source>That is not a deck.</source>
      <translation>Eso no es un mazo.</translation>
    </message>
    <message>
      <source>That is not a move in Word Jumble.</source>
      <translation>Eso no es una jugada de Word Jumble.</translation>
    </message>
    <message>
      <source>That is not a move in Wordz.</source>
      <translation>Eso no es una jugada de Wordz.</translation>
    </message>
    <message>
      <source>That is not a vote on a word.</source>
      <translation>Eso no es un voto sobre una palabra.</translation>
    </message>
    <message>
      <source>That league has had too many wrong codes: wait a minute, then try again.</source>
      <translation>Esa liga ha recibido demasiados códigos erróneos: espera un minuto y vuelve a intentarlo.</translation>
    </message>
    <message>
      <source>That league is full: it has had {limit} members.</source>
      <translation>Esa liga está llena: ya ha tenido {limit} miembros.</translation>
    </message>
    <message>
      <source>That machine's firewall keeps you out. Open a table here, and let it join you.</source>
      <translation>El cortafuegos de ese equipo no te deja entrar. Abre una mesa aquí, y que se una a ti.</translation>
    </message>
    <message>
      <source>That round is over.</source>
      <translation>Esa ronda ha terminado.</translation>
    </message>
    <message>
      <source>That round went wrong inside LAN Words, and was abandoned.</source>
      <translation>Algo falló dentro de LAN Words en esa ronda, y se ha cancelado.</translation>
    </message>
    <message>
      <source>That slot is taken.</source>
      <translation>Esa casilla está ocupada.</translation>
    </message>
    <message>
      <source>That table has closed.</source>
      <translation>Esa mesa ha cerrado.</translation>
    </message>
    <message>
      <source>That table has had too many wrong codes: wait a minute, then try again.</source>
      <translation>Esa mesa ha recibido demasiados códigos erróneos: espera un minuto y prueba otra vez.</translation>
    </message>
    <message>
      <source>That table is not private: join it without a code.</source>
      <translation>Esa mesa no es privada: únete sin código.</translation>
    </message>
    <message>
      <source>That table is private: it takes a code to join it.</source>
      <translation>Esa mesa es privada: hace falta un código.</translation>
    </message>
    <message>
      <source>That table is waiting for players who are cut off.</source>
      <translation>Esa mesa espera a jugadores sin conexión.</translation>
    </message>
    <message>
      <source>That table runs a newer LAN Words: you must update to join it.</source>
      <translation>Esa mesa usa un LAN Words más nuevo: actualiza el tuyo.</translation>
    </message>
    <message>
      <source>That table runs an older LAN Words: its players must update before you can join.</source>
      <translation>Esa mesa usa un LAN Words más antiguo: sus jugadores deben actualizarlo.</translation>
    </message>
    <message>
      <source>That went wrong inside LAN Words, and has changed nothing.</source>
      <translation>Eso ha fallado dentro de LAN Words y no ha cambiado nada.</translation>
    </message>
    <message>
      <source>That would leave a team without a player.</source>
      <translation>Un equipo se quedaría vacío.</translation>
    </message>
    <message>
      <source>The arrow keys move, Space takes a letter, and Enter ends the word.</source>
      <translation>Las flechas mueven, Espacio toma una letra e Intro termina la palabra.</translation>
    </message>
    <message>
      <source>The board</source>
      <translation>El tablero</translation>
    </message>
    <message>
      <source>The card</source>
      <translation>La carta</translation>
    </message>
    <message>
      <source>The card has already been flipped.</source>
      <translation>La carta ya está volteada.</translation>
    </message>
    <message>
      <source>The card has not been flipped yet.</source>
      <translation>La carta aún no está volteada.</translation>
    </message>
    <message>
      <source>The card is yours. In a game, the first to call Done with the right word wins it.</source>
      <translation>La carta es tuya. En una partida la gana quien antes diga «Hecho» con la palabra correcta.</translation>
    </message>
    <message>
      <source>The cards</source>
      <translation>Las cartas</translation>
    </message>
    <message>
      <source>The cards have run out, so the highest stack wins.</source>
      <translation>Se han acabado las cartas, así que gana el montón más alto.</translation>
    </message>
    <message>
      <source>The chosen deck has not reached the table. Choose a deck again.</source>
      <translation>El mazo elegido no ha llegado a la mesa. Elige uno otra vez.</translation>
    </message>
    <message>
      <source>The clock runs again.</source>
      <translation>El reloj vuelve a correr.</translation>
    </message>
    <message>
      <source>The clock stands, and the letters are hidden.</source>
      <translation>El reloj está parado y las letras están ocultas.</translation>
    </message>
    <message>
      <source>The column "{column}" must name one of the answers.</source>
      <translation>La columna «{column}» debe indicar una de las respuestas.</translation>
    </message>
    <message>
      <source>The column with "{text}" is left out.</source>
      <translation>Se omite la columna con «{text}».</translation>
    </message>
    <message>
      <source>The deck cannot be deleted: {cause}.</source>
      <translation>No se puede borrar el mazo: {cause}.</translation>
    </message>
    <message>
      <source>The deck cannot be kept in {folder}: the disk is full, or may not be written to.</source>
      <translation>No se puede guardar el mazo en {folder}: el disco está lleno o protegido contra escritura.</translation>
    </message>
    <message>
      <source>The deck cannot be kept in {folder}: {cause}.</source>
      <translation>No se puede guardar el mazo en {folder}: {cause}.</translation>
    </message>
    <message>
      <source>The deck that was brought to the table is damaged. Choose a deck again.</source>
      <translation>El mazo traído a la mesa está dañado. Elige uno otra vez.</translation>
    </message>
    <message>
      <source>The deck's name</source>
      <translation>Nombre del mazo</translation>
    </message>
    <message>
      <source>The definition gives the word away.</source>
      <translation>La definición revela la palabra.</translation>
    </message>
    <message>
      <source>The definition is longer than {limit} characters.</source>
      <translation>La definición supera los {limit} caracteres.</translation>
    </message>
    <message>
      <source>The definition is missing.</source>
      <translation>Falta la definición.</translation>
    </message>
    <message>
      <source>The disk is full, so your play is not being saved on this machine. Free some room.</source>
      <translation>El disco está lleno, así que lo que juegas no se guarda en este equipo. Libera espacio.</translation>
    </message>
    <message>
      <source>The disk is full. Free some room before you close LAN Words, or your last games will be lost.</source>
      <translation>El disco está lleno. Libera espacio antes de cerrar LAN Words, o perderás tus últimas partidas.</translation>
    </message>
    <message>
      <source>The draw</source>
      <translation>El sorteo</translation>
    </message>
    <message>
      <source>The encoding is taken for Windows-1252. If "{word}" looks wrong, choose another.</source>
      <translation>Se supone la codificación Windows-1252. Si «{word}» se ve mal, elige otra.</translation>
    </message>
    <message>
      <source>The file has nothing new.</source>
      <translation>El archivo no trae nada nuevo.</translation>
    </message>
    <message>
      <source>The file is imported.</source>
      <translation>El archivo se ha incorporado.</translation>
    </message>
    <message>
      <source>The final</source>
      <translation>La final</translation>
    </message>
    <message>
      <source>The final is on. Can you beat them?</source>
      <translation>La final está en marcha. ¿Lo harías mejor?</translation>
    </message>
    <message>
      <source>The first card is coming.</source>
      <translation>Ya viene la primera carta.</translation>
    </message>
    <message numerus="yes">
      <source>The first to {n} cards wins</source>
      <extracomment>The first to {n} card wins</extracomment>
      <translation>
        <numerusform>Gana quien llegue a {n} carta</numerusform>
        <numerusform>Gana quien llegue a {n} cartas</numerusform>
      </translation>
    </message>
    <message>
      <source>The folder {folder} cannot be used for LAN Words' data: {cause}.</source>
      <translation>La carpeta {folder} no sirve para los datos de LAN Words: {cause}.</translation>
    </message>
    <message>
      <source>The game can be ended only while it waits for players.</source>
      <translation>La partida solo se puede terminar mientras espera jugadores.</translation>
    </message>
    <message>
      <source>The game has already started.</source>
      <translation>La partida ya ha empezado.</translation>
    </message>
    <message>
      <source>The game is about to start.</source>
      <translation>La partida está a punto de empezar.</translation>
    </message>
    <message>
      <source>The game waits for a second player.</source>
      <translation>La partida espera a un segundo jugador.</translation>
    </message>
    <message>
      <source>The goal</source>
      <translation>El objetivo</translation>
    </message>
    <message>
      <source>The history cannot be shown</source>
      <translation>No se puede mostrar el historial</translation>
    </message>
    <message>
      <source>The history file cannot be used. Check that its disk has room and may be written to.</source>
      <translation>No se puede usar el archivo del historial. Comprueba que su disco tenga espacio y permita escribir.</translation>
    </message>
    <message>
      <source>The history file is damaged, so some games cannot be shown. New games are still kept.</source>
      <translation>El archivo del historial está dañado, y faltan algunas partidas. Las nuevas se siguen guardando.</translation>
    </message>
    <message>
      <source>The language of the words</source>
      <translation>El idioma de las palabras</translation>
    </message>
    <message>
      <source>The language of the words, for everybody at this table. The window keeps its own.</source>
      <translation>El idioma de las palabras, para toda la mesa. La ventana conserva el suyo.</translation>
    </message>
    <message>
      <source>The last round goes to {names}</source>
      <translation>La última ronda es para {names}</translation>
    </message>
    <message>
      <source>The last word</source>
      <translation>La última palabra</translation>
    </message>
    <message>
      <source>The league's name</source>
      <translation>Nombre de la liga</translation>
    </message>
    <message>
      <source>The league's records could not be fetched. Try again.</source>
      <translation>No se pudieron traer los datos de la liga. Inténtalo de nuevo.</translation>
    </message>
    <message>
      <source>The length of a turn</source>
      <translation>La duración de un turno</translation>
    </message>
    <message>
      <source>The link {link} does not join two neighbouring places.</source>
      <translation>La línea {link} no une dos posiciones vecinas.</translation>
    </message>
    <message>
      <source>The list is empty.</source>
      <translation>La lista está vacía.</translation>
    </message>
    <message>
      <source>The more players you beat, the more a day gives. Your best three days count. ✓ has played today.</source>
      <translation>Cada día da la parte de los demás a la que ganas, y cuentan tus tres mejores días. ✓ ha jugado hoy.</translation>
    </message>
    <message>
      <source>The network cannot be used: {cause}.</source>
      <translation>No se puede usar la red: {cause}.</translation>
    </message>
    <message>
      <source>The next card is coming.</source>
      <translation>Ya viene la siguiente carta.</translation>
    </message>
    <message>
      <source>The next round starts for you at once.</source>
      <translation>La siguiente ronda empieza para ti al instante.</translation>
    </message>
    <message>
      <source>The other groups are still playing.</source>
      <translation>Los otros grupos siguen jugando.</translation>
    </message>
    <message>
      <source>The others are voting</source>
      <translation>Los demás están votando</translation>
    </message>
    <message>
      <source>The others play on without you. The cards that you have won still count.</source>
      <translation>Los demás siguen sin ti. Las cartas que has ganado siguen contando.</translation>
    </message>
    <message>
      <source>The pace, the language and all other options are chosen at the table.</source>
      <translation>El ritmo, el idioma y las demás opciones se eligen en la mesa.</translation>
    </message>
    <message>
      <source>The phones at this table play through this app. Without it, they cannot go on.</source>
      <translation>Los móviles de esta mesa juegan a través de esta aplicación. Sin ella no pueden seguir.</translation>
    </message>
    <message>
      <source>The players at this table have removed you from it.</source>
      <translation>Los jugadores te han expulsado de esta mesa.</translation>
    </message>
    <message>
      <source>The reader</source>
      <translation>Quien lee</translation>
    </message>
    <message>
      <source>The result so far, without the last words of {names}.</source>
      <translation>Resultado provisional, sin las últimas palabras de {names}.</translation>
    </message>
    <message>
      <source>The result so far, without {name}'s last words.</source>
      <translation>Resultado provisional, sin las últimas palabras de {name}.</translation>
    </message>
    <message>
      <source>The results are in at {table}</source>
      <translation>Ya hay resultados en {table}</translation>
    </message>
    <message>
      <source>The results of {n} rounds have come. They are in your history.</source>
      <translation>Han llegado los resultados de {n} rondas. Están en tu historial.</translation>
    </message>
    <message>
      <source>The round is about to start.</source>
      <translation>La ronda está a punto de empezar.</translation>
    </message>
    <message>
      <source>The round is not paused.</source>
      <translation>La ronda no está en pausa.</translation>
    </message>
    <message>
      <source>The round is paused.</source>
      <translation>La ronda está en pausa.</translation>
    </message>
    <message>
      <source>The same place cannot be used twice in a row ({letter} at {place}).</source>
      <translation>No se puede usar la misma posición dos veces seguidas ({letter} en {place}).</translation>
    </message>
    <message>
      <source>The sheet {sheet} has no cards.</source>
      <translation>La hoja {sheet} no tiene cartas.</translation>
    </message>
    <message>
      <source>The short shared words fall…</source>
      <translation>Caen las palabras cortas repetidas…</translation>
    </message>
    <message>
      <source>The standings of {n} rounds will go, for everybody.</source>
      <translation>La clasificación de {n} rondas se borrará para todos.</translation>
    </message>
    <message>
      <source>The system does not allow that: {cause}</source>
      <translation>El sistema no lo permite: {cause}</translation>
    </message>
    <message>
      <source>The table "{name}" is announced at {address}, but does not answer.</source>
      <translation>La mesa «{name}» se anuncia en {address}, pero no responde.</translation>
    </message>
    <message>
      <source>The table "{name}" is at {address}, outside the range of this machine's address {own}.</source>
      <translation>La mesa «{name}» está en {address}, fuera del rango de la dirección {own} de este equipo.</translation>
    </message>
    <message>
      <source>The table can change its game only when this one is over.</source>
      <translation>La mesa solo puede cambiar de juego al acabar la partida.</translation>
    </message>
    <message>
      <source>The table cannot be reached. Check the Wi-Fi. Your seat and your words are kept.</source>
      <translation>No se llega a la mesa. Comprueba la wifi. Tu sitio y tus palabras se conservan.</translation>
    </message>
    <message>
      <source>The table has changed to {game}.</source>
      <translation>La mesa ha cambiado a {game}.</translation>
    </message>
    <message>
      <source>The table has said no: {word} stays as it is.</source>
      <translation>La mesa ha dicho que no: {word} se queda como está.</translation>
    </message>
    <message>
      <source>The table is not waiting for anybody.</source>
      <translation>La mesa no espera a nadie.</translation>
    </message>
    <message>
      <source>The table is taking a break.</source>
      <translation>La mesa hace una pausa.</translation>
    </message>
    <message>
      <source>The table says no, for a reason that this app does not know ({code}).</source>
      <translation>La mesa lo rechaza por un motivo que esta aplicación no conoce ({code}).</translation>
    </message>
    <message>
      <source>The table's name</source>
      <translation>El nombre de la mesa</translation>
    </message>
    <message>
      <source>The walk {letters}</source>
      <translation>El camino {letters}</translation>
    </message>
    <message>
      <source>The words of this game cannot be read.</source>
      <translation>No se pueden leer las palabras de esta partida.</translation>
    </message>
    <message>
      <source>The words of {name}</source>
      <translation>Las palabras de {name}</translation>
    </message>
    <message>
      <source>The {name} word list is too small to make a board.</source>
      <translation>La lista de palabras ({name}) es demasiado corta para un tablero.</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>Tema</translation>
    </message>
    <message>
      <source>There are no more hints for this card.</source>
      <translation>No quedan pistas para esta carta.</translation>
    </message>
    <message>
      <source>There is no built-in deck in this language.</source>
      <translation>No hay ningún mazo incluido en este idioma.</translation>
    </message>
    <message>
      <source>There is no clock and no penalty, and any of the four words will do. Each card waits for its reader, and if you are stuck you can ask for a hint. The first to 10 cards wins.</source>
      <translation>No hay reloj ni castigo, y vale cualquiera de las cuatro palabras. Cada carta espera a quien lee, y si te atascas puedes pedir una pista. Gana quien llegue antes a 10 cartas.</translation>
    </message>
    <message>
      <source>There is no deck in this language. Choose another language, or bring a deck of your own.</source>
      <translation>No hay mazo en este idioma. Elige otro idioma o trae tu propio mazo.</translation>
    </message>
    <message>
      <source>There is no encoding called "{encoding}".</source>
      <translation>No existe la codificación «{encoding}».</translation>
    </message>
    <message>
      <source>There is no place {place}: they run from 0 to {last}.</source>
      <translation>No existe la posición {place}: van de 0 a {last}.</translation>
    </message>
    <message>
      <source>There is no revenge to decline.</source>
      <translation>No hay revancha que rechazar.</translation>
    </message>
    <message>
      <source>There is no such other player at this table.</source>
      <translation>Ese jugador no está en esta mesa.</translation>
    </message>
    <message>
      <source>There is no tile "{tile}".</source>
      <translation>No existe la ficha «{tile}».</translation>
    </message>
    <message>
      <source>There is no tile to take back.</source>
      <translation>No hay ninguna ficha que retirar.</translation>
    </message>
    <message>
      <source>There is nothing to download yet.</source>
      <translation>Aún no hay nada que descargar.</translation>
    </message>
    <message>
      <source>These words look like another language: {language}.</source>
      <translation>Estas palabras parecen de otro idioma: {language}.</translation>
    </message>
    <message>
      <source>They can download it for</source>
      <translation>Se puede descargar para</translation>
    </message>
    <message>
      <source>They no longer count as a member, and their past days stay. If they play again, they are back.</source>
      <translation>Deja de contar como miembro, y sus días pasados se quedan. Si vuelve a jugar, está de vuelta.</translation>
    </message>
    <message>
      <source>This app cannot be packed: {cause}</source>
      <translation>No se puede empaquetar esta app: {cause}</translation>
    </message>
    <message>
      <source>This app has no deck called "{deck}" in that language.</source>
      <translation>Esta app no tiene ningún mazo «{deck}» en ese idioma.</translation>
    </message>
    <message>
      <source>This app has no game called {name}; it has: {known}.</source>
      <translation>Esta app no tiene el juego {name}; tiene: {known}.</translation>
    </message>
    <message>
      <source>This app has no word list for {code}; it has: {known}.</source>
      <translation>Esta app no tiene lista de palabras para {code}; tiene: {known}.</translation>
    </message>
    <message>
      <source>This app was told to stay on this machine.</source>
      <translation>Esta app tiene orden de no salir de este equipo.</translation>
    </message>
    <message>
      <source>This browser is too old for LAN Words. Update it, or scan the code with another.</source>
      <translation>Este navegador es demasiado antiguo para LAN Words. Actualízalo o escanea el código con otro.</translation>
    </message>
    <message>
      <source>This deck is shorter, so the most cards win</source>
      <translation>Mazo corto: gana quien tenga más cartas</translation>
    </message>
    <message>
      <source>This desktop has no tray.</source>
      <translation>Este escritorio no tiene bandeja.</translation>
    </message>
    <message>
      <source>This game began without you: you play the next one.</source>
      <translation>Esta partida empezó sin ti: juegas la siguiente.</translation>
    </message>
    <message>
      <source>This game has had {limit} players: you play the next one.</source>
      <translation>Esta partida ya ha tenido {limit} jugadores: juegas la siguiente.</translation>
    </message>
    <message>
      <source>This game keeps nothing from round to round.</source>
      <translation>Este juego no guarda nada de una ronda a otra.</translation>
    </message>
    <message>
      <source>This game never ended, so nobody has won it. These cards had been won.</source>
      <translation>Esta partida no llegó a terminar, así que nadie la ganó. Estas cartas ya se habían ganado.</translation>
    </message>
    <message>
      <source>This language has no junior deck yet.</source>
      <translation>Este idioma aún no tiene mazo júnior.</translation>
    </message>
    <message>
      <source>This machine is on no network.</source>
      <translation>Este equipo no está en ninguna red.</translation>
    </message>
    <message>
      <source>This machine is on no network. The bots are always up for a game.</source>
      <translation>Este equipo no está en ninguna red. Los bots siempre quieren jugar.</translation>
    </message>
    <message>
      <source>This player loses their seat, and cannot come back to this table.</source>
      <translation>Esta persona pierde su asiento y no puede volver a esta mesa.</translation>
    </message>
    <message>
      <source>This result was amended when more of the round arrived.</source>
      <translation>Este resultado se actualizó cuando llegaron más datos de la ronda.</translation>
    </message>
    <message>
      <source>This round began without you: you play the next one.</source>
      <translation>Esta ronda empezó sin ti: juegas la siguiente.</translation>
    </message>
    <message>
      <source>This round has had {limit} players: you play the next one.</source>
      <translation>Esta ronda ya ha tenido {limit} jugadores: juegas la siguiente.</translation>
    </message>
    <message>
      <source>This round is over.</source>
      <translation>Esta ronda ha terminado.</translation>
    </message>
    <message>
      <source>This table has no such team.</source>
      <translation>Ese equipo no existe en esta mesa.</translation>
    </message>
    <message>
      <source>This table is everybody's: it was not opened with an organiser.</source>
      <translation>Esta mesa es de todos: se abrió sin nadie que la dirija.</translation>
    </message>
    <message>
      <source>This table is full</source>
      <translation>Esta mesa está llena</translation>
    </message>
    <message>
      <source>This table is full: it has {limit} players.</source>
      <translation>Esta mesa está llena: tiene {limit} jugadores.</translation>
    </message>
    <message>
      <source>This table is full: it has {limit} watchers.</source>
      <translation>Esta mesa está llena: tiene {limit} espectadores.</translation>
    </message>
    <message>
      <source>This table is private. Ask somebody who sits at it for the code.</source>
      <translation>Esta mesa es privada. Pide el código a alguien que esté en ella.</translation>
    </message>
    <message>
      <source>This table is private. Scan its QR code to join it.</source>
      <translation>Esta mesa es privada. Escanea su código QR para unirte.</translation>
    </message>
    <message>
      <source>This table is private. To join it, others need the code</source>
      <translation>Esta mesa es privada. Para unirse hace falta el código</translation>
    </message>
    <message>
      <source>This table no longer lets phones in.</source>
      <translation>Esta mesa ya no admite móviles.</translation>
    </message>
    <message>
      <source>This week</source>
      <translation>Esta semana</translation>
    </message>
    <message>
      <source>Those are not options of {title}.</source>
      <translation>Esas no son opciones de {title}.</translation>
    </message>
    <message>
      <source>Throw the word away</source>
      <translation>Tirar la palabra</translation>
    </message>
    <message>
      <source>Time is up!</source>
      <translation>¡Se acabó el tiempo!</translation>
    </message>
    <message>
      <source>Time left</source>
      <translation>Tiempo restante</translation>
    </message>
    <message>
      <source>Time left: {time}</source>
      <translation>Tiempo restante: {time}</translation>
    </message>
    <message>
      <source>To offer it for other systems, put their installers into the folder for sharing.</source>
      <translation>Para ofrecerlo a otros sistemas, pon sus instaladores en la carpeta para compartir.</translation>
    </message>
    <message>
      <source>To play on this machine too, open LAN Words a second time.</source>
      <translation>Para jugar también en este equipo, abre LAN Words otra vez.</translation>
    </message>
    <message>
      <source>To play with others, plug in a cable or join the Wi-Fi.</source>
      <translation>Para jugar con otros, conecta un cable o únete a la wifi.</translation>
    </message>
    <message>
      <source>Today</source>
      <translation>Hoy</translation>
    </message>
    <message>
      <source>Today's board: be the first to play</source>
      <translation>Tablero de hoy: estrénalo tú</translation>
    </message>
    <message numerus="yes">
      <source>Today's board: {n} of {members} have played</source>
      <extracomment>Today's board: {n} of {members} has played</extracomment>
      <translation>
        <numerusform>Tablero de hoy: ha jugado {n} de {members}</numerusform>
        <numerusform>Tablero de hoy: han jugado {n} de {members}</numerusform>
      </translation>
    </message>
    <message>
      <source>Too few players were left, so the highest stack wins.</source>
      <translation>Quedaban muy pocos jugadores, así que gana el montón más alto.</translation>
    </message>
    <message>
      <source>Too many seats have been taken from this address. Wait a moment.</source>
      <translation>Se han ocupado demasiados sitios desde esta dirección. Espera un momento.</translation>
    </message>
    <message>
      <source>Tournament</source>
      <translation>Torneo</translation>
    </message>
    <message numerus="yes">
      <source>Tournament: {n} heats and a final</source>
      <extracomment>Tournament: {n} heat and a final</extracomment>
      <translation>
        <numerusform>Torneo: {n} manga y una final</numerusform>
        <numerusform>Torneo: {n} mangas y una final</numerusform>
      </translation>
    </message>
    <message>
      <source>Trend</source>
      <translation>Tendencia</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Reintentar</translation>
    </message>
    <message>
      <source>Try it</source>
      <translation>Probar</translation>
    </message>
    <message>
      <source>Try {word}.</source>
      <translation>Prueba {word}.</translation>
    </message>
    <message>
      <source>Two may share a word from 7 players on, three from 12, and so on. Without that, most words cancel.</source>
      <translation>Desde 7 jugadores, dos pueden compartir una palabra; desde 12, tres, y así. Si no, casi todas se anulan.</translation>
    </message>
    <message>
      <source>Type, click or drag them. Backspace takes one back, Escape all. Space reshuffles your word, and Enter calls Done.</source>
      <translation>Teclea, haz clic o arrástralas. Retroceso retira una, y Esc todas. Espacio mezcla tu palabra, e Intro dice «Hecho».</translation>
    </message>
    <message>
      <source>Type, click or drag your tiles. Space reshuffles your word.</source>
      <translation>Teclea, haz clic o arrastra tus fichas. Espacio mezcla tu palabra.</translation>
    </message>
    <message>
      <source>Typing is off at this table: slide, or use the arrow keys.</source>
      <translation>En esta mesa no se teclea: desliza o usa las flechas.</translation>
    </message>
    <message>
      <source>Typing is turned off at this table.</source>
      <translation>En esta mesa no se puede teclear.</translation>
    </message>
    <message>
      <source>Unfinished</source>
      <translation>Sin terminar</translation>
    </message>
    <message>
      <source>Unpack the file. In the new folder, open lanwords.</source>
      <translation>Descomprime el archivo. En la carpeta nueva, abre lanwords.</translation>
    </message>
    <message>
      <source>Use a letter again</source>
      <translation>Repite una letra</translation>
    </message>
    <message>
      <source>Use the same Wi-Fi. If the page does not load, turn mobile data off.</source>
      <translation>Usa la misma wifi. Si la página no carga, desactiva los datos móviles.</translation>
    </message>
    <message>
      <source>VPN or virtual</source>
      <translation>VPN o virtual</translation>
    </message>
    <message>
      <source>Version {version}</source>
      <translation>Versión {version}</translation>
    </message>
    <message>
      <source>Vote to remove</source>
      <translation>Votar la expulsión</translation>
    </message>
    <message>
      <source>Wait</source>
      <translation>Esperar</translation>
    </message>
    <message>
      <source>Wait, not ready</source>
      <translation>Un momento, aún no</translation>
    </message>
    <message>
      <source>Waiting for {names}.</source>
      <translation>Esperando a {names}.</translation>
    </message>
    <message>
      <source>Waiting for {names}…</source>
      <translation>Esperando a {names}…</translation>
    </message>
    <message>
      <source>Watching: {names}</source>
      <translation>Mirando: {names}</translation>
    </message>
    <message>
      <source>What counts</source>
      <translation>Qué cuenta</translation>
    </message>
    <message>
      <source>What this machine sees</source>
      <translation>Lo que ve este equipo</translation>
    </message>
    <message>
      <source>Which words count?</source>
      <translation>¿Qué palabras cuentan?</translation>
    </message>
    <message>
      <source>Who runs the table?</source>
      <translation>¿Quién dirige la mesa?</translation>
    </message>
    <message>
      <source>Whoever has not played by now misses this round.</source>
      <translation>Quien no haya jugado aún se pierde esta ronda.</translation>
    </message>
    <message>
      <source>Whoever has the most points after so many rounds wins the match. In a tournament, the best four of the heats play a final. Choosing starts the standings anew.</source>
      <translation>Gana el partido quien tenga más puntos tras esas rondas. En un torneo, los cuatro mejores de las mangas juegan una final. Al elegir, la clasificación empieza de nuevo.</translation>
    </message>
    <message>
      <source>Whoever opens the file may join</source>
      <translation>Quien abra el archivo puede unirse</translation>
    </message>
    <message>
      <source>Whoever placed higher wins the duel.</source>
      <translation>El mejor puesto gana el duelo.</translation>
    </message>
    <message>
      <source>Whole league</source>
      <translation>Toda la liga</translation>
    </message>
    <message>
      <source>Will it count?</source>
      <translation>¿Contará?</translation>
    </message>
    <message>
      <source>Windows</source>
      <translation>Windows</translation>
    </message>
    <message>
      <source>Windows, without installing</source>
      <translation>Windows, sin instalar</translation>
    </message>
    <message>
      <source>Windows: set this network to Private (Settings &gt; Network &amp; internet), and tick LAN Words under Windows Security &gt; Firewall &amp; network protection &gt; Allow an app through firewall.</source>
      <translation>Windows: marca esta red como Privada (Configuración &gt; Red e Internet) y activa LAN Words en Seguridad de Windows &gt; Firewall y protección de red &gt; Permitir una aplicación a través de firewall.</translation>
    </message>
    <message>
      <source>Winner</source>
      <translation>Victoria</translation>
    </message>
    <message>
      <source>Winner of a round</source>
      <translation>Victoria en una ronda</translation>
    </message>
    <message>
      <source>Winners of past weeks, streaks and the longest word will stand here.</source>
      <translation>Aquí estarán quienes ganaron otras semanas, las rachas y la palabra más larga.</translation>
    </message>
    <message>
      <source>Without a mouse</source>
      <translation>Sin ratón</translation>
    </message>
    <message>
      <source>Won</source>
      <translation>Victoria</translation>
    </message>
    <message>
      <source>Won against others</source>
      <translation>Ganadas contra otros</translation>
    </message>
    <message>
      <source>Won the match</source>
      <translation>Partido ganado</translation>
    </message>
    <message>
      <source>Word games for everybody in the room</source>
      <translation>Juegos de palabras para toda la sala</translation>
    </message>
    <message>
      <source>Word games for people in one room. Download it, open it, and press Play now.</source>
      <translation>Juegos de palabras para gente en una misma sala. Descárgalo, ábrelo y pulsa «Jugar ya».</translation>
    </message>
    <message>
      <source>Words</source>
      <translation>Palabras</translation>
    </message>
    <message>
      <source>Words entered</source>
      <translation>Palabras enviadas</translation>
    </message>
    <message>
      <source>Words may be typed</source>
      <translation>Se puede teclear</translation>
    </message>
    <message>
      <source>Words that do not exist come off…</source>
      <translation>Caen las palabras que no existen…</translation>
    </message>
    <message>
      <source>Words that nobody found</source>
      <translation>Palabras que nadie encontró</translation>
    </message>
    <message>
      <source>Words: {language}</source>
      <translation>Palabras: {language}</translation>
    </message>
    <message>
      <source>Wow!</source>
      <translation>¡Guau!</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>Sí</translation>
    </message>
    <message>
      <source>Yesterday</source>
      <translation>Ayer</translation>
    </message>
    <message numerus="yes">
      <source>You alone found it: {n} points.</source>
      <extracomment>You alone found it: {n} point.</extracomment>
      <translation>
        <numerusform>Solo tú la encontraste: {n} punto.</numerusform>
        <numerusform>Solo tú la encontraste: {n} puntos.</numerusform>
      </translation>
    </message>
    <message>
      <source>You and {name}</source>
      <translation>Tú y {name}</translation>
    </message>
    <message>
      <source>You and {name} share the match!</source>
      <translation>¡Ganas el partido con {name}!</translation>
    </message>
    <message>
      <source>You and {name} share the win</source>
      <translation>¡Ganas con {name}!</translation>
    </message>
    <message>
      <source>You are ahead so far</source>
      <translation>Vas en cabeza por ahora</translation>
    </message>
    <message>
      <source>You are already ready.</source>
      <translation>Ya has pulsado Listo.</translation>
    </message>
    <message>
      <source>You are at {table}.</source>
      <translation>Estás en {table}.</translation>
    </message>
    <message>
      <source>You are back with the others. The cards and stacks are as they have them.</source>
      <translation>Vuelves a estar con los demás. Valen sus cartas y sus montones.</translation>
    </message>
    <message>
      <source>You are in a league called {name} already.</source>
      <translation>Ya estás en una liga llamada {name}.</translation>
    </message>
    <message>
      <source>You are in no league called {name}; yours are: {known}.</source>
      <translation>No estás en ninguna liga llamada {name}; las tuyas son: {known}.</translation>
    </message>
    <message>
      <source>You are in no league yet: found one, or join one.</source>
      <translation>Aún no estás en ninguna liga: funda una o únete a una.</translation>
    </message>
    <message>
      <source>You are in several leagues, so name one: {known}.</source>
      <translation>Estás en varias ligas, así que indica una: {known}.</translation>
    </message>
    <message>
      <source>You are in {limit} leagues, and that is the limit.</source>
      <translation>Estás en {limit} ligas, y ese es el límite.</translation>
    </message>
    <message>
      <source>You are no longer at the table.</source>
      <translation>Ya no estás en la mesa.</translation>
    </message>
    <message>
      <source>You are not at a table.</source>
      <translation>No estás en ninguna mesa.</translation>
    </message>
    <message>
      <source>You are only watching.</source>
      <translation>Solo estás mirando.</translation>
    </message>
    <message>
      <source>You are out for this card.</source>
      <translation>Estás fuera en esta carta.</translation>
    </message>
    <message>
      <source>You are the reader: flip the card when all are ready.</source>
      <translation>Te toca leer: voltea la carta cuando todos estén listos.</translation>
    </message>
    <message>
      <source>You are the reader: flip the card, or wait.</source>
      <translation>Te toca leer: voltea la carta o espera.</translation>
    </message>
    <message>
      <source>You are watching, and play in the next game.</source>
      <translation>Estás mirando y juegas en la próxima partida.</translation>
    </message>
    <message>
      <source>You can stop waiting only when every turn that was begun is over, and somebody has yet to begin.</source>
      <translation>Solo puedes dejar de esperar cuando todos los que empezaron han acabado y faltan otros.</translation>
    </message>
    <message>
      <source>You have already called Done.</source>
      <translation>Ya has dicho «Hecho».</translation>
    </message>
    <message>
      <source>You have already entered {word}.</source>
      <translation>Ya tienes {word}.</translation>
    </message>
    <message>
      <source>You have drawn {letter}. On each card, unscramble word {letter}.</source>
      <translation>Te ha tocado la {letter}. En cada carta, ordena la palabra {letter}.</translation>
    </message>
    <message>
      <source>You have each letter once. A second or third comes from the black pool, which has only two of each for everybody. If both are taken, you wait until one comes back.</source>
      <translation>Tienes cada letra una vez. La segunda o la tercera sale de la reserva negra, que solo tiene dos de cada para todos. Si las dos están ocupadas, esperas a que vuelva una.</translation>
    </message>
    <message>
      <source>You have left the table.</source>
      <translation>Has dejado la mesa.</translation>
    </message>
    <message>
      <source>You have no deck of your own called "{name}".</source>
      <translation>No tienes ningún mazo llamado «{name}».</translation>
    </message>
    <message>
      <source>You have no results to close.</source>
      <translation>No tienes resultados que cerrar.</translation>
    </message>
    <message>
      <source>You have no seat at this table.</source>
      <translation>No tienes sitio en esta mesa.</translation>
    </message>
    <message>
      <source>You have one try, of {time}. Find long words that few of your colleagues find. The clock runs on even if you close the app.</source>
      <translation>Tienes un intento, de {time}. Busca palabras largas que pocos colegas encuentren. El reloj sigue aunque cierres la app.</translation>
    </message>
    <message>
      <source>You have passed.</source>
      <translation>Has pasado.</translation>
    </message>
    <message>
      <source>You have played this board today, so this try is practice.</source>
      <translation>Ya has jugado este tablero hoy, así que este intento es de práctica.</translation>
    </message>
    <message>
      <source>You have played today's board. There is a new one tomorrow.</source>
      <translation>Ya has jugado el tablero de hoy. Mañana habrá otro.</translation>
    </message>
    <message>
      <source>You have seen this day's words already, so this try is practice.</source>
      <translation>Ya has visto las palabras de este día, así que este intento es práctica.</translation>
    </message>
    <message>
      <source>You have seen this day's words, so a try would only be practice.</source>
      <translation>Has visto las palabras de este día, así que un intento solo sería práctica.</translation>
    </message>
    <message>
      <source>You have that one already.</source>
      <translation>Esa ya la tienes.</translation>
    </message>
    <message numerus="yes">
      <source>You have {n} points so far</source>
      <extracomment>You have {n} point so far</extracomment>
      <translation>
        <numerusform>Llevas {n} punto</numerusform>
        <numerusform>Llevas {n} puntos</numerusform>
      </translation>
    </message>
    <message>
      <source>You may close LAN Words: your words are kept.</source>
      <translation>Puedes cerrar LAN Words: tus palabras se guardan.</translation>
    </message>
    <message>
      <source>You may come back to a letter, but not stay on it: P-O-L-O uses one O twice. Sliding back adds that letter; it does not undo.</source>
      <translation>Puedes volver a una letra, pero no quedarte en ella: P-O-L-O usa dos veces la misma O. Deslizar hacia atrás añade esa letra; no deshace.</translation>
    </message>
    <message>
      <source>You may come back to a letter. Slide P, O, L, and back to O.</source>
      <translation>Puedes volver a una letra. Desliza por P, O, L y vuelve a la O.</translation>
    </message>
    <message>
      <source>You must update to join it.</source>
      <translation>Actualiza el tuyo.</translation>
    </message>
    <message>
      <source>You play in the next game.</source>
      <translation>Juegas en la próxima partida.</translation>
    </message>
    <message>
      <source>You play in {n} groups, side by side.</source>
      <translation>Se juega en {n} grupos a la vez.</translation>
    </message>
    <message>
      <source>You run this table</source>
      <translation>Tú diriges esta mesa</translation>
    </message>
    <message>
      <source>You score {score} on average.</source>
      <translation>Tu media es de {score}.</translation>
    </message>
    <message numerus="yes">
      <source>You scored {n} points</source>
      <extracomment>You scored {n} point</extracomment>
      <translation>
        <numerusform>Sumas {n} punto</numerusform>
        <numerusform>Sumas {n} puntos</numerusform>
      </translation>
    </message>
    <message>
      <source>You sit the next card out.</source>
      <translation>No juegas la siguiente carta.</translation>
    </message>
    <message>
      <source>You sit this card out, after a wrong Done.</source>
      <translation>No juegas esta carta, por un «Hecho» fallido.</translation>
    </message>
    <message>
      <source>You sit this card out.</source>
      <translation>No juegas esta carta.</translation>
    </message>
    <message>
      <source>You spelled {wrong}. It was {right}.</source>
      <translation>Pusiste {wrong}. Era {right}.</translation>
    </message>
    <message>
      <source>You were not ready.</source>
      <translation>No habías pulsado Listo.</translation>
    </message>
    <message>
      <source>You were right, but {name} was quicker: {seconds} seconds.</source>
      <translation>Acertaste, pero {name} se adelantó: {seconds} segundos.</translation>
    </message>
    <message>
      <source>You win the card, in {seconds} seconds!</source>
      <translation>¡Ganas la carta en {seconds} segundos!</translation>
    </message>
    <message>
      <source>You win the last round</source>
      <translation>Ganas la última ronda</translation>
    </message>
    <message>
      <source>You win the match!</source>
      <translation>¡Ganas el partido!</translation>
    </message>
    <message>
      <source>You win the round!</source>
      <translation>¡Ganas la ronda!</translation>
    </message>
    <message>
      <source>You win the tournament!</source>
      <translation>¡Ganas el torneo!</translation>
    </message>
    <message>
      <source>You win!</source>
      <translation>¡Has ganado!</translation>
    </message>
    <message>
      <source>You win, 6 to 3. Long words score most, if nobody else finds them.</source>
      <translation>Ganas 6 a 3. Las palabras largas dan más puntos, si nadie más las encuentra.</translation>
    </message>
    <message>
      <source>You won the match.</source>
      <translation>Ganaste el partido.</translation>
    </message>
    <message>
      <source>You, {names} share the match!</source>
      <translation>¡Ganas el partido con {names}!</translation>
    </message>
    <message>
      <source>You, {names} share the win</source>
      <translation>¡Ganas con {names}!</translation>
    </message>
    <message>
      <source>Your best</source>
      <translation>Tu récord</translation>
    </message>
    <message>
      <source>Your browser may block the download as insecure. If so, choose Keep.</source>
      <translation>Tu navegador puede bloquear la descarga por insegura. En ese caso, elige «Conservar».</translation>
    </message>
    <message>
      <source>Your colour</source>
      <translation>Tu color</translation>
    </message>
    <message>
      <source>Your days will be plotted here.</source>
      <translation>Aquí aparecerán tus días.</translation>
    </message>
    <message>
      <source>Your first game goes here</source>
      <translation>Aquí irá tu primera partida</translation>
    </message>
    <message>
      <source>Your history is from a newer version of LAN Words, and is left as it is. Update this app to see it and to keep new games.</source>
      <translation>Tu historial es de una versión más nueva de LAN Words y se deja como está. Actualiza esta app para verlo y guardar partidas nuevas.</translation>
    </message>
    <message>
      <source>Your keyboard types another alphabet. Switch its layout.</source>
      <translation>Tu teclado escribe otro alfabeto. Cambia su distribución.</translation>
    </message>
    <message>
      <source>Your last days: {scores}</source>
      <translation>Tus últimos días: {scores}</translation>
    </message>
    <message>
      <source>Your list</source>
      <translation>Tu lista</translation>
    </message>
    <message>
      <source>Your longest word</source>
      <translation>Tu palabra más larga</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Tu nombre</translation>
    </message>
    <message>
      <source>Your network</source>
      <translation>Tu red</translation>
    </message>
    <message>
      <source>Your open rounds</source>
      <translation>Tus rondas abiertas</translation>
    </message>
    <message>
      <source>Your own decks</source>
      <translation>Tus propios mazos</translation>
    </message>
    <message>
      <source>Your play is being saved again.</source>
      <translation>Lo que juegas vuelve a guardarse.</translation>
    </message>
    <message>
      <source>Your result is copied. It names no word, so it spoils nothing.</source>
      <translation>Tu resultado está copiado. No nombra ninguna palabra, así que no revela nada.</translation>
    </message>
    <message>
      <source>Your result, as text that spoils nothing</source>
      <translation>Tu resultado, como texto que no revela nada</translation>
    </message>
    <message>
      <source>Your rival</source>
      <translation>Tu rival</translation>
    </message>
    <message>
      <source>Your rival found CHEF too, so it counts for neither of you! Beat them with SOLO.</source>
      <translation>Tu rival también encontró CHEF, ¡así que no cuenta para nadie! Gánale con SOLO.</translation>
    </message>
    <message>
      <source>Your score, and the day's best</source>
      <translation>Tus puntos, y detrás el mejor del día</translation>
    </message>
    <message>
      <source>Your seat is no longer yours: another app has claimed it, or the table has given it away.</source>
      <translation>Has perdido tu sitio: otra app lo ha ocupado, o la mesa lo ha cedido.</translation>
    </message>
    <message>
      <source>Your seat is open on another page.</source>
      <translation>Tu sitio está abierto en otra página.</translation>
    </message>
    <message numerus="yes">
      <source>Your streak: {n} days</source>
      <extracomment>Your streak: {n} day</extracomment>
      <translation>
        <numerusform>Tu racha: {n} día</numerusform>
        <numerusform>Tu racha: {n} días</numerusform>
      </translation>
    </message>
    <message>
      <source>Your table is at {address}, and {name} hosts it.</source>
      <translation>Tu mesa está en {address}, y la aloja {name}.</translation>
    </message>
    <message>
      <source>Your team</source>
      <translation>Tu equipo</translation>
    </message>
    <message>
      <source>Your tiles</source>
      <translation>Tus fichas</translation>
    </message>
    <message>
      <source>Your time is up.</source>
      <translation>Se te acabó el tiempo.</translation>
    </message>
    <message>
      <source>Your turn has already begun.</source>
      <translation>Tu turno ya ha empezado.</translation>
    </message>
    <message>
      <source>Your turn has not begun.</source>
      <translation>Tu turno no ha empezado.</translation>
    </message>
    <message>
      <source>Your turn is over.</source>
      <translation>Tu turno ha terminado.</translation>
    </message>
    <message>
      <source>Your turn is over. Your words are on their way to the others…</source>
      <translation>Tu turno ha terminado. Tus palabras van de camino a los demás…</translation>
    </message>
    <message>
      <source>Your word</source>
      <translation>Tu palabra</translation>
    </message>
    <message>
      <source>Your word does not need another {tile}.</source>
      <translation>Tu palabra no necesita otra {tile}.</translation>
    </message>
    <message>
      <source>Your word has no free slot left.</source>
      <translation>A tu palabra no le quedan casillas libres.</translation>
    </message>
    <message>
      <source>Your word has no such slot.</source>
      <translation>Tu palabra no tiene esa casilla.</translation>
    </message>
    <message>
      <source>Your word has no {tile}.</source>
      <translation>Tu palabra no tiene {tile}.</translation>
    </message>
    <message>
      <source>Your words</source>
      <translation>Tus palabras</translation>
    </message>
    <message>
      <source>Your words · {n}</source>
      <translation>Tus palabras · {n}</translation>
    </message>
    <message>
      <source>Your {tile}</source>
      <translation>Tu {tile}</translation>
    </message>
    <message>
      <source>Your {tile}, laid</source>
      <translation>Tu {tile}, colocada</translation>
    </message>
    <message>
      <source>Yours is {letter}</source>
      <translation>La tuya es la {letter}</translation>
    </message>
    <message>
      <source>a round is open: drop in</source>
      <translation>ronda abierta: pásate</translation>
    </message>
    <message numerus="yes">
      <source>a word, {n} points</source>
      <extracomment>a word, {n} point</extracomment>
      <translation>
        <numerusform>válida, {n} punto</numerusform>
        <numerusform>válida, {n} puntos</numerusform>
      </translation>
    </message>
    <message>
      <source>adjective</source>
      <translation>adjetivo</translation>
    </message>
    <message>
      <source>adverb</source>
      <translation>adverbio</translation>
    </message>
    <message>
      <source>ahead</source>
      <translation>en cabeza</translation>
    </message>
    <message>
      <source>amended</source>
      <translation>actualizado</translation>
    </message>
    <message>
      <source>and {n} more</source>
      <translation>y {n} más</translation>
    </message>
    <message>
      <source>and {n} more as long</source>
      <translation>y {n} más de igual longitud</translation>
    </message>
    <message numerus="yes">
      <source>and {n} more changes</source>
      <extracomment>and {n} more change</extracomment>
      <translation>
        <numerusform>y {n} cambio más</numerusform>
        <numerusform>y {n} cambios más</numerusform>
      </translation>
    </message>
    <message>
      <source>apple
ice cream - a cold dessert</source>
      <translation>manzana
helado - un postre frío</translation>
    </message>
    <message>
      <source>at the results</source>
      <translation>en los resultados</translation>
    </message>
    <message>
      <source>blue</source>
      <translation>azul</translation>
    </message>
    <message>
      <source>bot</source>
      <translation>bot</translation>
    </message>
    <message>
      <source>calls Done!</source>
      <translation>dice «¡Hecho!»</translation>
    </message>
    <message>
      <source>chosen</source>
      <translation>elegido</translation>
    </message>
    <message>
      <source>code {code}</source>
      <translation>código {code}</translation>
    </message>
    <message>
      <source>d MMM yyyy</source>
      <translation>d MMM yyyy</translation>
    </message>
    <message>
      <source>easy bot</source>
      <translation>bot fácil</translation>
    </message>
    <message>
      <source>empty</source>
      <translation>vacía</translation>
    </message>
    <message>
      <source>empty slot</source>
      <translation>hueco vacío</translation>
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
      <translation>ha acabado</translation>
    </message>
    <message>
      <source>finished, away</source>
      <translation>terminó, ausente</translation>
    </message>
    <message>
      <source>full</source>
      <translation>llena</translation>
    </message>
    <message>
      <source>green</source>
      <translation>verde</translation>
    </message>
    <message>
      <source>has left</source>
      <translation>se ha ido</translation>
    </message>
    <message>
      <source>has not begun</source>
      <translation>sin empezar</translation>
    </message>
    <message>
      <source>has passed</source>
      <translation>ha pasado</translation>
    </message>
    <message>
      <source>in the lobby</source>
      <translation>en la sala</translation>
    </message>
    <message>
      <source>joined to {letters}</source>
      <translation>unida a {letters}</translation>
    </message>
    <message>
      <source>lime</source>
      <translation>lima</translation>
    </message>
    <message>
      <source>macOS: turn LAN Words on under System Settings &gt; Privacy &amp; Security &gt; Local Network, and allow its incoming connections under Network &gt; Firewall &gt; Options.</source>
      <translation>macOS: activa LAN Words en Ajustes del Sistema &gt; Privacidad y seguridad &gt; Red local, y permite sus conexiones entrantes en Red &gt; Firewall &gt; Opciones.</translation>
    </message>
    <message numerus="yes">
      <source>missed, {n} points</source>
      <extracomment>missed, {n} point</extracomment>
      <translation>
        <numerusform>sin encontrar, {n} punto</numerusform>
        <numerusform>sin encontrar, {n} puntos</numerusform>
      </translation>
    </message>
    <message>
      <source>needs a code</source>
      <translation>con código</translation>
    </message>
    <message>
      <source>not a word</source>
      <translation>no existe</translation>
    </message>
    <message>
      <source>not ready</source>
      <translation>aún no</translation>
    </message>
    <message>
      <source>noun</source>
      <translation>sustantivo</translation>
    </message>
    <message>
      <source>or join by address: {address}</source>
      <translation>o únete por dirección: {address}</translation>
    </message>
    <message>
      <source>or open {address}</source>
      <translation>o abre {address}</translation>
    </message>
    <message>
      <source>orange</source>
      <translation>naranja</translation>
    </message>
    <message>
      <source>organiser</source>
      <translation>dirige</translation>
    </message>
    <message>
      <source>others can still drop in</source>
      <translation>aún pueden unirse otros</translation>
    </message>
    <message>
      <source>paused</source>
      <translation>en pausa</translation>
    </message>
    <message>
      <source>phones: {address}</source>
      <translation>móviles: {address}</translation>
    </message>
    <message>
      <source>pink</source>
      <translation>rosa</translation>
    </message>
    <message>
      <source>played by {names}</source>
      <translation>jugada por {names}</translation>
    </message>
    <message>
      <source>playing</source>
      <translation>jugando</translation>
    </message>
    <message>
      <source>playing, {time} left</source>
      <translation>jugando, quedan {time}</translation>
    </message>
    <message>
      <source>purple</source>
      <translation>morado</translation>
    </message>
    <message>
      <source>rare, +{n}</source>
      <translation>rara, +{n}</translation>
    </message>
    <message>
      <source>reader</source>
      <translation>lee</translation>
    </message>
    <message>
      <source>reconnecting</source>
      <translation>reconectando</translation>
    </message>
    <message>
      <source>reconnecting…</source>
      <translation>reconectando…</translation>
    </message>
    <message>
      <source>retired</source>
      <translation>de baja</translation>
    </message>
    <message>
      <source>self-assigned, as without a router</source>
      <translation>autoasignada, como sin router</translation>
    </message>
    <message>
      <source>sending…</source>
      <translation>enviando…</translation>
    </message>
    <message>
      <source>shared</source>
      <translation>común</translation>
    </message>
    <message>
      <source>shared, no points</source>
      <translation>en común, sin puntos</translation>
    </message>
    <message>
      <source>sharp bot</source>
      <translation>bot fuerte</translation>
    </message>
    <message>
      <source>sits out</source>
      <translation>no juega</translation>
    </message>
    <message>
      <source>switched off</source>
      <translation>desactivado</translation>
    </message>
    <message>
      <source>turquoise</source>
      <translation>turquesa</translation>
    </message>
    <message>
      <source>verb</source>
      <translation>verbo</translation>
    </message>
    <message>
      <source>waiting for {names}</source>
      <translation>esperando a {names}</translation>
    </message>
    <message>
      <source>waits for a player</source>
      <translation>espera a alguien</translation>
    </message>
    <message>
      <source>watching</source>
      <translation>mirando</translation>
    </message>
    <message>
      <source>words entered</source>
      <translation>palabras enviadas</translation>
    </message>
    <message>
      <source>yellow</source>
      <translation>amarillo</translation>
    </message>
    <message>
      <source>you</source>
      <translation>tú</translation>
    </message>
    <message>
      <source>you have played</source>
      <translation>ya has jugado</translation>
    </message>
    <message>
      <source>your turn</source>
      <translation>te toca</translation>
    </message>
    <message>
      <source>your turn has begun, and its clock runs</source>
      <translation>tu turno ha empezado y el reloj corre</translation>
    </message>
    <message>
      <source>yours</source>
      <translation>tuya</translation>
    </message>
    <message>
      <source>{count} table answers on this network.</source>
      <translation>{count} mesa responde en esta red.</translation>
    </message>
    <message>
      <source>{count} tables answer on this network.</source>
      <translation>{count} mesas responden en esta red.</translation>
    </message>
    <message>
      <source>{file} could not be saved. Is it open in another program, or is the disk full?</source>
      <translation>No se pudo guardar {file}. ¿Está abierto en otro programa, o el disco está lleno?</translation>
    </message>
    <message>
      <source>{game} cannot be played on a phone.</source>
      <translation>{game} no se puede jugar en un móvil.</translation>
    </message>
    <message>
      <source>{host} is not an address: that takes four numbers from 0 to 255.</source>
      <translation>{host} no es una dirección: hacen falta cuatro números de 0 a 255.</translation>
    </message>
    <message>
      <source>{host} is out of reach: no adapter in use leads there.</source>
      <translation>{host} está fuera de alcance: ningún adaptador activo llega allí.</translation>
    </message>
    <message>
      <source>{host} is out of reach: this app stays on this machine (--loopback).</source>
      <translation>{host} está fuera de alcance: esta app no sale de este equipo (--loopback).</translation>
    </message>
    <message>
      <source>{laid} of {slots} laid</source>
      <translation>{laid} de {slots}</translation>
    </message>
    <message>
      <source>{letters}…</source>
      <translation>{letters}…</translation>
    </message>
    <message>
      <source>{letter} cannot come next.</source>
      <translation>{letter} no puede ir después.</translation>
    </message>
    <message>
      <source>{limit} apps are already running with the data in {folder}.</source>
      <translation>Ya hay {limit} apps abiertas con los datos de {folder}.</translation>
    </message>
    <message>
      <source>{limit} moves are already waiting for the table.</source>
      <translation>Ya hay {limit} jugadas esperando a la mesa.</translation>
    </message>
    <message>
      <source>{longest} is much longer than {shortest}, which is unfair to its player.</source>
      <translation>{longest} es mucho más larga que {shortest}, y eso es injusto.</translation>
    </message>
    <message>
      <source>{minutes} min</source>
      <translation>{minutes} min</translation>
    </message>
    <message numerus="yes">
      <source>{names} also found {word}: {n} points less</source>
      <extracomment>{names} also found {word}: {n} point less</extracomment>
      <translation>
        <numerusform>{word}, también de {names}: {n} punto menos</numerusform>
        <numerusform>{word}, también de {names}: {n} puntos menos</numerusform>
      </translation>
    </message>
    <message>
      <source>{names} and {last}</source>
      <translation>{names} y {last}</translation>
    </message>
    <message>
      <source>{names} and {n} others</source>
      <translation>{names} y {n} más</translation>
    </message>
    <message>
      <source>{names} are around</source>
      <translation>{names} están por aquí</translation>
    </message>
    <message>
      <source>{names} are level so far</source>
      <translation>{names} van empatados por ahora</translation>
    </message>
    <message numerus="yes">
      <source>{names} found it, and no other team: {n} points.</source>
      <extracomment>{names} found it, and no other team: {n} point.</extracomment>
      <translation>
        <numerusform>Encontrada por {names}, y por ningún otro equipo: {n} punto.</numerusform>
        <numerusform>Encontrada por {names}, y por ningún otro equipo: {n} puntos.</numerusform>
      </translation>
    </message>
    <message>
      <source>{names} found it, so it counts for nobody.</source>
      <translation>La encontraron {names}, así que no cuenta para nadie.</translation>
    </message>
    <message>
      <source>{names} have played today's board</source>
      <translation>{names} han jugado el tablero de hoy</translation>
    </message>
    <message numerus="yes">
      <source>{names} lead with {n} points</source>
      <extracomment>{names} lead with {n} point</extracomment>
      <translation>
        <numerusform>{names} lideran con {n} punto</numerusform>
        <numerusform>{names} lideran con {n} puntos</numerusform>
      </translation>
    </message>
    <message>
      <source>{names} share the match!</source>
      <translation>¡{names} comparten el partido!</translation>
    </message>
    <message>
      <source>{names} share the match.</source>
      <translation>{names} comparten el partido.</translation>
    </message>
    <message>
      <source>{names} share the tournament!</source>
      <translation>¡{names} comparten el torneo!</translation>
    </message>
    <message>
      <source>{names} share the win</source>
      <translation>¡Ganan {names}!</translation>
    </message>
    <message>
      <source>{names} win their groups!</source>
      <translation>¡{names} ganan sus grupos!</translation>
    </message>
    <message>
      <source>{name} (junior)</source>
      <translation>{name} (infantil)</translation>
    </message>
    <message>
      <source>{name} (you)</source>
      <translation>{name} (tú)</translation>
    </message>
    <message numerus="yes">
      <source>{name} alone found it: {n} points.</source>
      <extracomment>{name} alone found it: {n} point.</extracomment>
      <translation>
        <numerusform>Solo {name} la encontró: {n} punto.</numerusform>
        <numerusform>Solo {name} la encontró: {n} puntos.</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} asks: shall {word} count from the next round on?</source>
      <translation>{name} pregunta: ¿debe contar {word} desde la próxima ronda?</translation>
    </message>
    <message>
      <source>{name} asks: shall {word} no longer count?</source>
      <translation>{name} pregunta: ¿debe dejar de contar {word}?</translation>
    </message>
    <message>
      <source>{name} calls for revenge!</source>
      <translation>¡{name} pide la revancha!</translation>
    </message>
    <message>
      <source>{name} cannot be read: {cause}.</source>
      <translation>No se puede leer {name}: {cause}.</translation>
    </message>
    <message>
      <source>{name} cannot be written: {cause}.</source>
      <translation>No se puede escribir {name}: {cause}.</translation>
    </message>
    <message>
      <source>{name} has begun the next round!</source>
      <translation>¡{name} ha empezado la siguiente ronda!</translation>
    </message>
    <message>
      <source>{name} has joined.</source>
      <translation>{name} se ha unido.</translation>
    </message>
    <message>
      <source>{name} has more than {limit} cells.</source>
      <translation>{name} tiene más de {limit} celdas.</translation>
    </message>
    <message>
      <source>{name} has more than {limit} rows.</source>
      <translation>{name} tiene más de {limit} filas.</translation>
    </message>
    <message>
      <source>{name} has no cards. Each row needs a word, and may have a definition.</source>
      <translation>{name} no tiene cartas. Cada fila necesita una palabra, y puede llevar una definición.</translation>
    </message>
    <message>
      <source>{name} has played today's board</source>
      <translation>{name} ha jugado el tablero de hoy</translation>
    </message>
    <message>
      <source>{name} has that colour.</source>
      <translation>{name} ya tiene ese color.</translation>
    </message>
    <message>
      <source>{name} has {count} cards, and the limit is {limit}.</source>
      <translation>{name} tiene {count} cartas, y el límite es {limit}.</translation>
    </message>
    <message>
      <source>{name} invites you to a table</source>
      <translation>{name} te invita a una mesa</translation>
    </message>
    <message>
      <source>{name} is a quiz that does not mark its right answers. Add a column "Correct answer".</source>
      <translation>{name} es un test que no marca las respuestas correctas. Añade una columna «Respuesta correcta».</translation>
    </message>
    <message>
      <source>{name} is ahead so far</source>
      <translation>{name} va en cabeza por ahora</translation>
    </message>
    <message>
      <source>{name} is around</source>
      <translation>{name} está por aquí</translation>
    </message>
    <message>
      <source>{name} is damaged, or was cut short. Ask for it again.</source>
      <translation>{name} está dañado o incompleto. Pídelo de nuevo.</translation>
    </message>
    <message>
      <source>{name} is empty.</source>
      <translation>{name} está vacío.</translation>
    </message>
    <message>
      <source>{name} is from a league that you are not in. Join it first, or ask for a file that lets you join.</source>
      <translation>{name} es de una liga en la que no estás. Únete primero, o pide un archivo que te deje unirte.</translation>
    </message>
    <message>
      <source>{name} is from a newer LAN Words: update to import it.</source>
      <translation>{name} es de un LAN Words más nuevo: actualiza para importarlo.</translation>
    </message>
    <message>
      <source>{name} is kept. Choose it in the lobby of Word Jumble.</source>
      <translation>{name} está guardado. Elígelo en la sala de Word Jumble.</translation>
    </message>
    <message>
      <source>{name} is no spreadsheet, is damaged, or has a password. Save it as xlsx or CSV.</source>
      <translation>{name} no es una hoja de cálculo, está dañado o tiene contraseña. Guárdalo como xlsx o CSV.</translation>
    </message>
    <message>
      <source>{name} is not a deck yet. These rows need mending:</source>
      <translation>{name} aún no es un mazo. Hay que corregir estas filas:</translation>
    </message>
    <message>
      <source>{name} is not a league's file.</source>
      <translation>{name} no es un archivo de liga.</translation>
    </message>
    <message>
      <source>{name} is not a table: it is neither text, such as CSV, nor xlsx, xls, ods or kvtml.</source>
      <translation>{name} no es una tabla: no es texto, como CSV, ni xlsx, xls, ods o kvtml.</translation>
    </message>
    <message>
      <source>{name} is not text in {encoding}. Choose its encoding, or save it as UTF-8.</source>
      <translation>{name} no es texto en {encoding}. Elige su codificación, o guárdalo como UTF-8.</translation>
    </message>
    <message>
      <source>{name} is ready for the next round!</source>
      <translation>¡{name} espera la siguiente ronda!</translation>
    </message>
    <message>
      <source>{name} is too large: the limit is {limit} MB.</source>
      <translation>{name} es demasiado grande: el límite es {limit} MB.</translation>
    </message>
    <message>
      <source>{name} is too large: unpacked, the limit is {limit} MB.</source>
      <translation>{name} es demasiado grande: descomprimido, el límite es {limit} MB.</translation>
    </message>
    <message numerus="yes">
      <source>{name} leads with {n} points</source>
      <extracomment>{name} leads with {n} point</extracomment>
      <translation>
        <numerusform>{name} lidera con {n} punto</numerusform>
        <numerusform>{name} lidera con {n} puntos</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} looks garbled in Windows-1252: "{word}". Choose its encoding, or save it as UTF-8.</source>
      <translation>{name} se ve mal en Windows-1252: «{word}». Elige su codificación, o guárdalo como UTF-8.</translation>
    </message>
    <message>
      <source>{name} reads next.</source>
      <translation>Le toca leer a {name}.</translation>
    </message>
    <message>
      <source>{name} runs this table, and only they can do that.</source>
      <translation>{name} dirige esta mesa, y nadie más puede hacer eso.</translation>
    </message>
    <message numerus="yes">
      <source>{name} scored {n} points</source>
      <extracomment>{name} scored {n} point</extracomment>
      <translation>
        <numerusform>{name} suma {n} punto</numerusform>
        <numerusform>{name} suma {n} puntos</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} wins the card, in {seconds} seconds.</source>
      <translation>{name} gana la carta en {seconds} segundos.</translation>
    </message>
    <message>
      <source>{name} wins the match!</source>
      <translation>¡{name} gana el partido!</translation>
    </message>
    <message>
      <source>{name} wins the round!</source>
      <translation>¡{name} gana la ronda!</translation>
    </message>
    <message>
      <source>{name} wins the tournament!</source>
      <translation>¡{name} gana el torneo!</translation>
    </message>
    <message>
      <source>{name} wins!</source>
      <translation>¡Gana {name}!</translation>
    </message>
    <message>
      <source>{name} won the match.</source>
      <translation>{name} ganó el partido.</translation>
    </message>
    <message>
      <source>{name}'s league</source>
      <translation>Liga de {name}</translation>
    </message>
    <message>
      <source>{name}'s table</source>
      <translation>Mesa de {name}</translation>
    </message>
    <message>
      <source>{name}, from place {place}</source>
      <translation>{name}, desde el puesto {place}</translation>
    </message>
    <message>
      <source>{name}, {note}, cards: {n}</source>
      <translation>{name}, {note}, cartas: {n}</translation>
    </message>
    <message>
      <source>{name}: {score}, wins</source>
      <translation>{name}: {score}, gana</translation>
    </message>
    <message>
      <source>{n} at the table</source>
      <translation>{n} en la mesa</translation>
    </message>
    <message numerus="yes">
      <source>{n} black tiles {tile} left</source>
      <extracomment>{n} black {tile} left</extracomment>
      <translation>
        <numerusform>queda {n} ficha negra {tile}</numerusform>
        <numerusform>quedan {n} fichas negras {tile}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} cards</source>
      <extracomment>{n} card</extracomment>
      <translation>
        <numerusform>{n} carta</numerusform>
        <numerusform>{n} cartas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} cards left</source>
      <extracomment>{n} card left</extracomment>
      <translation>
        <numerusform>queda {n} carta</numerusform>
        <numerusform>quedan {n} cartas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} days in a row</source>
      <extracomment>{n} day in a row</extracomment>
      <translation>
        <numerusform>{n} día seguido</numerusform>
        <numerusform>{n} días seguidos</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} discarded</source>
      <translation>descartes: {n}</translation>
    </message>
    <message numerus="yes">
      <source>{n} downloads are under way. Closing this stops them.</source>
      <extracomment>{n} download is under way. Closing this stops it.</extracomment>
      <translation>
        <numerusform>Hay {n} descarga en curso. Si cierras esto, se detiene.</numerusform>
        <numerusform>Hay {n} descargas en curso. Si cierras esto, se detienen.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} downloads have finished.</source>
      <extracomment>{n} download has finished.</extracomment>
      <translation>
        <numerusform>{n} descarga terminada.</numerusform>
        <numerusform>{n} descargas terminadas.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} games</source>
      <extracomment>{n} game</extracomment>
      <translation>
        <numerusform>{n} partida</numerusform>
        <numerusform>{n} partidas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} games with a goal of {goal}</source>
      <extracomment>{n} game with a goal of {goal}</extracomment>
      <translation>
        <numerusform>{n} partida con meta de {goal}</numerusform>
        <numerusform>{n} partidas con meta de {goal}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} games with others</source>
      <extracomment>{n} game with others</extracomment>
      <translation>
        <numerusform>{n} partida con otros</numerusform>
        <numerusform>{n} partidas con otros</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} have played so far</source>
      <extracomment>{n} has played so far</extracomment>
      <translation>
        <numerusform>Por ahora ha jugado {n}</numerusform>
        <numerusform>Por ahora han jugado {n}</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} in the final</source>
      <translation>{n} en la final</translation>
    </message>
    <message numerus="yes">
      <source>{n} members: {names}</source>
      <extracomment>{n} member: {names}</extracomment>
      <translation>
        <numerusform>{n} miembro: {names}</numerusform>
        <numerusform>{n} miembros: {names}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} missed cards</source>
      <extracomment>{n} missed card</extracomment>
      <translation>
        <numerusform>{n} carta sin acertar</numerusform>
        <numerusform>{n} cartas sin acertar</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} play at a time. The others watch, and go first in the next game.</source>
      <translation>Juegan {n} a la vez. Los demás miran y tienen preferencia en la siguiente partida.</translation>
    </message>
    <message numerus="yes">
      <source>{n} players</source>
      <extracomment>{n} player</extracomment>
      <translation>
        <numerusform>{n} jugador</numerusform>
        <numerusform>{n} jugadores</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} players at the table</source>
      <extracomment>{n} player at the table</extracomment>
      <translation>
        <numerusform>{n} jugador en la mesa</numerusform>
        <numerusform>{n} jugadores en la mesa</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} playing</source>
      <translation>{n} jugando</translation>
    </message>
    <message numerus="yes">
      <source>{n} points</source>
      <extracomment>{n} point</extracomment>
      <translation>
        <numerusform>{n} punto</numerusform>
        <numerusform>{n} puntos</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} points, place {place} of {players}</source>
      <extracomment>{n} point, place {place} of {players}</extracomment>
      <translation>
        <numerusform>{n} punto, puesto {place} de {players}</numerusform>
        <numerusform>{n} puntos, puesto {place} de {players}</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} ready</source>
      <translation>listos: {n}</translation>
    </message>
    <message numerus="yes">
      <source>{n} rounds won</source>
      <extracomment>{n} round won</extracomment>
      <translation>
        <numerusform>{n} ronda ganada</numerusform>
        <numerusform>{n} rondas ganadas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} seconds left</source>
      <extracomment>{n} second left</extracomment>
      <translation>
        <numerusform>queda {n} segundo</numerusform>
        <numerusform>quedan {n} segundos</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} short words</source>
      <extracomment>{n} short word</extracomment>
      <translation>
        <numerusform>{n} palabra corta</numerusform>
        <numerusform>{n} palabras cortas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} solo games</source>
      <extracomment>{n} solo game</extracomment>
      <translation>
        <numerusform>{n} partida a solas</numerusform>
        <numerusform>{n} partidas a solas</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} teams</source>
      <translation>{n} equipos</translation>
    </message>
    <message numerus="yes">
      <source>{n} votes to remove</source>
      <extracomment>{n} vote to remove</extracomment>
      <translation>
        <numerusform>{n} voto para expulsar</numerusform>
        <numerusform>{n} votos para expulsar</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} words · {points} at best</source>
      <extracomment>{n} word · {points} at best</extracomment>
      <translation>
        <numerusform>{n} palabra · {points} como mucho</numerusform>
        <numerusform>{n} palabras · {points} como mucho</numerusform>
      </translation>
    </message>
    <message>
      <source>{other} and {word} have the same letters, so either would fit both scrambles.</source>
      <translation>{other} y {word} tienen las mismas letras: desordenadas no se distinguirían.</translation>
    </message>
    <message>
      <source>{path} cannot be saved: the disk is full.</source>
      <translation>No se puede guardar {path}: el disco está lleno.</translation>
    </message>
    <message>
      <source>{path} cannot be saved: {cause}.</source>
      <translation>No se puede guardar {path}: {cause}.</translation>
    </message>
    <message>
      <source>{path} is from a newer LAN Words: update to open that league.</source>
      <translation>{path} es de un LAN Words más nuevo: actualiza para abrir esa liga.</translation>
    </message>
    <message>
      <source>{path} was damaged. What could be read is kept, and colleagues' apps will bring the rest.</source>
      <translation>{path} estaba dañado. Se conserva lo legible, y las apps de tus colegas traerán el resto.</translation>
    </message>
    <message>
      <source>{result} so far</source>
      <translation>{result} por ahora</translation>
    </message>
    <message>
      <source>{seconds} s</source>
      <translation>{seconds} s</translation>
    </message>
    <message>
      <source>{table} is full, so this is a new table.</source>
      <translation>{table} está llena, así que esta es una mesa nueva.</translation>
    </message>
    <message>
      <source>{teams} teams need at least {teams} players, and this table has {players}.</source>
      <translation>{teams} equipos necesitan al menos {teams} jugadores, y esta mesa tiene {players}.</translation>
    </message>
    <message>
      <source>{text} is not an address such as 192.168.1.20 or 192.168.1.20:{port}.</source>
      <translation>{text} no es una dirección como 192.168.1.20 o 192.168.1.20:{port}.</translation>
    </message>
    <message>
      <source>{whole}.{hundredths}</source>
      <translation>{whole},{hundredths}</translation>
    </message>
    <message>
      <source>{won} of {games}</source>
      <translation>{won} de {games}</translation>
    </message>
    <message>
      <source>{won} won, {drawn} drawn, {lost} lost</source>
      <translation>ganadas {won}, empates {drawn}, perdidas {lost}</translation>
    </message>
    <message numerus="yes">
      <source>{words} and {n} short ones</source>
      <extracomment>{words} and {n} short one</extracomment>
      <translation>
        <numerusform>{words} y {n} corta</numerusform>
        <numerusform>{words} y {n} cortas</numerusform>
      </translation>
    </message>
    <message>
      <source>{word} counts already.</source>
      <translation>{word} ya cuenta.</translation>
    </message>
    <message>
      <source>{word} counts from the next round on.</source>
      <translation>{word} cuenta desde la próxima ronda.</translation>
    </message>
    <message numerus="yes">
      <source>{word} counts now that more have played: {n} points more</source>
      <extracomment>{word} counts now that more have played: {n} point more</extracomment>
      <translation>
        <numerusform>{word} cuenta ahora que han jugado más: {n} punto más</numerusform>
        <numerusform>{word} cuenta ahora que han jugado más: {n} puntos más</numerusform>
      </translation>
    </message>
    <message>
      <source>{word} does not count anyway.</source>
      <translation>{word} no cuenta de todos modos.</translation>
    </message>
    <message>
      <source>{word} is on the card twice.</source>
      <translation>{word} está dos veces en la carta.</translation>
    </message>
    <message>
      <source>{word} no longer counts.</source>
      <translation>{word} ya no cuenta.</translation>
    </message>
    <message>
      <source>{word}, by {name}</source>
      <translation>{word}, de {name}</translation>
    </message>
    <message>
      <source>▲ takes the lead</source>
      <translation>▲ se pone en cabeza</translation>
    </message>
    <message>
      <source>★ Longest word, and nobody else saw it: {word} ({names})</source>
      <translation>★ La más larga, y nadie más la vio: {word} ({names})</translation>
    </message>
    <message>
      <source>★ Longest word: {word} ({names})</source>
      <translation>★ Palabra más larga: {word} ({names})</translation>
    </message>
    <message>
      <source>★ Nobody else saw {word} ({names})</source>
      <translation>★ Nadie más vio {word} ({names})</translation>
    </message>
    <message>
      <source>★ last round</source>
      <translation>★ última ronda</translation>
    </message>
    <message>
      <source>★ wins</source>
      <translation>★ gana</translation>
    </message>
    <message numerus="yes">
      <source>★ {names} share the match with {n} points!</source>
      <extracomment>★ {names} share the match with {n} point!</extracomment>
      <translation>
        <numerusform>★ ¡{names} comparten el partido con {n} punto!</numerusform>
        <numerusform>★ ¡{names} comparten el partido con {n} puntos!</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>★ {name} wins the match with {n} points!</source>
      <extracomment>★ {name} wins the match with {n} point!</extracomment>
      <translation>
        <numerusform>★ ¡{name} gana el partido con {n} punto!</numerusform>
        <numerusform>★ ¡{name} gana el partido con {n} puntos!</numerusform>
      </translation>
    </message>
    <message>
      <source>✓ These count: {words}</source>
      <translation>✓ Estas cuentan: {words}</translation>
    </message>
    <message>
      <source>✓ played today</source>
      <translation>✓ ha jugado hoy</translation>
    </message>
    <message>
      <source>✓ ready</source>
      <translation>✓ listo</translation>
    </message>
    <message>
      <source>✗ In a game you would sit out the next card. Try {word}.</source>
      <translation>✗ En una partida no jugarías la siguiente carta. Prueba {word}.</translation>
    </message>
    <message>
      <source>✗ That is none of the four words. Try again!</source>
      <translation>✗ No es ninguna de las cuatro palabras. ¡Prueba otra vez!</translation>
    </message>
    <message>
      <source>✗ That is not the word. Try again!</source>
      <translation>✗ No es esa. ¡Inténtalo otra vez!</translation>
    </message>
    <message>
      <source>✗ That is not the word. You sit out this card and the next.</source>
      <translation>✗ Esa no es la palabra. No juegas esta carta ni la siguiente.</translation>
    </message>
    <message>
      <source>✗ These do not: {words}</source>
      <translation>✗ Estas no: {words}</translation>
    </message>
    <message>
      <source>✗ no word</source>
      <translation>✗ no existe</translation>
    </message>
    <message>
      <source>✗ tries again</source>
      <translation>✗ otro intento</translation>
    </message>
    <message>
      <source>✗ wrong word</source>
      <translation>✗ ha fallado</translation>
    </message>
    <message>
      <source>✗ {name} called Done, but that is not the word.</source>
      <translation>✗ {name} ha dicho «Hecho», pero esa no es la palabra.</translation>
    </message>
    <message numerus="yes">
      <source>✗ {n} to mend</source>
      <extracomment>✗ {n} to mend</extracomment>
      <translation>
        <numerusform>✗ {n} por corregir</numerusform>
        <numerusform>✗ {n} por corregir</numerusform>
      </translation>
    </message>
  </context>
</TS>
