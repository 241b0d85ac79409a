<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
  <context>
    <name>window</name>
    <message>
      <source>"{word}" cannot be scrambled: every other order of its letters is a word, or looks rude.</source>
      <translation>Não é possível embaralhar “{word}”: toda outra ordem das letras é uma palavra ou parece ofensiva.</translation>
    </message>
    <message>
      <source>"{word}" has "{strange}" in it, and there is no such tile.</source>
      <translation>“{word}” contém “{strange}”, e essa peça não existe.</translation>
    </message>
    <message>
      <source>"{word}" is a word that this game never shows.</source>
      <translation>“{word}” é uma palavra que este jogo nunca mostra.</translation>
    </message>
    <message>
      <source>"{word}" is played as {tiles} in this language.</source>
      <translation>Nesta língua, "{word}" é jogada como {tiles}.</translation>
    </message>
    <message>
      <source>"{word}" must have {least} to {limit} letters.</source>
      <translation>“{word}” deve ter de {least} a {limit} letras.</translation>
    </message>
    <message>
      <source>"{word}" needs the letter {letter} {count} times, and a player can have it only three times.</source>
      <translation>“{word}” usa a letra {letter} {count} vezes, e cada pessoa só pode tê-la três vezes.</translation>
    </message>
    <message>
      <source>3 letters are worth 1 point, 4 are worth 3, 5 are worth 6, then 10, 15, 21, 28 and so on.</source>
      <translation>3 letras valem 1 ponto, 4 valem 3, 5 valem 6, depois 10, 15, 21, 28 e assim por diante.</translation>
    </message>
    <message>
      <source>= shared</source>
      <translation>= repetida</translation>
    </message>
    <message>
      <source>A VPN can swallow local traffic. Disconnect it while you play.</source>
      <translation>Uma VPN pode desviar o tráfego local. Desligue-a enquanto joga.</translation>
    </message>
    <message>
      <source>A board has {wanted} letters, and this one has {count}.</source>
      <translation>Um tabuleiro tem {wanted} letras, e este tem {count}.</translation>
    </message>
    <message>
      <source>A card needs one word or four, and this one has {count}.</source>
      <translation>Uma carta precisa de uma palavra ou de quatro, e esta tem {count}.</translation>
    </message>
    <message>
      <source>A card needs one word or four, and this one has {count}. If the definition has a comma, put it in quotation marks. A header row can name other columns.</source>
      <translation>Uma carta precisa de uma palavra ou de quatro, e esta tem {count}. Se a definição tiver vírgula, coloque-a entre aspas. Um cabeçalho pode indicar outras colunas.</translation>
    </message>
    <message>
      <source>A colleague's clock and yours differ by over an hour. Check this machine's date and time.</source>
      <translation>Seu relógio e o de um membro diferem em mais de uma hora. Verifique a data e a hora deste computador.</translation>
    </message>
    <message>
      <source>A deck is on its way…</source>
      <translation>Baralho a caminho…</translation>
    </message>
    <message>
      <source>A download is being prepared. It will appear here in a moment.</source>
      <translation>Um download está sendo preparado. Já vai aparecer aqui.</translation>
    </message>
    <message>
      <source>A heat gives up to 100 points: the more players you beat, the more you get.</source>
      <translation>Uma etapa dá até 100 pontos, conforme a proporção de rivais que você supera.</translation>
    </message>
    <message>
      <source>A hint</source>
      <translation>Dica</translation>
    </message>
    <message>
      <source>A house list holds at most {limit} words.</source>
      <translation>A lista da casa aceita no máximo {limit} palavras.</translation>
    </message>
    <message>
      <source>A league needs a name.</source>
      <translation>A liga precisa de um nome.</translation>
    </message>
    <message>
      <source>A league's code has {length} letters and digits.</source>
      <translation>O código de uma liga tem {length} letras e números.</translation>
    </message>
    <message>
      <source>A league's turns travel only between apps that are open.</source>
      <translation>Os turnos de uma liga só circulam entre apps abertos.</translation>
    </message>
    <message>
      <source>A letter that you need twice is a black tile. There are only two of each for everybody.</source>
      <translation>Para repetir uma letra, use uma peça preta. Só há duas de cada para todos.</translation>
    </message>
    <message>
      <source>A letter's second tile came from the black pool, which all share. Press Enter to call Done.</source>
      <translation>A letra repetida veio da reserva de peças pretas, que é de todos. Aperte Enter para dizer “Feito”.</translation>
    </message>
    <message>
      <source>A letter's second tile is a black one, from the pool that all share. Finish your word.</source>
      <translation>A letra repetida é uma peça preta, da reserva que é de todos. Termine sua palavra.</translation>
    </message>
    <message>
      <source>A match can be set up only between rounds.</source>
      <translation>Só é possível configurar uma partida entre rodadas.</translation>
    </message>
    <message>
      <source>A new round is waiting for you.</source>
      <translation>Uma nova rodada espera por você.</translation>
    </message>
    <message>
      <source>A non-word costs a point</source>
      <translation>Palavra inexistente custa um ponto</translation>
    </message>
    <message>
      <source>A practice table is on no network, so no phone can reach it.</source>
      <translation>A mesa de treino fica fora da rede, por isso nenhum celular a alcança.</translation>
    </message>
    <message>
      <source>A quotation mark has no partner.</source>
      <translation>Há aspas sem par.</translation>
    </message>
    <message numerus="yes">
      <source>A rare word, worth {n} points.</source>
      <extracomment>A rare word, worth {n} point.</extracomment>
      <translation>
        <numerusform>Palavra rara, que vale {n} ponto.</numerusform>
        <numerusform>Palavra rara, que vale {n} pontos.</numerusform>
      </translation>
    </message>
    <message>
      <source>A result from {table}: {scores}</source>
      <translation>Resultado de {table}: {scores}</translation>
    </message>
    <message>
      <source>A round is on, with {time} left. You play the next one.</source>
      <translation>Rodada em curso, resta {time}. Você joga a próxima.</translation>
    </message>
    <message>
      <source>A round is on. You can still play it.</source>
      <translation>Há uma rodada em curso. Ainda dá para jogar.</translation>
    </message>
    <message>
      <source>A round is on. You play the next one.</source>
      <translation>Rodada em curso. Você joga a próxima.</translation>
    </message>
    <message>
      <source>A round is open. Your clock starts when you begin.</source>
      <translation>Há uma rodada aberta. Seu tempo corre quando você começar.</translation>
    </message>
    <message>
      <source>A short break, until {name} goes on.</source>
      <translation>Breve intervalo, até {name} retomar.</translation>
    </message>
    <message>
      <source>A spelling list, or words with their meanings. You can also drop a file on this window.</source>
      <translation>Uma lista de palavras, com ou sem significado. Você também pode soltar um arquivo nesta janela.</translation>
    </message>
    <message>
      <source>A table can count a word that the dictionary lacks, or strike one, if most others agree.</source>
      <translation>A mesa pode aceitar uma palavra que falta no dicionário, ou anular uma, se a maioria dos outros concordar.</translation>
    </message>
    <message>
      <source>A table's code has {length} letters and digits.</source>
      <translation>O código de uma mesa tem {length} letras e números.</translation>
    </message>
    <message>
      <source>A team's word scores once, and only another team cancels it. Team-mates may talk.</source>
      <translation>A palavra vale uma vez por equipe, e só outra equipe a anula. A equipe pode conversar.</translation>
    </message>
    <message>
      <source>A tournament needs at least one heat before its final.</source>
      <translation>Um torneio precisa de pelo menos uma etapa antes da final.</translation>
    </message>
    <message>
      <source>A turn holds at most {limit} words.</source>
      <translation>Um turno aceita no máximo {limit} palavras.</translation>
    </message>
    <message>
      <source>A turn lasts</source>
      <translation>O turno dura</translation>
    </message>
    <message>
      <source>A turn lasts {time}</source>
      <translation>O turno dura {time}</translation>
    </message>
    <message>
      <source>A word</source>
      <translation>Palavra</translation>
    </message>
    <message>
      <source>A word counts if at most {n} find it</source>
      <translation>A palavra vale se no máximo {n} a acharem</translation>
    </message>
    <message>
      <source>A word has at least three letters.</source>
      <translation>Uma palavra tem pelo menos três letras.</translation>
    </message>
    <message>
      <source>A word has at least {least} letters.</source>
      <translation>Uma palavra tem pelo menos {least} letras.</translation>
    </message>
    <message>
      <source>A word has at most {limit} letters.</source>
      <translation>Uma palavra tem no máximo {limit} letras.</translation>
    </message>
    <message>
      <source>A word has {least} to {limit} letters, and nothing else.</source>
      <translation>Uma palavra tem de {least} a {limit} letras, e nada mais.</translation>
    </message>
    <message>
      <source>A word that somebody else finds too is struck out. In a crowd, a few may share one.</source>
      <translation>A palavra que outra pessoa também achar é anulada. Com muita gente, alguns podem ter a mesma.</translation>
    </message>
    <message>
      <source>A word that somebody else found too is struck out for both of you. From 7 players on, a few may share one. A word that does not exist is struck out too, and only you see it. Names and abbreviations are not words. Trying costs nothing, unless the table has chosen otherwise.</source>
      <translation>A palavra que outra pessoa também achou é anulada para ambos. A partir de 7 pessoas, alguns podem ter a mesma. A palavra que não existe também é anulada, e só você a vê. Nomes e abreviaturas não valem. Tentar não custa nada, a menos que a mesa decida o contrário.</translation>
    </message>
    <message>
      <source>A word, or four with commas</source>
      <translation>Uma palavra, ou quatro com vírgulas</translation>
    </message>
    <message>
      <source>A wrong Done</source>
      <translation>Um “Feito” errado</translation>
    </message>
    <message>
      <source>About</source>
      <translation>Sobre</translation>
    </message>
    <message>
      <source>About LAN Words</source>
      <translation>Sobre o LAN Words</translation>
    </message>
    <message>
      <source>Accept</source>
      <translation>Aceitar</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>Adicionar</translation>
    </message>
    <message>
      <source>Add a bot</source>
      <translation>Adicionar bot</translation>
    </message>
    <message>
      <source>Address {address}</source>
      <translation>Endereço {address}</translation>
    </message>
    <message>
      <source>Address, such as 192.168.1.20</source>
      <translation>Endereço, como 192.168.1.20</translation>
    </message>
    <message>
      <source>After a wrong Done you sit out this card and the next. Passing is free.</source>
      <translation>Após um “Feito” errado, você fica de fora nesta carta e na próxima. Passar não custa nada.</translation>
    </message>
    <message>
      <source>After heat {round} of {rounds}</source>
      <translation>Após a etapa {round} de {rounds}</translation>
    </message>
    <message>
      <source>After round {rounds} of {length}</source>
      <translation>Após a rodada {rounds} de {length}</translation>
    </message>
    <message>
      <source>After round {round} of {rounds}</source>
      <translation>Após a rodada {round} de {rounds}</translation>
    </message>
    <message numerus="yes">
      <source>After {n} rounds</source>
      <extracomment>After {n} round</extracomment>
      <translation>
        <numerusform>Após {n} rodada</numerusform>
        <numerusform>Após {n} rodadas</numerusform>
      </translation>
    </message>
    <message>
      <source>Ahead</source>
      <translation>Lidera</translation>
    </message>
    <message>
      <source>All decks, shuffled together</source>
      <translation>Todos, misturados</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Todos os arquivos</translation>
    </message>
    <message>
      <source>All four words fit the clue, and yours is A. Spell it: type, or click your tiles.</source>
      <translation>As quatro palavras combinam com a pista, e a sua é a A. Forme-a: digite ou clique nas peças.</translation>
    </message>
    <message>
      <source>All junior decks</source>
      <translation>Todos os infantis</translation>
    </message>
    <message>
      <source>All together</source>
      <translation>Todos juntos</translation>
    </message>
    <message>
      <source>Amended</source>
      <translation>Atualizado</translation>
    </message>
    <message>
      <source>Amended: the words of {names} have arrived</source>
      <translation>Atualizado: chegaram as palavras de {names}</translation>
    </message>
    <message>
      <source>Amended: {name}'s words have arrived</source>
      <translation>Atualizado: chegaram as palavras de {name}</translation>
    </message>
    <message>
      <source>An office league</source>
      <translation>Liga de colegas</translation>
    </message>
    <message>
      <source>And the winner is…</source>
      <translation>E quem vence é…</translation>
    </message>
    <message>
      <source>Another program has locked the history. Close that program, and open the history again.</source>
      <translation>Outro programa bloqueou o histórico. Feche-o e abra o histórico de novo.</translation>
    </message>
    <message>
      <source>Another round has been played meanwhile.</source>
      <translation>Enquanto isso, houve outra rodada.</translation>
    </message>
    <message>
      <source>Anybody at the table can read you its address: it stands at the foot of their lobby.</source>
      <translation>Qualquer pessoa na mesa pode dizer o endereço: ele fica na parte de baixo do lobby.</translation>
    </message>
    <message>
      <source>Arrow keys move, Space takes a letter, Enter ends the word.</source>
      <translation>As setas movem, Espaço escolhe a letra, Enter termina a palavra.</translation>
    </message>
    <message>
      <source>As a big screen for a projector</source>
      <translation>Como telão, para um projetor</translation>
    </message>
    <message>
      <source>Ask a member on this network to press Invite in their league, and type the code that shows.</source>
      <translation>Peça a um membro nesta rede que aperte “Convidar” na liga. Depois digite o código.</translation>
    </message>
    <message>
      <source>Ask the table to count it</source>
      <translation>Pedir à mesa que a aceite</translation>
    </message>
    <message>
      <source>Ask the table to strike it</source>
      <translation>Pedir à mesa que a anule</translation>
    </message>
    <message>
      <source>Ask your neighbours to type this into a web browser. They need no internet.</source>
      <translation>Peça a quem está por perto que digite isto num navegador. Não precisa de internet.</translation>
    </message>
    <message>
      <source>Back to the league</source>
      <translation>Voltar à liga</translation>
    </message>
    <message>
      <source>Back to the scores</source>
      <translation>Voltar aos pontos</translation>
    </message>
    <message>
      <source>Be the first to unscramble your word</source>
      <translation>Decifre sua palavra antes dos outros</translation>
    </message>
    <message>
      <source>Begin any word, then slide onto the bin to throw it away. Escape does the same.</source>
      <translation>Comece qualquer palavra e deslize até a lixeira para descartá-la. Esc faz o mesmo.</translation>
    </message>
    <message>
      <source>Begin my turn</source>
      <translation>Começar meu turno</translation>
    </message>
    <message>
      <source>Best round</source>
      <translation>Melhor rodada</translation>
    </message>
    <message>
      <source>Best words that nobody found</source>
      <translation>Melhores palavras que ninguém achou</translation>
    </message>
    <message>
      <source>Big screen</source>
      <translation>Telão</translation>
    </message>
    <message>
      <source>Black tiles</source>
      <translation>Peças pretas</translation>
    </message>
    <message>
      <source>Black tiles, for everybody</source>
      <translation>Peças pretas, para todos</translation>
    </message>
    <message>
      <source>Board</source>
      <translation>Tabuleiro</translation>
    </message>
    <message>
      <source>Board of the day</source>
      <translation>Tabuleiro do dia</translation>
    </message>
    <message>
      <source>Board: {letters}</source>
      <translation>Tabuleiro: {letters}</translation>
    </message>
    <message>
      <source>Both black tiles {tile} are taken.</source>
      <translation>As duas peças pretas {tile} estão em uso.</translation>
    </message>
    <message>
      <source>Both black tiles {tile} are with {names}.</source>
      <translation>As duas peças pretas {tile} estão com {names}.</translation>
    </message>
    <message>
      <source>Bravo!</source>
      <translation>Bravo!</translation>
    </message>
    <message>
      <source>Bring your own deck…</source>
      <translation>Traga seu baralho…</translation>
    </message>
    <message>
      <source>Browsers cannot be served: {cause}</source>
      <translation>Não é possível atender navegadores: {cause}</translation>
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
      <translation>Meta de cartas</translation>
    </message>
    <message>
      <source>Change the game</source>
      <translation>Mudar de jogo</translation>
    </message>
    <message>
      <source>Change the list</source>
      <translation>Alterar a lista</translation>
    </message>
    <message>
      <source>Change to {game}?</source>
      <translation>Mudar para {game}?</translation>
    </message>
    <message>
      <source>Chart of your scores: {first} at first, {last} lately, and {best} at best</source>
      <translation>Gráfico dos seus pontos: {first} no início, {last} recentemente e {best} no máximo</translation>
    </message>
    <message>
      <source>Check my network</source>
      <translation>Verificar rede</translation>
    </message>
    <message>
      <source>Check my words as I go</source>
      <translation>Verificar na hora</translation>
    </message>
    <message>
      <source>Check that all are on one network: their addresses should begin like {ip}.</source>
      <translation>Veja se todos estão na mesma rede: os endereços devem começar como {ip}.</translation>
    </message>
    <message>
      <source>Choose a deck</source>
      <translation>Escolher baralho</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>Limpar</translation>
    </message>
    <message>
      <source>Click a name to move it to the next team.</source>
      <translation>Clique num nome para passá-lo à próxima equipe.</translation>
    </message>
    <message>
      <source>Click a word to see its walk.</source>
      <translation>Clique numa palavra para ver o caminho.</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Fechar</translation>
    </message>
    <message>
      <source>Close LAN Words?</source>
      <translation>Fechar o LAN Words?</translation>
    </message>
    <message>
      <source>Close anyway</source>
      <translation>Fechar mesmo assim</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>Código</translation>
    </message>
    <message>
      <source>Code, if the table is private</source>
      <translation>Código, se a mesa for privada</translation>
    </message>
    <message>
      <source>Colleagues on this network press Join a league and type this code. It works while it shows here.</source>
      <translation>Quem está nesta rede aperta “Entrar em liga” e digita este código. Ele vale enquanto aparecer aqui.</translation>
    </message>
    <message>
      <source>Colleagues' apps will keep your name, the days on which you play and your words, also after you leave. They keep no time of day.</source>
      <translation>Os apps dos colegas guardam seu nome, os dias em que você joga e suas palavras, mesmo depois que você sair. Não guardam horários.</translation>
    </message>
    <message>
      <source>Colour</source>
      <translation>Cor</translation>
    </message>
    <message>
      <source>Come and see who has won.</source>
      <translation>Venha ver quem venceu.</translation>
    </message>
    <message>
      <source>Comeback</source>
      <translation>Recuperação</translation>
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
      <translation>Aceitar</translation>
    </message>
    <message>
      <source>Credits</source>
      <translation>Créditos</translation>
    </message>
    <message>
      <source>Crowd rule, from 7 players</source>
      <translation>Regra da multidão (7+)</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Escuro</translation>
    </message>
    <message>
      <source>Days</source>
      <translation>Dias</translation>
    </message>
    <message>
      <source>Days in a row</source>
      <translation>Dias seguidos</translation>
    </message>
    <message>
      <source>Debian or Ubuntu</source>
      <translation>Debian ou Ubuntu</translation>
    </message>
    <message>
      <source>Deck</source>
      <translation>Baralho</translation>
    </message>
    <message>
      <source>Definition</source>
      <translation>Definição</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Apagar</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Dispensar</translation>
    </message>
    <message>
      <source>Done!</source>
      <translation>Feito!</translation>
    </message>
    <message>
      <source>Download ({size} MB)</source>
      <translation>Baixar ({size} MB)</translation>
    </message>
    <message>
      <source>Draw</source>
      <translation>Empate</translation>
    </message>
    <message>
      <source>Each card has a clue. Unscramble your word first and press Done, and the card is yours.</source>
      <translation>Cada carta tem uma pista. Decifre sua palavra primeiro, aperte “Feito” e a carta é sua.</translation>
    </message>
    <message>
      <source>Each card has a definition and four scrambled words that fit it. One of them is yours. Unscramble it first, within a minute, and the card is yours. The first to 20 cards wins, unless the table has set a lower goal. Five players or more are dealt into groups, which play side by side.</source>
      <translation>Cada carta tem uma definição e quatro palavras embaralhadas que combinam com ela. Uma delas é sua. Decifre-a primeiro, em até um minuto, e a carta é sua. Vence quem chegar a 20 cartas, a menos que a mesa escolha uma meta menor. Com cinco pessoas ou mais, sorteiam-se grupos, que jogam ao mesmo tempo.</translation>
    </message>
    <message>
      <source>Easy</source>
      <translation>Fácil</translation>
    </message>
    <message>
      <source>Easy bots</source>
      <translation>Bots fáceis</translation>
    </message>
    <message>
      <source>Edit</source>
      <translation>Editar</translation>
    </message>
    <message>
      <source>Edit a deck</source>
      <translation>Editar um baralho</translation>
    </message>
    <message>
      <source>Either column could hold the words. The one with "{word}" is played.</source>
      <translation>As palavras podem estar em qualquer das colunas. Vale a de "{word}".</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>Codificação</translation>
    </message>
    <message>
      <source>End it</source>
      <translation>Encerrar</translation>
    </message>
    <message>
      <source>End the break</source>
      <translation>Retomar jogo</translation>
    </message>
    <message>
      <source>End the game</source>
      <translation>Encerrar jogo</translation>
    </message>
    <message>
      <source>End the round for everybody?</source>
      <translation>Encerrar a rodada para todos?</translation>
    </message>
    <message>
      <source>English words from SCOWL by Kevin Atkinson, including The UK Advanced Cryptics Dictionary, Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved.</source>
      <translation>Palavras em inglês do SCOWL, de Kevin Atkinson, incluindo The UK Advanced Cryptics Dictionary, Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved.</translation>
    </message>
    <message>
      <source>Enter the word</source>
      <translation>Enviar a palavra</translation>
    </message>
    <message>
      <source>Every adapter is switched off.</source>
      <translation>Todos os adaptadores estão desligados.</translation>
    </message>
    <message>
      <source>Every deck mixes all themes. When yours runs out, the others of its level follow.</source>
      <translation>Cada baralho mistura todos os temas. Quando o seu acaba, vêm os outros do mesmo nível.</translation>
    </message>
    <message>
      <source>Every slot is full. Backspace takes a tile back.</source>
      <translation>Todos os espaços estão cheios. Backspace retira uma peça.</translation>
    </message>
    <message>
      <source>Everybody is waiting for you.</source>
      <translation>Todos esperam você.</translation>
    </message>
    <message>
      <source>Everybody plays the same board when they have time.</source>
      <translation>Todos jogam o mesmo tabuleiro quando puderem.</translation>
    </message>
    <message>
      <source>Expecting somebody? Your address is {address}. They may be on another network, or on guest Wi-Fi that keeps machines apart; a firewall or a VPN may be in the way. Joining by address often works all the same. Meanwhile, the bots are always up for a game.</source>
      <translation>Esperando alguém? Seu endereço é {address}. A pessoa pode estar em outra rede ou num Wi-Fi de visitantes que isola os computadores; um firewall ou uma VPN também podem atrapalhar. Entrar pelo endereço costuma funcionar mesmo assim. Enquanto isso, os bots estão sempre a fim de jogar.</translation>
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
      <translation>Médio</translation>
    </message>
    <message>
      <source>Fair bots</source>
      <translation>Bots médios</translation>
    </message>
    <message>
      <source>Fill every slot first.</source>
      <translation>Preencha primeiro todos os espaços.</translation>
    </message>
    <message>
      <source>Find long words that nobody else finds</source>
      <translation>Ache palavras longas que ninguém mais ache</translation>
    </message>
    <message>
      <source>Find long words that nobody else finds. Everybody has the same letters and the same time.</source>
      <translation>Ache palavras longas que ninguém mais ache. Todos têm as mesmas letras e o mesmo tempo.</translation>
    </message>
    <message>
      <source>Finding a table…</source>
      <translation>Procurando mesa…</translation>
    </message>
    <message>
      <source>Finish a game, alone or with others, and see your words, your best scores and your record against each opponent. It all stays on this machine.</source>
      <translation>Termine um jogo, a sós ou com outros, e veja suas palavras, seus recordes e seu saldo contra cada rival. Tudo fica neste computador.</translation>
    </message>
    <message>
      <source>Finish early</source>
      <translation>Terminar antes</translation>
    </message>
    <message>
      <source>First to {goal} in each group</source>
      <translation>Meta em cada grupo: {goal}</translation>
    </message>
    <message>
      <source>Five or more play in groups</source>
      <translation>Cinco ou mais jogam em grupos</translation>
    </message>
    <message>
      <source>Flip the card</source>
      <translation>Virar carta</translation>
    </message>
    <message>
      <source>For a bug report, the log is at {path}</source>
      <translation>Para relatar um erro, o log está em {path}</translation>
    </message>
    <message>
      <source>For somebody who works from home</source>
      <translation>Para quem trabalha em casa</translation>
    </message>
    <message>
      <source>For younger players</source>
      <translation>Para crianças</translation>
    </message>
    <message>
      <source>Found a league</source>
      <translation>Criar liga</translation>
    </message>
    <message>
      <source>From the next round on</source>
      <translation>Da próxima rodada em diante</translation>
    </message>
    <message>
      <source>From then on only they change the options, start a round and remove a player.</source>
      <translation>Daí em diante, só essa pessoa muda as opções, inicia rodadas e remove alguém.</translation>
    </message>
    <message>
      <source>Full</source>
      <translation>Todas</translation>
    </message>
    <message>
      <source>Full screen</source>
      <translation>Tela cheia</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Jogo</translation>
    </message>
    <message>
      <source>Games</source>
      <translation>Jogos</translation>
    </message>
    <message>
      <source>Games against this opponent</source>
      <translation>Jogos contra esta pessoa</translation>
    </message>
    <message>
      <source>Games played</source>
      <translation>Jogos</translation>
    </message>
    <message>
      <source>Get ready yourself first.</source>
      <translation>Primeiro marque “Pronto”.</translation>
    </message>
    <message>
      <source>Get the app for your laptop</source>
      <translation>Baixe o app para o computador</translation>
    </message>
    <message>
      <source>Go on with a bot</source>
      <translation>Seguir com um bot</translation>
    </message>
    <message>
      <source>Go on with your turn</source>
      <translation>Continuar seu turno</translation>
    </message>
    <message>
      <source>Go on without them</source>
      <translation>Seguir sem esperar</translation>
    </message>
    <message>
      <source>Got it!</source>
      <translation>Entendi!</translation>
    </message>
    <message>
      <source>Group {number}</source>
      <translation>Grupo {number}</translation>
    </message>
    <message>
      <source>Guest Wi-Fi often keeps machines apart. A phone's hotspot or a plain switch will do instead.</source>
      <translation>O Wi-Fi de visitantes costuma isolar os computadores. Use o hotspot de um celular ou um switch simples.</translation>
    </message>
    <message>
      <source>Ha ha!</source>
      <translation>Haha!</translation>
    </message>
    <message>
      <source>Hand over…</source>
      <translation>Delegar…</translation>
    </message>
    <message>
      <source>Head to head</source>
      <translation>Duelos</translation>
    </message>
    <message>
      <source>Heat {round} of {rounds}</source>
      <translation>Etapa {round} de {rounds}</translation>
    </message>
    <message>
      <source>High contrast</source>
      <translation>Alto contraste</translation>
    </message>
    <message>
      <source>History</source>
      <translation>Histórico</translation>
    </message>
    <message>
      <source>House list</source>
      <translation>Lista da casa</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>Como jogar</translation>
    </message>
    <message>
      <source>How turns begin</source>
      <translation>Como os turnos começam</translation>
    </message>
    <message>
      <source>I have a league's file</source>
      <translation>Tenho um arquivo de liga</translation>
    </message>
    <message>
      <source>If a table is missing</source>
      <translation>Se faltar uma mesa</translation>
    </message>
    <message>
      <source>If most of the others agree, this player loses their seat and cannot come back to this table.</source>
      <translation>Se a maioria dos outros concordar, esta pessoa perde o lugar e não pode voltar a esta mesa.</translation>
    </message>
    <message>
      <source>If that fails, try {addresses}</source>
      <translation>Se não funcionar, tente {addresses}</translation>
    </message>
    <message>
      <source>If you close LAN Words, this round waits for you.</source>
      <translation>Se você fechar o LAN Words, esta rodada fica à sua espera.</translation>
    </message>
    <message>
      <source>If you close now, the play that has not been saved is lost.</source>
      <translation>Se fechar agora, você perde o que ainda não foi salvo.</translation>
    </message>
    <message>
      <source>Import a deck</source>
      <translation>Importar baralho</translation>
    </message>
    <message>
      <source>Import a file…</source>
      <translation>Importar arquivo…</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>Importar…</translation>
    </message>
    <message>
      <source>In a tournament all play at the same time, so neither at their own pace nor in turns.</source>
      <translation>No torneio todos jogam ao mesmo tempo, não em ritmo livre nem um de cada vez.</translation>
    </message>
    <message>
      <source>In a tournament everybody plays for themselves, so it cannot have teams.</source>
      <translation>No torneio é cada um por si, então não há equipes.</translation>
    </message>
    <message>
      <source>In the final: {names}</source>
      <translation>Na final: {names}</translation>
    </message>
    <message>
      <source>In {name}, several columns could hold the words. Put one word in each row, or add a header with "word" and "definition".</source>
      <translation>Em {name}, as palavras podem estar em várias colunas. Ponha uma por linha, ou acrescente um cabeçalho com "palavra" e "definição".</translation>
    </message>
    <message>
      <source>Invite</source>
      <translation>Convidar</translation>
    </message>
    <message>
      <source>Invite colleagues</source>
      <translation>Convidar colegas</translation>
    </message>
    <message>
      <source>Invite phones</source>
      <translation>Convidar celulares</translation>
    </message>
    <message>
      <source>Invite them to a table</source>
      <translation>Convidar para a mesa</translation>
    </message>
    <message>
      <source>Is your system missing? Ask whoever shares this page to add its installer.</source>
      <translation>Falta o seu sistema? Peça a quem oferece esta página que adicione o instalador.</translation>
    </message>
    <message>
      <source>It all hangs on this word</source>
      <translation>Tudo depende desta palavra</translation>
    </message>
    <message>
      <source>Its players must update before you can join.</source>
      <translation>Os outros precisam atualizar.</translation>
    </message>
    <message>
      <source>Join</source>
      <translation>Entrar</translation>
    </message>
    <message>
      <source>Join a league</source>
      <translation>Entrar em liga</translation>
    </message>
    <message>
      <source>Join another table</source>
      <translation>Ir para outra mesa</translation>
    </message>
    <message>
      <source>Join by address</source>
      <translation>Entrar pelo endereço</translation>
    </message>
    <message>
      <source>Join the table that is here now</source>
      <translation>Entrar na mesa atual</translation>
    </message>
    <message>
      <source>Join them</source>
      <translation>Participar</translation>
    </message>
    <message>
      <source>Keep pressing until you reach the bin.</source>
      <translation>Mantenha pressionado até chegar à lixeira.</translation>
    </message>
    <message>
      <source>Keep pressing, and slide from letter to letter.</source>
      <translation>Mantenha pressionado e deslize de letra em letra.</translation>
    </message>
    <message>
      <source>Keep the good cards</source>
      <translation>Guardar as cartas corretas</translation>
    </message>
    <message>
      <source>Keep the standings</source>
      <translation>Manter classificação</translation>
    </message>
    <message>
      <source>Keep this deck</source>
      <translation>Guardar baralho</translation>
    </message>
    <message>
      <source>Keep this open until everybody has the game.</source>
      <translation>Deixe isto aberto até todos terem o jogo.</translation>
    </message>
    <message>
      <source>LAN Words cannot keep its seat in {folder}: {cause}.</source>
      <translation>O LAN Words não consegue guardar seu lugar em {folder}: {cause}.</translation>
    </message>
    <message>
      <source>LAN Words closed unexpectedly last time. The log has the details.</source>
      <translation>O LAN Words fechou inesperadamente da última vez. Os detalhes estão no log.</translation>
    </message>
    <message>
      <source>LAN Words is free software. It is made with the work of others, under these licences.</source>
      <translation>O LAN Words é software livre. É feito com o trabalho de outras pessoas, sob estas licenças.</translation>
    </message>
    <message>
      <source>LAN Words needs JavaScript. Turn it on, or scan the code with another browser.</source>
      <translation>O LAN Words precisa de JavaScript. Ative-o ou leia o código com outro navegador.</translation>
    </message>
    <message>
      <source>Ladder</source>
      <translation>Ranking</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Idioma</translation>
    </message>
    <message>
      <source>Lay your own {tile} first. Black tiles are for a second one.</source>
      <translation>Ponha primeiro o seu {tile}. As peças pretas são para o segundo.</translation>
    </message>
    <message>
      <source>Lay your tiles</source>
      <translation>Pôr as peças</translation>
    </message>
    <message>
      <source>Leagues (*.league)</source>
      <translation>Ligas (*.league)</translation>
    </message>
    <message>
      <source>Learn {game}</source>
      <translation>Aprender {game}</translation>
    </message>
    <message>
      <source>Leave</source>
      <translation>Sair</translation>
    </message>
    <message>
      <source>Leave now</source>
      <translation>Sair agora</translation>
    </message>
    <message>
      <source>Leave the league</source>
      <translation>Sair da liga</translation>
    </message>
    <message>
      <source>Leave the league?</source>
      <translation>Sair da liga?</translation>
    </message>
    <message>
      <source>Leave the table?</source>
      <translation>Sair da mesa?</translation>
    </message>
    <message>
      <source>Left out as a heading: "{text}"</source>
      <translation>Ignorado como título: "{text}"</translation>
    </message>
    <message>
      <source>Let phones in</source>
      <translation>Aceitar celulares</translation>
    </message>
    <message>
      <source>Let phones into this private table?</source>
      <translation>Aceitar celulares nesta mesa privada?</translation>
    </message>
    <message>
      <source>Let somebody else run the table</source>
      <translation>Passar a organização</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Claro</translation>
    </message>
    <message>
      <source>Linux, without installing</source>
      <translation>Linux, sem instalar</translation>
    </message>
    <message>
      <source>Linux: with ufw, run 'sudo ufw allow {ports}/tcp' and 'sudo ufw allow 5353/udp'; with firewalld, 'sudo firewall-cmd --add-port={range}/tcp --add-service=mdns'.</source>
      <translation>Linux: com ufw, execute "sudo ufw allow {ports}/tcp" e "sudo ufw allow 5353/udp"; com firewalld, "sudo firewall-cmd --add-port={range}/tcp --add-service=mdns".</translation>
    </message>
    <message>
      <source>Lobby</source>
      <translation>Lobby</translation>
    </message>
    <message>
      <source>Longest word</source>
      <translation>Maior palavra</translation>
    </message>
    <message>
      <source>Longest word that only one found</source>
      <translation>Maior palavra exclusiva</translation>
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
      <translation>Mac, sem instalar</translation>
    </message>
    <message>
      <source>Make a word</source>
      <translation>Formar palavras</translation>
    </message>
    <message>
      <source>Make a word of all these letters</source>
      <translation>Forme uma palavra com todas as letras</translation>
    </message>
    <message>
      <source>Match</source>
      <translation>Partida</translation>
    </message>
    <message>
      <source>Match of {n}</source>
      <translation>{n} rodadas</translation>
    </message>
    <message numerus="yes">
      <source>Match of {n} rounds</source>
      <extracomment>Match of {n} round</extracomment>
      <translation>
        <numerusform>Partida de {n} rodada</numerusform>
        <numerusform>Partida de {n} rodadas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Mean of about {n} games</source>
      <extracomment>One game</extracomment>
      <translation>
        <numerusform>Um jogo</numerusform>
        <numerusform>Média de cerca de {n} jogos</numerusform>
      </translation>
    </message>
    <message>
      <source>Members</source>
      <translation>Membros</translation>
    </message>
    <message>
      <source>Menu</source>
      <translation>Menu</translation>
    </message>
    <message>
      <source>Missed cards</source>
      <translation>Cartas perdidas</translation>
    </message>
    <message>
      <source>Missing a table?</source>
      <translation>Falta uma mesa?</translation>
    </message>
    <message>
      <source>Mix the teams</source>
      <translation>Sortear equipes</translation>
    </message>
    <message>
      <source>Motion</source>
      <translation>Animações</translation>
    </message>
    <message>
      <source>My deck</source>
      <translation>Meu baralho</translation>
    </message>
    <message>
      <source>My list</source>
      <translation>Minha lista</translation>
    </message>
    <message>
      <source>Need a letter twice? The black tiles are for everybody.</source>
      <translation>Precisa repetir uma letra? As peças pretas são de todos.</translation>
    </message>
    <message>
      <source>Network</source>
      <translation>Rede</translation>
    </message>
    <message>
      <source>New here? Learn a game in a minute:</source>
      <translation>Primeira vez? Aprenda em um minuto:</translation>
    </message>
    <message>
      <source>New results</source>
      <translation>Novos resultados</translation>
    </message>
    <message>
      <source>New to {game}? Learn it in a minute</source>
      <translation>Não conhece {game}? Aprenda em um minuto</translation>
    </message>
    <message>
      <source>Next round</source>
      <translation>Nova rodada</translation>
    </message>
    <message>
      <source>Next to play: {names}</source>
      <translation>A seguir: {names}</translation>
    </message>
    <message>
      <source>No</source>
      <translation>Não</translation>
    </message>
    <message>
      <source>No clock, no penalty, and any of the four words.</source>
      <translation>Sem relógio, sem penalidade, e valem as quatro palavras.</translation>
    </message>
    <message>
      <source>No file manager could be started. The folder's place is shown instead.</source>
      <translation>Não foi possível abrir o gerenciador de arquivos. Em vez disso, aparece o caminho da pasta.</translation>
    </message>
    <message>
      <source>No league nearby shows that code.</source>
      <translation>Nenhuma liga por perto mostra esse código.</translation>
    </message>
    <message>
      <source>No line joins {first} at {a} and {second} at {b}.</source>
      <translation>Nenhuma linha liga {first} em {a} e {second} em {b}.</translation>
    </message>
    <message>
      <source>No machine called {host} is known here: type its IP address instead.</source>
      <translation>Nenhum computador chamado {host} é conhecido aqui: digite o endereço IP dele.</translation>
    </message>
    <message>
      <source>No network</source>
      <translation>Sem rede</translation>
    </message>
    <message>
      <source>No such table answers on this network.</source>
      <translation>Essa mesa não responde nesta rede.</translation>
    </message>
    <message>
      <source>No table answers at its address.</source>
      <translation>Nenhuma mesa responde nesse endereço.</translation>
    </message>
    <message>
      <source>No table answers at {address}.</source>
      <translation>Nenhuma mesa responde em {address}.</translation>
    </message>
    <message>
      <source>No table answers on this network.</source>
      <translation>Nenhuma mesa responde nesta rede.</translation>
    </message>
    <message>
      <source>No table yet. Press Play now, and whoever does the same will join you.</source>
      <translation>Ainda não há mesas. Aperte “Jogar agora”, e quem fizer o mesmo se junta a você.</translation>
    </message>
    <message>
      <source>No teams</source>
      <translation>Sem equipes</translation>
    </message>
    <message>
      <source>No walk along the lines spells {tiles}.</source>
      <translation>Nenhum caminho pelas linhas forma {tiles}.</translation>
    </message>
    <message>
      <source>No words.</source>
      <translation>Sem palavras.</translation>
    </message>
    <message>
      <source>No, thanks</source>
      <translation>Agora não</translation>
    </message>
    <message>
      <source>Nobody else is here yet. Whoever presses Play now on this network joins you.</source>
      <translation>Ainda não há mais ninguém. Quem apertar “Jogar agora” nesta rede se junta a você.</translation>
    </message>
    <message numerus="yes">
      <source>Nobody found it. It is worth {n} points.</source>
      <extracomment>Nobody found it. It is worth {n} point.</extracomment>
      <translation>
        <numerusform>Ninguém achou. Vale {n} ponto.</numerusform>
        <numerusform>Ninguém achou. Vale {n} pontos.</numerusform>
      </translation>
    </message>
    <message>
      <source>Nobody got it. The card is discarded.</source>
      <translation>Ninguém acertou. A carta é descartada.</translation>
    </message>
    <message>
      <source>Nobody has called for revenge yet.</source>
      <translation>Ninguém pediu revanche ainda.</translation>
    </message>
    <message>
      <source>Nobody has played that day.</source>
      <translation>Ninguém jogou nesse dia.</translation>
    </message>
    <message>
      <source>Nobody has scored so far</source>
      <translation>Ninguém pontuou até agora</translation>
    </message>
    <message>
      <source>Nobody on this network is inviting people to a league. Ask a member to show its code.</source>
      <translation>Ninguém nesta rede está convidando para uma liga. Peça a um membro que mostre o código.</translation>
    </message>
    <message>
      <source>Nobody scored</source>
      <translation>Ninguém pontuou</translation>
    </message>
    <message>
      <source>Nobody scored in the last round</source>
      <translation>Ninguém pontuou na última rodada</translation>
    </message>
    <message>
      <source>None of the four words needs another {tile}, so that black tile stays in the pool.</source>
      <translation>Nenhuma das quatro palavras precisa de outro {tile}, então a peça preta fica na reserva.</translation>
    </message>
    <message>
      <source>Not in the dictionary, so check the spelling: {words}</source>
      <translation>Fora do dicionário, confira a grafia: {words}</translation>
    </message>
    <message>
      <source>Not in the dictionary. Only you can see that you tried it.</source>
      <translation>Não está no dicionário. Só você vê que tentou essa.</translation>
    </message>
    <message>
      <source>Not now</source>
      <translation>Agora não</translation>
    </message>
    <message>
      <source>Nothing yet: this copy runs on Python, and has no portable build to give.</source>
      <translation>Nada ainda: esta cópia usa Python e não tem versão portátil para distribuir.</translation>
    </message>
    <message>
      <source>One board a day, played whenever you like, and a ladder to talk about. A word scores only if few colleagues find it, so the result moves all day.</source>
      <translation>Um tabuleiro por dia, para jogar quando quiser, e um ranking que dá o que falar. A palavra só vale se poucos colegas a acharem, por isso o resultado muda o dia todo.</translation>
    </message>
    <message>
      <source>One board of Wordz a day, which everybody plays when they like, and a ladder for each week.</source>
      <translation>Um tabuleiro de Wordz por dia, que todos jogam quando quiserem, e um ranking a cada semana.</translation>
    </message>
    <message>
      <source>One moment…</source>
      <translation>Um momento…</translation>
    </message>
    <message>
      <source>One reaction a second is enough.</source>
      <translation>Uma reação por segundo basta.</translation>
    </message>
    <message>
      <source>One word a line, with its meaning if you like.</source>
      <translation>Uma palavra por linha, com o significado se quiser.</translation>
    </message>
    <message>
      <source>Only I set it up and start the rounds</source>
      <translation>Só eu configuro e inicio as rodadas</translation>
    </message>
    <message>
      <source>Only a turn that you play alone, or with the table's bots, can be paused.</source>
      <translation>Só é possível pausar jogando a sós ou com os bots da mesa.</translation>
    </message>
    <message>
      <source>Only another person who is here and plays can take over.</source>
      <translation>Só outra pessoa que esteja aqui e jogue pode assumir.</translation>
    </message>
    <message>
      <source>Only another team can cancel your team's words</source>
      <translation>Só outra equipe anula as palavras da sua</translation>
    </message>
    <message>
      <source>Only the card's word is right. After a wrong one you sit out this card and the next. Passing is free.</source>
      <translation>Só vale a palavra da carta. Se errar, você fica de fora nesta carta e na próxima. Passar não custa nada.</translation>
    </message>
    <message>
      <source>Only the reader flips the card.</source>
      <translation>Só quem lê vira a carta.</translation>
    </message>
    <message>
      <source>Only younger players get hints.</source>
      <translation>Só há dicas no jogo para crianças.</translation>
    </message>
    <message numerus="yes">
      <source>Only {names} found it: {n} points each.</source>
      <extracomment>Only {names} found it: {n} point each.</extracomment>
      <translation>
        <numerusform>Só {names} acharam: {n} ponto para cada.</numerusform>
        <numerusform>Só {names} acharam: {n} pontos para cada.</numerusform>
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
      <translation>Abra o LAN Words e aperte “Jogar agora”</translation>
    </message>
    <message>
      <source>Open LAN Words to join them.</source>
      <translation>Abra o LAN Words para participar.</translation>
    </message>
    <message>
      <source>Open LAN Words, join {table} and type the code {code}</source>
      <translation>Abra o LAN Words, entre em “{table}” e digite o código {code}</translation>
    </message>
    <message>
      <source>Open a table</source>
      <translation>Abrir mesa</translation>
    </message>
    <message>
      <source>Open it</source>
      <translation>Abrir</translation>
    </message>
    <message>
      <source>Open the file and drag LAN Words to Applications. If it is blocked, allow it under Privacy &amp; Security.</source>
      <translation>Abra o arquivo e arraste o LAN Words para “Aplicativos”. Se for bloqueado, permita-o em “Privacidade e Segurança”.</translation>
    </message>
    <message>
      <source>Open the file with your software installer.</source>
      <translation>Abra o arquivo com o instalador de programas.</translation>
    </message>
    <message>
      <source>Open the file, then LAN Words beside it. If it is blocked, allow it under Privacy &amp; Security.</source>
      <translation>Abra o arquivo e depois o LAN Words, ao lado. Se for bloqueado, permita-o em “Privacidade e Segurança”.</translation>
    </message>
    <message>
      <source>Open the file. If Windows warns you, choose More info, then Run anyway.</source>
      <translation>Abra o arquivo. Se o Windows avisar, escolha “Mais informações” e depois “Executar assim mesmo”.</translation>
    </message>
    <message>
      <source>Open the folder</source>
      <translation>Abrir a pasta</translation>
    </message>
    <message>
      <source>Opponents</source>
      <translation>Rivais</translation>
    </message>
    <message numerus="yes">
      <source>Others can drop in for {n} more minutes.</source>
      <extracomment>Others can drop in for {n} more minute.</extracomment>
      <translation>
        <numerusform>Outros podem entrar por mais {n} minuto.</numerusform>
        <numerusform>Outros podem entrar por mais {n} minutos.</numerusform>
      </translation>
    </message>
    <message>
      <source>Others cannot find a table that you open: another program holds UDP port 5353. Close that program, or let them join by address.</source>
      <translation>Os outros não conseguem achar as mesas que você abre: outro programa ocupa a porta UDP 5353. Feche-o ou peça que entrem pelo endereço.</translation>
    </message>
    <message>
      <source>Others cannot find this machine: {error}.</source>
      <translation>Os outros não conseguem achar este computador: {error}.</translation>
    </message>
    <message>
      <source>Ouch!</source>
      <translation>Ai!</translation>
    </message>
    <message>
      <source>Own pace</source>
      <translation>Ritmo livre</translation>
    </message>
    <message>
      <source>Packing this app…</source>
      <translation>Compactando o app…</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>Páginas</translation>
    </message>
    <message>
      <source>Pass</source>
      <translation>Passar</translation>
    </message>
    <message>
      <source>Past weeks</source>
      <translation>Semanas passadas</translation>
    </message>
    <message>
      <source>Paste a list</source>
      <translation>Colar uma lista</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>Pausa</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>Em pausa</translation>
    </message>
    <message>
      <source>Personal bests</source>
      <translation>Seus recordes</translation>
    </message>
    <message>
      <source>Phones can be shut out only between rounds.</source>
      <translation>Só é possível bloquear celulares entre rodadas.</translation>
    </message>
    <message>
      <source>Phones play without encryption. Whoever can listen in on this network can read what a phone shows, and join with its code.</source>
      <translation>Os celulares jogam sem criptografia. Quem espiar esta rede pode ver o que um celular mostra e entrar com o código dele.</translation>
    </message>
    <message>
      <source>Pick any of the four words, and tap its letters in order.</source>
      <translation>Escolha uma das quatro palavras e toque nas letras, em ordem.</translation>
    </message>
    <message>
      <source>Place {place} holds {text}, which is not one letter.</source>
      <translation>A posição {place} contém {text}, que não é uma única letra.</translation>
    </message>
    <message>
      <source>Place {place} of {players}</source>
      <translation>{place}º lugar de {players}</translation>
    </message>
    <message>
      <source>Place {place} of {players} in this round</source>
      <translation>{place}º lugar de {players} nesta rodada</translation>
    </message>
    <message>
      <source>Place {place}: {name}, {score}</source>
      <translation>{place}º lugar: {name}, {score}</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>Jogar</translation>
    </message>
    <message>
      <source>Play again</source>
      <translation>Outra vez</translation>
    </message>
    <message>
      <source>Play against somebody, and your record against them appears here.</source>
      <translation>Jogue contra alguém, e o saldo entre vocês aparece aqui.</translation>
    </message>
    <message>
      <source>Play begins when everybody has pressed Ready.</source>
      <translation>O jogo começa quando todos marcarem “Pronto”.</translation>
    </message>
    <message>
      <source>Play begins with {n} players. Add a bot, or wait for somebody.</source>
      <translation>O jogo começa com {n} jogadores. Adicione um bot ou espere alguém.</translation>
    </message>
    <message>
      <source>Play now</source>
      <translation>Jogar agora</translation>
    </message>
    <message>
      <source>Play sounds</source>
      <translation>Tocar sons</translation>
    </message>
    <message>
      <source>Play these again</source>
      <translation>Jogar estas de novo</translation>
    </message>
    <message>
      <source>Play this deck</source>
      <translation>Jogar com este baralho</translation>
    </message>
    <message>
      <source>Play today's board</source>
      <translation>Jogar tabuleiro de hoje</translation>
    </message>
    <message>
      <source>Play today's board first.</source>
      <translation>Jogue primeiro o tabuleiro de hoje.</translation>
    </message>
    <message>
      <source>Play without the faulty cards</source>
      <translation>Jogar sem as cartas com erros</translation>
    </message>
    <message>
      <source>Player</source>
      <translation>Jogador</translation>
    </message>
    <message>
      <source>Players</source>
      <translation>Jogadores</translation>
    </message>
    <message>
      <source>Players take turns to flip the next card. After five seconds it flips by itself.</source>
      <translation>A cada carta, é outra pessoa que a vira. Após cinco segundos, ela vira sozinha.</translation>
    </message>
    <message>
      <source>Plug in a cable or join the Wi-Fi, and the address will appear.</source>
      <translation>Ligue um cabo ou entre no Wi-Fi, e o endereço aparece.</translation>
    </message>
    <message>
      <source>Plug in a cable or join the Wi-Fi.</source>
      <translation>Ligue um cabo ou entre no Wi-Fi.</translation>
    </message>
    <message>
      <source>Podium</source>
      <translation>Pódio</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>Pontos</translation>
    </message>
    <message>
      <source>Practice</source>
      <translation>Treino</translation>
    </message>
    <message>
      <source>Practice: only the first try at a board of the day counts.</source>
      <translation>Treino: no tabuleiro do dia, só vale a primeira tentativa.</translation>
    </message>
    <message>
      <source>Practise with bots</source>
      <translation>Treino com bots</translation>
    </message>
    <message>
      <source>Press C, slide along the lines through H, E and F, and let go. Or type CHEF and press Enter.</source>
      <translation>Aperte o C, deslize pelas linhas por H, E e F e solte. Ou digite CHEF e aperte Enter.</translation>
    </message>
    <message>
      <source>Press Play now to open another</source>
      <translation>Aperte “Jogar agora” para abrir outra</translation>
    </message>
    <message>
      <source>Press a letter, slide along the pink lines, and let go. A word has at least three letters. Or type it and press Enter. To throw a word away, slide onto the bin or press Escape.</source>
      <translation>Aperte uma letra, deslize pelas linhas rosa e solte. Uma palavra tem pelo menos três letras. Ou digite-a e aperte Enter. Para descartar uma palavra, deslize até a lixeira ou aperte Esc.</translation>
    </message>
    <message>
      <source>Previous card</source>
      <translation>Última carta</translation>
    </message>
    <message>
      <source>Private: joining takes a code</source>
      <translation>Privada: só entra com código</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Progresso</translation>
    </message>
    <message>
      <source>QR code</source>
      <translation>Código QR</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Sair</translation>
    </message>
    <message>
      <source>Reactions</source>
      <translation>Reações</translation>
    </message>
    <message>
      <source>Read the file again</source>
      <translation>Reler o arquivo</translation>
    </message>
    <message>
      <source>Reading the file…</source>
      <translation>Lendo o arquivo…</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>Lendo…</translation>
    </message>
    <message>
      <source>Ready</source>
      <translation>Pronto</translation>
    </message>
    <message>
      <source>Really delete?</source>
      <translation>Apagar mesmo?</translation>
    </message>
    <message>
      <source>Reconnecting to {names}…</source>
      <translation>Reconectando a {names}…</translation>
    </message>
    <message>
      <source>Reconnecting…</source>
      <translation>Reconectando…</translation>
    </message>
    <message>
      <source>Reduced</source>
      <translation>Reduzidas</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Remover</translation>
    </message>
    <message>
      <source>Remove {name}</source>
      <translation>Remover {name}</translation>
    </message>
    <message>
      <source>Remove {name}?</source>
      <translation>Remover {name}?</translation>
    </message>
    <message>
      <source>Replace my deck of this name</source>
      <translation>Substituir meu baralho deste nome</translation>
    </message>
    <message>
      <source>Reshuffle</source>
      <translation>Embaralhar</translation>
    </message>
    <message>
      <source>Retire</source>
      <translation>Retirar</translation>
    </message>
    <message>
      <source>Retire {name}</source>
      <translation>Retirar {name}</translation>
    </message>
    <message>
      <source>Retire {name}?</source>
      <translation>Retirar {name}?</translation>
    </message>
    <message>
      <source>Revenge</source>
      <translation>Revanche</translation>
    </message>
    <message>
      <source>Revenge can be called only after the results.</source>
      <translation>Só é possível pedir revanche depois do resultado.</translation>
    </message>
    <message>
      <source>Right-click the file and choose Extract All. In the new folder, open LAN Words.</source>
      <translation>Clique no arquivo com o botão direito e escolha “Extrair Tudo”. Na nova pasta, abra o LAN Words.</translation>
    </message>
    <message>
      <source>Round {number}</source>
      <translation>Rodada {number}</translation>
    </message>
    <message>
      <source>Round {round}</source>
      <translation>Rodada {round}</translation>
    </message>
    <message>
      <source>Round {round} of {rounds}</source>
      <translation>Rodada {round} de {rounds}</translation>
    </message>
    <message>
      <source>Rounds: no limit</source>
      <translation>Rodadas: livre</translation>
    </message>
    <message>
      <source>Row {number}</source>
      <translation>Linha {number}</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Regras</translation>
    </message>
    <message>
      <source>Save a template…</source>
      <translation>Salvar modelo…</translation>
    </message>
    <message>
      <source>Save as a spreadsheet</source>
      <translation>Salvar como planilha</translation>
    </message>
    <message>
      <source>Saved as {file}</source>
      <translation>Salvo como {file}</translation>
    </message>
    <message>
      <source>Saved as {path}</source>
      <translation>Salvo como {path}</translation>
    </message>
    <message numerus="yes">
      <source>Saved {n} games in {file}</source>
      <extracomment>Saved {n} game in {file}</extracomment>
      <translation>
        <numerusform>{n} jogo salvo em {file}</numerusform>
        <numerusform>{n} jogos salvos em {file}</numerusform>
      </translation>
    </message>
    <message>
      <source>Save…</source>
      <translation>Salvar…</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>Salvando…</translation>
    </message>
    <message>
      <source>Scan to play</source>
      <translation>Leia o QR e jogue</translation>
    </message>
    <message>
      <source>Scan to play on your phone</source>
      <translation>Leia o QR e jogue no celular</translation>
    </message>
    <message>
      <source>Scoring</source>
      <translation>Pontuação</translation>
    </message>
    <message>
      <source>See the best game</source>
      <translation>Ver o melhor jogo</translation>
    </message>
    <message>
      <source>See the result</source>
      <translation>Ver</translation>
    </message>
    <message>
      <source>See the words</source>
      <translation>Ver palavras</translation>
    </message>
    <message>
      <source>See today's words</source>
      <translation>Ver palavras de hoje</translation>
    </message>
    <message>
      <source>Send each other a file with all turns so far. It spoils nothing.</source>
      <translation>Troquem um arquivo com todos os turnos até agora. Ele não revela nada.</translation>
    </message>
    <message>
      <source>Set the address of both machines to automatic, or give both one of the same range.</source>
      <translation>Deixe o endereço dos dois computadores no automático ou dê a ambos um da mesma faixa.</translation>
    </message>
    <message>
      <source>Set up the table</source>
      <translation>Configurar mesa</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Ajustes</translation>
    </message>
    <message>
      <source>Share this game</source>
      <translation>Distribuir o jogo</translation>
    </message>
    <message>
      <source>Sharp</source>
      <translation>Forte</translation>
    </message>
    <message>
      <source>Sharp bots</source>
      <translation>Bots fortes</translation>
    </message>
    <message>
      <source>Sheet {sheet}, row {number}</source>
      <translation>Folha {sheet}, linha {number}</translation>
    </message>
    <message>
      <source>Show all</source>
      <translation>Ver todas</translation>
    </message>
    <message>
      <source>Show all {n}</source>
      <translation>Ver todas as {n}</translation>
    </message>
    <message>
      <source>Show colleagues when my app is open</source>
      <translation>Mostrar quando meu app está aberto</translation>
    </message>
    <message>
      <source>Show results now…</source>
      <translation>Apurar agora…</translation>
    </message>
    <message>
      <source>Show the cards</source>
      <translation>Ver as cartas</translation>
    </message>
    <message>
      <source>Shut phones out</source>
      <translation>Bloquear celulares</translation>
    </message>
    <message>
      <source>Sit down</source>
      <translation>Sentar</translation>
    </message>
    <message>
      <source>Sit down again</source>
      <translation>Sentar de novo</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>Pular</translation>
    </message>
    <message>
      <source>Slide along the lines to make a word of three letters or more. You may come back to a letter.</source>
      <translation>Deslize pelas linhas para formar uma palavra de três letras ou mais. Você pode voltar a uma letra.</translation>
    </message>
    <message>
      <source>Slide through the letters, or type a word.</source>
      <translation>Deslize pelas letras ou digite uma palavra.</translation>
    </message>
    <message>
      <source>Slide through the letters, or use the arrow keys.</source>
      <translation>Deslize pelas letras ou use as setas.</translation>
    </message>
    <message>
      <source>Slide through the letters, then let go.</source>
      <translation>Deslize pelas letras e solte.</translation>
    </message>
    <message>
      <source>Slot {number}: {tile}</source>
      <translation>Espaço {number}: {tile}</translation>
    </message>
    <message>
      <source>So far, without the last words of {names}</source>
      <translation>Parcial, sem as últimas palavras de {names}</translation>
    </message>
    <message>
      <source>So far, without {name}'s last words</source>
      <translation>Parcial, sem as últimas palavras de {name}</translation>
    </message>
    <message>
      <source>Solo</source>
      <translation>Solo</translation>
    </message>
    <message>
      <source>Some networks hide tables. Join by address: the lobby of each table shows its own.</source>
      <translation>Algumas redes escondem as mesas. Entre pelo endereço: ele aparece no lobby de cada mesa.</translation>
    </message>
    <message>
      <source>Somebody</source>
      <translation>Alguém</translation>
    </message>
    <message>
      <source>Somebody else has brought a deck meanwhile.</source>
      <translation>Outra pessoa trouxe um baralho nesse meio-tempo.</translation>
    </message>
    <message>
      <source>Something went wrong inside LAN Words; its log file has the details.</source>
      <translation>Ocorreu um erro no LAN Words; os detalhes estão no arquivo de log.</translation>
    </message>
    <message>
      <source>Something went wrong, but you can play on. The log has the details.</source>
      <translation>Ocorreu um erro, mas você pode continuar jogando. Os detalhes estão no log.</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>Som</translation>
    </message>
    <message>
      <source>Spell any of the four words on each card.</source>
      <translation>Forme uma das quatro palavras de cada carta.</translation>
    </message>
    <message>
      <source>Spell any of the four words, then press Enter. Slots may stay empty.</source>
      <translation>Forme uma das quatro palavras e aperte Enter. Podem sobrar espaços.</translation>
    </message>
    <message>
      <source>Spell one of the four words first.</source>
      <translation>Forme primeiro uma das quatro palavras.</translation>
    </message>
    <message>
      <source>Spreadsheets (*.csv)</source>
      <translation>Planilhas (*.csv)</translation>
    </message>
    <message>
      <source>Spreadsheets and text</source>
      <translation>Planilhas e texto</translation>
    </message>
    <message>
      <source>Standings</source>
      <translation>Classificação</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Iniciar</translation>
    </message>
    <message>
      <source>Start a match of {n} rounds?</source>
      <translation>Iniciar partida de {n} rodadas?</translation>
    </message>
    <message>
      <source>Start a tournament?</source>
      <translation>Iniciar um torneio?</translation>
    </message>
    <message>
      <source>Start anew</source>
      <translation>Recomeçar</translation>
    </message>
    <message>
      <source>Start anew, with no limit?</source>
      <translation>Recomeçar, sem limite?</translation>
    </message>
    <message>
      <source>Start it without --loopback to see other machines.</source>
      <translation>Inicie-o sem --loopback para ver outros computadores.</translation>
    </message>
    <message>
      <source>Start now</source>
      <translation>Iniciar já</translation>
    </message>
    <message>
      <source>Start the league</source>
      <translation>Iniciar liga</translation>
    </message>
    <message>
      <source>Start with the system</source>
      <translation>Iniciar com o sistema</translation>
    </message>
    <message>
      <source>Start without them</source>
      <translation>Iniciar sem esperar</translation>
    </message>
    <message>
      <source>Stay</source>
      <translation>Ficar</translation>
    </message>
    <message>
      <source>Stay in the tray when closed</source>
      <translation>Ficar na bandeja ao fechar</translation>
    </message>
    <message>
      <source>Stay open for an hour</source>
      <translation>Aberta por uma hora</translation>
    </message>
    <message>
      <source>Still being voted on: {words}</source>
      <translation>Ainda em votação: {words}</translation>
    </message>
    <message>
      <source>Still to begin: {names}</source>
      <translation>Falta começar: {names}</translation>
    </message>
    <message>
      <source>Strike it</source>
      <translation>Anular</translation>
    </message>
    <message>
      <source>Struck out: {words}</source>
      <translation>Anuladas: {words}</translation>
    </message>
    <message>
      <source>Swap words and definitions</source>
      <translation>Trocar palavras e definições</translation>
    </message>
    <message>
      <source>Switch an adapter on.</source>
      <translation>Ligue um adaptador.</translation>
    </message>
    <message>
      <source>System</source>
      <translation>Sistema</translation>
    </message>
    <message>
      <source>Tab and the arrows move on, Enter presses, Escape closes. F1 shows the rules, and {key} fills the screen.</source>
      <translation>Tab e as setas navegam, Enter aciona, Esc fecha. F1 mostra as regras, e {key} ativa a tela cheia.</translation>
    </message>
    <message>
      <source>Tables on this network</source>
      <translation>Mesas nesta rede</translation>
    </message>
    <message>
      <source>Tables then appear by themselves. Practice with bots needs no network.</source>
      <translation>Assim as mesas aparecem sozinhas. Treinar com bots não precisa de rede.</translation>
    </message>
    <message>
      <source>Take a break</source>
      <translation>Intervalo</translation>
    </message>
    <message>
      <source>Take a seat</source>
      <translation>Sentar</translation>
    </message>
    <message>
      <source>Tap your letters in order.</source>
      <translation>Toque nas suas letras, em ordem.</translation>
    </message>
    <message>
      <source>Team Blue</source>
      <translation>Equipe Azul</translation>
    </message>
    <message>
      <source>Team Green</source>
      <translation>Equipe Verde</translation>
    </message>
    <message>
      <source>Team Orange</source>
      <translation>Equipe Laranja</translation>
    </message>
    <message>
      <source>Team Purple</source>
      <translation>Equipe Roxa</translation>
    </message>
    <message>
      <source>Teams</source>
      <translation>Equipes</translation>
    </message>
    <message>
      <source>Teams and scoring</source>
      <translation>Equipes e pontos</translation>
    </message>
    <message>
      <source>Teams and scoring …</source>
      <translation>Equipes e pontos…</translation>
    </message>
    <message>
      <source>Teams can be changed only between rounds.</source>
      <translation>Só é possível mudar as equipes entre rodadas.</translation>
    </message>
    <message>
      <source>That cannot be done in a league.</source>
      <translation>Isso não é possível numa liga.</translation>
    </message>
    <message>
      <source>That card is over.</source>
      <translation>Essa carta acabou.</translation>
    </message>
    <message>
      <source>That code does not open the table.</source>
      <translation>Esse código não abre a mesa.</translation>
    </message>
    <message>
      <source>That code is for a table that is no longer here. Scan the one that shows now.</source>
      <translation>Esse código é de uma mesa que já não está aqui. Leia o que aparece agora.</translation>
    </message>
    <message>
      <source>That deck has too much text to be sent to a table.</source>
      <translation>Esse baralho tem texto demais para ser enviado a uma mesa.</translation>
    </message>
    <message>
      <source>That deletes your copy of it. Colleagues keep your past days, and you need a code to come back.</source>
      <translation>Isso apaga a sua cópia. Os colegas mantêm os dias que você jogou, e será preciso um código para voltar.</translation>
    </message>
    <message>
      <source>That ends the match after round {round} of {rounds}. The standings will go, for everybody.</source>
      <translation>Isso encerra a partida após a rodada {round} de {rounds}. A classificação será apagada para todos.</translation>
    </message>
    <message>
      <source>That ends your turn. The words that you have entered still count.</source>
      <translation>Isso encerra seu turno. As palavras que você enviou continuam valendo.</translation>
    </message>
    <message>
      <source>That has been decided already.</source>
      <translation>Isso já foi decidido.</translation>
    </message>
    <message>
      <source>That is not a deck.</source>
      <translation>Isso não é um baralho.</translation>
    </message>
    <message>
      <source>That is not a move in Word Jumble.</source>
      <translation>Essa jogada não existe no Word Jumble.</translation>
    </message>
    <message>
      <source>That is not a move in Wordz.</source>
      <translation>Essa jogada não existe no Wordz.</translation>
    </message>
    <message>
      <source>That is not a vote on a word.</source>
      <translation>Isso não é um voto sobre uma palavra.</translation>
    </message>
    <message>
      <source>That league has had too many wrong codes: wait a minute, then try again.</source>
      <translation>Essa liga recebeu muitos códigos errados: espere um minuto e tente de novo.</translation>
    </message>
    <message>
      <source>That league is full: it has had {limit} members.</source>
      <translation>Essa liga está cheia: já teve {limit} membros.</translation>
    </message>
    <message>
      <source>That machine's firewall keeps you out. Open a table here, and let it join you.</source>
      <translation>O firewall daquele computador bloqueia você. Abra uma mesa aqui e peça que entrem nela.</translation>
    </message>
    <message>
      <source>That round is over.</source>
      <translation>Essa rodada acabou.</translation>
    </message>
    <message>
      <source>That round went wrong inside LAN Words, and was abandoned.</source>
      <translation>Ocorreu um erro no LAN Words, e a rodada foi cancelada.</translation>
    </message>
    <message>
      <source>That slot is taken.</source>
      <translation>Esse espaço está ocupado.</translation>
    </message>
    <message>
      <source>That table has closed.</source>
      <translation>Essa mesa fechou.</translation>
    </message>
    <message>
      <source>That table has had too many wrong codes: wait a minute, then try again.</source>
      <translation>Essa mesa recebeu muitos códigos errados: espere um minuto e tente de novo.</translation>
    </message>
    <message>
      <source>That table is not private: join it without a code.</source>
      <translation>Essa mesa não é privada: entre sem código.</translation>
    </message>
    <message>
      <source>That table is private: it takes a code to join it.</source>
      <translation>Essa mesa é privada: é preciso um código para entrar.</translation>
    </message>
    <message>
      <source>That table is waiting for players who are cut off.</source>
      <translation>Essa mesa está esperando quem perdeu a conexão.</translation>
    </message>
    <message>
      <source>That table runs a newer LAN Words: you must update to join it.</source>
      <translation>Essa mesa usa um LAN Words mais novo: atualize o seu para entrar.</translation>
    </message>
    <message>
      <source>That table runs an older LAN Words: its players must update before you can join.</source>
      <translation>Essa mesa usa um LAN Words mais antigo: os outros precisam atualizar para você entrar.</translation>
    </message>
    <message>
      <source>That went wrong inside LAN Words, and has changed nothing.</source>
      <translation>Ocorreu um erro no LAN Words, e nada mudou.</translation>
    </message>
    <message>
      <source>That would leave a team without a player.</source>
      <translation>Assim uma equipe ficaria sem ninguém.</translation>
    </message>
    <message>
      <source>The arrow keys move, Space takes a letter, and Enter ends the word.</source>
      <translation>As setas movem, Espaço escolhe a letra, e Enter termina a palavra.</translation>
    </message>
    <message>
      <source>The board</source>
      <translation>O tabuleiro</translation>
    </message>
    <message>
      <source>The card</source>
      <translation>A carta</translation>
    </message>
    <message>
      <source>The card has already been flipped.</source>
      <translation>A carta já foi virada.</translation>
    </message>
    <message>
      <source>The card has not been flipped yet.</source>
      <translation>A carta ainda não foi virada.</translation>
    </message>
    <message>
      <source>The card is yours. In a game, the first to call Done with the right word wins it.</source>
      <translation>A carta é sua. Num jogo, ganha quem disser “Feito” primeiro com a palavra certa.</translation>
    </message>
    <message>
      <source>The cards</source>
      <translation>As cartas</translation>
    </message>
    <message>
      <source>The cards have run out, so the highest stack wins.</source>
      <translation>As cartas acabaram, então vence a maior pilha.</translation>
    </message>
    <message>
      <source>The chosen deck has not reached the table. Choose a deck again.</source>
      <translation>O baralho escolhido não chegou à mesa. Escolha um de novo.</translation>
    </message>
    <message>
      <source>The clock runs again.</source>
      <translation>O tempo voltou a correr.</translation>
    </message>
    <message>
      <source>The clock stands, and the letters are hidden.</source>
      <translation>O relógio está parado, e as letras, ocultas.</translation>
    </message>
    <message>
      <source>The column "{column}" must name one of the answers.</source>
      <translation>A coluna "{column}" tem de indicar uma das respostas.</translation>
    </message>
    <message>
      <source>The column with "{text}" is left out.</source>
      <translation>A coluna com "{text}" é ignorada.</translation>
    </message>
    <message>
      <source>The deck cannot be deleted: {cause}.</source>
      <translation>Não é possível apagar o baralho: {cause}.</translation>
    </message>
    <message>
      <source>The deck cannot be kept in {folder}: the disk is full, or may not be written to.</source>
      <translation>Não é possível guardar o baralho em {folder}: o disco está cheio ou não permite gravação.</translation>
    </message>
    <message>
      <source>The deck cannot be kept in {folder}: {cause}.</source>
      <translation>Não é possível guardar o baralho em {folder}: {cause}.</translation>
    </message>
    <message>
      <source>The deck that was brought to the table is damaged. Choose a deck again.</source>
      <translation>O baralho trazido para a mesa está danificado. Escolha um de novo.</translation>
    </message>
    <message>
      <source>The deck's name</source>
      <translation>Nome do baralho</translation>
    </message>
    <message>
      <source>The definition gives the word away.</source>
      <translation>A definição revela a palavra.</translation>
    </message>
    <message>
      <source>The definition is longer than {limit} characters.</source>
      <translation>A definição tem mais de {limit} caracteres.</translation>
    </message>
    <message>
      <source>The definition is missing.</source>
      <translation>Falta a definição.</translation>
    </message>
    <message>
      <source>The disk is full, so your play is not being saved on this machine. Free some room.</source>
      <translation>O disco está cheio, por isso seu jogo não está sendo salvo neste computador. Libere espaço.</translation>
    </message>
    <message>
      <source>The disk is full. Free some room before you close LAN Words, or your last games will be lost.</source>
      <translation>O disco está cheio. Libere espaço antes de fechar o LAN Words, ou perderá seus últimos jogos.</translation>
    </message>
    <message>
      <source>The draw</source>
      <translation>O sorteio</translation>
    </message>
    <message>
      <source>The encoding is taken for Windows-1252. If "{word}" looks wrong, choose another.</source>
      <translation>A codificação usada é Windows-1252. Se "{word}" parecer errado, escolha outra.</translation>
    </message>
    <message>
      <source>The file has nothing new.</source>
      <translation>O arquivo não traz nada de novo.</translation>
    </message>
    <message>
      <source>The file is imported.</source>
      <translation>Arquivo importado.</translation>
    </message>
    <message>
      <source>The final</source>
      <translation>A final</translation>
    </message>
    <message>
      <source>The final is on. Can you beat them?</source>
      <translation>A final começou. Você faria melhor?</translation>
    </message>
    <message>
      <source>The first card is coming.</source>
      <translation>Aí vem a primeira carta.</translation>
    </message>
    <message numerus="yes">
      <source>The first to {n} cards wins</source>
      <extracomment>The first to {n} card wins</extracomment>
      <translation>
        <numerusform>Vence quem chegar a {n} carta</numerusform>
        <numerusform>Vence quem chegar a {n} cartas</numerusform>
      </translation>
    </message>
    <message>
      <source>The folder {folder} cannot be used for LAN Words' data: {cause}.</source>
      <translation>Não é possível usar a pasta {folder} para os dados do LAN Words: {cause}.</translation>
    </message>
    <message>
      <source>The game can be ended only while it waits for players.</source>
      <translation>Só é possível encerrar o jogo enquanto ele espera jogadores.</translation>
    </message>
    <message>
      <source>The game has already started.</source>
      <translation>O jogo já começou.</translation>
    </message>
    <message>
      <source>The game is about to start.</source>
      <translation>O jogo já vai começar.</translation>
    </message>
    <message>
      <source>The game waits for a second player.</source>
      <translation>O jogo espera uma segunda pessoa.</translation>
    </message>
    <message>
      <source>The goal</source>
      <translation>O objetivo</translation>
    </message>
    <message>
      <source>The history cannot be shown</source>
      <translation>Não é possível mostrar o histórico</translation>
    </message>
    <message>
      <source>The history file cannot be used. Check that its disk has room and may be written to.</source>
      <translation>Não é possível usar o arquivo do histórico. Veja se o disco tem espaço e permite gravação.</translation>
    </message>
    <message>
      <source>The history file is damaged, so some games cannot be shown. New games are still kept.</source>
      <translation>O arquivo do histórico está danificado, por isso faltam alguns jogos. Os novos continuam sendo guardados.</translation>
    </message>
    <message>
      <source>The language of the words</source>
      <translation>O idioma das palavras</translation>
    </message>
    <message>
      <source>The language of the words, for everybody at this table. The window keeps its own.</source>
      <translation>O idioma das palavras, para todos nesta mesa. O da janela não muda.</translation>
    </message>
    <message>
      <source>The last round goes to {names}</source>
      <translation>A última rodada fica com {names}</translation>
    </message>
    <message>
      <source>The last word</source>
      <translation>A última palavra</translation>
    </message>
    <message>
      <source>The league's name</source>
      <translation>Nome da liga</translation>
    </message>
    <message>
      <source>The league's records could not be fetched. Try again.</source>
      <translation>Não foi possível obter os dados da liga. Tente de novo.</translation>
    </message>
    <message>
      <source>The length of a turn</source>
      <translation>A duração do turno</translation>
    </message>
    <message>
      <source>The link {link} does not join two neighbouring places.</source>
      <translation>A linha {link} não liga duas posições vizinhas.</translation>
    </message>
    <message>
      <source>The list is empty.</source>
      <translation>A lista está vazia.</translation>
    </message>
    <message>
      <source>The more players you beat, the more a day gives. Your best three days count. ✓ has played today.</source>
      <translation>Cada dia rende a proporção de rivais que você supera, e contam seus três melhores dias. ✓ jogou hoje.</translation>
    </message>
    <message>
      <source>The network cannot be used: {cause}.</source>
      <translation>Não é possível usar a rede: {cause}.</translation>
    </message>
    <message>
      <source>The next card is coming.</source>
      <translation>Aí vem a próxima carta.</translation>
    </message>
    <message>
      <source>The next round starts for you at once.</source>
      <translation>A próxima rodada começa já para você.</translation>
    </message>
    <message>
      <source>The other groups are still playing.</source>
      <translation>Os outros grupos ainda estão jogando.</translation>
    </message>
    <message>
      <source>The others are voting</source>
      <translation>Os outros estão votando</translation>
    </message>
    <message>
      <source>The others play on without you. The cards that you have won still count.</source>
      <translation>Os outros seguem sem você. As cartas que você ganhou continuam valendo.</translation>
    </message>
    <message>
      <source>The pace, the language and all other options are chosen at the table.</source>
      <translation>O ritmo, o idioma e as demais opções são escolhidos na mesa.</translation>
    </message>
    <message>
      <source>The phones at this table play through this app. Without it, they cannot go on.</source>
      <translation>Os celulares desta mesa jogam por meio deste app. Sem ele, não podem continuar.</translation>
    </message>
    <message>
      <source>The players at this table have removed you from it.</source>
      <translation>Os outros removeram você desta mesa.</translation>
    </message>
    <message>
      <source>The reader</source>
      <translation>Quem lê</translation>
    </message>
    <message>
      <source>The result so far, without the last words of {names}.</source>
      <translation>Resultado parcial, sem as últimas palavras de {names}.</translation>
    </message>
    <message>
      <source>The result so far, without {name}'s last words.</source>
      <translation>Resultado parcial, sem as últimas palavras de {name}.</translation>
    </message>
    <message>
      <source>The results are in at {table}</source>
      <translation>{table}: saiu o resultado</translation>
    </message>
    <message>
      <source>The results of {n} rounds have come. They are in your history.</source>
      <translation>Chegaram os resultados de {n} rodadas. Estão no seu histórico.</translation>
    </message>
    <message>
      <source>The round is about to start.</source>
      <translation>A rodada já vai começar.</translation>
    </message>
    <message>
      <source>The round is not paused.</source>
      <translation>A rodada não está em pausa.</translation>
    </message>
    <message>
      <source>The round is paused.</source>
      <translation>A rodada está em pausa.</translation>
    </message>
    <message>
      <source>The same place cannot be used twice in a row ({letter} at {place}).</source>
      <translation>Não é possível usar a mesma posição duas vezes seguidas ({letter} em {place}).</translation>
    </message>
    <message>
      <source>The sheet {sheet} has no cards.</source>
      <translation>A planilha {sheet} não tem cartas.</translation>
    </message>
    <message>
      <source>The short shared words fall…</source>
      <translation>Caem as curtas repetidas…</translation>
    </message>
    <message>
      <source>The standings of {n} rounds will go, for everybody.</source>
      <translation>A classificação de {n} rodadas será apagada para todos.</translation>
    </message>
    <message>
      <source>The system does not allow that: {cause}</source>
      <translation>O sistema não permite isso: {cause}</translation>
    </message>
    <message>
      <source>The table "{name}" is announced at {address}, but does not answer.</source>
      <translation>A mesa “{name}” está anunciada em {address}, mas não responde.</translation>
    </message>
    <message>
      <source>The table "{name}" is at {address}, outside the range of this machine's address {own}.</source>
      <translation>A mesa “{name}” está em {address}, fora da faixa do endereço {own} deste computador.</translation>
    </message>
    <message>
      <source>The table can change its game only when this one is over.</source>
      <translation>A mesa só pode trocar de jogo quando este acabar.</translation>
    </message>
    <message>
      <source>The table cannot be reached. Check the Wi-Fi. Your seat and your words are kept.</source>
      <translation>Sem conexão com a mesa. Verifique o Wi-Fi. Seu lugar e suas palavras ficam guardados.</translation>
    </message>
    <message>
      <source>The table has changed to {game}.</source>
      <translation>A mesa mudou para {game}.</translation>
    </message>
    <message>
      <source>The table has said no: {word} stays as it is.</source>
      <translation>A mesa disse não: {word} fica como está.</translation>
    </message>
    <message>
      <source>The table is not waiting for anybody.</source>
      <translation>A mesa não está esperando ninguém.</translation>
    </message>
    <message>
      <source>The table is taking a break.</source>
      <translation>A mesa está no intervalo.</translation>
    </message>
    <message>
      <source>The table says no, for a reason that this app does not know ({code}).</source>
      <translation>A mesa recusou, por um motivo que este app não conhece ({code}).</translation>
    </message>
    <message>
      <source>The table's name</source>
      <translation>Nome da mesa</translation>
    </message>
    <message>
      <source>The walk {letters}</source>
      <translation>O caminho {letters}</translation>
    </message>
    <message>
      <source>The words of this game cannot be read.</source>
      <translation>Não é possível ler as palavras deste jogo.</translation>
    </message>
    <message>
      <source>The words of {name}</source>
      <translation>Palavras de {name}</translation>
    </message>
    <message>
      <source>The {name} word list is too small to make a board.</source>
      <translation>A lista de palavras ({name}) é pequena demais para um tabuleiro.</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>Tema</translation>
    </message>
    <message>
      <source>There are no more hints for this card.</source>
      <translation>Não há mais dicas para esta carta.</translation>
    </message>
    <message>
      <source>There is no built-in deck in this language.</source>
      <translation>Não há baralho incluído neste idioma.</translation>
    </message>
    <message>
      <source>There is no clock and no penalty, and any of the four words will do. Each card waits for its reader, and if you are stuck you can ask for a hint. The first to 10 cards wins.</source>
      <translation>Não há relógio nem penalidade, e vale qualquer uma das quatro palavras. Cada carta espera por quem lê, e quem não souber pode pedir uma dica. Vence quem chegar a 10 cartas.</translation>
    </message>
    <message>
      <source>There is no deck in this language. Choose another language, or bring a deck of your own.</source>
      <translation>Não há baralho neste idioma. Escolha outro idioma ou traga seu próprio baralho.</translation>
    </message>
    <message>
      <source>There is no encoding called "{encoding}".</source>
      <translation>Não existe a codificação "{encoding}".</translation>
    </message>
    <message>
      <source>There is no place {place}: they run from 0 to {last}.</source>
      <translation>Não existe a posição {place}: elas vão de 0 a {last}.</translation>
    </message>
    <message>
      <source>There is no revenge to decline.</source>
      <translation>Não há revanche para recusar.</translation>
    </message>
    <message>
      <source>There is no such other player at this table.</source>
      <translation>Essa pessoa não está nesta mesa.</translation>
    </message>
    <message>
      <source>There is no tile "{tile}".</source>
      <translation>Não existe a peça “{tile}”.</translation>
    </message>
    <message>
      <source>There is no tile to take back.</source>
      <translation>Não há peça para retirar.</translation>
    </message>
    <message>
      <source>There is nothing to download yet.</source>
      <translation>Ainda não há nada para baixar.</translation>
    </message>
    <message>
      <source>These words look like another language: {language}.</source>
      <translation>Estas palavras parecem de outra língua: {language}.</translation>
    </message>
    <message>
      <source>They can download it for</source>
      <translation>Download para</translation>
    </message>
    <message>
      <source>They no longer count as a member, and their past days stay. If they play again, they are back.</source>
      <translation>A pessoa deixa de contar como membro, e os dias que jogou ficam. Se jogar de novo, ela volta.</translation>
    </message>
    <message>
      <source>This app cannot be packed: {cause}</source>
      <translation>Não é possível compactar este app: {cause}</translation>
    </message>
    <message>
      <source>This app has no deck called "{deck}" in that language.</source>
      <translation>Este app não tem um baralho chamado “{deck}” nesse idioma.</translation>
    </message>
    <message>
      <source>This app has no game called {name}; it has: {known}.</source>
      <translation>Este app não tem um jogo chamado {name}; tem: {known}.</translation>
    </message>
    <message>
      <source>This app has no word list for {code}; it has: {known}.</source>
      <translation>Este app não tem lista de palavras para {code}; tem: {known}.</translation>
    </message>
    <message>
      <source>This app was told to stay on this machine.</source>
      <translation>Este app foi iniciado para ficar só neste computador.</translation>
    </message>
    <message>
      <source>This browser is too old for LAN Words. Update it, or scan the code with another.</source>
      <translation>Este navegador é antigo demais para o LAN Words. Atualize-o ou leia o código com outro.</translation>
    </message>
    <message>
      <source>This deck is shorter, so the most cards win</source>
      <translation>Baralho curto: vence quem tiver mais cartas</translation>
    </message>
    <message>
      <source>This desktop has no tray.</source>
      <translation>Este sistema não tem bandeja.</translation>
    </message>
    <message>
      <source>This game began without you: you play the next one.</source>
      <translation>Este jogo começou sem você: você joga o próximo.</translation>
    </message>
    <message>
      <source>This game has had {limit} players: you play the next one.</source>
      <translation>Este jogo já teve {limit} jogadores: você joga o próximo.</translation>
    </message>
    <message>
      <source>This game keeps nothing from round to round.</source>
      <translation>Este jogo não guarda nada de uma rodada para outra.</translation>
    </message>
    <message>
      <source>This game never ended, so nobody has won it. These cards had been won.</source>
      <translation>Este jogo nunca terminou, então ninguém venceu. Estas cartas já tinham sido ganhas.</translation>
    </message>
    <message>
      <source>This language has no junior deck yet.</source>
      <translation>Ainda não há baralho infantil neste idioma.</translation>
    </message>
    <message>
      <source>This machine is on no network.</source>
      <translation>Este computador não está em nenhuma rede.</translation>
    </message>
    <message>
      <source>This machine is on no network. The bots are always up for a game.</source>
      <translation>Este computador não está em nenhuma rede. Os bots estão sempre a fim de jogar.</translation>
    </message>
    <message>
      <source>This player loses their seat, and cannot come back to this table.</source>
      <translation>Esta pessoa perde o lugar e não pode voltar a esta mesa.</translation>
    </message>
    <message>
      <source>This result was amended when more of the round arrived.</source>
      <translation>Este resultado foi atualizado quando chegaram mais dados da rodada.</translation>
    </message>
    <message>
      <source>This round began without you: you play the next one.</source>
      <translation>Esta rodada começou sem você: você joga a próxima.</translation>
    </message>
    <message>
      <source>This round has had {limit} players: you play the next one.</source>
      <translation>Esta rodada já teve {limit} jogadores: você joga a próxima.</translation>
    </message>
    <message>
      <source>This round is over.</source>
      <translation>Esta rodada acabou.</translation>
    </message>
    <message>
      <source>This table has no such team.</source>
      <translation>Esta mesa não tem essa equipe.</translation>
    </message>
    <message>
      <source>This table is everybody's: it was not opened with an organiser.</source>
      <translation>Esta mesa é de todos: foi aberta sem ninguém para organizar.</translation>
    </message>
    <message>
      <source>This table is full</source>
      <translation>Esta mesa está cheia</translation>
    </message>
    <message>
      <source>This table is full: it has {limit} players.</source>
      <translation>Esta mesa está cheia: tem {limit} jogadores.</translation>
    </message>
    <message>
      <source>This table is full: it has {limit} watchers.</source>
      <translation>Esta mesa está cheia: tem {limit} espectadores.</translation>
    </message>
    <message>
      <source>This table is private. Ask somebody who sits at it for the code.</source>
      <translation>Esta mesa é privada. Peça o código a quem está nela.</translation>
    </message>
    <message>
      <source>This table is private. Scan its QR code to join it.</source>
      <translation>Esta mesa é privada. Leia o código QR dela para entrar.</translation>
    </message>
    <message>
      <source>This table is private. To join it, others need the code</source>
      <translation>Esta mesa é privada. Para entrar, os outros precisam do código</translation>
    </message>
    <message>
      <source>This table no longer lets phones in.</source>
      <translation>Esta mesa já não aceita celulares.</translation>
    </message>
    <message>
      <source>This week</source>
      <translation>Esta semana</translation>
    </message>
    <message>
      <source>Those are not options of {title}.</source>
      <translation>Essas não são opções de {title}.</translation>
    </message>
    <message>
      <source>Throw the word away</source>
      <translation>Descartar a palavra</translation>
    </message>
    <message>
      <source>Time is up!</source>
      <translation>Acabou o tempo!</translation>
    </message>
    <message>
      <source>Time left</source>
      <translation>Tempo</translation>
    </message>
    <message>
      <source>Time left: {time}</source>
      <translation>Resta: {time}</translation>
    </message>
    <message>
      <source>To offer it for other systems, put their installers into the folder for sharing.</source>
      <translation>Para oferecer o jogo a outros sistemas, ponha os instaladores na pasta de distribuição.</translation>
    </message>
    <message>
      <source>To play on this machine too, open LAN Words a second time.</source>
      <translation>Para jogar também neste computador, abra o LAN Words uma segunda vez.</translation>
    </message>
    <message>
      <source>To play with others, plug in a cable or join the Wi-Fi.</source>
      <translation>Para jogar com outras pessoas, ligue um cabo ou entre no Wi-Fi.</translation>
    </message>
    <message>
      <source>Today</source>
      <translation>Hoje</translation>
    </message>
    <message>
      <source>Today's board: be the first to play</source>
      <translation>Tabuleiro de hoje: saia na frente</translation>
    </message>
    <message numerus="yes">
      <source>Today's board: {n} of {members} have played</source>
      <extracomment>Today's board: {n} of {members} has played</extracomment>
      <translation>
        <numerusform>Tabuleiro de hoje: {n} de {members} jogou</numerusform>
        <numerusform>Tabuleiro de hoje: {n} de {members} jogaram</numerusform>
      </translation>
    </message>
    <message>
      <source>Too few players were left, so the highest stack wins.</source>
      <translation>Sobraram poucos jogadores, então vence a maior pilha.</translation>
    </message>
    <message>
      <source>Too many seats have been taken from this address. Wait a moment.</source>
      <translation>Este endereço já ocupou lugares demais. Espere um momento.</translation>
    </message>
    <message>
      <source>Tournament</source>
      <translation>Torneio</translation>
    </message>
    <message numerus="yes">
      <source>Tournament: {n} heats and a final</source>
      <extracomment>Tournament: {n} heat and a final</extracomment>
      <translation>
        <numerusform>Torneio: {n} etapa e a final</numerusform>
        <numerusform>Torneio: {n} etapas e a final</numerusform>
      </translation>
    </message>
    <message>
      <source>Trend</source>
      <translation>Tendência</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Tentar de novo</translation>
    </message>
    <message>
      <source>Try it</source>
      <translation>Experimentar</translation>
    </message>
    <message>
      <source>Try {word}.</source>
      <translation>Tente {word}.</translation>
    </message>
    <message>
      <source>Two may share a word from 7 players on, three from 12, and so on. Without that, most words cancel.</source>
      <translation>Com 7 pessoas ou mais, duas podem ter a mesma palavra; com 12, três, e assim por diante. Sem isso, quase todas se anulam.</translation>
    </message>
    <message>
      <source>Type, click or drag them. Backspace takes one back, Escape all. Space reshuffles your word, and Enter calls Done.</source>
      <translation>Digite, clique ou arraste. Backspace retira uma; Esc, todas. Espaço embaralha sua palavra, e Enter diz “Feito”.</translation>
    </message>
    <message>
      <source>Type, click or drag your tiles. Space reshuffles your word.</source>
      <translation>Digite, clique ou arraste as peças. Espaço embaralha a palavra.</translation>
    </message>
    <message>
      <source>Typing is off at this table: slide, or use the arrow keys.</source>
      <translation>Nesta mesa não se digita: deslize ou use as setas.</translation>
    </message>
    <message>
      <source>Typing is turned off at this table.</source>
      <translation>Não é permitido digitar nesta mesa.</translation>
    </message>
    <message>
      <source>Unfinished</source>
      <translation>Inacabado</translation>
    </message>
    <message>
      <source>Unpack the file. In the new folder, open lanwords.</source>
      <translation>Descompacte o arquivo. Na nova pasta, abra lanwords.</translation>
    </message>
    <message>
      <source>Use a letter again</source>
      <translation>Repetir uma letra</translation>
    </message>
    <message>
      <source>Use the same Wi-Fi. If the page does not load, turn mobile data off.</source>
      <translation>Use o mesmo Wi-Fi. Se a página não abrir, desligue os dados móveis.</translation>
    </message>
    <message>
      <source>VPN or virtual</source>
      <translation>VPN ou virtual</translation>
    </message>
    <message>
      <source>Version {version}</source>
      <translation>Versão {version}</translation>
    </message>
    <message>
      <source>Vote to remove</source>
      <translation>Votar para remover</translation>
    </message>
    <message>
      <source>Wait</source>
      <translation>Esperar</translation>
    </message>
    <message>
      <source>Wait, not ready</source>
      <translation>Espere, ainda não</translation>
    </message>
    <message>
      <source>Waiting for {names}.</source>
      <translation>Esperando {names}.</translation>
    </message>
    <message>
      <source>Waiting for {names}…</source>
      <translation>Esperando {names}…</translation>
    </message>
    <message>
      <source>Watching: {names}</source>
      <translation>Assistindo: {names}</translation>
    </message>
    <message>
      <source>What counts</source>
      <translation>O que vale</translation>
    </message>
    <message>
      <source>What this machine sees</source>
      <translation>O que este computador vê</translation>
    </message>
    <message>
      <source>Which words count?</source>
      <translation>Que palavras valem?</translation>
    </message>
    <message>
      <source>Who runs the table?</source>
      <translation>Quem organiza a mesa?</translation>
    </message>
    <message>
      <source>Whoever has not played by now misses this round.</source>
      <translation>Quem ainda não jogou perde esta rodada.</translation>
    </message>
    <message>
      <source>Whoever has the most points after so many rounds wins the match. In a tournament, the best four of the heats play a final. Choosing starts the standings anew.</source>
      <translation>Vence a partida quem tiver mais pontos após esse número de rodadas. No torneio, os quatro melhores das etapas jogam a final. Ao escolher, a classificação recomeça.</translation>
    </message>
    <message>
      <source>Whoever opens the file may join</source>
      <translation>Quem abrir o arquivo pode entrar</translation>
    </message>
    <message>
      <source>Whoever placed higher wins the duel.</source>
      <translation>Vence o duelo quem fica à frente.</translation>
    </message>
    <message>
      <source>Whole league</source>
      <translation>Toda a liga</translation>
    </message>
    <message>
      <source>Will it count?</source>
      <translation>Vai valer?</translation>
    </message>
    <message>
      <source>Windows</source>
      <translation>Windows</translation>
    </message>
    <message>
      <source>Windows, without installing</source>
      <translation>Windows, sem instalar</translation>
    </message>
    <message>
      <source>Windows: set this network to Private (Settings &gt; Network &amp; internet), and tick LAN Words under Windows Security &gt; Firewall &amp; network protection &gt; Allow an app through firewall.</source>
      <translation>Windows: defina esta rede como Privada (Configurações &gt; Rede e Internet) e marque LAN Words em Segurança do Windows &gt; Firewall e proteção de rede &gt; Permitir um aplicativo pelo firewall.</translation>
    </message>
    <message>
      <source>Winner</source>
      <translation>Vitória</translation>
    </message>
    <message>
      <source>Winner of a round</source>
      <translation>Rodada ganha</translation>
    </message>
    <message>
      <source>Winners of past weeks, streaks and the longest word will stand here.</source>
      <translation>Aqui ficarão as vitórias semanais, as séries e a maior palavra.</translation>
    </message>
    <message>
      <source>Without a mouse</source>
      <translation>Sem mouse</translation>
    </message>
    <message>
      <source>Won</source>
      <translation>Vitória</translation>
    </message>
    <message>
      <source>Won against others</source>
      <translation>Vitórias contra outros</translation>
    </message>
    <message>
      <source>Won the match</source>
      <translation>Partida ganha</translation>
    </message>
    <message>
      <source>Word games for everybody in the room</source>
      <translation>Jogos de palavras para todos na sala</translation>
    </message>
    <message>
      <source>Word games for people in one room. Download it, open it, and press Play now.</source>
      <translation>Jogos de palavras para quem está na mesma sala. Baixe, abra e aperte “Jogar agora”.</translation>
    </message>
    <message>
      <source>Words</source>
      <translation>Palavras</translation>
    </message>
    <message>
      <source>Words entered</source>
      <translation>Palavras enviadas</translation>
    </message>
    <message>
      <source>Words may be typed</source>
      <translation>Pode digitar</translation>
    </message>
    <message>
      <source>Words that do not exist come off…</source>
      <translation>Saem as palavras que não existem…</translation>
    </message>
    <message>
      <source>Words that nobody found</source>
      <translation>Palavras que ninguém achou</translation>
    </message>
    <message>
      <source>Words: {language}</source>
      <translation>Palavras: {language}</translation>
    </message>
    <message>
      <source>Wow!</source>
      <translation>Uau!</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>Sim</translation>
    </message>
    <message>
      <source>Yesterday</source>
      <translation>Ontem</translation>
    </message>
    <message numerus="yes">
      <source>You alone found it: {n} points.</source>
      <extracomment>You alone found it: {n} point.</extracomment>
      <translation>
        <numerusform>Só você achou: {n} ponto.</numerusform>
        <numerusform>Só você achou: {n} pontos.</numerusform>
      </translation>
    </message>
    <message>
      <source>You and {name}</source>
      <translation>Você e {name}</translation>
    </message>
    <message>
      <source>You and {name} share the match!</source>
      <translation>Você e {name} vencem a partida!</translation>
    </message>
    <message>
      <source>You and {name} share the win</source>
      <translation>Você e {name} vencem!</translation>
    </message>
    <message>
      <source>You are ahead so far</source>
      <translation>Você lidera até agora</translation>
    </message>
    <message>
      <source>You are already ready.</source>
      <translation>Você já marcou “Pronto”.</translation>
    </message>
    <message>
      <source>You are at {table}.</source>
      <translation>Sua mesa: {table}.</translation>
    </message>
    <message>
      <source>You are back with the others. The cards and stacks are as they have them.</source>
      <translation>Você voltou para junto dos outros. Valem as cartas e as pilhas deles.</translation>
    </message>
    <message>
      <source>You are in a league called {name} already.</source>
      <translation>Você já está numa liga chamada {name}.</translation>
    </message>
    <message>
      <source>You are in no league called {name}; yours are: {known}.</source>
      <translation>Você não está em nenhuma liga chamada {name}; as suas são: {known}.</translation>
    </message>
    <message>
      <source>You are in no league yet: found one, or join one.</source>
      <translation>Você ainda não está em nenhuma liga: crie uma ou entre em uma.</translation>
    </message>
    <message>
      <source>You are in several leagues, so name one: {known}.</source>
      <translation>Você está em várias ligas; indique uma: {known}.</translation>
    </message>
    <message>
      <source>You are in {limit} leagues, and that is the limit.</source>
      <translation>Você está em {limit} ligas, e esse é o limite.</translation>
    </message>
    <message>
      <source>You are no longer at the table.</source>
      <translation>Você já não está na mesa.</translation>
    </message>
    <message>
      <source>You are not at a table.</source>
      <translation>Você não está em nenhuma mesa.</translation>
    </message>
    <message>
      <source>You are only watching.</source>
      <translation>Você está só assistindo.</translation>
    </message>
    <message>
      <source>You are out for this card.</source>
      <translation>Você está fora desta carta.</translation>
    </message>
    <message>
      <source>You are the reader: flip the card when all are ready.</source>
      <translation>Você lê: vire a carta quando todos estiverem a postos.</translation>
    </message>
    <message>
      <source>You are the reader: flip the card, or wait.</source>
      <translation>Você lê: vire a carta ou espere.</translation>
    </message>
    <message>
      <source>You are watching, and play in the next game.</source>
      <translation>Você está assistindo e entra no próximo jogo.</translation>
    </message>
    <message>
      <source>You can stop waiting only when every turn that was begun is over, and somebody has yet to begin.</source>
      <translation>Só é possível parar de esperar quando todos os que começaram terminaram e ainda faltam outros.</translation>
    </message>
    <message>
      <source>You have already called Done.</source>
      <translation>Você já disse “Feito”.</translation>
    </message>
    <message>
      <source>You have already entered {word}.</source>
      <translation>Você já enviou {word}.</translation>
    </message>
    <message>
      <source>You have drawn {letter}. On each card, unscramble word {letter}.</source>
      <translation>Você tirou {letter}. Em cada carta, decifre a palavra {letter}.</translation>
    </message>
    <message>
      <source>You have each letter once. A second or third comes from the black pool, which has only two of each for everybody. If both are taken, you wait until one comes back.</source>
      <translation>Você tem cada letra uma vez. A segunda ou terceira vem da reserva de peças pretas, que só tem duas de cada para todos. Se as duas estiverem em uso, espere até uma voltar.</translation>
    </message>
    <message>
      <source>You have left the table.</source>
      <translation>Você saiu da mesa.</translation>
    </message>
    <message>
      <source>You have no deck of your own called "{name}".</source>
      <translation>Você não tem um baralho seu chamado “{name}”.</translation>
    </message>
    <message>
      <source>You have no results to close.</source>
      <translation>Você não tem resultado para fechar.</translation>
    </message>
    <message>
      <source>You have no seat at this table.</source>
      <translation>Você não tem lugar nesta mesa.</translation>
    </message>
    <message>
      <source>You have one try, of {time}. Find long words that few of your colleagues find. The clock runs on even if you close the app.</source>
      <translation>Você tem uma tentativa, de {time}. Ache palavras longas que poucos colegas achem. O tempo corre mesmo se você fechar o app.</translation>
    </message>
    <message>
      <source>You have passed.</source>
      <translation>Você passou.</translation>
    </message>
    <message>
      <source>You have played this board today, so this try is practice.</source>
      <translation>Você já jogou este tabuleiro hoje, então esta tentativa é treino.</translation>
    </message>
    <message>
      <source>You have played today's board. There is a new one tomorrow.</source>
      <translation>Você já jogou o tabuleiro de hoje. Amanhã tem outro.</translation>
    </message>
    <message>
      <source>You have seen this day's words already, so this try is practice.</source>
      <translation>Você já viu as palavras deste dia, então esta tentativa é treino.</translation>
    </message>
    <message>
      <source>You have seen this day's words, so a try would only be practice.</source>
      <translation>Você já viu as palavras deste dia, então a tentativa seria só treino.</translation>
    </message>
    <message>
      <source>You have that one already.</source>
      <translation>Você já tem essa.</translation>
    </message>
    <message numerus="yes">
      <source>You have {n} points so far</source>
      <extracomment>You have {n} point so far</extracomment>
      <translation>
        <numerusform>Você tem {n} ponto até agora</numerusform>
        <numerusform>Você tem {n} pontos até agora</numerusform>
      </translation>
    </message>
    <message>
      <source>You may close LAN Words: your words are kept.</source>
      <translation>Pode fechar o LAN Words: suas palavras ficam guardadas.</translation>
    </message>
    <message>
      <source>You may come back to a letter, but not stay on it: P-O-L-O uses one O twice. Sliding back adds that letter; it does not undo.</source>
      <translation>Você pode voltar a uma letra, mas não ficar nela: P-O-L-O usa o mesmo O duas vezes. Deslizar para trás acrescenta a letra; não desfaz nada.</translation>
    </message>
    <message>
      <source>You may come back to a letter. Slide P, O, L, and back to O.</source>
      <translation>Você pode voltar a uma letra. Deslize por P, O, L e volte ao O.</translation>
    </message>
    <message>
      <source>You must update to join it.</source>
      <translation>Atualize para entrar.</translation>
    </message>
    <message>
      <source>You play in the next game.</source>
      <translation>Você entra no próximo jogo.</translation>
    </message>
    <message>
      <source>You play in {n} groups, side by side.</source>
      <translation>Vocês jogam em {n} grupos simultâneos.</translation>
    </message>
    <message>
      <source>You run this table</source>
      <translation>Você organiza esta mesa</translation>
    </message>
    <message>
      <source>You score {score} on average.</source>
      <translation>Sua média é {score}.</translation>
    </message>
    <message numerus="yes">
      <source>You scored {n} points</source>
      <extracomment>You scored {n} point</extracomment>
      <translation>
        <numerusform>Você fez {n} ponto</numerusform>
        <numerusform>Você fez {n} pontos</numerusform>
      </translation>
    </message>
    <message>
      <source>You sit the next card out.</source>
      <translation>Você fica de fora na próxima carta.</translation>
    </message>
    <message>
      <source>You sit this card out, after a wrong Done.</source>
      <translation>Você fica de fora nesta carta, após um “Feito” errado.</translation>
    </message>
    <message>
      <source>You sit this card out.</source>
      <translation>Você fica de fora nesta carta.</translation>
    </message>
    <message>
      <source>You spelled {wrong}. It was {right}.</source>
      <translation>Você formou {wrong}. Era {right}.</translation>
    </message>
    <message>
      <source>You were not ready.</source>
      <translation>Você não tinha marcado “Pronto”.</translation>
    </message>
    <message>
      <source>You were right, but {name} was quicker: {seconds} seconds.</source>
      <translation>Você acertou, mas {name} chegou antes: {seconds} segundos.</translation>
    </message>
    <message>
      <source>You win the card, in {seconds} seconds!</source>
      <translation>Você ganha a carta em {seconds} segundos!</translation>
    </message>
    <message>
      <source>You win the last round</source>
      <translation>Você vence a última rodada</translation>
    </message>
    <message>
      <source>You win the match!</source>
      <translation>Você vence a partida!</translation>
    </message>
    <message>
      <source>You win the round!</source>
      <translation>Você vence a rodada!</translation>
    </message>
    <message>
      <source>You win the tournament!</source>
      <translation>Você vence o torneio!</translation>
    </message>
    <message>
      <source>You win!</source>
      <translation>Você vence!</translation>
    </message>
    <message>
      <source>You win, 6 to 3. Long words score most, if nobody else finds them.</source>
      <translation>Você vence por 6 a 3. Palavras longas valem mais, se ninguém mais as achar.</translation>
    </message>
    <message>
      <source>You won the match.</source>
      <translation>Você venceu a partida.</translation>
    </message>
    <message>
      <source>You, {names} share the match!</source>
      <translation>Você, {names} vencem a partida!</translation>
    </message>
    <message>
      <source>You, {names} share the win</source>
      <translation>Você, {names} vencem!</translation>
    </message>
    <message>
      <source>Your best</source>
      <translation>Seu recorde</translation>
    </message>
    <message>
      <source>Your browser may block the download as insecure. If so, choose Keep.</source>
      <translation>O navegador pode bloquear o download como inseguro. Nesse caso, escolha “Manter”.</translation>
    </message>
    <message>
      <source>Your colour</source>
      <translation>Sua cor</translation>
    </message>
    <message>
      <source>Your days will be plotted here.</source>
      <translation>Seus dias aparecerão aqui.</translation>
    </message>
    <message>
      <source>Your first game goes here</source>
      <translation>Seu primeiro jogo aparece aqui</translation>
    </message>
    <message>
      <source>Your history is from a newer version of LAN Words, and is left as it is. Update this app to see it and to keep new games.</source>
      <translation>Seu histórico é de uma versão mais nova do LAN Words e fica como está. Atualize este app para vê-lo e guardar novos jogos.</translation>
    </message>
    <message>
      <source>Your keyboard types another alphabet. Switch its layout.</source>
      <translation>Seu teclado digita outro alfabeto. Mude o layout.</translation>
    </message>
    <message>
      <source>Your last days: {scores}</source>
      <translation>Seus últimos dias: {scores}</translation>
    </message>
    <message>
      <source>Your list</source>
      <translation>Sua lista</translation>
    </message>
    <message>
      <source>Your longest word</source>
      <translation>Sua maior palavra</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Seu nome</translation>
    </message>
    <message>
      <source>Your network</source>
      <translation>Sua rede</translation>
    </message>
    <message>
      <source>Your open rounds</source>
      <translation>Suas rodadas abertas</translation>
    </message>
    <message>
      <source>Your own decks</source>
      <translation>Seus baralhos</translation>
    </message>
    <message>
      <source>Your play is being saved again.</source>
      <translation>Seu jogo voltou a ser salvo.</translation>
    </message>
    <message>
      <source>Your result is copied. It names no word, so it spoils nothing.</source>
      <translation>Resultado copiado. Ele não cita palavras, então não revela nada.</translation>
    </message>
    <message>
      <source>Your result, as text that spoils nothing</source>
      <translation>Seu resultado, em texto que não revela nada</translation>
    </message>
    <message>
      <source>Your rival</source>
      <translation>Seu rival</translation>
    </message>
    <message>
      <source>Your rival found CHEF too, so it counts for neither of you! Beat them with SOLO.</source>
      <translation>Seu rival também achou CHEF, então não vale para nenhum dos dois! Vença com SOLO.</translation>
    </message>
    <message>
      <source>Your score, and the day's best</source>
      <translation>Seus pontos e, ao fundo, o melhor do dia</translation>
    </message>
    <message>
      <source>Your seat is no longer yours: another app has claimed it, or the table has given it away.</source>
      <translation>Você perdeu o lugar: outro app o ocupou, ou a mesa o deu a outra pessoa.</translation>
    </message>
    <message>
      <source>Your seat is open on another page.</source>
      <translation>Seu lugar está aberto em outra página.</translation>
    </message>
    <message numerus="yes">
      <source>Your streak: {n} days</source>
      <extracomment>Your streak: {n} day</extracomment>
      <translation>
        <numerusform>Sua série: {n} dia</numerusform>
        <numerusform>Sua série: {n} dias</numerusform>
      </translation>
    </message>
    <message>
      <source>Your table is at {address}, and {name} hosts it.</source>
      <translation>Sua mesa está em {address}, hospedada por {name}.</translation>
    </message>
    <message>
      <source>Your team</source>
      <translation>Sua equipe</translation>
    </message>
    <message>
      <source>Your tiles</source>
      <translation>Suas peças</translation>
    </message>
    <message>
      <source>Your time is up.</source>
      <translation>Seu tempo acabou.</translation>
    </message>
    <message>
      <source>Your turn has already begun.</source>
      <translation>Seu turno já começou.</translation>
    </message>
    <message>
      <source>Your turn has not begun.</source>
      <translation>Seu turno ainda não começou.</translation>
    </message>
    <message>
      <source>Your turn is over.</source>
      <translation>Seu turno acabou.</translation>
    </message>
    <message>
      <source>Your turn is over. Your words are on their way to the others…</source>
      <translation>Seu turno acabou. Suas palavras estão a caminho dos outros…</translation>
    </message>
    <message>
      <source>Your word</source>
      <translation>Sua palavra</translation>
    </message>
    <message>
      <source>Your word does not need another {tile}.</source>
      <translation>Sua palavra não precisa de outro {tile}.</translation>
    </message>
    <message>
      <source>Your word has no free slot left.</source>
      <translation>Sua palavra não tem mais espaço livre.</translation>
    </message>
    <message>
      <source>Your word has no such slot.</source>
      <translation>Sua palavra não tem esse espaço.</translation>
    </message>
    <message>
      <source>Your word has no {tile}.</source>
      <translation>Sua palavra não tem {tile}.</translation>
    </message>
    <message>
      <source>Your words</source>
      <translation>Suas palavras</translation>
    </message>
    <message>
      <source>Your words · {n}</source>
      <translation>Suas palavras · {n}</translation>
    </message>
    <message>
      <source>Your {tile}</source>
      <translation>Seu {tile}</translation>
    </message>
    <message>
      <source>Your {tile}, laid</source>
      <translation>Seu {tile}, posto</translation>
    </message>
    <message>
      <source>Yours is {letter}</source>
      <translation>A sua é {letter}</translation>
    </message>
    <message>
      <source>a round is open: drop in</source>
      <translation>rodada aberta: entre</translation>
    </message>
    <message numerus="yes">
      <source>a word, {n} points</source>
      <extracomment>a word, {n} point</extracomment>
      <translation>
        <numerusform>válida, {n} ponto</numerusform>
        <numerusform>válida, {n} pontos</numerusform>
      </translation>
    </message>
    <message>
      <source>adjective</source>
      <translation>adjetivo</translation>
    </message>
    <message>
      <source>adverb</source>
      <translation>advérbio</translation>
    </message>
    <message>
      <source>ahead</source>
      <translation>lidera</translation>
    </message>
    <message>
      <source>amended</source>
      <translation>atualizado</translation>
    </message>
    <message>
      <source>and {n} more</source>
      <translation>e mais {n}</translation>
    </message>
    <message>
      <source>and {n} more as long</source>
      <translation>e mais {n} desse tamanho</translation>
    </message>
    <message numerus="yes">
      <source>and {n} more changes</source>
      <extracomment>and {n} more change</extracomment>
      <translation>
        <numerusform>e mais {n} mudança</numerusform>
        <numerusform>e mais {n} mudanças</numerusform>
      </translation>
    </message>
    <message>
      <source>apple
