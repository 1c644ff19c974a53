//! The words that connecting goes by, in French, German, Italian, Portuguese and Spanish.

use std::collections::HashMap;
use std::sync::LazyLock;

/// None of these is an English word that a game might use. A last accent is lost in a Windows encoding.
const WORDS: [(&str, &str); 42] = [
    (
        "wins",
        "gagne gagné gagn gagnent gewinnt gewonnen vinto vence venceu ganha ganhou gana ganan ganado ganó gano ganaste",
    ),
    ("winner", "gagnant vainqueur gewinner sieger vincitore vencedor ganhador ganador"),
    ("victory", "victoire sieg vittoria vitória vitoria victoria"),
    (
        "congratulations",
        "félicitations bravo glückwunsch complimenti parabéns parabens felicidades felicitaciones",
    ),
    ("tie", "égalité egalite nul unentschieden remis pareggio empate empatou empatado"),
    ("nobody", "personne niemand nessuno ninguém ninguem nadie"),
    ("player", "joueur spieler giocatore jogador jugador"),
    ("players", "joueurs giocatori jogadores jugadores"),
    ("human", "humain mensch umano humano"),
    ("computer", "ordinateur ia ki computador computadora ordenador maquina máquina"),
    ("name", "nom prénom prenom namen nome nombre"),
    ("turn", "reihe turno vez"),
    ("move", "coup mouvement zug mossa jogada jugada movimiento"),
    ("play", "jouer spielen gioca giocare jogar jugar"),
    ("place", "placer poser setzen colocar poner"),
    ("row", "ligne zeile riga linha fila renglon renglón"),
    ("column", "colonne spalte colonna coluna columna"),
    ("rows", "lignes zeilen righe linhas filas"),
    ("columns", "colonnes spalten colunas columnas"),
    ("size", "taille größe dimensione tamanho tamaño"),
    ("cell", "feld casella casa casilla celda"),
    ("position", "posizione posição posicao posición posicion ubicación ubicacion"),
    ("board", "plateau grille spielfeld brett tabuleiro tablero"),
    ("black", "noir noirs schwarz nero preto pretas negro negras"),
    ("white", "blanc blancs weiß weiss bianco branco brancas blanco blancas"),
    ("red", "rouge rot rosso vermelho rojo"),
    ("yellow", "jaune gelb giallo amarelo amarillo"),
    ("invalid", "invalide ungültig ungültige ungültiger invalida inválida invalido inválido"),
    ("valid", "valide gültig valida válida valido válido"),
    ("full", "plein pleine voll piena cheio cheia lleno llena"),
    ("over", "fini terminé terminée beendet finito terminou acabou terminado"),
    ("start", "commencer starten iniciar empezar"),
    ("init", "initialiser initialisieren inizializza inizializzare inicializa inicializar"),
    ("continue", "continuer weiter fortfahren continuare continuar"),
    ("press", "appuyez drücken premi pressione presione presiona pulse pulsa"),
    ("enter", "entrée invio"),
    ("quit", "quitter beenden esci sair salir"),
    ("rules", "règles regles regeln regole regras reglas"),
    ("yes", "oui ja sí"),
    ("single", "seul allein sozinho"),
    ("another", "autre anderen altro outro otro"),
    ("two", "deux zwei dois"),
];

/// A word in lower case, in English if it is known.
pub fn translated(word: &str) -> &str {
    static ENGLISH: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
        let each = |(english, all): (_, &'static str)| all.split(' ').map(move |it| (it, english));
        WORDS.into_iter().flat_map(each).collect()
    });
    ENGLISH.get(word).copied().unwrap_or(word)
}

pub fn is_foreign(text: &str) -> bool {
    text.to_lowercase().split(|it: char| !it.is_alphabetic()).any(|word| translated(word) != word)
}
