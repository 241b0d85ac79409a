<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
  <context>
    <name>window</name>
    <message>
      <source>"{word}" cannot be scrambled: every other order of its letters is a word, or looks rude.</source>
      <translation>« {word} » ne peut pas être mélangé : tout autre ordre donne un mot ou paraît grossier.</translation>
    </message>
    <message>
      <source>"{word}" has "{strange}" in it, and there is no such tile.</source>
      <translation>« {word} » contient « {strange} », et cette tuile n’existe pas.</translation>
    </message>
    <message>
      <source>"{word}" is a word that this game never shows.</source>
      <translation>« {word} » est un mot que ce jeu ne montre jamais.</translation>
    </message>
    <message>
      <source>"{word}" is played as {tiles} in this language.</source>
      <translation>Dans cette langue, « {word} » se joue {tiles}.</translation>
    </message>
    <message>
      <source>"{word}" must have {least} to {limit} letters.</source>
      <translation>« {word} » doit avoir de {least} à {limit} lettres.</translation>
    </message>
    <message>
      <source>"{word}" needs the letter {letter} {count} times, and a player can have it only three times.</source>
      <translation>« {word} » demande {count} fois la lettre {letter}, et on ne peut l’avoir que trois fois.</translation>
    </message>
    <message>
      <source>3 letters are worth 1 point, 4 are worth 3, 5 are worth 6, then 10, 15, 21, 28 and so on.</source>
      <translation>3 lettres valent 1 point, 4 en valent 3, 5 en valent 6, puis 10, 15, 21, 28 et ainsi de suite.</translation>
    </message>
    <message>
      <source>= shared</source>
      <translation>= commun</translation>
    </message>
    <message>
      <source>A VPN can swallow local traffic. Disconnect it while you play.</source>
      <translation>Un VPN peut avaler le trafic local. Coupe-le pendant que tu joues.</translation>
    </message>
    <message>
      <source>A board has {wanted} letters, and this one has {count}.</source>
      <translation>Un plateau a {wanted} lettres, et celui-ci en a {count}.</translation>
    </message>
    <message>
      <source>A card needs one word or four, and this one has {count}.</source>
      <translation>Il faut un mot ou quatre par carte, et celle-ci en a {count}.</translation>
    </message>
    <message>
      <source>A card needs one word or four, and this one has {count}. If the definition has a comma, put it in quotation marks. A header row can name other columns.</source>
      <translation>Il faut un mot ou quatre par carte, et celle-ci en a {count}. Si la définition a une virgule, mets-la entre guillemets. Un en-tête peut nommer d’autres colonnes.</translation>
    </message>
    <message>
      <source>A colleague's clock and yours differ by over an hour. Check this machine's date and time.</source>
      <translation>Ton horloge et celle d’un collègue diffèrent de plus d’une heure. Vérifie la date et l’heure de cette machine.</translation>
    </message>
    <message>
      <source>A deck is on its way…</source>
      <translation>Un paquet arrive…</translation>
    </message>
    <message>
      <source>A download is being prepared. It will appear here in a moment.</source>
      <translation>Un téléchargement se prépare. Il apparaîtra ici dans un instant.</translation>
    </message>
    <message>
      <source>A heat gives up to 100 points: the more players you beat, the more you get.</source>
      <translation>Une série rapporte jusqu’à 100 points, selon la part des autres que tu bats.</translation>
    </message>
    <message>
      <source>A hint</source>
      <translation>Un indice</translation>
    </message>
    <message>
      <source>A house list holds at most {limit} words.</source>
      <translation>Une liste maison contient au plus {limit} mots.</translation>
    </message>
    <message>
      <source>A league needs a name.</source>
      <translation>Une ligue a besoin d’un nom.</translation>
    </message>
    <message>
      <source>A league's code has {length} letters and digits.</source>
      <translation>Le code d’une ligue a {length} lettres et chiffres.</translation>
    </message>
    <message>
      <source>A league's turns travel only between apps that are open.</source>
      <translation>Les tours d’une ligue ne circulent qu’entre applis ouvertes.</translation>
    </message>
    <message>
      <source>A letter that you need twice is a black tile. There are only two of each for everybody.</source>
      <translation>Une lettre qu’il te faut deux fois est une tuile noire. Il n’y en a que deux de chaque pour tout le monde.</translation>
    </message>
    <message>
      <source>A letter's second tile came from the black pool, which all share. Press Enter to call Done.</source>
      <translation>La deuxième tuile d’une lettre vient de la réserve noire, commune à tous. Appuie sur Entrée pour dire « Fini ».</translation>
    </message>
    <message>
      <source>A letter's second tile is a black one, from the pool that all share. Finish your word.</source>
      <translation>La deuxième tuile d’une lettre est noire et vient de la réserve commune. Termine ton mot.</translation>
    </message>
    <message>
      <source>A match can be set up only between rounds.</source>
      <translation>Un match ne se règle qu’entre deux manches.</translation>
    </message>
    <message>
      <source>A new round is waiting for you.</source>
      <translation>Une nouvelle manche t’attend.</translation>
    </message>
    <message>
      <source>A non-word costs a point</source>
      <translation>Un mot inventé coûte un point</translation>
    </message>
    <message>
      <source>A practice table is on no network, so no phone can reach it.</source>
      <translation>Une table d’entraînement n’est sur aucun réseau : aucun téléphone ne peut la joindre.</translation>
    </message>
    <message>
      <source>A quotation mark has no partner.</source>
      <translation>Un guillemet n’est pas refermé.</translation>
    </message>
    <message numerus="yes">
      <source>A rare word, worth {n} points.</source>
      <extracomment>A rare word, worth {n} point.</extracomment>
      <translation>
        <numerusform>Un mot rare, qui vaut {n} point.</numerusform>
        <numerusform>Un mot rare, qui vaut {n} points.</numerusform>
      </translation>
    </message>
    <message>
      <source>A result from {table}: {scores}</source>
      <translation>Un résultat de {table} : {scores}</translation>
    </message>
    <message>
      <source>A round is on, with {time} left. You play the next one.</source>
      <translation>Une manche est en cours, encore {time}. Tu joues la prochaine.</translation>
    </message>
    <message>
      <source>A round is on. You can still play it.</source>
      <translation>Une manche est en cours. Tu peux encore la jouer.</translation>
    </message>
    <message>
      <source>A round is on. You play the next one.</source>
      <translation>Une manche est en cours. Tu joues la prochaine.</translation>
    </message>
    <message>
      <source>A round is open. Your clock starts when you begin.</source>
      <translation>Une manche est ouverte. Ton chrono part quand tu commences.</translation>
    </message>
    <message>
      <source>A short break, until {name} goes on.</source>
      <translation>Petite pause, jusqu’à ce que {name} reprenne.</translation>
    </message>
    <message>
      <source>A spelling list, or words with their meanings. You can also drop a file on this window.</source>
      <translation>Une liste de mots, avec ou sans leur sens. Tu peux aussi déposer un fichier sur cette fenêtre.</translation>
    </message>
    <message>
      <source>A table can count a word that the dictionary lacks, or strike one, if most others agree.</source>
      <translation>Une table peut accepter un mot absent du dictionnaire, ou en rayer un, si la plupart des autres sont d’accord.</translation>
    </message>
    <message>
      <source>A table's code has {length} letters and digits.</source>
      <translation>Le code d’une table a {length} lettres et chiffres.</translation>
    </message>
    <message>
      <source>A team's word scores once, and only another team cancels it. Team-mates may talk.</source>
      <translation>Un mot compte une fois par équipe, et seule une autre équipe l’annule. On peut se parler entre équipiers.</translation>
    </message>
    <message>
      <source>A tournament needs at least one heat before its final.</source>
      <translation>Un tournoi demande au moins une série avant la finale.</translation>
    </message>
    <message>
      <source>A turn holds at most {limit} words.</source>
      <translation>Un tour compte au plus {limit} mots.</translation>
    </message>
    <message>
      <source>A turn lasts</source>
      <translation>Durée d’un tour</translation>
    </message>
    <message>
      <source>A turn lasts {time}</source>
      <translation>Un tour dure {time}</translation>
    </message>
    <message>
      <source>A word</source>
      <translation>Un mot</translation>
    </message>
    <message>
      <source>A word counts if at most {n} find it</source>
      <translation>Un mot compte si {n} au plus le trouvent</translation>
    </message>
    <message>
      <source>A word has at least three letters.</source>
      <translation>Un mot a au moins trois lettres.</translation>
    </message>
    <message>
      <source>A word has at least {least} letters.</source>
      <translation>Un mot a au moins {least} lettres.</translation>
    </message>
    <message>
      <source>A word has at most {limit} letters.</source>
      <translation>Un mot a au plus {limit} lettres.</translation>
    </message>
    <message>
      <source>A word has {least} to {limit} letters, and nothing else.</source>
      <translation>Un mot a de {least} à {limit} lettres, et rien d’autre.</translation>
    </message>
    <message>
      <source>A word that somebody else finds too is struck out. In a crowd, a few may share one.</source>
      <translation>Un mot que quelqu’un d’autre trouve aussi est rayé. En grand groupe, quelques-uns peuvent le partager.</translation>
    </message>
    <message>
      <source>A word that somebody else found too is struck out for both of you. From 7 players on, a few may share one. A word that does not exist is struck out too, and only you see it. Names and abbreviations are not words. Trying costs nothing, unless the table has chosen otherwise.</source>
      <translation>Un mot que quelqu’un d’autre a trouvé aussi est rayé pour vous deux. À partir de 7 joueurs, quelques-uns peuvent le partager. Un mot qui n’existe pas est rayé aussi, et personne d’autre ne le voit. Les noms propres et les abréviations ne sont pas des mots. Essayer ne coûte rien, sauf si la table en a décidé autrement.</translation>
    </message>
    <message>
      <source>A word, or four with commas</source>
      <translation>Un mot, ou quatre avec des virgules</translation>
    </message>
    <message>
      <source>A wrong Done</source>
      <translation>Un « Fini » à tort</translation>
    </message>
    <message>
      <source>About</source>
      <translation>À propos</translation>
    </message>
    <message>
      <source>About LAN Words</source>
      <translation>À propos de LAN Words</translation>
    </message>
    <message>
      <source>Accept</source>
      <translation>Accepter</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>Ajouter</translation>
    </message>
    <message>
      <source>Add a bot</source>
      <translation>Ajouter un bot</translation>
    </message>
    <message>
      <source>Address {address}</source>
      <translation>Adresse {address}</translation>
    </message>
    <message>
      <source>Address, such as 192.168.1.20</source>
      <translation>Adresse, comme 192.168.1.20</translation>
    </message>
    <message>
      <source>After a wrong Done you sit out this card and the next. Passing is free.</source>
      <translation>Après un « Fini » à tort, tu passes cette carte et la suivante. Passer ne coûte rien.</translation>
    </message>
    <message>
      <source>After heat {round} of {rounds}</source>
      <translation>Après la série {round} sur {rounds}</translation>
    </message>
    <message>
      <source>After round {rounds} of {length}</source>
      <translation>Après la manche {rounds} sur {length}</translation>
    </message>
    <message>
      <source>After round {round} of {rounds}</source>
      <translation>Après la manche {round} sur {rounds}</translation>
    </message>
    <message numerus="yes">
      <source>After {n} rounds</source>
      <extracomment>After {n} round</extracomment>
      <translation>
        <numerusform>Après {n} manche</numerusform>
        <numerusform>Après {n} manches</numerusform>
      </translation>
    </message>
    <message>
      <source>Ahead</source>
      <translation>En tête</translation>
    </message>
    <message>
      <source>All decks, shuffled together</source>
      <translation>Tous les paquets, mélangés</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Tous les fichiers</translation>
    </message>
    <message>
      <source>All four words fit the clue, and yours is A. Spell it: type, or click your tiles.</source>
      <translation>Les quatre mots vont avec l’indice, et le tien est le A. Forme-le : tape, ou clique sur tes tuiles.</translation>
    </message>
    <message>
      <source>All junior decks</source>
      <translation>Tous les paquets junior</translation>
    </message>
    <message>
      <source>All together</source>
      <translation>Tous ensemble</translation>
    </message>
    <message>
      <source>Amended</source>
      <translation>Mis à jour</translation>
    </message>
    <message>
      <source>Amended: the words of {names} have arrived</source>
      <translation>Mis à jour : les mots de {names} sont arrivés</translation>
    </message>
    <message>
      <source>Amended: {name}'s words have arrived</source>
      <translation>Mis à jour : les mots de {name} sont arrivés</translation>
    </message>
    <message>
      <source>An office league</source>
      <translation>Une ligue de bureau</translation>
    </message>
    <message>
      <source>And the winner is…</source>
      <translation>Et la victoire revient à…</translation>
    </message>
    <message>
      <source>Another program has locked the history. Close that program, and open the history again.</source>
      <translation>Un autre programme a verrouillé l’historique. Ferme-le, puis rouvre l’historique.</translation>
    </message>
    <message>
      <source>Another round has been played meanwhile.</source>
      <translation>Une autre manche a été jouée entre-temps.</translation>
    </message>
    <message>
      <source>Anybody at the table can read you its address: it stands at the foot of their lobby.</source>
      <translation>N’importe qui à la table peut te lire son adresse : elle est en bas du salon.</translation>
    </message>
    <message>
      <source>Arrow keys move, Space takes a letter, Enter ends the word.</source>
      <translation>Les flèches déplacent, Espace prend une lettre, Entrée termine le mot.</translation>
    </message>
    <message>
      <source>As a big screen for a projector</source>
      <translation>En grand écran, pour un projecteur</translation>
    </message>
    <message>
      <source>Ask a member on this network to press Invite in their league, and type the code that shows.</source>
      <translation>Demande à un membre sur ce réseau d’appuyer sur « Inviter » dans sa ligue, et tape le code affiché.</translation>
    </message>
    <message>
      <source>Ask the table to count it</source>
      <translation>Proposer de l’accepter</translation>
    </message>
    <message>
      <source>Ask the table to strike it</source>
      <translation>Proposer de le rayer</translation>
    </message>
    <message>
      <source>Ask your neighbours to type this into a web browser. They need no internet.</source>
      <translation>Demande à tes voisins de taper ceci dans un navigateur. Pas besoin d’Internet.</translation>
    </message>
    <message>
      <source>Back to the league</source>
      <translation>Retour à la ligue</translation>
    </message>
    <message>
      <source>Back to the scores</source>
      <translation>Retour aux scores</translation>
    </message>
    <message>
      <source>Be the first to unscramble your word</source>
      <translation>Démêle ton mot avant les autres</translation>
    </message>
    <message>
      <source>Begin any word, then slide onto the bin to throw it away. Escape does the same.</source>
      <translation>Commence un mot, puis glisse sur la corbeille pour le jeter. Échap fait de même.</translation>
    </message>
    <message>
      <source>Begin my turn</source>
      <translation>Commencer mon tour</translation>
    </message>
    <message>
      <source>Best round</source>
      <translation>Meilleure manche</translation>
    </message>
    <message>
      <source>Best words that nobody found</source>
      <translation>Meilleurs mots que personne n’a trouvés</translation>
    </message>
    <message>
      <source>Big screen</source>
      <translation>Grand écran</translation>
    </message>
    <message>
      <source>Black tiles</source>
      <translation>Les tuiles noires</translation>
    </message>
    <message>
      <source>Black tiles, for everybody</source>
      <translation>Tuiles noires, pour tout le monde</translation>
    </message>
    <message>
      <source>Board</source>
      <translation>Plateau</translation>
    </message>
    <message>
      <source>Board of the day</source>
      <translation>Plateau du jour</translation>
    </message>
    <message>
      <source>Board: {letters}</source>
      <translation>Plateau : {letters}</translation>
    </message>
    <message>
      <source>Both black tiles {tile} are taken.</source>
      <translation>Les deux tuiles noires {tile} sont prises.</translation>
    </message>
    <message>
      <source>Both black tiles {tile} are with {names}.</source>
      <translation>Les deux tuiles noires {tile} sont chez {names}.</translation>
    </message>
    <message>
      <source>Bravo!</source>
      <translation>Bravo !</translation>
    </message>
    <message>
      <source>Bring your own deck…</source>
      <translation>Apporte ton paquet…</translation>
    </message>
    <message>
      <source>Browsers cannot be served: {cause}</source>
      <translation>Impossible de servir les navigateurs : {cause}</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <source>Card {round} · first to {goal}</source>
      <translation>Carte {round} · objectif {goal}</translation>
    </message>
    <message>
      <source>Cards to win</source>
      <translation>Cartes pour gagner</translation>
    </message>
    <message>
      <source>Change the game</source>
      <translation>Changer de jeu</translation>
    </message>
    <message>
      <source>Change the list</source>
      <translation>Modifier la liste</translation>
    </message>
    <message>
      <source>Change to {game}?</source>
      <translation>Passer à {game} ?</translation>
    </message>
    <message>
      <source>Chart of your scores: {first} at first, {last} lately, and {best} at best</source>
      <translation>Graphique de tes scores : {first} au début, {last} dernièrement, et {best} au mieux</translation>
    </message>
    <message>
      <source>Check my network</source>
      <translation>Vérifier mon réseau</translation>
    </message>
    <message>
      <source>Check my words as I go</source>
      <translation>Vérifier mes mots aussitôt</translation>
    </message>
    <message>
      <source>Check that all are on one network: their addresses should begin like {ip}.</source>
      <translation>Vérifie que tout le monde est sur le même réseau : les adresses doivent commencer comme {ip}.</translation>
    </message>
    <message>
      <source>Choose a deck</source>
      <translation>Choisir un paquet</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>Effacer</translation>
    </message>
    <message>
      <source>Click a name to move it to the next team.</source>
      <translation>Clique sur un nom pour le passer dans l’équipe suivante.</translation>
    </message>
    <message>
      <source>Click a word to see its walk.</source>
      <translation>Clique sur un mot pour voir son chemin.</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Fermer</translation>
    </message>
    <message>
      <source>Close LAN Words?</source>
      <translation>Fermer LAN Words ?</translation>
    </message>
    <message>
      <source>Close anyway</source>
      <translation>Fermer quand même</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>Code</translation>
    </message>
    <message>
      <source>Code, if the table is private</source>
      <translation>Code, si la table est privée</translation>
    </message>
    <message>
      <source>Colleagues on this network press Join a league and type this code. It works while it shows here.</source>
      <translation>Les collègues sur ce réseau appuient sur « Rejoindre une ligue » et tapent ce code. Il vaut tant qu’il s’affiche ici.</translation>
    </message>
    <message>
      <source>Colleagues' apps will keep your name, the days on which you play and your words, also after you leave. They keep no time of day.</source>
      <translation>Les applis des collègues garderont ton nom, les jours où tu joues et tes mots, même après ton départ. Elles ne gardent aucune heure.</translation>
    </message>
    <message>
      <source>Colour</source>
      <translation>Couleur</translation>
    </message>
    <message>
      <source>Come and see who has won.</source>
      <translation>Viens voir qui a gagné.</translation>
    </message>
    <message>
      <source>Comeback</source>
      <translation>Remontée</translation>
    </message>
    <message>
      <source>Connecting…</source>
      <translation>Connexion…</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>Reprendre</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Copier</translation>
    </message>
    <message>
      <source>Count it</source>
      <translation>L’accepter</translation>
    </message>
    <message>
      <source>Credits</source>
      <translation>Remerciements</translation>
    </message>
    <message>
      <source>Crowd rule, from 7 players</source>
      <translation>Règle de foule, dès 7 joueurs</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Sombre</translation>
    </message>
    <message>
      <source>Days</source>
      <translation>Jours</translation>
    </message>
    <message>
      <source>Days in a row</source>
      <translation>Jours de suite</translation>
    </message>
    <message>
      <source>Debian or Ubuntu</source>
      <translation>Debian ou Ubuntu</translation>
    </message>
    <message>
      <source>Deck</source>
      <translation>Paquet</translation>
    </message>
    <message>
      <source>Definition</source>
      <translation>Définition</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Supprimer</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Masquer</translation>
    </message>
    <message>
      <source>Done!</source>
      <translation>Fini !</translation>
    </message>
    <message>
      <source>Download ({size} MB)</source>
      <translation>Télécharger ({size} Mo)</translation>
    </message>
    <message>
      <source>Draw</source>
      <translation>Égalité</translation>
    </message>
    <message>
      <source>Each card has a clue. Unscramble your word first and press Done, and the card is yours.</source>
      <translation>Chaque carte a un indice. Remets ton mot dans l’ordre avant les autres, appuie sur « Fini », et elle est à toi.</translation>
    </message>
    <message>
      <source>Each card has a definition and four scrambled words that fit it. One of them is yours. Unscramble it first, within a minute, and the card is yours. The first to 20 cards wins, unless the table has set a lower goal. Five players or more are dealt into groups, which play side by side.</source>
      <translation>Chaque carte porte une définition et quatre mots mélangés qui lui correspondent. L’un d’eux est le tien. Démêle-le avant les autres, en moins d’une minute, et la carte est à toi. Il faut 20 cartes pour gagner, sauf si la table a choisi un but plus bas. À cinq ou plus, on tire au sort des groupes, qui jouent en même temps.</translation>
    </message>
    <message>
      <source>Easy</source>
      <translation>Facile</translation>
    </message>
    <message>
      <source>Easy bots</source>
      <translation>Bots faciles</translation>
    </message>
    <message>
      <source>Edit</source>
      <translation>Modifier</translation>
    </message>
    <message>
      <source>Edit a deck</source>
      <translation>Modifier un paquet</translation>
    </message>
    <message>
      <source>Either column could hold the words. The one with "{word}" is played.</source>
      <translation>Les mots pourraient être dans l’une ou l’autre colonne. On joue celle de « {word} ».</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>Encodage</translation>
    </message>
    <message>
      <source>End it</source>
      <translation>La finir</translation>
    </message>
    <message>
      <source>End the break</source>
      <translation>Finir la pause</translation>
    </message>
    <message>
      <source>End the game</source>
      <translation>Arrêter la partie</translation>
    </message>
    <message>
      <source>End the round for everybody?</source>
      <translation>Finir la manche pour tous ?</translation>
    </message>
    <message>
      <source>English words from SCOWL by Kevin Atkinson, including The UK Advanced Cryptics Dictionary, Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved.</source>
      <translation>Mots anglais tirés de SCOWL, de Kevin Atkinson, y compris The UK Advanced Cryptics Dictionary, Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved.</translation>
    </message>
    <message>
      <source>Enter the word</source>
      <translation>Valider le mot</translation>
    </message>
    <message>
      <source>Every adapter is switched off.</source>
      <translation>Tous les adaptateurs sont désactivés.</translation>
    </message>
    <message>
      <source>Every deck mixes all themes. When yours runs out, the others of its level follow.</source>
      <translation>Chaque paquet mêle tous les thèmes. Quand le tien est épuisé, les autres du même niveau suivent.</translation>
    </message>
    <message>
      <source>Every slot is full. Backspace takes a tile back.</source>
      <translation>Toutes les cases sont pleines. Retour arrière reprend une tuile.</translation>
    </message>
    <message>
      <source>Everybody is waiting for you.</source>
      <translation>Tout le monde t’attend.</translation>
    </message>
    <message>
      <source>Everybody plays the same board when they have time.</source>
      <translation>Chacun joue le même plateau quand il a le temps.</translation>
    </message>
    <message>
      <source>Expecting somebody? Your address is {address}. They may be on another network, or on guest Wi-Fi that keeps machines apart; a firewall or a VPN may be in the way. Joining by address often works all the same. Meanwhile, the bots are always up for a game.</source>
      <translation>Tu attends quelqu’un ? Ton adresse est {address}. Les autres sont peut-être sur un autre réseau, ou sur un Wi-Fi invité qui isole les machines ; un pare-feu ou un VPN peut aussi gêner. Rejoindre par adresse marche souvent quand même. En attendant, les bots sont toujours partants.</translation>
    </message>
    <message>
      <source>Export as CSV</source>
      <translation>Exporter en CSV</translation>
    </message>
    <message>
      <source>Export as CSV…</source>
      <translation>Exporter en CSV…</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Exporter…</translation>
    </message>
    <message>
      <source>Fair</source>
      <translation>Moyen</translation>
    </message>
    <message>
      <source>Fair bots</source>
      <translation>Bots moyens</translation>
    </message>
    <message>
      <source>Fill every slot first.</source>
      <translation>Remplis d’abord toutes les cases.</translation>
    </message>
    <message>
      <source>Find long words that nobody else finds</source>
      <translation>Trouve de longs mots que personne d’autre ne voit</translation>
    </message>
    <message>
      <source>Find long words that nobody else finds. Everybody has the same letters and the same time.</source>
      <translation>Trouve des mots longs que personne d’autre ne trouve. Tout le monde a les mêmes lettres et le même temps.</translation>
    </message>
    <message>
      <source>Finding a table…</source>
      <translation>Recherche de table…</translation>
    </message>
    <message>
      <source>Finish a game, alone or with others, and see your words, your best scores and your record against each opponent. It all stays on this machine.</source>
      <translation>Termine une partie, en solo ou à plusieurs, et retrouve tes mots, tes records et ton bilan contre chaque adversaire. Tout reste sur cette machine.</translation>
    </message>
    <message>
      <source>Finish early</source>
      <translation>Finir plus tôt</translation>
    </message>
    <message>
      <source>First to {goal} in each group</source>
      <translation>Jusqu’à {goal} dans chaque groupe</translation>
    </message>
    <message>
      <source>Five or more play in groups</source>
      <translation>À cinq ou plus, on joue en groupes</translation>
    </message>
    <message>
      <source>Flip the card</source>
      <translation>Retourner</translation>
    </message>
    <message>
      <source>For a bug report, the log is at {path}</source>
      <translation>Pour signaler un bug, le journal est dans {path}</translation>
    </message>
    <message>
      <source>For somebody who works from home</source>
      <translation>Pour qui travaille à distance</translation>
    </message>
    <message>
      <source>For younger players</source>
      <translation>Pour les plus jeunes</translation>
    </message>
    <message>
      <source>Found a league</source>
      <translation>Fonder une ligue</translation>
    </message>
    <message>
      <source>From the next round on</source>
      <translation>Dès la prochaine manche</translation>
    </message>
    <message>
      <source>From then on only they change the options, start a round and remove a player.</source>
      <translation>Ensuite, seule cette personne change les options, lance une manche et retire un joueur.</translation>
    </message>
    <message>
      <source>Full</source>
      <translation>Toutes</translation>
    </message>
    <message>
      <source>Full screen</source>
      <translation>Plein écran</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Jeu</translation>
    </message>
    <message>
      <source>Games</source>
      <translation>Parties</translation>
    </message>
    <message>
      <source>Games against this opponent</source>
      <translation>Parties contre cet adversaire</translation>
    </message>
    <message>
      <source>Games played</source>
      <translation>Parties jouées</translation>
    </message>
    <message>
      <source>Get ready yourself first.</source>
      <translation>Appuie d’abord toi-même sur Prêt.</translation>
    </message>
    <message>
      <source>Get the app for your laptop</source>
      <translation>Télécharge l’application pour ton ordinateur</translation>
    </message>
    <message>
      <source>Go on with a bot</source>
      <translation>Continuer avec un bot</translation>
    </message>
    <message>
      <source>Go on with your turn</source>
      <translation>Reprendre ton tour</translation>
    </message>
    <message>
      <source>Go on without them</source>
      <translation>Continuer sans eux</translation>
    </message>
    <message>
      <source>Got it!</source>
      <translation>Compris !</translation>
    </message>
    <message>
      <source>Group {number}</source>
      <translation>Groupe {number}</translation>
    </message>
    <message>
      <source>Guest Wi-Fi often keeps machines apart. A phone's hotspot or a plain switch will do instead.</source>
      <translation>Un Wi-Fi invité isole souvent les machines. Le partage de connexion d’un téléphone ou un simple switch fera l’affaire.</translation>
    </message>
    <message>
      <source>Ha ha!</source>
      <translation>Ha ha !</translation>
    </message>
    <message>
      <source>Hand over…</source>
      <translation>Passer la main…</translation>
    </message>
    <message>
      <source>Head to head</source>
      <translation>Face-à-face</translation>
    </message>
    <message>
      <source>Heat {round} of {rounds}</source>
      <translation>Série {round} sur {rounds}</translation>
    </message>
    <message>
      <source>High contrast</source>
      <translation>Contraste élevé</translation>
    </message>
    <message>
      <source>History</source>
      <translation>Historique</translation>
    </message>
    <message>
      <source>House list</source>
      <translation>Liste maison</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>Comment jouer</translation>
    </message>
    <message>
      <source>How turns begin</source>
      <translation>Comment les tours commencent</translation>
    </message>
    <message>
      <source>I have a league's file</source>
      <translation>J’ai le fichier d’une ligue</translation>
    </message>
    <message>
      <source>If a table is missing</source>
      <translation>S’il manque une table</translation>
    </message>
    <message>
      <source>If most of the others agree, this player loses their seat and cannot come back to this table.</source>
      <translation>Si la plupart des autres sont d’accord, cette personne perd sa place et ne peut plus revenir à cette table.</translation>
    </message>
    <message>
      <source>If that fails, try {addresses}</source>
      <translation>Si ça ne marche pas, essaie {addresses}</translation>
    </message>
    <message>
      <source>If you close LAN Words, this round waits for you.</source>
      <translation>Si tu fermes LAN Words, cette manche t’attend.</translation>
    </message>
    <message>
      <source>If you close now, the play that has not been saved is lost.</source>
      <translation>Si tu fermes maintenant, ce qui n’a pas été enregistré sera perdu.</translation>
    </message>
    <message>
      <source>Import a deck</source>
      <translation>Importer un paquet</translation>
    </message>
    <message>
      <source>Import a file…</source>
      <translation>Importer un fichier…</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>Importer…</translation>
    </message>
    <message>
      <source>In a tournament all play at the same time, so neither at their own pace nor in turns.</source>
      <translation>Dans un tournoi, tout le monde joue en même temps : ni à son rythme, ni à tour de rôle.</translation>
    </message>
    <message>
      <source>In a tournament everybody plays for themselves, so it cannot have teams.</source>
      <translation>Dans un tournoi, chacun joue pour soi : il n’y a donc pas d’équipes.</translation>
    </message>
    <message>
      <source>In the final: {names}</source>
      <translation>En finale : {names}</translation>
    </message>
    <message>
      <source>In {name}, several columns could hold the words. Put one word in each row, or add a header with "word" and "definition".</source>
      <translation>Dans {name}, les mots pourraient être dans plusieurs colonnes. Mets un mot par ligne, ou ajoute un en-tête avec « mot » et « définition ».</translation>
    </message>
    <message>
      <source>Invite</source>
      <translation>Inviter</translation>
    </message>
    <message>
      <source>Invite colleagues</source>
      <translation>Inviter des collègues</translation>
    </message>
    <message>
      <source>Invite phones</source>
      <translation>Inviter des téléphones</translation>
    </message>
    <message>
      <source>Invite them to a table</source>
      <translation>Inviter à une table</translation>
    </message>
    <message>
      <source>Is your system missing? Ask whoever shares this page to add its installer.</source>
      <translation>Ton système manque ? Demande à qui partage cette page d’ajouter son installateur.</translation>
    </message>
    <message>
      <source>It all hangs on this word</source>
      <translation>Tout se joue sur ce mot</translation>
    </message>
    <message>
      <source>Its players must update before you can join.</source>
      <translation>Ses joueurs doivent le mettre à jour.</translation>
    </message>
    <message>
      <source>Join</source>
      <translation>Rejoindre</translation>
    </message>
    <message>
      <source>Join a league</source>
      <translation>Rejoindre une ligue</translation>
    </message>
    <message>
      <source>Join another table</source>
      <translation>Rejoindre une autre table</translation>
    </message>
    <message>
      <source>Join by address</source>
      <translation>Rejoindre par adresse</translation>
    </message>
    <message>
      <source>Join the table that is here now</source>
      <translation>Rejoindre la table actuelle</translation>
    </message>
    <message>
      <source>Join them</source>
      <translation>Les rejoindre</translation>
    </message>
    <message>
      <source>Keep pressing until you reach the bin.</source>
      <translation>Garde appuyé jusqu’à la corbeille.</translation>
    </message>
    <message>
      <source>Keep pressing, and slide from letter to letter.</source>
      <translation>Garde appuyé, et glisse de lettre en lettre.</translation>
    </message>
    <message>
      <source>Keep the good cards</source>
      <translation>Garder les bonnes cartes</translation>
    </message>
    <message>
      <source>Keep the standings</source>
      <translation>Garder le classement</translation>
    </message>
    <message>
      <source>Keep this deck</source>
      <translation>Garder ce paquet</translation>
    </message>
    <message>
      <source>Keep this open until everybody has the game.</source>
      <translation>Laisse ceci ouvert jusqu’à ce que tout le monde ait le jeu.</translation>
    </message>
    <message>
      <source>LAN Words cannot keep its seat in {folder}: {cause}.</source>
      <translation>LAN Words ne peut pas garder sa place dans {folder} : {cause}.</translation>
    </message>
    <message>
      <source>LAN Words closed unexpectedly last time. The log has the details.</source>
      <translation>LAN Words s’est fermé brusquement la dernière fois. Les détails sont dans le journal.</translation>
    </message>
    <message>
      <source>LAN Words is free software. It is made with the work of others, under these licences.</source>
      <translation>LAN Words est un logiciel libre. Il s’appuie sur le travail d’autres personnes, sous ces licences.</translation>
    </message>
    <message>
      <source>LAN Words needs JavaScript. Turn it on, or scan the code with another browser.</source>
      <translation>LAN Words a besoin de JavaScript. Active-le, ou scanne le code avec un autre navigateur.</translation>
    </message>
    <message>
      <source>Ladder</source>
      <translation>Classement</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Langue</translation>
    </message>
    <message>
      <source>Lay your own {tile} first. Black tiles are for a second one.</source>
      <translation>Pose d’abord ton {tile}. Les tuiles noires servent pour le deuxième.</translation>
    </message>
    <message>
      <source>Lay your tiles</source>
      <translation>Pose tes tuiles</translation>
    </message>
    <message>
      <source>Leagues (*.league)</source>
      <translation>Ligues (*.league)</translation>
    </message>
    <message>
      <source>Learn {game}</source>
      <translation>Apprendre {game}</translation>
    </message>
    <message>
      <source>Leave</source>
      <translation>Quitter</translation>
    </message>
    <message>
      <source>Leave now</source>
      <translation>Quitter maintenant</translation>
    </message>
    <message>
      <source>Leave the league</source>
      <translation>Quitter la ligue</translation>
    </message>
    <message>
      <source>Leave the league?</source>
      <translation>Quitter la ligue ?</translation>
    </message>
    <message>
      <source>Leave the table?</source>
      <translation>Quitter la table ?</translation>
    </message>
    <message>
      <source>Left out as a heading: "{text}"</source>
      <translation>Ignoré comme titre : « {text} »</translation>
    </message>
    <message>
      <source>Let phones in</source>
      <translation>Inviter des mobiles</translation>
    </message>
    <message>
      <source>Let phones into this private table?</source>
      <translation>Inviter des mobiles à cette table privée ?</translation>
    </message>
    <message>
      <source>Let somebody else run the table</source>
      <translation>Confier la table à quelqu’un d’autre</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Clair</translation>
    </message>
    <message>
      <source>Linux, without installing</source>
      <translation>Linux, sans installation</translation>
    </message>
    <message>
      <source>Linux: with ufw, run 'sudo ufw allow {ports}/tcp' and 'sudo ufw allow 5353/udp'; with firewalld, 'sudo firewall-cmd --add-port={range}/tcp --add-service=mdns'.</source>
      <translation>Linux : avec ufw, lance 'sudo ufw allow {ports}/tcp' et 'sudo ufw allow 5353/udp' ; avec firewalld, 'sudo firewall-cmd --add-port={range}/tcp --add-service=mdns'.</translation>
    </message>
    <message>
      <source>Lobby</source>
      <translation>Salon</translation>
    </message>
    <message>
      <source>Longest word</source>
      <translation>Mot le plus long</translation>
    </message>
    <message>
      <source>Longest word that only one found</source>
      <translation>Plus long mot trouvé seul</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>Défaite</translation>
    </message>
    <message>
      <source>Mac</source>
      <translation>Mac</translation>
    </message>
    <message>
      <source>Mac, without installing</source>
      <translation>Mac, sans installation</translation>
    </message>
    <message>
      <source>Make a word</source>
      <translation>Former un mot</translation>
    </message>
    <message>
      <source>Make a word of all these letters</source>
      <translation>Forme un mot avec toutes ces lettres</translation>
    </message>
    <message>
      <source>Match</source>
      <translation>Match</translation>
    </message>
    <message>
      <source>Match of {n}</source>
      <translation>{n} manches</translation>
    </message>
    <message numerus="yes">
      <source>Match of {n} rounds</source>
      <extracomment>Match of {n} round</extracomment>
      <translation>
        <numerusform>Match en {n} manche</numerusform>
        <numerusform>Match en {n} manches</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Mean of about {n} games</source>
      <extracomment>One game</extracomment>
      <translation>
        <numerusform>Une partie</numerusform>
        <numerusform>Moyenne d’environ {n} parties</numerusform>
      </translation>
    </message>
    <message>
      <source>Members</source>
      <translation>Membres</translation>
    </message>
    <message>
      <source>Menu</source>
      <translation>Menu</translation>
    </message>
    <message>
      <source>Missed cards</source>
      <translation>Cartes manquées</translation>
    </message>
    <message>
      <source>Missing a table?</source>
      <translation>Une table manque ?</translation>
    </message>
    <message>
      <source>Mix the teams</source>
      <translation>Mélanger les équipes</translation>
    </message>
    <message>
      <source>Motion</source>
      <translation>Animations</translation>
    </message>
    <message>
      <source>My deck</source>
      <translation>Mon paquet</translation>
    </message>
    <message>
      <source>My list</source>
      <translation>Ma liste</translation>
    </message>
    <message>
      <source>Need a letter twice? The black tiles are for everybody.</source>
      <translation>Besoin d’une lettre en double ? Les tuiles noires sont à tout le monde.</translation>
    </message>
    <message>
      <source>Network</source>
      <translation>Réseau</translation>
    </message>
    <message>
      <source>New here? Learn a game in a minute:</source>
      <translation>Première fois ? Apprends un jeu en une minute :</translation>
    </message>
    <message>
      <source>New results</source>
      <translation>Nouveaux résultats</translation>
    </message>
    <message>
      <source>New to {game}? Learn it in a minute</source>
      <translation>Découvre {game} en une minute</translation>
    </message>
    <message>
      <source>Next round</source>
      <translation>Manche suivante</translation>
    </message>
    <message>
      <source>Next to play: {names}</source>
      <translation>Au tour de : {names}</translation>
    </message>
    <message>
      <source>No</source>
      <translation>Non</translation>
    </message>
    <message>
      <source>No clock, no penalty, and any of the four words.</source>
      <translation>Ni chrono ni pénalité, et les quatre mots sont bons.</translation>
    </message>
    <message>
      <source>No file manager could be started. The folder's place is shown instead.</source>
      <translation>Aucun gestionnaire de fichiers n’a pu démarrer. L’emplacement du dossier est affiché à la place.</translation>
    </message>
    <message>
      <source>No league nearby shows that code.</source>
      <translation>Aucune ligue à proximité n’affiche ce code.</translation>
    </message>
    <message>
      <source>No line joins {first} at {a} and {second} at {b}.</source>
      <translation>Aucune ligne ne relie {first} en {a} et {second} en {b}.</translation>
    </message>
    <message>
      <source>No machine called {host} is known here: type its IP address instead.</source>
      <translation>Aucune machine ne s’appelle {host} ici : tape plutôt son adresse IP.</translation>
    </message>
    <message>
      <source>No network</source>
      <translation>Pas de réseau</translation>
    </message>
    <message>
      <source>No such table answers on this network.</source>
      <translation>Cette table ne répond pas sur ce réseau.</translation>
    </message>
    <message>
      <source>No table answers at its address.</source>
      <translation>Aucune table ne répond à cette adresse.</translation>
    </message>
    <message>
      <source>No table answers at {address}.</source>
      <translation>Aucune table ne répond à {address}.</translation>
    </message>
    <message>
      <source>No table answers on this network.</source>
      <translation>Aucune table ne répond sur ce réseau.</translation>
    </message>
    <message>
      <source>No table yet. Press Play now, and whoever does the same will join you.</source>
      <translation>Pas encore de table. Appuie sur « Jouer », et qui fera de même te rejoindra.</translation>
    </message>
    <message>
      <source>No teams</source>
      <translation>Sans équipes</translation>
    </message>
    <message>
      <source>No walk along the lines spells {tiles}.</source>
      <translation>Aucun chemin le long des lignes ne donne {tiles}.</translation>
    </message>
    <message>
      <source>No words.</source>
      <translation>Aucun mot.</translation>
    </message>
    <message>
      <source>No, thanks</source>
      <translation>Non, merci</translation>
    </message>
    <message>
      <source>Nobody else is here yet. Whoever presses Play now on this network joins you.</source>
      <translation>Personne d’autre pour l’instant. Qui appuie sur « Jouer » sur ce réseau te rejoint.</translation>
    </message>
    <message numerus="yes">
      <source>Nobody found it. It is worth {n} points.</source>
      <extracomment>Nobody found it. It is worth {n} point.</extracomment>
      <translation>
        <numerusform>Personne ne l’a trouvé. Il vaut {n} point.</numerusform>
        <numerusform>Personne ne l’a trouvé. Il vaut {n} points.</numerusform>
      </translation>
    </message>
    <message>
      <source>Nobody got it. The card is discarded.</source>
      <translation>Personne n’a trouvé. La carte est écartée.</translation>
    </message>
    <message>
      <source>Nobody has called for revenge yet.</source>
      <translation>Personne n’a encore demandé de revanche.</translation>
    </message>
    <message>
      <source>Nobody has played that day.</source>
      <translation>Personne n’a joué ce jour-là.</translation>
    </message>
    <message>
      <source>Nobody has scored so far</source>
      <translation>Personne n’a marqué pour l’instant</translation>
    </message>
    <message>
      <source>Nobody on this network is inviting people to a league. Ask a member to show its code.</source>
      <translation>Personne sur ce réseau n’invite à une ligue. Demande à un membre d’afficher son code.</translation>
    </message>
    <message>
      <source>Nobody scored</source>
      <translation>Personne n’a marqué</translation>
    </message>
    <message>
      <source>Nobody scored in the last round</source>
      <translation>Personne n’a marqué dans la dernière manche</translation>
    </message>
    <message>
      <source>None of the four words needs another {tile}, so that black tile stays in the pool.</source>
      <translation>Aucun des quatre mots n’a besoin d’un autre {tile} : cette tuile noire reste dans la réserve.</translation>
    </message>
    <message>
      <source>Not in the dictionary, so check the spelling: {words}</source>
      <translation>Absents du dictionnaire, vérifie l’orthographe : {words}</translation>
    </message>
    <message>
      <source>Not in the dictionary. Only you can see that you tried it.</source>
      <translation>Absent du dictionnaire. Personne d’autre ne voit que tu l’as tenté.</translation>
    </message>
    <message>
      <source>Not now</source>
      <translation>Plus tard</translation>
    </message>
    <message>
      <source>Nothing yet: this copy runs on Python, and has no portable build to give.</source>
      <translation>Rien pour l’instant : cette copie tourne sous Python, et n’a pas de version portable à donner.</translation>
    </message>
    <message>
      <source>One board a day, played whenever you like, and a ladder to talk about. A word scores only if few colleagues find it, so the result moves all day.</source>
      <translation>Un plateau par jour, quand tu veux, et un classement qui fait parler. Un mot ne compte que si peu le trouvent : le résultat bouge toute la journée.</translation>
    </message>
    <message>
      <source>One board of Wordz a day, which everybody plays when they like, and a ladder for each week.</source>
      <translation>Un plateau de Wordz par jour, que chacun joue quand il veut, et un classement par semaine.</translation>
    </message>
    <message>
      <source>One moment…</source>
      <translation>Un instant…</translation>
    </message>
    <message>
      <source>One reaction a second is enough.</source>
      <translation>Une réaction par seconde suffit.</translation>
    </message>
    <message>
      <source>One word a line, with its meaning if you like.</source>
      <translation>Un mot par ligne, avec son sens si tu veux.</translation>
    </message>
    <message>
      <source>Only I set it up and start the rounds</source>
      <translation>Moi seul règle la table et lance les manches</translation>
    </message>
    <message>
      <source>Only a turn that you play alone, or with the table's bots, can be paused.</source>
      <translation>Seul un tour joué en solo, ou avec les bots de la table, peut être mis en pause.</translation>
    </message>
    <message>
      <source>Only another person who is here and plays can take over.</source>
      <translation>Seule une autre personne présente et qui joue peut prendre le relais.</translation>
    </message>
    <message>
      <source>Only another team can cancel your team's words</source>
      <translation>Seule une autre équipe peut annuler les mots de la tienne</translation>
    </message>
    <message>
      <source>Only the card's word is right. After a wrong one you sit out this card and the next. Passing is free.</source>
      <translation>Seul le mot de la carte est bon. Après une erreur, tu sautes cette carte et la suivante. Passer ne coûte rien.</translation>
    </message>
    <message>
      <source>Only the reader flips the card.</source>
      <translation>Seule la personne qui lit retourne la carte.</translation>
    </message>
    <message>
      <source>Only younger players get hints.</source>
      <translation>Les indices sont réservés aux plus jeunes.</translation>
    </message>
    <message numerus="yes">
      <source>Only {names} found it: {n} points each.</source>
      <extracomment>Only {names} found it: {n} point each.</extracomment>
      <translation>
        <numerusform>Seuls {names} l’ont trouvé : {n} point chacun.</numerusform>
        <numerusform>Seuls {names} l’ont trouvé : {n} points chacun.</numerusform>
      </translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Ouvrir</translation>
    </message>
    <message>
      <source>Open LAN Words</source>
      <translation>Ouvrir LAN Words</translation>
    </message>
    <message>
      <source>Open LAN Words and press Play now</source>
      <translation>Ouvre LAN Words et appuie sur « Jouer »</translation>
    </message>
    <message>
      <source>Open LAN Words to join them.</source>
      <translation>Ouvre LAN Words pour les rejoindre.</translation>
    </message>
    <message>
      <source>Open LAN Words, join {table} and type the code {code}</source>
      <translation>Ouvre LAN Words, rejoins « {table} » et tape le code {code}</translation>
    </message>
    <message>
      <source>Open a table</source>
      <translation>Ouvrir une table</translation>
    </message>
    <message>
      <source>Open it</source>
      <translation>Ouvrir</translation>
    </message>
    <message>
      <source>Open the file and drag LAN Words to Applications. If it is blocked, allow it under Privacy &amp; Security.</source>
      <translation>Ouvre le fichier et glisse LAN Words dans Applications. S’il est bloqué, autorise-le dans « Confidentialité et sécurité ».</translation>
    </message>
    <message>
      <source>Open the file with your software installer.</source>
      <translation>Ouvre le fichier avec ton installateur de logiciels.</translation>
    </message>
    <message>
      <source>Open the file, then LAN Words beside it. If it is blocked, allow it under Privacy &amp; Security.</source>
      <translation>Ouvre le fichier, puis LAN Words à côté. S’il est bloqué, autorise-le dans « Confidentialité et sécurité ».</translation>
    </message>
    <message>
      <source>Open the file. If Windows warns you, choose More info, then Run anyway.</source>
      <translation>Ouvre le fichier. Si Windows t’avertit, choisis « Informations complémentaires », puis « Exécuter quand même ».</translation>
    </message>
    <message>
      <source>Open the folder</source>
      <translation>Ouvrir le dossier</translation>
    </message>
    <message>
      <source>Opponents</source>
      <translation>Adversaires</translation>
    </message>
    <message numerus="yes">
      <source>Others can drop in for {n} more minutes.</source>
      <extracomment>Others can drop in for {n} more minute.</extracomment>
      <translation>
        <numerusform>D’autres peuvent venir pendant encore {n} minute.</numerusform>
        <numerusform>D’autres peuvent venir pendant encore {n} minutes.</numerusform>
      </translation>
    </message>
    <message>
      <source>Others cannot find a table that you open: another program holds UDP port 5353. Close that program, or let them join by address.</source>
      <translation>Les autres ne trouvent pas une table que tu ouvres : un autre programme occupe le port UDP 5353. Ferme-le, ou fais-les rejoindre par adresse.</translation>
    </message>
    <message>
      <source>Others cannot find this machine: {error}.</source>
      <translation>Les autres ne trouvent pas cet ordinateur : {error}.</translation>
    </message>
    <message>
      <source>Ouch!</source>
      <translation>Aïe !</translation>
    </message>
    <message>
      <source>Own pace</source>
      <translation>À son rythme</translation>
    </message>
    <message>
      <source>Packing this app…</source>
      <translation>Préparation de cette appli…</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>Pages</translation>
    </message>
    <message>
      <source>Pass</source>
      <translation>Passer</translation>
    </message>
    <message>
      <source>Past weeks</source>
      <translation>Semaines passées</translation>
    </message>
    <message>
      <source>Paste a list</source>
      <translation>Coller une liste</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>Pause</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>En pause</translation>
    </message>
    <message>
      <source>Personal bests</source>
      <translation>Tes records</translation>
    </message>
    <message>
      <source>Phones can be shut out only between rounds.</source>
      <translation>On ne peut exclure les téléphones qu’entre deux manches.</translation>
    </message>
    <message>
      <source>Phones play without encryption. Whoever can listen in on this network can read what a phone shows, and join with its code.</source>
      <translation>Les téléphones jouent sans chiffrement. Qui peut écouter ce réseau peut lire ce qu’un téléphone affiche, et entrer avec son code.</translation>
    </message>
    <message>
      <source>Pick any of the four words, and tap its letters in order.</source>
      <translation>Choisis l’un des quatre mots et touche ses lettres dans l’ordre.</translation>
    </message>
    <message>
      <source>Place {place} holds {text}, which is not one letter.</source>
      <translation>La position {place} contient {text}, qui n’est pas une seule lettre.</translation>
    </message>
    <message>
      <source>Place {place} of {players}</source>
      <translation>Place {place} sur {players}</translation>
    </message>
    <message>
      <source>Place {place} of {players} in this round</source>
      <translation>Place {place} sur {players} dans cette manche</translation>
    </message>
    <message>
      <source>Place {place}: {name}, {score}</source>
      <translation>Place {place} : {name}, {score}</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>Jouer</translation>
    </message>
    <message>
      <source>Play again</source>
      <translation>Rejouer</translation>
    </message>
    <message>
      <source>Play against somebody, and your record against them appears here.</source>
      <translation>Joue contre quelqu’un, et votre bilan apparaîtra ici.</translation>
    </message>
    <message>
      <source>Play begins when everybody has pressed Ready.</source>
      <translation>Le jeu commence quand tous ont appuyé sur « Prêt ».</translation>
    </message>
    <message>
      <source>Play begins with {n} players. Add a bot, or wait for somebody.</source>
      <translation>Il faut {n} joueurs. Ajoute un bot, ou attends quelqu’un.</translation>
    </message>
    <message>
      <source>Play now</source>
      <translation>Jouer</translation>
    </message>
    <message>
      <source>Play sounds</source>
      <translation>Jouer les sons</translation>
    </message>
    <message>
      <source>Play these again</source>
      <translation>Les rejouer</translation>
    </message>
    <message>
      <source>Play this deck</source>
      <translation>Jouer avec ce paquet</translation>
    </message>
    <message>
      <source>Play today's board</source>
      <translation>Jouer le plateau du jour</translation>
    </message>
    <message>
      <source>Play today's board first.</source>
      <translation>Joue d’abord le plateau du jour.</translation>
    </message>
    <message>
      <source>Play without the faulty cards</source>
      <translation>Jouer sans les cartes erronées</translation>
    </message>
    <message>
      <source>Player</source>
      <translation>Joueur</translation>
    </message>
    <message>
      <source>Players</source>
      <translation>Joueurs</translation>
    </message>
    <message>
      <source>Players take turns to flip the next card. After five seconds it flips by itself.</source>
      <translation>Chacun à son tour retourne la carte suivante. Après cinq secondes, elle se retourne toute seule.</translation>
    </message>
    <message>
      <source>Plug in a cable or join the Wi-Fi, and the address will appear.</source>
      <translation>Branche un câble ou connecte-toi au Wi-Fi, et l’adresse apparaîtra.</translation>
    </message>
    <message>
      <source>Plug in a cable or join the Wi-Fi.</source>
      <translation>Branche un câble ou connecte-toi au Wi-Fi.</translation>
    </message>
    <message>
      <source>Podium</source>
      <translation>Podium</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>Les points</translation>
    </message>
    <message>
      <source>Practice</source>
      <translation>Entraînement</translation>
    </message>
    <message>
      <source>Practice: only the first try at a board of the day counts.</source>
      <translation>Entraînement : seul le premier essai au plateau du jour compte.</translation>
    </message>
    <message>
      <source>Practise with bots</source>
      <translation>S’entraîner avec des bots</translation>
    </message>
    <message>
      <source>Press C, slide along the lines through H, E and F, and let go. Or type CHEF and press Enter.</source>
      <translation>Appuie sur C, glisse le long des lignes par H, E et F, et relâche. Ou tape CHEF puis Entrée.</translation>
    </message>
    <message>
      <source>Press Play now to open another</source>
      <translation>Appuie sur « Jouer » pour en ouvrir une autre</translation>
    </message>
    <message>
      <source>Press a letter, slide along the pink lines, and let go. A word has at least three letters. Or type it and press Enter. To throw a word away, slide onto the bin or press Escape.</source>
      <translation>Appuie sur une lettre, glisse le long des lignes roses, et relâche. Un mot a au moins trois lettres. Ou tape-le et appuie sur Entrée. Pour jeter un mot, glisse sur la corbeille ou appuie sur Échap.</translation>
    </message>
    <message>
      <source>Previous card</source>
      <translation>Carte précédente</translation>
    </message>
    <message>
      <source>Private: joining takes a code</source>
      <translation>Privée : il faut un code</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Progrès</translation>
    </message>
    <message>
      <source>QR code</source>
      <translation>Code QR</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Quitter</translation>
    </message>
    <message>
      <source>Reactions</source>
      <translation>Réactions</translation>
    </message>
    <message>
      <source>Read the file again</source>
      <translation>Relire le fichier</translation>
    </message>
    <message>
      <source>Reading the file…</source>
      <translation>Lecture du fichier…</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>Lecture…</translation>
    </message>
    <message>
      <source>Ready</source>
      <translation>Prêt</translation>
    </message>
    <message>
      <source>Really delete?</source>
      <translation>Vraiment ?</translation>
    </message>
    <message>
      <source>Reconnecting to {names}…</source>
      <translation>Reconnexion à {names}…</translation>
    </message>
    <message>
      <source>Reconnecting…</source>
      <translation>Reconnexion…</translation>
    </message>
    <message>
      <source>Reduced</source>
      <translation>Réduites</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Exclure</translation>
    </message>
    <message>
      <source>Remove {name}</source>
      <translation>Retirer {name}</translation>
    </message>
    <message>
      <source>Remove {name}?</source>
      <translation>Exclure {name} ?</translation>
    </message>
    <message>
      <source>Replace my deck of this name</source>
      <translation>Remplacer mon paquet du même nom</translation>
    </message>
    <message>
      <source>Reshuffle</source>
      <translation>Remélanger</translation>
    </message>
    <message>
      <source>Retire</source>
      <translation>Désinscrire</translation>
    </message>
    <message>
      <source>Retire {name}</source>
      <translation>Désinscrire {name}</translation>
    </message>
    <message>
      <source>Retire {name}?</source>
      <translation>Désinscrire {name} ?</translation>
    </message>
    <message>
      <source>Revenge</source>
      <translation>Revanche</translation>
    </message>
    <message>
      <source>Revenge can be called only after the results.</source>
      <translation>La revanche ne se demande qu’après les résultats.</translation>
    </message>
    <message>
      <source>Right-click the file and choose Extract All. In the new folder, open LAN Words.</source>
      <translation>Fais un clic droit sur le fichier et choisis « Extraire tout ». Dans le nouveau dossier, ouvre LAN Words.</translation>
    </message>
    <message>
      <source>Round {number}</source>
      <translation>Manche {number}</translation>
    </message>
    <message>
      <source>Round {round}</source>
      <translation>Manche {round}</translation>
    </message>
    <message>
      <source>Round {round} of {rounds}</source>
      <translation>Manche {round} sur {rounds}</translation>
    </message>
    <message>
      <source>Rounds: no limit</source>
      <translation>Manches : libre</translation>
    </message>
    <message>
      <source>Row {number}</source>
      <translation>Ligne {number}</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Règles</translation>
    </message>
    <message>
      <source>Save a template…</source>
      <translation>Enregistrer un modèle…</translation>
    </message>
    <message>
      <source>Save as a spreadsheet</source>
      <translation>Enregistrer comme tableau</translation>
    </message>
    <message>
      <source>Saved as {file}</source>
      <translation>Enregistré sous {file}</translation>
    </message>
    <message>
      <source>Saved as {path}</source>
      <translation>Enregistré sous {path}</translation>
    </message>
    <message numerus="yes">
      <source>Saved {n} games in {file}</source>
      <extracomment>Saved {n} game in {file}</extracomment>
      <translation>
        <numerusform>{n} partie enregistrée dans {file}</numerusform>
        <numerusform>{n} parties enregistrées dans {file}</numerusform>
      </translation>
    </message>
    <message>
      <source>Save…</source>
      <translation>Enregistrer…</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>Enregistrement…</translation>
    </message>
    <message>
      <source>Scan to play</source>
      <translation>Scanne pour jouer</translation>
    </message>
    <message>
      <source>Scan to play on your phone</source>
      <translation>Scanne pour jouer sur ton téléphone</translation>
    </message>
    <message>
      <source>Scoring</source>
      <translation>Points</translation>
    </message>
    <message>
      <source>See the best game</source>
      <translation>Voir la meilleure partie</translation>
    </message>
    <message>
      <source>See the result</source>
      <translation>Voir le résultat</translation>
    </message>
    <message>
      <source>See the words</source>
      <translation>Voir les mots</translation>
    </message>
    <message>
      <source>See today's words</source>
      <translation>Voir les mots du jour</translation>
    </message>
    <message>
      <source>Send each other a file with all turns so far. It spoils nothing.</source>
      <translation>Envoyez-vous un fichier avec tous les tours joués. Il ne dévoile rien.</translation>
    </message>
    <message>
      <source>Set the address of both machines to automatic, or give both one of the same range.</source>
      <translation>Règle l'adresse des deux ordinateurs sur automatique, ou donne-leur une adresse de la même plage.</translation>
    </message>
    <message>
      <source>Set up the table</source>
      <translation>Régler la table</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Réglages</translation>
    </message>
    <message>
      <source>Share this game</source>
      <translation>Partager ce jeu</translation>
    </message>
    <message>
      <source>Sharp</source>
      <translation>Fort</translation>
    </message>
    <message>
      <source>Sharp bots</source>
      <translation>Bots forts</translation>
    </message>
    <message>
      <source>Sheet {sheet}, row {number}</source>
      <translation>Feuille {sheet}, ligne {number}</translation>
    </message>
    <message>
      <source>Show all</source>
      <translation>Tout afficher</translation>
    </message>
    <message>
      <source>Show all {n}</source>
      <translation>Tout voir ({n})</translation>
    </message>
    <message>
      <source>Show colleagues when my app is open</source>
      <translation>Montrer quand mon appli est ouverte</translation>
    </message>
    <message>
      <source>Show results now…</source>
      <translation>Voir les résultats…</translation>
    </message>
    <message>
      <source>Show the cards</source>
      <translation>Voir les cartes</translation>
    </message>
    <message>
      <source>Shut phones out</source>
      <translation>Exclure les mobiles</translation>
    </message>
    <message>
      <source>Sit down</source>
      <translation>S’asseoir</translation>
    </message>
    <message>
      <source>Sit down again</source>
      <translation>Se rasseoir</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>Passer</translation>
    </message>
    <message>
      <source>Slide along the lines to make a word of three letters or more. You may come back to a letter.</source>
      <translation>Glisse le long des lignes pour former un mot de trois lettres ou plus. Tu peux revenir sur une lettre.</translation>
    </message>
    <message>
      <source>Slide through the letters, or type a word.</source>
      <translation>Glisse sur les lettres, ou tape un mot.</translation>
    </message>
    <message>
      <source>Slide through the letters, or use the arrow keys.</source>
      <translation>Glisse sur les lettres, ou utilise les flèches.</translation>
    </message>
    <message>
      <source>Slide through the letters, then let go.</source>
      <translation>Glisse sur les lettres, puis relâche.</translation>
    </message>
    <message>
      <source>Slot {number}: {tile}</source>
      <translation>Case {number} : {tile}</translation>
    </message>
    <message>
      <source>So far, without the last words of {names}</source>
      <translation>Pour l’instant, sans les derniers mots de {names}</translation>
    </message>
    <message>
      <source>So far, without {name}'s last words</source>
      <translation>Pour l’instant, sans les derniers mots de {name}</translation>
    </message>
    <message>
      <source>Solo</source>
      <translation>Solo</translation>
    </message>
    <message>
      <source>Some networks hide tables. Join by address: the lobby of each table shows its own.</source>
      <translation>Certains réseaux cachent les tables. Rejoins par adresse : le salon de chaque table affiche la sienne.</translation>
    </message>
    <message>
      <source>Somebody</source>
      <translation>Quelqu’un</translation>
    </message>
    <message>
      <source>Somebody else has brought a deck meanwhile.</source>
      <translation>Quelqu’un d’autre a apporté un paquet entre-temps.</translation>
    </message>
    <message>
      <source>Something went wrong inside LAN Words; its log file has the details.</source>
      <translation>Quelque chose s’est mal passé dans LAN Words ; les détails sont dans son journal.</translation>
    </message>
    <message>
      <source>Something went wrong, but you can play on. The log has the details.</source>
      <translation>Un problème est survenu, mais tu peux continuer. Les détails sont dans le journal.</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>Son</translation>
    </message>
    <message>
      <source>Spell any of the four words on each card.</source>
      <translation>Sur chaque carte, forme l’un des quatre mots.</translation>
    </message>
    <message>
      <source>Spell any of the four words, then press Enter. Slots may stay empty.</source>
      <translation>Forme un des quatre mots, puis Entrée. Des cases peuvent rester vides.</translation>
    </message>
    <message>
      <source>Spell one of the four words first.</source>
      <translation>Forme d’abord l’un des quatre mots.</translation>
    </message>
    <message>
      <source>Spreadsheets (*.csv)</source>
      <translation>Tableaux (*.csv)</translation>
    </message>
    <message>
      <source>Spreadsheets and text</source>
      <translation>Tableaux et texte</translation>
    </message>
    <message>
      <source>Standings</source>
      <translation>Classement</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Commencer</translation>
    </message>
    <message>
      <source>Start a match of {n} rounds?</source>
      <translation>Commencer un match en {n} manches ?</translation>
    </message>
    <message>
      <source>Start a tournament?</source>
      <translation>Commencer un tournoi ?</translation>
    </message>
    <message>
      <source>Start anew</source>
      <translation>Recommencer</translation>
    </message>
    <message>
      <source>Start anew, with no limit?</source>
      <translation>Recommencer, sans limite ?</translation>
    </message>
    <message>
      <source>Start it without --loopback to see other machines.</source>
      <translation>Lance-la sans --loopback pour voir d’autres machines.</translation>
    </message>
    <message>
      <source>Start now</source>
      <translation>Commencer</translation>
    </message>
    <message>
      <source>Start the league</source>
      <translation>Créer la ligue</translation>
    </message>
    <message>
      <source>Start with the system</source>
      <translation>Démarrer avec le système</translation>
    </message>
    <message>
      <source>Start without them</source>
      <translation>Commencer sans attendre</translation>
    </message>
    <message>
      <source>Stay</source>
      <translation>Rester</translation>
    </message>
    <message>
      <source>Stay in the tray when closed</source>
      <translation>Rester en arrière-plan à la fermeture</translation>
    </message>
    <message>
      <source>Stay open for an hour</source>
      <translation>Laisser ouvert une heure</translation>
    </message>
    <message>
      <source>Still being voted on: {words}</source>
      <translation>Vote en cours : {words}</translation>
    </message>
    <message>
      <source>Still to begin: {names}</source>
      <translation>Pas encore commencé : {names}</translation>
    </message>
    <message>
      <source>Strike it</source>
      <translation>Le rayer</translation>
    </message>
    <message>
      <source>Struck out: {words}</source>
      <translation>Rayés : {words}</translation>
    </message>
    <message>
      <source>Swap words and definitions</source>
      <translation>Inverser mots et définitions</translation>
    </message>
    <message>
      <source>Switch an adapter on.</source>
      <translation>Active un adaptateur.</translation>
    </message>
    <message>
      <source>System</source>
      <translation>Système</translation>
    </message>
    <message>
      <source>Tab and the arrows move on, Enter presses, Escape closes. F1 shows the rules, and {key} fills the screen.</source>
      <translation>Tab et les flèches avancent, Entrée valide, Échap ferme. F1 montre les règles, et {key} passe en plein écran.</translation>
    </message>
    <message>
      <source>Tables on this network</source>
      <translation>Tables sur ce réseau</translation>
    </message>
    <message>
      <source>Tables then appear by themselves. Practice with bots needs no network.</source>
      <translation>Les tables apparaîtront toutes seules. L’entraînement avec des bots se passe de réseau.</translation>
    </message>
    <message>
      <source>Take a break</source>
      <translation>Faire une pause</translation>
    </message>
    <message>
      <source>Take a seat</source>
      <translation>Prendre place</translation>
    </message>
    <message>
      <source>Tap your letters in order.</source>
      <translation>Touche tes lettres dans l’ordre.</translation>
    </message>
    <message>
      <source>Team Blue</source>
      <translation>Équipe Bleue</translation>
    </message>
    <message>
      <source>Team Green</source>
      <translation>Équipe Verte</translation>
    </message>
    <message>
      <source>Team Orange</source>
      <translation>Équipe Orange</translation>
    </message>
    <message>
      <source>Team Purple</source>
      <translation>Équipe Violette</translation>
    </message>
    <message>
      <source>Teams</source>
      <translation>Équipes</translation>
    </message>
    <message>
      <source>Teams and scoring</source>
      <translation>Équipes et points</translation>
    </message>
    <message>
      <source>Teams and scoring …</source>
      <translation>Équipes et points …</translation>
    </message>
    <message>
      <source>Teams can be changed only between rounds.</source>
      <translation>Les équipes ne se changent qu’entre deux manches.</translation>
    </message>
    <message>
      <source>That cannot be done in a league.</source>
      <translation>Ce n’est pas possible dans une ligue.</translation>
    </message>
    <message>
      <source>That card is over.</source>
      <translation>Cette carte est terminée.</translation>
    </message>
    <message>
      <source>That code does not open the table.</source>
      <translation>Ce code n’ouvre pas la table.</translation>
    </message>
    <message>
      <source>That code is for a table that is no longer here. Scan the one that shows now.</source>
      <translation>Ce code est celui d’une table qui n’est plus là. Scanne celui qui s’affiche maintenant.</translation>
    </message>
    <message>
      <source>That deck has too much text to be sent to a table.</source>
      <translation>Ce paquet a trop de texte pour être envoyé à une table.</translation>
    </message>
    <message>
      <source>That deletes your copy of it. Colleagues keep your past days, and you need a code to come back.</source>
      <translation>Cela efface ta copie. Les collègues gardent tes jours passés, et il te faudra un code pour revenir.</translation>
    </message>
    <message>
      <source>That ends the match after round {round} of {rounds}. The standings will go, for everybody.</source>
      <translation>Cela met fin au match après la manche {round} sur {rounds}. Le classement sera effacé pour tout le monde.</translation>
    </message>
    <message>
      <source>That ends your turn. The words that you have entered still count.</source>
      <translation>Cela termine ton tour. Les mots que tu as saisis comptent toujours.</translation>
    </message>
    <message>
      <source>That has been decided already.</source>
      <translation>C’est déjà décidé.</translation>
    </message>
    <message>
      <source>That is not a deck.</source>
      <translation>Ce n’est pas un paquet.</translation>
    </message>
    <message>
      <source>That is not a move in Word Jumble.</source>
      <translation>Ce n’est pas un coup de Word Jumble.</translation>
    </message>
    <message>
      <source>That is not a move in Wordz.</source>
      <translation>Ce n’est pas un coup de Wordz.</translation>
    </message>
    <message>
      <source>That is not a vote on a word.</source>
      <translation>Ce n’est pas un vote sur un mot.</translation>
    </message>
    <message>
      <source>That league has had too many wrong codes: wait a minute, then try again.</source>
      <translation>Cette ligue a reçu trop de codes faux : attends une minute, puis réessaie.</translation>
    </message>
    <message>
      <source>That league is full: it has had {limit} members.</source>
      <translation>Cette ligue est pleine : elle a déjà eu {limit} membres.</translation>
    </message>
    <message>
      <source>That machine's firewall keeps you out. Open a table here, and let it join you.</source>
      <translation>Le pare-feu de cet ordinateur te bloque. Ouvre une table ici, et laisse-le te rejoindre.</translation>
    </message>
    <message>
      <source>That round is over.</source>
      <translation>Cette manche est terminée.</translation>
    </message>
    <message>
      <source>That round went wrong inside LAN Words, and was abandoned.</source>
      <translation>Un problème est survenu dans LAN Words pendant cette manche, qui a été abandonnée.</translation>
    </message>
    <message>
      <source>That slot is taken.</source>
      <translation>Cette case est prise.</translation>
    </message>
    <message>
      <source>That table has closed.</source>
      <translation>Cette table a fermé.</translation>
    </message>
    <message>
      <source>That table has had too many wrong codes: wait a minute, then try again.</source>
      <translation>Cette table a reçu trop de codes faux : attends une minute, puis réessaie.</translation>
    </message>
    <message>
      <source>That table is not private: join it without a code.</source>
      <translation>Cette table n’est pas privée : rejoins-la sans code.</translation>
    </message>
    <message>
      <source>That table is private: it takes a code to join it.</source>
      <translation>Cette table est privée : il faut un code pour la rejoindre.</translation>
    </message>
    <message>
      <source>That table is waiting for players who are cut off.</source>
      <translation>Cette table attend des joueurs déconnectés.</translation>
    </message>
    <message>
      <source>That table runs a newer LAN Words: you must update to join it.</source>
      <translation>Cette table a un LAN Words plus récent : mets le tien à jour.</translation>
    </message>
    <message>
      <source>That table runs an older LAN Words: its players must update before you can join.</source>
      <translation>Cette table a un LAN Words plus ancien : ses joueurs doivent le mettre à jour.</translation>
    </message>
    <message>
      <source>That went wrong inside LAN Words, and has changed nothing.</source>
      <translation>Cela a échoué dans LAN Words, et n’a rien changé.</translation>
    </message>
    <message>
      <source>That would leave a team without a player.</source>
      <translation>Une équipe resterait vide.</translation>
    </message>
    <message>
      <source>The arrow keys move, Space takes a letter, and Enter ends the word.</source>
      <translation>Les flèches déplacent, Espace prend une lettre, et Entrée termine le mot.</translation>
    </message>
    <message>
      <source>The board</source>
      <translation>Le plateau</translation>
    </message>
    <message>
      <source>The card</source>
      <translation>La carte</translation>
    </message>
    <message>
      <source>The card has already been flipped.</source>
      <translation>La carte est déjà retournée.</translation>
    </message>
    <message>
      <source>The card has not been flipped yet.</source>
      <translation>La carte n’est pas encore retournée.</translation>
    </message>
    <message>
      <source>The card is yours. In a game, the first to call Done with the right word wins it.</source>
      <translation>La carte est à toi. En partie, elle va au premier qui dit « Fini » avec le bon mot.</translation>
    </message>
    <message>
      <source>The cards</source>
      <translation>Les cartes</translation>
    </message>
    <message>
      <source>The cards have run out, so the highest stack wins.</source>
      <translation>Il n’y a plus de cartes : la plus haute pile gagne.</translation>
    </message>
    <message>
      <source>The chosen deck has not reached the table. Choose a deck again.</source>
      <translation>Le paquet choisi n’est pas arrivé à la table. Choisis-en un à nouveau.</translation>
    </message>
    <message>
      <source>The clock runs again.</source>
      <translation>Le chrono repart.</translation>
    </message>
    <message>
      <source>The clock stands, and the letters are hidden.</source>
      <translation>Le chrono est arrêté et les lettres sont cachées.</translation>
    </message>
    <message>
      <source>The column "{column}" must name one of the answers.</source>
      <translation>La colonne « {column} » doit désigner une des réponses.</translation>
    </message>
    <message>
      <source>The column with "{text}" is left out.</source>
      <translation>La colonne avec « {text} » est ignorée.</translation>
    </message>
    <message>
      <source>The deck cannot be deleted: {cause}.</source>
      <translation>Impossible de supprimer le paquet : {cause}.</translation>
    </message>
    <message>
      <source>The deck cannot be kept in {folder}: the disk is full, or may not be written to.</source>
      <translation>Impossible de garder le paquet dans {folder} : le disque est plein ou protégé en écriture.</translation>
    </message>
    <message>
      <source>The deck cannot be kept in {folder}: {cause}.</source>
      <translation>Impossible de garder le paquet dans {folder} : {cause}.</translation>
    </message>
    <message>
      <source>The deck that was brought to the table is damaged. Choose a deck again.</source>
      <translation>Le paquet apporté à la table est abîmé. Choisis-en un à nouveau.</translation>
    </message>
    <message>
      <source>The deck's name</source>
      <translation>Nom du paquet</translation>
    </message>
    <message>
      <source>The definition gives the word away.</source>
      <translation>La définition dévoile le mot.</translation>
    </message>
    <message>
      <source>The definition is longer than {limit} characters.</source>
      <translation>La définition dépasse {limit} caractères.</translation>
    </message>
    <message>
      <source>The definition is missing.</source>
      <translation>Il manque la définition.</translation>
    </message>
    <message>
      <source>The disk is full, so your play is not being saved on this machine. Free some room.</source>
      <translation>Le disque est plein : ce que tu joues n’est pas enregistré sur cette machine. Libère de la place.</translation>
    </message>
    <message>
      <source>The disk is full. Free some room before you close LAN Words, or your last games will be lost.</source>
      <translation>Le disque est plein. Libère de la place avant de fermer LAN Words, sinon tes dernières parties seront perdues.</translation>
    </message>
    <message>
      <source>The draw</source>
      <translation>Le tirage</translation>
    </message>
    <message>
      <source>The encoding is taken for Windows-1252. If "{word}" looks wrong, choose another.</source>
      <translation>L’encodage supposé est Windows-1252. Si « {word} » semble faux, choisis-en un autre.</translation>
    </message>
    <message>
      <source>The file has nothing new.</source>
      <translation>Le fichier n’a rien de nouveau.</translation>
    </message>
    <message>
      <source>The file is imported.</source>
      <translation>Le fichier est importé.</translation>
    </message>
    <message>
      <source>The final</source>
      <translation>La finale</translation>
    </message>
    <message>
      <source>The final is on. Can you beat them?</source>
      <translation>La finale est en cours. Ferais-tu mieux ?</translation>
    </message>
    <message>
      <source>The first card is coming.</source>
      <translation>La première carte arrive.</translation>
    </message>
    <message numerus="yes">
      <source>The first to {n} cards wins</source>
      <extracomment>The first to {n} card wins</extracomment>
      <translation>
        <numerusform>Le premier à {n} carte gagne</numerusform>
        <numerusform>Le premier à {n} cartes gagne</numerusform>
      </translation>
    </message>
    <message>
      <source>The folder {folder} cannot be used for LAN Words' data: {cause}.</source>
      <translation>Le dossier {folder} ne peut pas servir aux données de LAN Words : {cause}.</translation>
    </message>
    <message>
      <source>The game can be ended only while it waits for players.</source>
      <translation>On ne peut arrêter la partie que lorsqu’elle attend des joueurs.</translation>
    </message>
    <message>
      <source>The game has already started.</source>
      <translation>La partie a déjà commencé.</translation>
    </message>
    <message>
      <source>The game is about to start.</source>
      <translation>La partie va commencer.</translation>
    </message>
    <message>
      <source>The game waits for a second player.</source>
      <translation>La partie attend un deuxième joueur.</translation>
    </message>
    <message>
      <source>The goal</source>
      <translation>Le but</translation>
    </message>
    <message>
      <source>The history cannot be shown</source>
      <translation>Impossible d’afficher l’historique</translation>
    </message>
    <message>
      <source>The history file cannot be used. Check that its disk has room and may be written to.</source>
      <translation>Le fichier d’historique est inutilisable. Vérifie que son disque a de la place et permet l’écriture.</translation>
    </message>
    <message>
      <source>The history file is damaged, so some games cannot be shown. New games are still kept.</source>
      <translation>Le fichier d’historique est abîmé, et certaines parties manquent. Les nouvelles sont toujours gardées.</translation>
    </message>
    <message>
      <source>The language of the words</source>
      <translation>La langue des mots</translation>
    </message>
    <message>
      <source>The language of the words, for everybody at this table. The window keeps its own.</source>
      <translation>La langue des mots, pour toute la table. La fenêtre garde la sienne.</translation>
    </message>
    <message>
      <source>The last round goes to {names}</source>
      <translation>La dernière manche revient à {names}</translation>
    </message>
    <message>
      <source>The last word</source>
      <translation>Le dernier mot</translation>
    </message>
    <message>
      <source>The league's name</source>
      <translation>Nom de la ligue</translation>
    </message>
    <message>
      <source>The league's records could not be fetched. Try again.</source>
      <translation>Les données de la ligue n’ont pas pu être récupérées. Réessaie.</translation>
    </message>
    <message>
      <source>The length of a turn</source>
      <translation>La durée d’un tour</translation>
    </message>
    <message>
      <source>The link {link} does not join two neighbouring places.</source>
      <translation>La ligne {link} ne relie pas deux positions voisines.</translation>
    </message>
    <message>
      <source>The list is empty.</source>
      <translation>La liste est vide.</translation>
    </message>
    <message>
      <source>The more players you beat, the more a day gives. Your best three days count. ✓ has played today.</source>
      <translation>Un jour rapporte la part des autres que tu bats, et tes trois meilleurs jours comptent. ✓ a joué aujourd’hui.</translation>
    </message>
    <message>
      <source>The network cannot be used: {cause}.</source>
      <translation>Le réseau est inutilisable : {cause}.</translation>
    </message>
    <message>
      <source>The next card is coming.</source>
      <translation>La carte suivante arrive.</translation>
    </message>
    <message>
      <source>The next round starts for you at once.</source>
      <translation>La manche suivante commence aussitôt pour toi.</translation>
    </message>
    <message>
      <source>The other groups are still playing.</source>
      <translation>Les autres groupes jouent encore.</translation>
    </message>
    <message>
      <source>The others are voting</source>
      <translation>Les autres votent</translation>
    </message>
    <message>
      <source>The others play on without you. The cards that you have won still count.</source>
      <translation>Les autres continuent sans toi. Les cartes que tu as gagnées comptent toujours.</translation>
    </message>
    <message>
      <source>The pace, the language and all other options are chosen at the table.</source>
      <translation>Le rythme, la langue et les autres options se choisissent à la table.</translation>
    </message>
    <message>
      <source>The phones at this table play through this app. Without it, they cannot go on.</source>
      <translation>Les téléphones de cette table jouent grâce à cette application. Sans elle, ils ne peuvent pas continuer.</translation>
    </message>
    <message>
      <source>The players at this table have removed you from it.</source>
      <translation>Les joueurs ont voté ton exclusion de cette table.</translation>
    </message>
    <message>
      <source>The reader</source>
      <translation>Le lecteur</translation>
    </message>
    <message>
      <source>The result so far, without the last words of {names}.</source>
      <translation>Résultat provisoire, sans les derniers mots de {names}.</translation>
    </message>
    <message>
      <source>The result so far, without {name}'s last words.</source>
      <translation>Résultat provisoire, sans les derniers mots de {name}.</translation>
    </message>
    <message>
      <source>The results are in at {table}</source>
      <translation>{table} : les résultats sont là</translation>
    </message>
    <message>
      <source>The results of {n} rounds have come. They are in your history.</source>
      <translation>Les résultats de {n} manches sont arrivés. Ils sont dans ton historique.</translation>
    </message>
    <message>
      <source>The round is about to start.</source>
      <translation>La manche va commencer.</translation>
    </message>
    <message>
      <source>The round is not paused.</source>
      <translation>La manche n’est pas en pause.</translation>
    </message>
    <message>
      <source>The round is paused.</source>
      <translation>La manche est en pause.</translation>
    </message>
    <message>
      <source>The same place cannot be used twice in a row ({letter} at {place}).</source>
      <translation>La même position ne peut pas servir deux fois de suite ({letter} en {place}).</translation>
    </message>
    <message>
      <source>The sheet {sheet} has no cards.</source>
      <translation>La feuille {sheet} n’a aucune carte.</translation>
    </message>
    <message>
      <source>The short shared words fall…</source>
      <translation>Les mots courts en commun tombent…</translation>
    </message>
    <message>
      <source>The standings of {n} rounds will go, for everybody.</source>
      <translation>Le classement de {n} manches sera effacé pour tout le monde.</translation>
    </message>
    <message>
      <source>The system does not allow that: {cause}</source>
      <translation>Le système ne le permet pas : {cause}</translation>
    </message>
    <message>
      <source>The table "{name}" is announced at {address}, but does not answer.</source>
      <translation>La table « {name} » est annoncée à {address}, mais ne répond pas.</translation>
    </message>
    <message>
      <source>The table "{name}" is at {address}, outside the range of this machine's address {own}.</source>
      <translation>La table « {name} » est à {address}, hors de la plage de l'adresse {own} de cet ordinateur.</translation>
    </message>
    <message>
      <source>The table can change its game only when this one is over.</source>
      <translation>La table ne peut changer de jeu qu’à la fin de la partie.</translation>
    </message>
    <message>
      <source>The table cannot be reached. Check the Wi-Fi. Your seat and your words are kept.</source>
      <translation>La table est injoignable. Vérifie le Wi-Fi. Ta place et tes mots sont conservés.</translation>
    </message>
    <message>
      <source>The table has changed to {game}.</source>
      <translation>La table est passée à {game}.</translation>
    </message>
    <message>
      <source>The table has said no: {word} stays as it is.</source>
      <translation>La table a dit non : rien ne change pour {word}.</translation>
    </message>
    <message>
      <source>The table is not waiting for anybody.</source>
      <translation>La table n’attend personne.</translation>
    </message>
    <message>
      <source>The table is taking a break.</source>
      <translation>La table fait une pause.</translation>
    </message>
    <message>
      <source>The table says no, for a reason that this app does not know ({code}).</source>
      <translation>La table refuse, pour une raison que cette application ne connaît pas ({code}).</translation>
    </message>
    <message>
      <source>The table's name</source>
      <translation>Le nom de la table</translation>
    </message>
    <message>
      <source>The walk {letters}</source>
      <translation>Le chemin {letters}</translation>
    </message>
    <message>
      <source>The words of this game cannot be read.</source>
      <translation>Les mots de cette partie sont illisibles.</translation>
    </message>
    <message>
      <source>The words of {name}</source>
      <translation>Les mots de {name}</translation>
    </message>
    <message>
      <source>The {name} word list is too small to make a board.</source>
      <translation>La liste de mots ({name}) est trop petite pour faire un plateau.</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>Thème</translation>
    </message>
    <message>
      <source>There are no more hints for this card.</source>
      <translation>Il n’y a plus d’indice pour cette carte.</translation>
    </message>
    <message>
      <source>There is no built-in deck in this language.</source>
      <translation>Aucun paquet n’est fourni dans cette langue.</translation>
    </message>
    <message>
      <source>There is no clock and no penalty, and any of the four words will do. Each card waits for its reader, and if you are stuck you can ask for a hint. The first to 10 cards wins.</source>
      <translation>Il n’y a ni chrono ni pénalité, et chacun des quatre mots convient. Chaque carte attend la personne qui lit, et si tu bloques, tu peux demander un indice. Il faut 10 cartes pour gagner.</translation>
    </message>
    <message>
      <source>There is no deck in this language. Choose another language, or bring a deck of your own.</source>
      <translation>Il n’y a pas de paquet dans cette langue. Choisis-en une autre, ou apporte ton propre paquet.</translation>
    </message>
    <message>
      <source>There is no encoding called "{encoding}".</source>
      <translation>Il n’y a pas d’encodage « {encoding} ».</translation>
    </message>
    <message>
      <source>There is no place {place}: they run from 0 to {last}.</source>
      <translation>Il n’y a pas de position {place} : elles vont de 0 à {last}.</translation>
    </message>
    <message>
      <source>There is no revenge to decline.</source>
      <translation>Il n’y a pas de revanche à refuser.</translation>
    </message>
    <message>
      <source>There is no such other player at this table.</source>
      <translation>Ce joueur n’est pas à cette table.</translation>
    </message>
    <message>
      <source>There is no tile "{tile}".</source>
      <translation>Il n’y a pas de tuile « {tile} ».</translation>
    </message>
    <message>
      <source>There is no tile to take back.</source>
      <translation>Il n’y a pas de tuile à reprendre.</translation>
    </message>
    <message>
      <source>There is nothing to download yet.</source>
      <translation>Il n’y a encore rien à télécharger.</translation>
    </message>
    <message>
      <source>These words look like another language: {language}.</source>
      <translation>Ces mots semblent être dans une autre langue : {language}.</translation>
    </message>
    <message>
      <source>They can download it for</source>
      <translation>À télécharger pour</translation>
    </message>
    <message>
      <source>They no longer count as a member, and their past days stay. If they play again, they are back.</source>
      <translation>Cette personne ne compte plus comme membre, et ses jours passés restent. Si elle rejoue, elle est de retour.</translation>
    </message>
    <message>
      <source>This app cannot be packed: {cause}</source>
      <translation>Impossible de préparer cette appli : {cause}</translation>
    </message>
    <message>
      <source>This app has no deck called "{deck}" in that language.</source>
      <translation>Cette appli n’a pas de paquet « {deck} » dans cette langue.</translation>
    </message>
    <message>
      <source>This app has no game called {name}; it has: {known}.</source>
      <translation>Cette appli n’a pas de jeu {name} ; elle a : {known}.</translation>
    </message>
    <message>
      <source>This app has no word list for {code}; it has: {known}.</source>
      <translation>Cette appli n’a pas de liste de mots pour {code} ; elle a : {known}.</translation>
    </message>
    <message>
      <source>This app was told to stay on this machine.</source>
      <translation>Cette appli a pour consigne de rester sur cette machine.</translation>
    </message>
    <message>
      <source>This browser is too old for LAN Words. Update it, or scan the code with another.</source>
      <translation>Ce navigateur est trop ancien pour LAN Words. Mets-le à jour, ou scanne le code avec un autre.</translation>
    </message>
    <message>
      <source>This deck is shorter, so the most cards win</source>
      <translation>Paquet court : le plus de cartes gagne</translation>
    </message>
    <message>
      <source>This desktop has no tray.</source>
      <translation>Ce bureau n’a pas de zone de notification.</translation>
    </message>
    <message>
      <source>This game began without you: you play the next one.</source>
      <translation>Cette partie a commencé sans toi : tu joues la prochaine.</translation>
    </message>
    <message>
      <source>This game has had {limit} players: you play the next one.</source>
      <translation>Cette partie a déjà eu {limit} joueurs : tu joues la prochaine.</translation>
    </message>
    <message>
      <source>This game keeps nothing from round to round.</source>
      <translation>Ce jeu ne garde rien d’une manche à l’autre.</translation>
    </message>
    <message>
      <source>This game never ended, so nobody has won it. These cards had been won.</source>
      <translation>Cette partie ne s’est jamais terminée : personne ne l’a gagnée. Ces cartes avaient été remportées.</translation>
    </message>
    <message>
      <source>This language has no junior deck yet.</source>
      <translation>Cette langue n’a pas encore de paquet junior.</translation>
    </message>
    <message>
      <source>This machine is on no network.</source>
      <translation>Cette machine n’est sur aucun réseau.</translation>
    </message>
    <message>
      <source>This machine is on no network. The bots are always up for a game.</source>
      <translation>Cet ordinateur n’est sur aucun réseau. Les bots sont toujours partants.</translation>
    </message>
    <message>
      <source>This player loses their seat, and cannot come back to this table.</source>
      <translation>Cette personne perd sa place et ne peut plus revenir à cette table.</translation>
    </message>
    <message>
      <source>This result was amended when more of the round arrived.</source>
      <translation>Ce résultat a été mis à jour à l’arrivée de la suite de la manche.</translation>
    </message>
    <message>
      <source>This round began without you: you play the next one.</source>
      <translation>Cette manche a commencé sans toi : tu joues la prochaine.</translation>
    </message>
    <message>
      <source>This round has had {limit} players: you play the next one.</source>
      <translation>Cette manche a déjà eu {limit} joueurs : tu joues la prochaine.</translation>
    </message>
    <message>
      <source>This round is over.</source>
      <translation>Cette manche est terminée.</translation>
    </message>
    <message>
      <source>This table has no such team.</source>
      <translation>Cette équipe n’existe pas à cette table.</translation>
    </message>
    <message>
      <source>This table is everybody's: it was not opened with an organiser.</source>
      <translation>Cette table est à tout le monde : elle a été ouverte sans animation.</translation>
    </message>
    <message>
      <source>This table is full</source>
      <translation>Cette table est complète</translation>
    </message>
    <message>
      <source>This table is full: it has {limit} players.</source>
      <translation>Cette table est complète : elle a {limit} joueurs.</translation>
    </message>
    <message>
      <source>This table is full: it has {limit} watchers.</source>
      <translation>Cette table est complète : elle a {limit} spectateurs.</translation>
    </message>
    <message>
      <source>This table is private. Ask somebody who sits at it for the code.</source>
      <translation>Cette table est privée. Demande le code à quelqu’un qui y joue.</translation>
    </message>
    <message>
      <source>This table is private. Scan its QR code to join it.</source>
      <translation>Cette table est privée. Scanne son code QR pour la rejoindre.</translation>
    </message>
    <message>
      <source>This table is private. To join it, others need the code</source>
      <translation>Cette table est privée. Pour la rejoindre, il faut le code</translation>
    </message>
    <message>
      <source>This table no longer lets phones in.</source>
      <translation>Cette table n’accepte plus les téléphones.</translation>
    </message>
    <message>
      <source>This week</source>
      <translation>Cette semaine</translation>
    </message>
    <message>
      <source>Those are not options of {title}.</source>
      <translation>Ce ne sont pas des options de {title}.</translation>
    </message>
    <message>
      <source>Throw the word away</source>
      <translation>Jeter le mot</translation>
    </message>
    <message>
      <source>Time is up!</source>
      <translation>Temps écoulé !</translation>
    </message>
    <message>
      <source>Time left</source>
      <translation>Temps restant</translation>
    </message>
    <message>
      <source>Time left: {time}</source>
      <translation>Temps restant : {time}</translation>
    </message>
    <message>
      <source>To offer it for other systems, put their installers into the folder for sharing.</source>
      <translation>Pour le proposer à d’autres systèmes, mets leurs installateurs dans le dossier de partage.</translation>
    </message>
    <message>
      <source>To play on this machine too, open LAN Words a second time.</source>
      <translation>Pour jouer aussi sur cet ordinateur, ouvre LAN Words une seconde fois.</translation>
    </message>
    <message>
      <source>To play with others, plug in a cable or join the Wi-Fi.</source>
      <translation>Pour jouer avec d’autres, branche un câble ou rejoins le Wi-Fi.</translation>
    </message>
    <message>
      <source>Today</source>
      <translation>Aujourd’hui</translation>
    </message>
    <message>
      <source>Today's board: be the first to play</source>
      <translation>Plateau du jour : à toi d’ouvrir le bal</translation>
    </message>
    <message numerus="yes">
      <source>Today's board: {n} of {members} have played</source>
      <extracomment>Today's board: {n} of {members} has played</extracomment>
      <translation>
        <numerusform>Plateau du jour : {n} sur {members} a joué</numerusform>
        <numerusform>Plateau du jour : {n} sur {members} ont joué</numerusform>
      </translation>
    </message>
    <message>
      <source>Too few players were left, so the highest stack wins.</source>
      <translation>Il restait trop peu de joueurs : la plus haute pile gagne.</translation>
    </message>
    <message>
      <source>Too many seats have been taken from this address. Wait a moment.</source>
      <translation>Trop de places ont été prises depuis cette adresse. Patiente un instant.</translation>
    </message>
    <message>
      <source>Tournament</source>
      <translation>Tournoi</translation>
    </message>
    <message numerus="yes">
      <source>Tournament: {n} heats and a final</source>
      <extracomment>Tournament: {n} heat and a final</extracomment>
      <translation>
        <numerusform>Tournoi : {n} série et une finale</numerusform>
        <numerusform>Tournoi : {n} séries et une finale</numerusform>
      </translation>
    </message>
    <message>
      <source>Trend</source>
      <translation>Tendance</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Réessayer</translation>
    </message>
    <message>
      <source>Try it</source>
      <translation>Essayer</translation>
    </message>
    <message>
      <source>Try {word}.</source>
      <translation>Essaie {word}.</translation>
    </message>
    <message>
      <source>Two may share a word from 7 players on, three from 12, and so on. Without that, most words cancel.</source>
      <translation>Dès 7 joueurs, deux peuvent partager un mot ; dès 12, trois, et ainsi de suite. Sinon, presque tous s’annulent.</translation>
    </message>
    <message>
      <source>Type, click or drag them. Backspace takes one back, Escape all. Space reshuffles your word, and Enter calls Done.</source>
      <translation>Tape, clique ou fais-les glisser. Retour arrière en reprend une, Échap toutes. Espace remélange ton mot, et Entrée dit « Fini ».</translation>
    </message>
    <message>
      <source>Type, click or drag your tiles. Space reshuffles your word.</source>
      <translation>Tape, clique ou fais glisser tes tuiles. Espace remélange ton mot.</translation>
    </message>
    <message>
      <source>Typing is off at this table: slide, or use the arrow keys.</source>
      <translation>Pas de saisie à cette table : glisse, ou utilise les flèches.</translation>
    </message>
    <message>
      <source>Typing is turned off at this table.</source>
      <translation>La saisie au clavier est désactivée à cette table.</translation>
    </message>
    <message>
      <source>Unfinished</source>
      <translation>Inachevée</translation>
    </message>
    <message>
      <source>Unpack the file. In the new folder, open lanwords.</source>
      <translation>Décompresse le fichier. Dans le nouveau dossier, ouvre lanwords.</translation>
    </message>
    <message>
      <source>Use a letter again</source>
      <translation>Réutiliser une lettre</translation>
    </message>
    <message>
      <source>Use the same Wi-Fi. If the page does not load, turn mobile data off.</source>
      <translation>Utilise le même Wi-Fi. Si la page ne se charge pas, coupe les données mobiles.</translation>
    </message>
    <message>
      <source>VPN or virtual</source>
      <translation>VPN ou virtuel</translation>
    </message>
    <message>
      <source>Version {version}</source>
      <translation>Version {version}</translation>
    </message>
    <message>
      <source>Vote to remove</source>
      <translation>Voter l’exclusion</translation>
    </message>
    <message>
      <source>Wait</source>
      <translation>Attendre</translation>
    </message>
    <message>
      <source>Wait, not ready</source>
      <translation>Attendez, pas encore</translation>
    </message>
    <message>
      <source>Waiting for {names}.</source>
      <translation>On attend {names}.</translation>
    </message>
    <message>
      <source>Waiting for {names}…</source>
      <translation>On attend {names}…</translation>
    </message>
    <message>
      <source>Watching: {names}</source>
      <translation>Dans le public : {names}</translation>
    </message>
    <message>
      <source>What counts</source>
      <translation>Ce qui compte</translation>
    </message>
    <message>
      <source>What this machine sees</source>
      <translation>Ce que voit cette machine</translation>
    </message>
    <message>
      <source>Which words count?</source>
      <translation>Quels mots comptent ?</translation>
    </message>
    <message>
      <source>Who runs the table?</source>
      <translation>Qui anime la table ?</translation>
    </message>
    <message>
      <source>Whoever has not played by now misses this round.</source>
      <translation>Qui n’a pas encore joué manque cette manche.</translation>
    </message>
    <message>
      <source>Whoever has the most points after so many rounds wins the match. In a tournament, the best four of the heats play a final. Choosing starts the standings anew.</source>
      <translation>Qui a le plus de points après ces manches gagne le match. Dans un tournoi, les quatre meilleurs des séries jouent une finale. Choisir remet le classement à zéro.</translation>
    </message>
    <message>
      <source>Whoever opens the file may join</source>
      <translation>Qui ouvre le fichier peut rejoindre</translation>
    </message>
    <message>
      <source>Whoever placed higher wins the duel.</source>
      <translation>La meilleure place gagne le duel.</translation>
    </message>
    <message>
      <source>Whole league</source>
      <translation>Toute la ligue</translation>
    </message>
    <message>
      <source>Will it count?</source>
      <translation>Va-t-il compter ?</translation>
    </message>
    <message>
      <source>Windows</source>
      <translation>Windows</translation>
    </message>
    <message>
      <source>Windows, without installing</source>
      <translation>Windows, sans installation</translation>
    </message>
    <message>
      <source>Windows: set this network to Private (Settings &gt; Network &amp; internet), and tick LAN Words under Windows Security &gt; Firewall &amp; network protection &gt; Allow an app through firewall.</source>
      <translation>Windows : règle ce réseau sur Privé (Paramètres &gt; Réseau et Internet), et coche LAN Words dans Sécurité Windows &gt; Pare-feu et protection du réseau &gt; Autoriser une application via le pare-feu.</translation>
    </message>
    <message>
      <source>Winner</source>
      <translation>Victoire</translation>
    </message>
    <message>
      <source>Winner of a round</source>
      <translation>Manche gagnée</translation>
    </message>
    <message>
      <source>Winners of past weeks, streaks and the longest word will stand here.</source>
      <translation>Ici figureront les vainqueurs des semaines passées, les séries et le mot le plus long.</translation>
    </message>
    <message>
      <source>Without a mouse</source>
      <translation>Sans souris</translation>
    </message>
    <message>
      <source>Won</source>
      <translation>Victoire</translation>
    </message>
    <message>
      <source>Won against others</source>
      <translation>Gagnées contre d’autres</translation>
    </message>
    <message>
      <source>Won the match</source>
      <translation>Match gagné</translation>
    </message>
    <message>
      <source>Word games for everybody in the room</source>
      <translation>Des jeux de lettres pour toute la salle</translation>
    </message>
    <message>
      <source>Word games for people in one room. Download it, open it, and press Play now.</source>
      <translation>Des jeux de mots pour tous dans une même pièce. Télécharge, ouvre, et appuie sur « Jouer ».</translation>
    </message>
    <message>
      <source>Words</source>
      <translation>Mots</translation>
    </message>
    <message>
      <source>Words entered</source>
      <translation>Mots saisis</translation>
    </message>
    <message>
      <source>Words may be typed</source>
      <translation>Saisie au clavier permise</translation>
    </message>
    <message>
      <source>Words that do not exist come off…</source>
      <translation>Les mots qui n’existent pas tombent…</translation>
    </message>
    <message>
      <source>Words that nobody found</source>
      <translation>Mots que personne n’a trouvés</translation>
    </message>
    <message>
      <source>Words: {language}</source>
      <translation>Mots : {language}</translation>
    </message>
    <message>
      <source>Wow!</source>
      <translation>Waouh !</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>Oui</translation>
    </message>
    <message>
      <source>Yesterday</source>
      <translation>Hier</translation>
    </message>
    <message numerus="yes">
      <source>You alone found it: {n} points.</source>
      <extracomment>You alone found it: {n} point.</extracomment>
      <translation>
        <numerusform>Personne d’autre que toi ne l’a trouvé : {n} point.</numerusform>
        <numerusform>Personne d’autre que toi ne l’a trouvé : {n} points.</numerusform>
      </translation>
    </message>
    <message>
      <source>You and {name}</source>
      <translation>Toi et {name}</translation>
    </message>
    <message>
      <source>You and {name} share the match!</source>
      <translation>Tu gagnes le match avec {name} !</translation>
    </message>
    <message>
      <source>You and {name} share the win</source>
      <translation>Tu gagnes avec {name} !</translation>
    </message>
    <message>
      <source>You are ahead so far</source>
      <translation>Tu es en tête pour l’instant</translation>
    </message>
    <message>
      <source>You are already ready.</source>
      <translation>Tu as déjà appuyé sur Prêt.</translation>
    </message>
    <message>
      <source>You are at {table}.</source>
      <translation>Ta table : {table}.</translation>
    </message>
    <message>
      <source>You are back with the others. The cards and stacks are as they have them.</source>
      <translation>Tu as rejoint les autres. Ce sont leurs cartes et leurs piles qui comptent.</translation>
    </message>
    <message>
      <source>You are in a league called {name} already.</source>
      <translation>Tu es déjà dans une ligue nommée {name}.</translation>
    </message>
    <message>
      <source>You are in no league called {name}; yours are: {known}.</source>
      <translation>Tu n’es dans aucune ligue nommée {name} ; les tiennes sont : {known}.</translation>
    </message>
    <message>
      <source>You are in no league yet: found one, or join one.</source>
      <translation>Tu n’es encore dans aucune ligue : fondes-en une ou rejoins-en une.</translation>
    </message>
    <message>
      <source>You are in several leagues, so name one: {known}.</source>
      <translation>Tu es dans plusieurs ligues, choisis-en une : {known}.</translation>
    </message>
    <message>
      <source>You are in {limit} leagues, and that is the limit.</source>
      <translation>Tu es dans {limit} ligues, et c’est la limite.</translation>
    </message>
    <message>
      <source>You are no longer at the table.</source>
      <translation>Tu n’es plus à la table.</translation>
    </message>
    <message>
      <source>You are not at a table.</source>
      <translation>Tu n’es à aucune table.</translation>
    </message>
    <message>
      <source>You are only watching.</source>
      <translation>Tu ne fais que regarder.</translation>
    </message>
    <message>
      <source>You are out for this card.</source>
      <translation>Tu es hors jeu pour cette carte.</translation>
    </message>
    <message>
      <source>You are the reader: flip the card when all are ready.</source>
      <translation>À toi de lire : retourne la carte quand tout le monde est prêt.</translation>
    </message>
    <message>
      <source>You are the reader: flip the card, or wait.</source>
      <translation>À toi de lire : retourne la carte, ou attends.</translation>
    </message>
    <message>
      <source>You are watching, and play in the next game.</source>
      <translation>Tu regardes, et tu joueras à la prochaine partie.</translation>
    </message>
    <message>
      <source>You can stop waiting only when every turn that was begun is over, and somebody has yet to begin.</source>
      <translation>Tu ne peux cesser d’attendre que si tous ceux qui ont commencé ont fini, et qu’il en manque d’autres.</translation>
    </message>
    <message>
      <source>You have already called Done.</source>
      <translation>Tu as déjà dit « Fini ».</translation>
    </message>
    <message>
      <source>You have already entered {word}.</source>
      <translation>Tu as déjà {word}.</translation>
    </message>
    <message>
      <source>You have drawn {letter}. On each card, unscramble word {letter}.</source>
      <translation>Tu as tiré {letter}. Sur chaque carte, démêle le mot {letter}.</translation>
    </message>
    <message>
      <source>You have each letter once. A second or third comes from the black pool, which has only two of each for everybody. If both are taken, you wait until one comes back.</source>
      <translation>Tu as chaque lettre une fois. La deuxième ou la troisième vient de la réserve noire, qui n’en a que deux de chaque pour tout le monde. Si les deux sont prises, tu attends qu’une revienne.</translation>
    </message>
    <message>
      <source>You have left the table.</source>
      <translation>Tu as quitté la table.</translation>
    </message>
    <message>
      <source>You have no deck of your own called "{name}".</source>
      <translation>Tu n’as pas de paquet nommé « {name} ».</translation>
    </message>
    <message>
      <source>You have no results to close.</source>
      <translation>Tu n’as pas de résultats à fermer.</translation>
    </message>
    <message>
      <source>You have no seat at this table.</source>
      <translation>Tu n’as pas de place à cette table.</translation>
    </message>
    <message>
      <source>You have one try, of {time}. Find long words that few of your colleagues find. The clock runs on even if you close the app.</source>
      <translation>Tu as un seul essai, de {time}. Trouve des mots longs que peu de collègues trouveront. Le temps court même si tu fermes l’appli.</translation>
    </message>
    <message>
      <source>You have passed.</source>
      <translation>Tu as passé.</translation>
    </message>
    <message>
      <source>You have played this board today, so this try is practice.</source>
      <translation>Tu as déjà joué ce plateau aujourd’hui : cet essai est un entraînement.</translation>
    </message>
    <message>
      <source>You have played today's board. There is a new one tomorrow.</source>
      <translation>Tu as joué le plateau du jour. Il y en aura un autre demain.</translation>
    </message>
    <message>
      <source>You have seen this day's words already, so this try is practice.</source>
      <translation>Tu as déjà vu les mots de ce jour, cet essai est donc un entraînement.</translation>
    </message>
    <message>
      <source>You have seen this day's words, so a try would only be practice.</source>
      <translation>Tu as vu les mots de ce jour, un essai ne serait donc qu’un entraînement.</translation>
    </message>
    <message>
      <source>You have that one already.</source>
      <translation>Tu l’as déjà.</translation>
    </message>
    <message numerus="yes">
      <source>You have {n} points so far</source>
      <extracomment>You have {n} point so far</extracomment>
      <translation>
        <numerusform>Tu as {n} point pour l’instant</numerusform>
        <numerusform>Tu as {n} points pour l’instant</numerusform>
      </translation>
    </message>
    <message>
      <source>You may close LAN Words: your words are kept.</source>
      <translation>Tu peux fermer LAN Words : tes mots sont gardés.</translation>
    </message>
    <message>
      <source>You may come back to a letter, but not stay on it: P-O-L-O uses one O twice. Sliding back adds that letter; it does not undo.</source>
      <translation>Tu peux revenir sur une lettre, mais pas y rester : P-O-L-O utilise deux fois le même O. Revenir en arrière ajoute la lettre, sans rien annuler.</translation>
    </message>
    <message>
      <source>You may come back to a letter. Slide P, O, L, and back to O.</source>
      <translation>Tu peux revenir sur une lettre. Glisse sur P, O, L, et reviens au O.</translation>
    </message>
    <message>
      <source>You must update to join it.</source>
      <translation>Mets le tien à jour.</translation>
    </message>
    <message>
      <source>You play in the next game.</source>
      <translation>Tu joues à la prochaine partie.</translation>
    </message>
    <message>
      <source>You play in {n} groups, side by side.</source>
      <translation>On joue en {n} groupes, en même temps.</translation>
    </message>
    <message>
      <source>You run this table</source>
      <translation>Tu animes cette table</translation>
    </message>
    <message>
      <source>You score {score} on average.</source>
      <translation>Ta moyenne est de {score}.</translation>
    </message>
    <message numerus="yes">
      <source>You scored {n} points</source>
      <extracomment>You scored {n} point</extracomment>
      <translation>
        <numerusform>Tu marques {n} point</numerusform>
        <numerusform>Tu marques {n} points</numerusform>
      </translation>
    </message>
    <message>
      <source>You sit the next card out.</source>
      <translation>Tu sautes la carte suivante.</translation>
    </message>
    <message>
      <source>You sit this card out, after a wrong Done.</source>
      <translation>Tu sautes cette carte, après un « Fini » à tort.</translation>
    </message>
    <message>
      <source>You sit this card out.</source>
      <translation>Tu sautes cette carte.</translation>
    </message>
    <message>
      <source>You spelled {wrong}. It was {right}.</source>
      <translation>Tu as formé {wrong}. C’était {right}.</translation>
    </message>
    <message>
      <source>You were not ready.</source>
      <translation>Tu n’avais pas appuyé sur Prêt.</translation>
    </message>
    <message>
      <source>You were right, but {name} was quicker: {seconds} seconds.</source>
      <translation>C’était juste, mais {name} a été plus rapide : {seconds} secondes.</translation>
    </message>
    <message>
      <source>You win the card, in {seconds} seconds!</source>
      <translation>Tu gagnes la carte en {seconds} secondes !</translation>
    </message>
    <message>
      <source>You win the last round</source>
      <translation>Tu gagnes la dernière manche</translation>
    </message>
    <message>
      <source>You win the match!</source>
      <translation>Tu gagnes le match !</translation>
    </message>
    <message>
      <source>You win the round!</source>
      <translation>Tu gagnes la manche !</translation>
    </message>
    <message>
      <source>You win the tournament!</source>
      <translation>Tu gagnes le tournoi !</translation>
    </message>
    <message>
      <source>You win!</source>
      <translation>Tu gagnes !</translation>
    </message>
    <message>
      <source>You win, 6 to 3. Long words score most, if nobody else finds them.</source>
      <translation>Tu gagnes 6 à 3. Les mots longs rapportent le plus, si personne d’autre ne les trouve.</translation>
    </message>
    <message>
      <source>You won the match.</source>
      <translation>Tu as gagné le match.</translation>
    </message>
    <message>
      <source>You, {names} share the match!</source>
      <translation>Tu gagnes le match avec {names} !</translation>
    </message>
    <message>
      <source>You, {names} share the win</source>
      <translation>Tu gagnes avec {names} !</translation>
    </message>
    <message>
      <source>Your best</source>
      <translation>Ton record</translation>
    </message>
    <message>
      <source>Your browser may block the download as insecure. If so, choose Keep.</source>
      <translation>Ton navigateur peut bloquer le téléchargement comme non sécurisé. Choisis alors « Conserver ».</translation>
    </message>
    <message>
      <source>Your colour</source>
      <translation>Ta couleur</translation>
    </message>
    <message>
      <source>Your days will be plotted here.</source>
      <translation>Tes jours s’afficheront ici.</translation>
    </message>
    <message>
      <source>Your first game goes here</source>
      <translation>Ta première partie s’affichera ici</translation>
    </message>
    <message>
      <source>Your history is from a newer version of LAN Words, and is left as it is. Update this app to see it and to keep new games.</source>
      <translation>Ton historique vient d’une version plus récente de LAN Words, et reste intact. Mets cette appli à jour pour le voir et garder tes nouvelles parties.</translation>
    </message>
    <message>
      <source>Your keyboard types another alphabet. Switch its layout.</source>
      <translation>Ton clavier tape un autre alphabet. Change sa disposition.</translation>
    </message>
    <message>
      <source>Your last days: {scores}</source>
      <translation>Tes derniers jours : {scores}</translation>
    </message>
    <message>
      <source>Your list</source>
      <translation>Ta liste</translation>
    </message>
    <message>
      <source>Your longest word</source>
      <translation>Ton mot le plus long</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Ton nom</translation>
    </message>
    <message>
      <source>Your network</source>
      <translation>Ton réseau</translation>
    </message>
    <message>
      <source>Your open rounds</source>
      <translation>Tes manches en cours</translation>
    </message>
    <message>
      <source>Your own decks</source>
      <translation>Tes propres paquets</translation>
    </message>
    <message>
      <source>Your play is being saved again.</source>
      <translation>Ce que tu joues est de nouveau enregistré.</translation>
    </message>
    <message>
      <source>Your result is copied. It names no word, so it spoils nothing.</source>
      <translation>Ton résultat est copié. Il ne cite aucun mot, et ne dévoile donc rien.</translation>
    </message>
    <message>
      <source>Your result, as text that spoils nothing</source>
      <translation>Ton résultat, en texte qui ne dévoile rien</translation>
    </message>
    <message>
      <source>Your rival</source>
      <translation>Ton adversaire</translation>
    </message>
    <message>
      <source>Your rival found CHEF too, so it counts for neither of you! Beat them with SOLO.</source>
      <translation>Ton adversaire a aussi trouvé CHEF : il ne compte pour personne ! Prends l’avantage avec SOLO.</translation>
    </message>
    <message>
      <source>Your score, and the day's best</source>
      <translation>Ton score, devant le meilleur du jour</translation>
    </message>
    <message>
      <source>Your seat is no longer yours: another app has claimed it, or the table has given it away.</source>
      <translation>Tu as perdu ta place : une autre appli l’a prise, ou la table l’a cédée.</translation>
    </message>
    <message>
      <source>Your seat is open on another page.</source>
      <translation>Ta place est ouverte sur une autre page.</translation>
    </message>
    <message numerus="yes">
      <source>Your streak: {n} days</source>
      <extracomment>Your streak: {n} day</extracomment>
      <translation>
        <numerusform>Ta série : {n} jour</numerusform>
        <numerusform>Ta série : {n} jours</numerusform>
      </translation>
    </message>
    <message>
      <source>Your table is at {address}, and {name} hosts it.</source>
      <translation>Ta table est à {address}, et {name} l’héberge.</translation>
    </message>
    <message>
      <source>Your team</source>
      <translation>Ton équipe</translation>
    </message>
    <message>
      <source>Your tiles</source>
      <translation>Tes tuiles</translation>
    </message>
    <message>
      <source>Your time is up.</source>
      <translation>Ton temps est écoulé.</translation>
    </message>
    <message>
      <source>Your turn has already begun.</source>
      <translation>Ton tour a déjà commencé.</translation>
    </message>
    <message>
      <source>Your turn has not begun.</source>
      <translation>Ton tour n’a pas commencé.</translation>
    </message>
    <message>
      <source>Your turn is over.</source>
      <translation>Ton tour est terminé.</translation>
    </message>
    <message>
      <source>Your turn is over. Your words are on their way to the others…</source>
      <translation>Ton tour est fini. Tes mots sont en route vers les autres…</translation>
    </message>
    <message>
      <source>Your word</source>
      <translation>Ton mot</translation>
    </message>
    <message>
      <source>Your word does not need another {tile}.</source>
      <translation>Ton mot n’a pas besoin d’un autre {tile}.</translation>
    </message>
    <message>
      <source>Your word has no free slot left.</source>
      <translation>Ton mot n’a plus de case libre.</translation>
    </message>
    <message>
      <source>Your word has no such slot.</source>
      <translation>Ton mot n’a pas cette case.</translation>
    </message>
    <message>
      <source>Your word has no {tile}.</source>
      <translation>Ton mot n’a pas de {tile}.</translation>
    </message>
    <message>
      <source>Your words</source>
      <translation>Tes mots</translation>
    </message>
    <message>
      <source>Your words · {n}</source>
      <translation>Tes mots · {n}</translation>
    </message>
    <message>
      <source>Your {tile}</source>
      <translation>Ton {tile}</translation>
    </message>
    <message>
      <source>Your {tile}, laid</source>
      <translation>Ton {tile}, posé</translation>
    </message>
    <message>
      <source>Yours is {letter}</source>
      <translation>Le tien est {letter}</translation>
    </message>
    <message>
      <source>a round is open: drop in</source>
      <translation>manche ouverte : viens</translation>
    </message>
    <message numerus="yes">
      <source>a word, {n} points</source>
      <extracomment>a word, {n} point</extracomment>
      <translation>
        <numerusform>valable, {n} point</numerusform>
        <numerusform>valable, {n} points</numerusform>
      </translation>
    </message>
    <message>
      <source>adjective</source>
      <translation>adjectif</translation>
    </message>
    <message>
      <source>adverb</source>
      <translation>adverbe</translation>
    </message>
    <message>
      <source>ahead</source>
      <translation>en tête</translation>
    </message>
    <message>
      <source>amended</source>
      <translation>mis à jour</translation>
    </message>
    <message>
      <source>and {n} more</source>
      <translation>et {n} de plus</translation>
    </message>
    <message>
      <source>and {n} more as long</source>
      <translation>et {n} de même longueur</translation>
    </message>
    <message numerus="yes">
      <source>and {n} more changes</source>
      <extracomment>and {n} more change</extracomment>
      <translation>
        <numerusform>et {n} autre changement</numerusform>
        <numerusform>et {n} autres changements</numerusform>
      </translation>
    </message>
    <message>
      <source>apple