ice cream - a cold dessert</source>
      <translation>maçã
arco-íris - aparece depois da chuva</translation>
    </message>
    <message>
      <source>at the results</source>
      <translation>no resultado</translation>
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
      <translation>diz “Feito”!</translation>
    </message>
    <message>
      <source>chosen</source>
      <translation>escolhida</translation>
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
      <translation>vazio</translation>
    </message>
    <message>
      <source>empty slot</source>
      <translation>espaço vazio</translation>
    </message>
    <message>
      <source>fair bot</source>
      <translation>bot médio</translation>
    </message>
    <message>
      <source>finalist</source>
      <translation>finalista</translation>
    </message>
    <message>
      <source>finished</source>
      <translation>terminou</translation>
    </message>
    <message>
      <source>finished, away</source>
      <translation>terminou, ausente</translation>
    </message>
    <message>
      <source>full</source>
      <translation>cheia</translation>
    </message>
    <message>
      <source>green</source>
      <translation>verde</translation>
    </message>
    <message>
      <source>has left</source>
      <translation>saiu</translation>
    </message>
    <message>
      <source>has not begun</source>
      <translation>não começou</translation>
    </message>
    <message>
      <source>has passed</source>
      <translation>passou</translation>
    </message>
    <message>
      <source>in the lobby</source>
      <translation>no lobby</translation>
    </message>
    <message>
      <source>joined to {letters}</source>
      <translation>ligada a {letters}</translation>
    </message>
    <message>
      <source>lime</source>
      <translation>lima</translation>
    </message>
    <message>
      <source>macOS: turn LAN Words on under System Settings &gt; Privacy &amp; Security &gt; Local Network, and allow its incoming connections under Network &gt; Firewall &gt; Options.</source>
      <translation>macOS: ative o LAN Words em Ajustes do Sistema &gt; Privacidade e Segurança &gt; Rede Local e permita as conexões de entrada em Rede &gt; Firewall &gt; Opções.</translation>
    </message>
    <message numerus="yes">
      <source>missed, {n} points</source>
      <extracomment>missed, {n} point</extracomment>
      <translation>
        <numerusform>não achada, {n} ponto</numerusform>
        <numerusform>não achada, {n} pontos</numerusform>
      </translation>
    </message>
    <message>
      <source>needs a code</source>
      <translation>com código</translation>
    </message>
    <message>
      <source>not a word</source>
      <translation>não existe</translation>
    </message>
    <message>
      <source>not ready</source>
      <translation>ainda não</translation>
    </message>
    <message>
      <source>noun</source>
      <translation>substantivo</translation>
    </message>
    <message>
      <source>or join by address: {address}</source>
      <translation>ou entre pelo endereço: {address}</translation>
    </message>
    <message>
      <source>or open {address}</source>
      <translation>ou abra {address}</translation>
    </message>
    <message>
      <source>orange</source>
      <translation>laranja</translation>
    </message>
    <message>
      <source>organiser</source>
      <translation>organiza</translation>
    </message>
    <message>
      <source>others can still drop in</source>
      <translation>outros ainda podem entrar</translation>
    </message>
    <message>
      <source>paused</source>
      <translation>em pausa</translation>
    </message>
    <message>
      <source>phones: {address}</source>
      <translation>celulares: {address}</translation>
    </message>
    <message>
      <source>pink</source>
      <translation>rosa</translation>
    </message>
    <message>
      <source>played by {names}</source>
      <translation>jogada por {names}</translation>
    </message>
    <message>
      <source>playing</source>
      <translation>em jogo</translation>
    </message>
    <message>
      <source>playing, {time} left</source>
      <translation>em jogo, resta {time}</translation>
    </message>
    <message>
      <source>purple</source>
      <translation>roxo</translation>
    </message>
    <message>
      <source>rare, +{n}</source>
      <translation>rara, +{n}</translation>
    </message>
    <message>
      <source>reader</source>
      <translation>lê</translation>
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
      <translation>ex-membro</translation>
    </message>
    <message>
      <source>self-assigned, as without a router</source>
      <translation>autoatribuído, como sem roteador</translation>
    </message>
    <message>
      <source>sending…</source>
      <translation>enviando…</translation>
    </message>
    <message>
      <source>shared</source>
      <translation>repetida</translation>
    </message>
    <message>
      <source>shared, no points</source>
      <translation>repetida, sem pontos</translation>
    </message>
    <message>
      <source>sharp bot</source>
      <translation>bot forte</translation>
    </message>
    <message>
      <source>sits out</source>
      <translation>de fora</translation>
    </message>
    <message>
      <source>switched off</source>
      <translation>desligado</translation>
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
      <translation>esperando {names}</translation>
    </message>
    <message>
      <source>waits for a player</source>
      <translation>espera alguém</translation>
    </message>
    <message>
      <source>watching</source>
      <translation>assistindo</translation>
    </message>
    <message>
      <source>words entered</source>
      <translation>palavras enviadas</translation>
    </message>
    <message>
      <source>yellow</source>
      <translation>amarelo</translation>
    </message>
    <message>
      <source>you</source>
      <translation>você</translation>
    </message>
    <message>
      <source>you have played</source>
      <translation>você já jogou</translation>
    </message>
    <message>
      <source>your turn</source>
      <translation>seu turno</translation>
    </message>
    <message>
      <source>your turn has begun, and its clock runs</source>
      <translation>seu turno começou, e o tempo corre</translation>
    </message>
    <message>
      <source>yours</source>
      <translation>sua</translation>
    </message>
    <message>
      <source>{count} table answers on this network.</source>
      <translation>{count} mesa responde nesta rede.</translation>
    </message>
    <message>
      <source>{count} tables answer on this network.</source>
      <translation>{count} mesas respondem nesta rede.</translation>
    </message>
    <message>
      <source>{file} could not be saved. Is it open in another program, or is the disk full?</source>
      <translation>Não foi possível salvar {file}. Está aberto em outro programa, ou o disco está cheio?</translation>
    </message>
    <message>
      <source>{game} cannot be played on a phone.</source>
      <translation>Não é possível jogar {game} no celular.</translation>
    </message>
    <message>
      <source>{host} is not an address: that takes four numbers from 0 to 255.</source>
      <translation>{host} não é um endereço: são precisos quatro números de 0 a 255.</translation>
    </message>
    <message>
      <source>{host} is out of reach: no adapter in use leads there.</source>
      <translation>{host} está fora de alcance: nenhum adaptador em uso chega lá.</translation>
    </message>
    <message>
      <source>{host} is out of reach: this app stays on this machine (--loopback).</source>
      <translation>{host} está fora de alcance: este app fica só neste computador (--loopback).</translation>
    </message>
    <message>
      <source>{laid} of {slots} laid</source>
      <translation>{laid} de {slots} postas</translation>
    </message>
    <message>
      <source>{letters}…</source>
      <translation>{letters}…</translation>
    </message>
    <message>
      <source>{letter} cannot come next.</source>
      <translation>{letter} não pode vir a seguir.</translation>
    </message>
    <message>
      <source>{limit} apps are already running with the data in {folder}.</source>
      <translation>Já há {limit} apps abertos com os dados de {folder}.</translation>
    </message>
    <message>
      <source>{limit} moves are already waiting for the table.</source>
      <translation>Já há {limit} jogadas à espera da mesa.</translation>
    </message>
    <message>
      <source>{longest} is much longer than {shortest}, which is unfair to its player.</source>
      <translation>{longest} é muito mais longa do que {shortest}, o que é injusto.</translation>
    </message>
    <message>
      <source>{minutes} min</source>
      <translation>{minutes} min</translation>
    </message>
    <message numerus="yes">
      <source>{names} also found {word}: {n} points less</source>
      <extracomment>{names} also found {word}: {n} point less</extracomment>
      <translation>
        <numerusform>{word} também achada por {names}: menos {n} ponto</numerusform>
        <numerusform>{word} também achada por {names}: menos {n} pontos</numerusform>
      </translation>
    </message>
    <message>
      <source>{names} and {last}</source>
      <translation>{names} e {last}</translation>
    </message>
    <message>
      <source>{names} and {n} others</source>
      <translation>{names} e mais {n}</translation>
    </message>
    <message>
      <source>{names} are around</source>
      <translation>{names} estão aqui</translation>
    </message>
    <message>
      <source>{names} are level so far</source>
      <translation>{names} empatam até agora</translation>
    </message>
    <message numerus="yes">
      <source>{names} found it, and no other team: {n} points.</source>
      <extracomment>{names} found it, and no other team: {n} point.</extracomment>
      <translation>
        <numerusform>Achada por {names}, e por nenhuma outra equipe: {n} ponto.</numerusform>
        <numerusform>Achada por {names}, e por nenhuma outra equipe: {n} pontos.</numerusform>
      </translation>
    </message>
    <message>
      <source>{names} found it, so it counts for nobody.</source>
      <translation>{names} acharam, então não vale para ninguém.</translation>
    </message>
    <message>
      <source>{names} have played today's board</source>
      <translation>{names} jogaram o tabuleiro de hoje</translation>
    </message>
    <message numerus="yes">
      <source>{names} lead with {n} points</source>
      <extracomment>{names} lead with {n} point</extracomment>
      <translation>
        <numerusform>{names} lideram com {n} ponto</numerusform>
        <numerusform>{names} lideram com {n} pontos</numerusform>
      </translation>
    </message>
    <message>
      <source>{names} share the match!</source>
      <translation>{names} vencem a partida!</translation>
    </message>
    <message>
      <source>{names} share the match.</source>
      <translation>{names} venceram a partida.</translation>
    </message>
    <message>
      <source>{names} share the tournament!</source>
      <translation>{names} vencem o torneio!</translation>
    </message>
    <message>
      <source>{names} share the win</source>
      <translation>{names} vencem!</translation>
    </message>
    <message>
      <source>{names} win their groups!</source>
      <translation>{names} vencem seus grupos!</translation>
    </message>
    <message>
      <source>{name} (junior)</source>
      <translation>{name} (infantil)</translation>
    </message>
    <message>
      <source>{name} (you)</source>
      <translation>{name} (você)</translation>
    </message>
    <message numerus="yes">
      <source>{name} alone found it: {n} points.</source>
      <extracomment>{name} alone found it: {n} point.</extracomment>
      <translation>
        <numerusform>Só {name} achou: {n} ponto.</numerusform>
        <numerusform>Só {name} achou: {n} pontos.</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} asks: shall {word} count from the next round on?</source>
      <translation>{name} pergunta: {word} deve valer a partir da próxima rodada?</translation>
    </message>
    <message>
      <source>{name} asks: shall {word} no longer count?</source>
      <translation>{name} pergunta: {word} deve deixar de valer?</translation>
    </message>
    <message>
      <source>{name} calls for revenge!</source>
      <translation>{name} pede revanche!</translation>
    </message>
    <message>
      <source>{name} cannot be read: {cause}.</source>
      <translation>Não é possível ler {name}: {cause}.</translation>
    </message>
    <message>
      <source>{name} cannot be written: {cause}.</source>
      <translation>Não é possível gravar {name}: {cause}.</translation>
    </message>
    <message>
      <source>{name} has begun the next round!</source>
      <translation>{name} começou a próxima rodada!</translation>
    </message>
    <message>
      <source>{name} has joined.</source>
      <translation>{name} entrou.</translation>
    </message>
    <message>
      <source>{name} has more than {limit} cells.</source>
      <translation>{name} tem mais de {limit} células.</translation>
    </message>
    <message>
      <source>{name} has more than {limit} rows.</source>
      <translation>{name} tem mais de {limit} linhas.</translation>
    </message>
    <message>
      <source>{name} has no cards. Each row needs a word, and may have a definition.</source>
      <translation>{name} não tem cartas. Cada linha precisa de uma palavra e pode ter uma definição.</translation>
    </message>
    <message>
      <source>{name} has played today's board</source>
      <translation>{name} jogou o tabuleiro de hoje</translation>
    </message>
    <message>
      <source>{name} has that colour.</source>
      <translation>Essa cor é de {name}.</translation>
    </message>
    <message>
      <source>{name} has {count} cards, and the limit is {limit}.</source>
      <translation>{name} tem {count} cartas, e o limite é {limit}.</translation>
    </message>
    <message>
      <source>{name} invites you to a table</source>
      <translation>{name} convida você para uma mesa</translation>
    </message>
    <message>
      <source>{name} is a quiz that does not mark its right answers. Add a column "Correct answer".</source>
      <translation>{name} é um questionário que não indica as respostas certas. Acrescente uma coluna "Resposta correta".</translation>
    </message>
    <message>
      <source>{name} is ahead so far</source>
      <translation>{name} lidera até agora</translation>
    </message>
    <message>
      <source>{name} is around</source>
      <translation>{name} está aqui</translation>
    </message>
    <message>
      <source>{name} is damaged, or was cut short. Ask for it again.</source>
      <translation>{name} está danificado ou incompleto. Peça-o de novo.</translation>
    </message>
    <message>
      <source>{name} is empty.</source>
      <translation>{name} está vazio.</translation>
    </message>
    <message>
      <source>{name} is from a league that you are not in. Join it first, or ask for a file that lets you join.</source>
      <translation>{name} é de uma liga em que você não está. Entre nela primeiro ou peça um arquivo que permita entrar.</translation>
    </message>
    <message>
      <source>{name} is from a newer LAN Words: update to import it.</source>
      <translation>{name} é de um LAN Words mais novo: atualize para importá-lo.</translation>
    </message>
    <message>
      <source>{name} is kept. Choose it in the lobby of Word Jumble.</source>
      <translation>{name} foi guardado. Escolha-o no lobby do Word Jumble.</translation>
    </message>
    <message>
      <source>{name} is no spreadsheet, is damaged, or has a password. Save it as xlsx or CSV.</source>
      <translation>{name} não é uma planilha, está danificado ou tem senha. Salve-o como xlsx ou CSV.</translation>
    </message>
    <message>
      <source>{name} is not a deck yet. These rows need mending:</source>
      <translation>{name} ainda não é um baralho. Corrija estas linhas:</translation>
    </message>
    <message>
      <source>{name} is not a league's file.</source>
      <translation>{name} não é um arquivo de liga.</translation>
    </message>
    <message>
      <source>{name} is not a table: it is neither text, such as CSV, nor xlsx, xls, ods or kvtml.</source>
      <translation>{name} não é uma tabela: não é texto, como CSV, nem xlsx, xls, ods ou kvtml.</translation>
    </message>
    <message>
      <source>{name} is not text in {encoding}. Choose its encoding, or save it as UTF-8.</source>
      <translation>{name} não é texto em {encoding}. Escolha a codificação, ou salve-o como UTF-8.</translation>
    </message>
    <message>
      <source>{name} is ready for the next round!</source>
      <translation>{name} já quer a próxima rodada!</translation>
    </message>
    <message>
      <source>{name} is too large: the limit is {limit} MB.</source>
      <translation>{name} é grande demais: o limite é {limit} MB.</translation>
    </message>
    <message>
      <source>{name} is too large: unpacked, the limit is {limit} MB.</source>
      <translation>{name} é grande demais: descompactado, o limite é {limit} MB.</translation>
    </message>
    <message numerus="yes">
      <source>{name} leads with {n} points</source>
      <extracomment>{name} leads with {n} point</extracomment>
      <translation>
        <numerusform>{name} lidera com {n} ponto</numerusform>
        <numerusform>{name} lidera com {n} pontos</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} looks garbled in Windows-1252: "{word}". Choose its encoding, or save it as UTF-8.</source>
      <translation>{name} fica ilegível em Windows-1252: "{word}". Escolha a codificação, ou salve-o como UTF-8.</translation>
    </message>
    <message>
      <source>{name} reads next.</source>
      <translation>{name} lê a próxima.</translation>
    </message>
    <message>
      <source>{name} runs this table, and only they can do that.</source>
      <translation>Só {name}, que organiza esta mesa, pode fazer isso.</translation>
    </message>
    <message numerus="yes">
      <source>{name} scored {n} points</source>
      <extracomment>{name} scored {n} point</extracomment>
      <translation>
        <numerusform>{name} fez {n} ponto</numerusform>
        <numerusform>{name} fez {n} pontos</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} wins the card, in {seconds} seconds.</source>
      <translation>{name} ganha a carta em {seconds} segundos.</translation>
    </message>
    <message>
      <source>{name} wins the match!</source>
      <translation>{name} vence a partida!</translation>
    </message>
    <message>
      <source>{name} wins the round!</source>
      <translation>{name} vence a rodada!</translation>
    </message>
    <message>
      <source>{name} wins the tournament!</source>
      <translation>{name} vence o torneio!</translation>
    </message>
    <message>
      <source>{name} wins!</source>
      <translation>{name} vence!</translation>
    </message>
    <message>
      <source>{name} won the match.</source>
      <translation>{name} venceu a partida.</translation>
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
      <translation>{name}, do {place}º lugar</translation>
    </message>
    <message>
      <source>{name}, {note}, cards: {n}</source>
      <translation>{name}, {note}, cartas: {n}</translation>
    </message>
    <message>
      <source>{name}: {score}, wins</source>
      <translation>{name}: {score}, vence</translation>
    </message>
    <message>
      <source>{n} at the table</source>
      <translation>{n} na mesa</translation>
    </message>
    <message numerus="yes">
      <source>{n} black tiles {tile} left</source>
      <extracomment>{n} black {tile} left</extracomment>
      <translation>
        <numerusform>resta {n} peça preta {tile}</numerusform>
        <numerusform>restam {n} peças pretas {tile}</numerusform>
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
        <numerusform>resta {n} carta</numerusform>
        <numerusform>restam {n} cartas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} days in a row</source>
      <extracomment>{n} day in a row</extracomment>
      <translation>
        <numerusform>{n} dia seguido</numerusform>
        <numerusform>{n} dias seguidos</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} discarded</source>
      <translation>{n} no descarte</translation>
    </message>
    <message numerus="yes">
      <source>{n} downloads are under way. Closing this stops them.</source>
      <extracomment>{n} download is under way. Closing this stops it.</extracomment>
      <translation>
        <numerusform>{n} download em curso. Fechar o interrompe.</numerusform>
        <numerusform>{n} downloads em curso. Fechar os interrompe.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} downloads have finished.</source>
      <extracomment>{n} download has finished.</extracomment>
      <translation>
        <numerusform>{n} download concluído.</numerusform>
        <numerusform>{n} downloads concluídos.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} games</source>
      <extracomment>{n} game</extracomment>
      <translation>
        <numerusform>{n} jogo</numerusform>
        <numerusform>{n} jogos</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} games with a goal of {goal}</source>
      <extracomment>{n} game with a goal of {goal}</extracomment>
      <translation>
        <numerusform>{n} jogo com meta de {goal}</numerusform>
        <numerusform>{n} jogos com meta de {goal}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} games with others</source>
      <extracomment>{n} game with others</extracomment>
      <translation>
        <numerusform>{n} jogo com outros</numerusform>
        <numerusform>{n} jogos com outros</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} have played so far</source>
      <extracomment>{n} has played so far</extracomment>
      <translation>
        <numerusform>{n} jogou até agora</numerusform>
        <numerusform>{n} jogaram até agora</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} in the final</source>
      <translation>{n} na final</translation>
    </message>
    <message numerus="yes">
      <source>{n} members: {names}</source>
      <extracomment>{n} member: {names}</extracomment>
      <translation>
        <numerusform>{n} membro: {names}</numerusform>
        <numerusform>{n} membros: {names}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} missed cards</source>
      <extracomment>{n} missed card</extracomment>
      <translation>
        <numerusform>{n} carta perdida</numerusform>
        <numerusform>{n} cartas perdidas</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} play at a time. The others watch, and go first in the next game.</source>
      <translation>Jogam {n} de cada vez. Os outros assistem e têm prioridade no próximo jogo.</translation>
    </message>
    <message numerus="yes">
      <source>{n} players</source>
      <extracomment>{n} player</extracomment>
      <translation>
        <numerusform>{n} pessoa</numerusform>
        <numerusform>{n} pessoas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} players at the table</source>
      <extracomment>{n} player at the table</extracomment>
      <translation>
        <numerusform>{n} pessoa na mesa</numerusform>
        <numerusform>{n} pessoas na mesa</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} playing</source>
      <translation>{n} jogando</translation>
    </message>
    <message numerus="yes">
      <source>{n} points</source>
      <extracomment>{n} point</extracomment>
      <translation>
        <numerusform>{n} ponto</numerusform>
        <numerusform>{n} pontos</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} points, place {place} of {players}</source>
      <extracomment>{n} point, place {place} of {players}</extracomment>
      <translation>
        <numerusform>{n} ponto, {place}º lugar de {players}</numerusform>
        <numerusform>{n} pontos, {place}º lugar de {players}</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} ready</source>
      <translation>{n} a postos</translation>
    </message>
    <message numerus="yes">
      <source>{n} rounds won</source>
      <extracomment>{n} round won</extracomment>
      <translation>
        <numerusform>{n} rodada ganha</numerusform>
        <numerusform>{n} rodadas ganhas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} seconds left</source>
      <extracomment>{n} second left</extracomment>
      <translation>
        <numerusform>resta {n} segundo</numerusform>
        <numerusform>restam {n} segundos</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} short words</source>
      <extracomment>{n} short word</extracomment>
      <translation>
        <numerusform>{n} palavra curta</numerusform>
        <numerusform>{n} palavras curtas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} solo games</source>
      <extracomment>{n} solo game</extracomment>
      <translation>
        <numerusform>{n} jogo solo</numerusform>
        <numerusform>{n} jogos solo</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} teams</source>
      <translation>{n} equipes</translation>
    </message>
    <message numerus="yes">
      <source>{n} votes to remove</source>
      <extracomment>{n} vote to remove</extracomment>
      <translation>
        <numerusform>{n} voto para remover</numerusform>
        <numerusform>{n} votos para remover</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} words · {points} at best</source>
      <extracomment>{n} word · {points} at best</extracomment>
      <translation>
        <numerusform>{n} palavra · no máximo {points}</numerusform>
        <numerusform>{n} palavras · no máximo {points}</numerusform>
      </translation>
    </message>
    <message>
      <source>{other} and {word} have the same letters, so either would fit both scrambles.</source>
      <translation>{other} e {word} têm as mesmas letras e, embaralhadas, não se distinguem.</translation>
    </message>
    <message>
      <source>{path} cannot be saved: the disk is full.</source>
      <translation>Não é possível salvar {path}: o disco está cheio.</translation>
    </message>
    <message>
      <source>{path} cannot be saved: {cause}.</source>
      <translation>Não é possível salvar {path}: {cause}.</translation>
    </message>
    <message>
      <source>{path} is from a newer LAN Words: update to open that league.</source>
      <translation>{path} é de um LAN Words mais novo: atualize para abrir essa liga.</translation>
    </message>
    <message>
      <source>{path} was damaged. What could be read is kept, and colleagues' apps will bring the rest.</source>
      <translation>{path} estava danificado. O que deu para ler foi mantido, e os apps dos colegas trarão o resto.</translation>
    </message>
    <message>
      <source>{result} so far</source>
      <translation>{result} (parcial)</translation>
    </message>
    <message>
      <source>{seconds} s</source>
      <translation>{seconds} s</translation>
    </message>
    <message>
      <source>{table} is full, so this is a new table.</source>
      <translation>{table} está cheia, por isso esta é uma mesa nova.</translation>
    </message>
    <message>
      <source>{teams} teams need at least {teams} players, and this table has {players}.</source>
      <translation>{teams} equipes precisam de pelo menos {teams} pessoas, e esta mesa tem {players}.</translation>
    </message>
    <message>
      <source>{text} is not an address such as 192.168.1.20 or 192.168.1.20:{port}.</source>
      <translation>{text} não é um endereço como 192.168.1.20 ou 192.168.1.20:{port}.</translation>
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
      <translation>vitórias: {won}, empates: {drawn}, derrotas: {lost}</translation>
    </message>
    <message numerus="yes">
      <source>{words} and {n} short ones</source>
      <extracomment>{words} and {n} short one</extracomment>
      <translation>
        <numerusform>{words} e {n} curta</numerusform>
        <numerusform>{words} e {n} curtas</numerusform>
      </translation>
    </message>
    <message>
      <source>{word} counts already.</source>
      <translation>{word} já vale.</translation>
    </message>
    <message>
      <source>{word} counts from the next round on.</source>
      <translation>{word} vale a partir da próxima rodada.</translation>
    </message>
    <message numerus="yes">
      <source>{word} counts now that more have played: {n} points more</source>
      <extracomment>{word} counts now that more have played: {n} point more</extracomment>
      <translation>
        <numerusform>Com mais gente jogando, {word} vale: mais {n} ponto</numerusform>
        <numerusform>Com mais gente jogando, {word} vale: mais {n} pontos</numerusform>
      </translation>
    </message>
    <message>
      <source>{word} does not count anyway.</source>
      <translation>{word} não vale de qualquer forma.</translation>
    </message>
    <message>
      <source>{word} is on the card twice.</source>
      <translation>{word} está duas vezes na carta.</translation>
    </message>
    <message>
      <source>{word} no longer counts.</source>
      <translation>{word} deixou de valer.</translation>
    </message>
    <message>
      <source>{word}, by {name}</source>
      <translation>{word}, de {name}</translation>
    </message>
    <message>
      <source>▲ takes the lead</source>
      <translation>▲ passa à frente</translation>
    </message>
    <message>
      <source>★ Longest word, and nobody else saw it: {word} ({names})</source>
      <translation>★ Maior palavra, e ninguém mais viu: {word} ({names})</translation>
    </message>
    <message>
      <source>★ Longest word: {word} ({names})</source>
      <translation>★ Maior palavra: {word} ({names})</translation>
    </message>
    <message>
      <source>★ Nobody else saw {word} ({names})</source>
      <translation>★ Ninguém mais viu {word} ({names})</translation>
    </message>
    <message>
      <source>★ last round</source>
      <translation>★ última rodada</translation>
    </message>
    <message>
      <source>★ wins</source>
      <translation>★ vence</translation>
    </message>
    <message numerus="yes">
      <source>★ {names} share the match with {n} points!</source>
      <extracomment>★ {names} share the match with {n} point!</extracomment>
      <translation>
        <numerusform>★ {names} vencem a partida com {n} ponto!</numerusform>
        <numerusform>★ {names} vencem a partida com {n} pontos!</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>★ {name} wins the match with {n} points!</source>
      <extracomment>★ {name} wins the match with {n} point!</extracomment>
      <translation>
        <numerusform>★ {name} vence a partida com {n} ponto!</numerusform>
        <numerusform>★ {name} vence a partida com {n} pontos!</numerusform>
      </translation>
    </message>
    <message>
      <source>✓ These count: {words}</source>
      <translation>✓ Estas valem: {words}</translation>
    </message>
    <message>
      <source>✓ played today</source>
      <translation>✓ jogou hoje</translation>
    </message>
    <message>
      <source>✓ ready</source>
      <translation>✓ pronto</translation>
    </message>
    <message>
      <source>✗ In a game you would sit out the next card. Try {word}.</source>
      <translation>✗ Num jogo, você ficaria de fora na próxima carta. Tente {word}.</translation>
    </message>
    <message>
      <source>✗ That is none of the four words. Try again!</source>
      <translation>✗ Não é nenhuma das quatro palavras. Tente de novo!</translation>
    </message>
    <message>
      <source>✗ That is not the word. Try again!</source>
      <translation>✗ Não é essa. Tente de novo!</translation>
    </message>
    <message>
      <source>✗ That is not the word. You sit out this card and the next.</source>
      <translation>✗ Não é essa a palavra. Você fica de fora nesta carta e na próxima.</translation>
    </message>
    <message>
      <source>✗ These do not: {words}</source>
      <translation>✗ Estas não: {words}</translation>
    </message>
    <message>
      <source>✗ no word</source>
      <translation>✗ não existe</translation>
    </message>
    <message>
      <source>✗ tries again</source>
      <translation>✗ tenta de novo</translation>
    </message>
    <message>
      <source>✗ wrong word</source>
      <translation>✗ errou</translation>
    </message>
    <message>
      <source>✗ {name} called Done, but that is not the word.</source>
      <translation>✗ {name} disse “Feito”, mas errou a palavra.</translation>
    </message>
    <message numerus="yes">
      <source>✗ {n} to mend</source>
      <extracomment>✗ {n} to mend</extracomment>
      <translation>
        <numerusform>✗ {n} a corrigir</numerusform>
        <numerusform>✗ {n} a corrigir</numerusform>
      </translation>
    </message>
  </context>
</TS>