ice cream - a cold dessert</source>
      <translation>pomme
arc-en-ciel - il suit la pluie</translation>
    </message>
    <message>
      <source>at the results</source>
      <translation>aux résultats</translation>
    </message>
    <message>
      <source>blue</source>
      <translation>bleu</translation>
    </message>
    <message>
      <source>bot</source>
      <translation>bot</translation>
    </message>
    <message>
      <source>calls Done!</source>
      <translation>dit « Fini » !</translation>
    </message>
    <message>
      <source>chosen</source>
      <translation>choisi</translation>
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
      <translation>bot facile</translation>
    </message>
    <message>
      <source>empty</source>
      <translation>vide</translation>
    </message>
    <message>
      <source>empty slot</source>
      <translation>case vide</translation>
    </message>
    <message>
      <source>fair bot</source>
      <translation>bot moyen</translation>
    </message>
    <message>
      <source>finalist</source>
      <translation>finaliste</translation>
    </message>
    <message>
      <source>finished</source>
      <translation>a fini</translation>
    </message>
    <message>
      <source>finished, away</source>
      <translation>a fini, absent</translation>
    </message>
    <message>
      <source>full</source>
      <translation>complète</translation>
    </message>
    <message>
      <source>green</source>
      <translation>vert</translation>
    </message>
    <message>
      <source>has left</source>
      <translation>a quitté</translation>
    </message>
    <message>
      <source>has not begun</source>
      <translation>pas commencé</translation>
    </message>
    <message>
      <source>has passed</source>
      <translation>a passé</translation>
    </message>
    <message>
      <source>in the lobby</source>
      <translation>au salon</translation>
    </message>
    <message>
      <source>joined to {letters}</source>
      <translation>relié à {letters}</translation>
    </message>
    <message>
      <source>lime</source>
      <translation>vert clair</translation>
    </message>
    <message>
      <source>macOS: turn LAN Words on under System Settings &gt; Privacy &amp; Security &gt; Local Network, and allow its incoming connections under Network &gt; Firewall &gt; Options.</source>
      <translation>macOS : active LAN Words dans Réglages Système &gt; Confidentialité et sécurité &gt; Réseau local, et autorise ses connexions entrantes dans Réseau &gt; Coupe-feu &gt; Options.</translation>
    </message>
    <message numerus="yes">
      <source>missed, {n} points</source>
      <extracomment>missed, {n} point</extracomment>
      <translation>
        <numerusform>manqué, {n} point</numerusform>
        <numerusform>manqué, {n} points</numerusform>
      </translation>
    </message>
    <message>
      <source>needs a code</source>
      <translation>avec code</translation>
    </message>
    <message>
      <source>not a word</source>
      <translation>mot inconnu</translation>
    </message>
    <message>
      <source>not ready</source>
      <translation>pas prêt</translation>
    </message>
    <message>
      <source>noun</source>
      <translation>nom</translation>
    </message>
    <message>
      <source>or join by address: {address}</source>
      <translation>ou rejoins par adresse : {address}</translation>
    </message>
    <message>
      <source>or open {address}</source>
      <translation>ou ouvre {address}</translation>
    </message>
    <message>
      <source>orange</source>
      <translation>orange</translation>
    </message>
    <message>
      <source>organiser</source>
      <translation>anime</translation>
    </message>
    <message>
      <source>others can still drop in</source>
      <translation>d’autres peuvent encore venir</translation>
    </message>
    <message>
      <source>paused</source>
      <translation>en pause</translation>
    </message>
    <message>
      <source>phones: {address}</source>
      <translation>téléphones : {address}</translation>
    </message>
    <message>
      <source>pink</source>
      <translation>rose</translation>
    </message>
    <message>
      <source>played by {names}</source>
      <translation>jouée par {names}</translation>
    </message>
    <message>
      <source>playing</source>
      <translation>en jeu</translation>
    </message>
    <message>
      <source>playing, {time} left</source>
      <translation>en jeu, encore {time}</translation>
    </message>
    <message>
      <source>purple</source>
      <translation>violet</translation>
    </message>
    <message>
      <source>rare, +{n}</source>
      <translation>rare, +{n}</translation>
    </message>
    <message>
      <source>reader</source>
      <translation>lit la carte</translation>
    </message>
    <message>
      <source>reconnecting</source>
      <translation>reconnexion</translation>
    </message>
    <message>
      <source>reconnecting…</source>
      <translation>reconnexion…</translation>
    </message>
    <message>
      <source>retired</source>
      <translation>n’en fait plus partie</translation>
    </message>
    <message>
      <source>self-assigned, as without a router</source>
      <translation>auto-attribuée, comme sans routeur</translation>
    </message>
    <message>
      <source>sending…</source>
      <translation>envoi…</translation>
    </message>
    <message>
      <source>shared</source>
      <translation>commun</translation>
    </message>
    <message>
      <source>shared, no points</source>
      <translation>en commun, aucun point</translation>
    </message>
    <message>
      <source>sharp bot</source>
      <translation>bot fort</translation>
    </message>
    <message>
      <source>sits out</source>
      <translation>hors jeu</translation>
    </message>
    <message>
      <source>switched off</source>
      <translation>désactivé</translation>
    </message>
    <message>
      <source>turquoise</source>
      <translation>turquoise</translation>
    </message>
    <message>
      <source>verb</source>
      <translation>verbe</translation>
    </message>
    <message>
      <source>waiting for {names}</source>
      <translation>en attente de {names}</translation>
    </message>
    <message>
      <source>waits for a player</source>
      <translation>attend quelqu’un</translation>
    </message>
    <message>
      <source>watching</source>
      <translation>regarde</translation>
    </message>
    <message>
      <source>words entered</source>
      <translation>mots saisis</translation>
    </message>
    <message>
      <source>yellow</source>
      <translation>jaune</translation>
    </message>
    <message>
      <source>you</source>
      <translation>toi</translation>
    </message>
    <message>
      <source>you have played</source>
      <translation>tu as joué</translation>
    </message>
    <message>
      <source>your turn</source>
      <translation>à toi de jouer</translation>
    </message>
    <message>
      <source>your turn has begun, and its clock runs</source>
      <translation>ton tour a commencé, et le chrono tourne</translation>
    </message>
    <message>
      <source>yours</source>
      <translation>à toi</translation>
    </message>
    <message>
      <source>{count} table answers on this network.</source>
      <translation>{count} table répond sur ce réseau.</translation>
    </message>
    <message>
      <source>{count} tables answer on this network.</source>
      <translation>{count} tables répondent sur ce réseau.</translation>
    </message>
    <message>
      <source>{file} could not be saved. Is it open in another program, or is the disk full?</source>
      <translation>Impossible d’enregistrer {file}. Est-il ouvert dans un autre programme, ou le disque est-il plein ?</translation>
    </message>
    <message>
      <source>{game} cannot be played on a phone.</source>
      <translation>{game} ne se joue pas sur un téléphone.</translation>
    </message>
    <message>
      <source>{host} is not an address: that takes four numbers from 0 to 255.</source>
      <translation>{host} n’est pas une adresse : il faut quatre nombres de 0 à 255.</translation>
    </message>
    <message>
      <source>{host} is out of reach: no adapter in use leads there.</source>
      <translation>{host} est hors de portée : aucun adaptateur actif n’y mène.</translation>
    </message>
    <message>
      <source>{host} is out of reach: this app stays on this machine (--loopback).</source>
      <translation>{host} est hors de portée : cette appli reste sur cette machine (--loopback).</translation>
    </message>
    <message>
      <source>{laid} of {slots} laid</source>
      <translation>{laid} sur {slots}</translation>
    </message>
    <message>
      <source>{letters}…</source>
      <translation>{letters}…</translation>
    </message>
    <message>
      <source>{letter} cannot come next.</source>
      <translation>{letter} ne peut pas suivre.</translation>
    </message>
    <message>
      <source>{limit} apps are already running with the data in {folder}.</source>
      <translation>{limit} applis tournent déjà avec les données de {folder}.</translation>
    </message>
    <message>
      <source>{limit} moves are already waiting for the table.</source>
      <translation>{limit} coups attendent déjà la table.</translation>
    </message>
    <message>
      <source>{longest} is much longer than {shortest}, which is unfair to its player.</source>
      <translation>{longest} est bien plus long que {shortest}, ce qui est injuste.</translation>
    </message>
    <message>
      <source>{minutes} min</source>
      <translation>{minutes} min</translation>
    </message>
    <message numerus="yes">
      <source>{names} also found {word}: {n} points less</source>
      <extracomment>{names} also found {word}: {n} point less</extracomment>
      <translation>
        <numerusform>{word} trouvé aussi par {names} : {n} point de moins</numerusform>
        <numerusform>{word} trouvé aussi par {names} : {n} points de moins</numerusform>
      </translation>
    </message>
    <message>
      <source>{names} and {last}</source>
      <translation>{names} et {last}</translation>
    </message>
    <message>
      <source>{names} and {n} others</source>
      <translation>{names} et {n} autres</translation>
    </message>
    <message>
      <source>{names} are around</source>
      <translation>{names} sont là</translation>
    </message>
    <message>
      <source>{names} are level so far</source>
      <translation>{names} sont à égalité pour l’instant</translation>
    </message>
    <message numerus="yes">
      <source>{names} found it, and no other team: {n} points.</source>
      <extracomment>{names} found it, and no other team: {n} point.</extracomment>
      <translation>
        <numerusform>Trouvé par {names}, et par aucune autre équipe : {n} point.</numerusform>
        <numerusform>Trouvé par {names}, et par aucune autre équipe : {n} points.</numerusform>
      </translation>
    </message>
    <message>
      <source>{names} found it, so it counts for nobody.</source>
      <translation>{names} l’ont trouvé, il ne compte donc pour personne.</translation>
    </message>
    <message>
      <source>{names} have played today's board</source>
      <translation>{names} ont joué le plateau du jour</translation>
    </message>
    <message numerus="yes">
      <source>{names} lead with {n} points</source>
      <extracomment>{names} lead with {n} point</extracomment>
      <translation>
        <numerusform>{names} mènent avec {n} point</numerusform>
        <numerusform>{names} mènent avec {n} points</numerusform>
      </translation>
    </message>
    <message>
      <source>{names} share the match!</source>
      <translation>{names} se partagent le match !</translation>
    </message>
    <message>
      <source>{names} share the match.</source>
      <translation>{names} se partagent le match.</translation>
    </message>
    <message>
      <source>{names} share the tournament!</source>
      <translation>{names} se partagent le tournoi !</translation>
    </message>
    <message>
      <source>{names} share the win</source>
      <translation>{names} gagnent !</translation>
    </message>
    <message>
      <source>{names} win their groups!</source>
      <translation>{names} gagnent leur groupe !</translation>
    </message>
    <message>
      <source>{name} (junior)</source>
      <translation>{name} (junior)</translation>
    </message>
    <message>
      <source>{name} (you)</source>
      <translation>{name} (toi)</translation>
    </message>
    <message numerus="yes">
      <source>{name} alone found it: {n} points.</source>
      <extracomment>{name} alone found it: {n} point.</extracomment>
      <translation>
        <numerusform>Trouvé seulement par {name} : {n} point.</numerusform>
        <numerusform>Trouvé seulement par {name} : {n} points.</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} asks: shall {word} count from the next round on?</source>
      <translation>{name} demande : {word} doit-il compter dès la prochaine manche ?</translation>
    </message>
    <message>
      <source>{name} asks: shall {word} no longer count?</source>
      <translation>{name} demande : {word} doit-il cesser de compter ?</translation>
    </message>
    <message>
      <source>{name} calls for revenge!</source>
      <translation>{name} demande une revanche !</translation>
    </message>
    <message>
      <source>{name} cannot be read: {cause}.</source>
      <translation>Impossible de lire {name} : {cause}.</translation>
    </message>
    <message>
      <source>{name} cannot be written: {cause}.</source>
      <translation>Impossible d’écrire {name} : {cause}.</translation>
    </message>
    <message>
      <source>{name} has begun the next round!</source>
      <translation>{name} a commencé la manche suivante !</translation>
    </message>
    <message>
      <source>{name} has joined.</source>
      <translation>{name} a rejoint la table.</translation>
    </message>
    <message>
      <source>{name} has more than {limit} cells.</source>
      <translation>{name} a plus de {limit} cellules.</translation>
    </message>
    <message>
      <source>{name} has more than {limit} rows.</source>
      <translation>{name} a plus de {limit} lignes.</translation>
    </message>
    <message>
      <source>{name} has no cards. Each row needs a word, and may have a definition.</source>
      <translation>{name} n’a aucune carte. Il faut sur chaque ligne un mot, avec ou sans définition.</translation>
    </message>
    <message>
      <source>{name} has played today's board</source>
      <translation>{name} a joué le plateau du jour</translation>
    </message>
    <message>
      <source>{name} has that colour.</source>
      <translation>{name} a déjà cette couleur.</translation>
    </message>
    <message>
      <source>{name} has {count} cards, and the limit is {limit}.</source>
      <translation>{name} a {count} cartes, et la limite est de {limit}.</translation>
    </message>
    <message>
      <source>{name} invites you to a table</source>
      <translation>{name} t’invite à une table</translation>
    </message>
    <message>
      <source>{name} is a quiz that does not mark its right answers. Add a column "Correct answer".</source>
      <translation>{name} est un quiz qui n’indique pas les bonnes réponses. Ajoute une colonne « Bonne réponse ».</translation>
    </message>
    <message>
      <source>{name} is ahead so far</source>
      <translation>{name} est en tête pour l’instant</translation>
    </message>
    <message>
      <source>{name} is around</source>
      <translation>{name} est là</translation>
    </message>
    <message>
      <source>{name} is damaged, or was cut short. Ask for it again.</source>
      <translation>{name} est endommagé ou incomplet. Redemande-le.</translation>
    </message>
    <message>
      <source>{name} is empty.</source>
      <translation>{name} est vide.</translation>
    </message>
    <message>
      <source>{name} is from a league that you are not in. Join it first, or ask for a file that lets you join.</source>
      <translation>{name} vient d’une ligue dont tu n’es pas membre. Rejoins-la d’abord, ou demande un fichier qui le permet.</translation>
    </message>
    <message>
      <source>{name} is from a newer LAN Words: update to import it.</source>
      <translation>{name} vient d’un LAN Words plus récent : mets à jour pour l’importer.</translation>
    </message>
    <message>
      <source>{name} is kept. Choose it in the lobby of Word Jumble.</source>
      <translation>{name} est enregistré. Choisis-le dans le salon de Word Jumble.</translation>
    </message>
    <message>
      <source>{name} is no spreadsheet, is damaged, or has a password. Save it as xlsx or CSV.</source>
      <translation>{name} n’est pas un classeur, est abîmé ou a un mot de passe. Enregistre-le en xlsx ou CSV.</translation>
    </message>
    <message>
      <source>{name} is not a deck yet. These rows need mending:</source>
      <translation>{name} n’est pas encore un paquet. Ces lignes sont à corriger :</translation>
    </message>
    <message>
      <source>{name} is not a league's file.</source>
      <translation>{name} n’est pas un fichier de ligue.</translation>
    </message>
    <message>
      <source>{name} is not a table: it is neither text, such as CSV, nor xlsx, xls, ods or kvtml.</source>
      <translation>{name} n’est pas un tableau : ce n’est ni du texte, comme CSV, ni du xlsx, xls, ods ou kvtml.</translation>
    </message>
    <message>
      <source>{name} is not text in {encoding}. Choose its encoding, or save it as UTF-8.</source>
      <translation>{name} n’est pas du texte en {encoding}. Choisis son encodage, ou enregistre-le en UTF-8.</translation>
    </message>
    <message>
      <source>{name} is ready for the next round!</source>
      <translation>{name} attend la manche suivante !</translation>
    </message>
    <message>
      <source>{name} is too large: the limit is {limit} MB.</source>
      <translation>{name} est trop gros : la limite est de {limit} Mo.</translation>
    </message>
    <message>
      <source>{name} is too large: unpacked, the limit is {limit} MB.</source>
      <translation>{name} est trop gros : décompressé, la limite est de {limit} Mo.</translation>
    </message>
    <message numerus="yes">
      <source>{name} leads with {n} points</source>
      <extracomment>{name} leads with {n} point</extracomment>
      <translation>
        <numerusform>{name} mène avec {n} point</numerusform>
        <numerusform>{name} mène avec {n} points</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} looks garbled in Windows-1252: "{word}". Choose its encoding, or save it as UTF-8.</source>
      <translation>{name} est illisible en Windows-1252 : « {word} ». Choisis son encodage, ou enregistre-le en UTF-8.</translation>
    </message>
    <message>
      <source>{name} reads next.</source>
      <translation>C’est à {name} de lire.</translation>
    </message>
    <message>
      <source>{name} runs this table, and only they can do that.</source>
      <translation>{name} anime cette table, et personne d’autre ne peut faire cela.</translation>
    </message>
    <message numerus="yes">
      <source>{name} scored {n} points</source>
      <extracomment>{name} scored {n} point</extracomment>
      <translation>
        <numerusform>{name} marque {n} point</numerusform>
        <numerusform>{name} marque {n} points</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} wins the card, in {seconds} seconds.</source>
      <translation>{name} gagne la carte en {seconds} secondes.</translation>
    </message>
    <message>
      <source>{name} wins the match!</source>
      <translation>{name} gagne le match !</translation>
    </message>
    <message>
      <source>{name} wins the round!</source>
      <translation>{name} gagne la manche !</translation>
    </message>
    <message>
      <source>{name} wins the tournament!</source>
      <translation>{name} gagne le tournoi !</translation>
    </message>
    <message>
      <source>{name} wins!</source>
      <translation>{name} gagne !</translation>
    </message>
    <message>
      <source>{name} won the match.</source>
      <translation>{name} a gagné le match.</translation>
    </message>
    <message>
      <source>{name}'s league</source>
      <translation>Ligue de {name}</translation>
    </message>
    <message>
      <source>{name}'s table</source>
      <translation>Chez {name}</translation>
    </message>
    <message>
      <source>{name}, from place {place}</source>
      <translation>{name}, depuis la place {place}</translation>
    </message>
    <message>
      <source>{name}, {note}, cards: {n}</source>
      <translation>{name}, {note}, cartes : {n}</translation>
    </message>
    <message>
      <source>{name}: {score}, wins</source>
      <translation>{name} : {score}, gagne</translation>
    </message>
    <message>
      <source>{n} at the table</source>
      <translation>{n} à la table</translation>
    </message>
    <message numerus="yes">
      <source>{n} black tiles {tile} left</source>
      <extracomment>{n} black {tile} left</extracomment>
      <translation>
        <numerusform>encore {n} tuile noire {tile}</numerusform>
        <numerusform>encore {n} tuiles noires {tile}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} cards</source>
      <extracomment>{n} card</extracomment>
      <translation>
        <numerusform>{n} carte</numerusform>
        <numerusform>{n} cartes</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} cards left</source>
      <extracomment>{n} card left</extracomment>
      <translation>
        <numerusform>encore {n} carte</numerusform>
        <numerusform>encore {n} cartes</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} days in a row</source>
      <extracomment>{n} day in a row</extracomment>
      <translation>
        <numerusform>{n} jour de suite</numerusform>
        <numerusform>{n} jours de suite</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} discarded</source>
      <translation>défausse : {n}</translation>
    </message>
    <message numerus="yes">
      <source>{n} downloads are under way. Closing this stops them.</source>
      <extracomment>{n} download is under way. Closing this stops it.</extracomment>
      <translation>
        <numerusform>{n} téléchargement en cours. Fermer ceci l’arrête.</numerusform>
        <numerusform>{n} téléchargements en cours. Fermer ceci les arrête.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} downloads have finished.</source>
      <extracomment>{n} download has finished.</extracomment>
      <translation>
        <numerusform>{n} téléchargement terminé.</numerusform>
        <numerusform>{n} téléchargements terminés.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} games</source>
      <extracomment>{n} game</extracomment>
      <translation>
        <numerusform>{n} partie</numerusform>
        <numerusform>{n} parties</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} games with a goal of {goal}</source>
      <extracomment>{n} game with a goal of {goal}</extracomment>
      <translation>
        <numerusform>{n} partie, objectif {goal}</numerusform>
        <numerusform>{n} parties, objectif {goal}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} games with others</source>
      <extracomment>{n} game with others</extracomment>
      <translation>
        <numerusform>{n} partie à plusieurs</numerusform>
        <numerusform>{n} parties à plusieurs</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} have played so far</source>
      <extracomment>{n} has played so far</extracomment>
      <translation>
        <numerusform>{n} a joué pour l’instant</numerusform>
        <numerusform>{n} ont joué pour l’instant</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} in the final</source>
      <translation>{n} en finale</translation>
    </message>
    <message numerus="yes">
      <source>{n} members: {names}</source>
      <extracomment>{n} member: {names}</extracomment>
      <translation>
        <numerusform>{n} membre : {names}</numerusform>
        <numerusform>{n} membres : {names}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} missed cards</source>
      <extracomment>{n} missed card</extracomment>
      <translation>
        <numerusform>{n} carte manquée</numerusform>
        <numerusform>{n} cartes manquées</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} play at a time. The others watch, and go first in the next game.</source>
      <translation>On joue à {n} à la fois. Les autres regardent, et ont priorité à la partie suivante.</translation>
    </message>
    <message numerus="yes">
      <source>{n} players</source>
      <extracomment>{n} player</extracomment>
      <translation>
        <numerusform>{n} joueur</numerusform>
        <numerusform>{n} joueurs</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} players at the table</source>
      <extracomment>{n} player at the table</extracomment>
      <translation>
        <numerusform>{n} joueur à la table</numerusform>
        <numerusform>{n} joueurs à la table</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} playing</source>
      <translation>{n} à table</translation>
    </message>
    <message numerus="yes">
      <source>{n} points</source>
      <extracomment>{n} point</extracomment>
      <translation>
        <numerusform>{n} point</numerusform>
        <numerusform>{n} points</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} points, place {place} of {players}</source>
      <extracomment>{n} point, place {place} of {players}</extracomment>
      <translation>
        <numerusform>{n} point, place {place} sur {players}</numerusform>
        <numerusform>{n} points, place {place} sur {players}</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} ready</source>
      <translation>prêts : {n}</translation>
    </message>
    <message numerus="yes">
      <source>{n} rounds won</source>
      <extracomment>{n} round won</extracomment>
      <translation>
        <numerusform>{n} manche gagnée</numerusform>
        <numerusform>{n} manches gagnées</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} seconds left</source>
      <extracomment>{n} second left</extracomment>
      <translation>
        <numerusform>encore {n} seconde</numerusform>
        <numerusform>encore {n} secondes</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} short words</source>
      <extracomment>{n} short word</extracomment>
      <translation>
        <numerusform>{n} mot court</numerusform>
        <numerusform>{n} mots courts</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} solo games</source>
      <extracomment>{n} solo game</extracomment>
      <translation>
        <numerusform>{n} partie en solo</numerusform>
        <numerusform>{n} parties en solo</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} teams</source>
      <translation>{n} équipes</translation>
    </message>
    <message numerus="yes">
      <source>{n} votes to remove</source>
      <extracomment>{n} vote to remove</extracomment>
      <translation>
        <numerusform>{n} voix pour exclure</numerusform>
        <numerusform>{n} voix pour exclure</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} words · {points} at best</source>
      <extracomment>{n} word · {points} at best</extracomment>
      <translation>
        <numerusform>{n} mot · {points} au mieux</numerusform>
        <numerusform>{n} mots · {points} au mieux</numerusform>
      </translation>
    </message>
    <message>
      <source>{other} and {word} have the same letters, so either would fit both scrambles.</source>
      <translation>{other} et {word} ont les mêmes lettres : une fois mélangés, rien ne les distingue.</translation>
    </message>
    <message>
      <source>{path} cannot be saved: the disk is full.</source>
      <translation>Impossible d’enregistrer {path} : le disque est plein.</translation>
    </message>
    <message>
      <source>{path} cannot be saved: {cause}.</source>
      <translation>Impossible d’enregistrer {path} : {cause}.</translation>
    </message>
    <message>
      <source>{path} is from a newer LAN Words: update to open that league.</source>
      <translation>{path} vient d’un LAN Words plus récent : mets à jour pour ouvrir cette ligue.</translation>
    </message>
    <message>
      <source>{path} was damaged. What could be read is kept, and colleagues' apps will bring the rest.</source>
      <translation>{path} était endommagé. Ce qui était lisible est gardé, et les applis des collègues apporteront le reste.</translation>
    </message>
    <message>
      <source>{result} so far</source>
      <translation>{result} pour l’instant</translation>
    </message>
    <message>
      <source>{seconds} s</source>
      <translation>{seconds} s</translation>
    </message>
    <message>
      <source>{table} is full, so this is a new table.</source>
      <translation>{table} est complète : voici donc une nouvelle table.</translation>
    </message>
    <message>
      <source>{teams} teams need at least {teams} players, and this table has {players}.</source>
      <translation>Il faut au moins {teams} joueurs pour {teams} équipes, et cette table en a {players}.</translation>
    </message>
    <message>
      <source>{text} is not an address such as 192.168.1.20 or 192.168.1.20:{port}.</source>
      <translation>{text} n’est pas une adresse comme 192.168.1.20 ou 192.168.1.20:{port}.</translation>
    </message>
    <message>
      <source>{whole}.{hundredths}</source>
      <translation>{whole},{hundredths}</translation>
    </message>
    <message>
      <source>{won} of {games}</source>
      <translation>{won} sur {games}</translation>
    </message>
    <message>
      <source>{won} won, {drawn} drawn, {lost} lost</source>
      <translation>gagné {won}, nul {drawn}, perdu {lost}</translation>
    </message>
    <message numerus="yes">
      <source>{words} and {n} short ones</source>
      <extracomment>{words} and {n} short one</extracomment>
      <translation>
        <numerusform>{words} et {n} mot court</numerusform>
        <numerusform>{words} et {n} mots courts</numerusform>
      </translation>
    </message>
    <message>
      <source>{word} counts already.</source>
      <translation>{word} compte déjà.</translation>
    </message>
    <message>
      <source>{word} counts from the next round on.</source>
      <translation>{word} compte dès la prochaine manche.</translation>
    </message>
    <message numerus="yes">
      <source>{word} counts now that more have played: {n} points more</source>
      <extracomment>{word} counts now that more have played: {n} point more</extracomment>
      <translation>
        <numerusform>{word} compte, car vous êtes plus à avoir joué : {n} point de plus</numerusform>
        <numerusform>{word} compte, car vous êtes plus à avoir joué : {n} points de plus</numerusform>
      </translation>
    </message>
    <message>
      <source>{word} does not count anyway.</source>
      <translation>{word} ne compte pas, de toute façon.</translation>
    </message>
    <message>
      <source>{word} is on the card twice.</source>
      <translation>{word} est deux fois sur la carte.</translation>
    </message>
    <message>
      <source>{word} no longer counts.</source>
      <translation>{word} ne compte plus.</translation>
    </message>
    <message>
      <source>{word}, by {name}</source>
      <translation>{word}, par {name}</translation>
    </message>
    <message>
      <source>▲ takes the lead</source>
      <translation>▲ prend la tête</translation>
    </message>
    <message>
      <source>★ Longest word, and nobody else saw it: {word} ({names})</source>
      <translation>★ Le plus long, et personne d’autre ne l’a vu : {word} ({names})</translation>
    </message>
    <message>
      <source>★ Longest word: {word} ({names})</source>
      <translation>★ Mot le plus long : {word} ({names})</translation>
    </message>
    <message>
      <source>★ Nobody else saw {word} ({names})</source>
      <translation>★ Personne d’autre n’a vu {word} ({names})</translation>
    </message>
    <message>
      <source>★ last round</source>
      <translation>★ dernière manche</translation>
    </message>
    <message>
      <source>★ wins</source>
      <translation>★ gagne</translation>
    </message>
    <message numerus="yes">
      <source>★ {names} share the match with {n} points!</source>
      <extracomment>★ {names} share the match with {n} point!</extracomment>
      <translation>
        <numerusform>★ {names} se partagent le match avec {n} point !</numerusform>
        <numerusform>★ {names} se partagent le match avec {n} points !</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>★ {name} wins the match with {n} points!</source>
      <extracomment>★ {name} wins the match with {n} point!</extracomment>
      <translation>
        <numerusform>★ {name} gagne le match avec {n} point !</numerusform>
        <numerusform>★ {name} gagne le match avec {n} points !</numerusform>
      </translation>
    </message>
    <message>
      <source>✓ These count: {words}</source>
      <translation>✓ Ceux-ci comptent : {words}</translation>
    </message>
    <message>
      <source>✓ played today</source>
      <translation>✓ a joué aujourd’hui</translation>
    </message>
    <message>
      <source>✓ ready</source>
      <translation>✓ prêt</translation>
    </message>
    <message>
      <source>✗ In a game you would sit out the next card. Try {word}.</source>
      <translation>✗ En partie, tu sauterais la carte suivante. Essaie {word}.</translation>
    </message>
    <message>
      <source>✗ That is none of the four words. Try again!</source>
      <translation>✗ Ce n’est aucun des quatre mots. Réessaie !</translation>
    </message>
    <message>
      <source>✗ That is not the word. Try again!</source>
      <translation>✗ Ce n’est pas ce mot. Réessaie !</translation>
    </message>
    <message>
      <source>✗ That is not the word. You sit out this card and the next.</source>
      <translation>✗ Ce n’est pas le mot. Tu sautes cette carte et la suivante.</translation>
    </message>
    <message>
      <source>✗ These do not: {words}</source>
      <translation>✗ Ceux-ci, non : {words}</translation>
    </message>
    <message>
      <source>✗ no word</source>
      <translation>✗ inconnu</translation>
    </message>
    <message>
      <source>✗ tries again</source>
      <translation>✗ réessaie</translation>
    </message>
    <message>
      <source>✗ wrong word</source>
      <translation>✗ mauvais mot</translation>
    </message>
    <message>
      <source>✗ {name} called Done, but that is not the word.</source>
      <translation>✗ {name} a dit « Fini », mais ce n’est pas le mot.</translation>
    </message>
    <message numerus="yes">
      <source>✗ {n} to mend</source>
      <extracomment>✗ {n} to mend</extracomment>
      <translation>
        <numerusform>✗ {n} à corriger</numerusform>
        <numerusform>✗ {n} à corriger</numerusform>
      </translation>
    </message>
  </context>
</TS>
