// The words that people use in English, Italian, German and Spanish, as `wordsOf` spells them.
import { searchKey } from '#engine/text';

const LONGEST_PHRASE = 80;

/** `ScoreA`, `score_a` and `Score (A)` are all `score`, `a`. Long prose has no words to match. */
export function wordsOf(text: string): string[] {
  if (text.length > LONGEST_PHRASE) return [];
  const apart = text.replace(/[°º]/g, ' ').replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
  return searchKey(apart.normalize('NFKC')).match(/\p{L}+|\d+/gu) ?? [];
}

function setOf(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

export const WORDS = {
  filler: setOf('e y und and in en di del della dei de la el of the der des s'),
  number: setOf('n nr no num numero number nummer nro'),

  /** Either a whole name or a part of one, depending on the column beside it. */
  name: setOf('name names nome nomi namen nombre nombres'),
  whole: setOf('full completo complete vollstandiger voller vor'),
  person: setOf(`
    player players member members person participant participants entrant entrants fullname
    giocatore giocatori giocatrice socio soci socia nominativo nominativi iscritto iscritti
    partecipante partecipanti tesserato tesserati persona membro membri atleta concorrente
    spieler spielerin spielername mitglied mitglieder mitgliedsname teilnehmer teilnehmerin
    jugador jugadora jugadores socios miembro miembros participante participantes`),
  partner: setOf('partner compagno compagna companero companera'),
  given: setOf('first given forename firstname vorname vornamen rufname pila battesimo'),
  family: setOf(`
    last family surname lastname cognome cognomi nachname familienname zuname apellido apellidos`),
  ordinal: setOf('primer segundo paterno materno 1 2 3 a b c'),
  nickname: setOf('nickname nick alias soprannome detto spitzname apodo sobrenombre mote'),
  status: setOf('status stato estado'),
  /** This set and the next three hold whole phrases, for `isWord`. */
  joined: setOf(`
    joined joinedon datejoined dateofjoining membersince sociodal iscrittodal dataiscrizione
    datadiiscrizione mitgliedseit eintritt eintrittsdatum sociodesde fechadealta`),
  member: setOf('member active socio socia attivo attiva mitglied aktiv miembro activo activa'),
  retired: setOf(`
    retired former formermember exsocio exsocia ritirato ritirata ehemalig ausgetreten debaja baja`),
  guest: setOf('guest ospite gast invitado invitada'),
  team: setOf(`
    side team teams pair pairs couple coppia coppie squadra squadre lato paar paare mannschaft seite
    partei teamname pareja parejas equipo equipos bando lado dupla paarung parte`),

  opponent: setOf(
    'opponent opponents avversario avversari avversaria gegner rival rivales oponente',
  ),
  score: setOf(`
    score scores points point pts pt goals result punti punto punteggio risultato gol reti punkte
    pkt punktzahl ergebnis tore puntos ptos puntaje puntuacion tantos tanteo marcador resultado goles
    punktestand spielstand augen`),
  thirds: setOf('thirds terzi drittel tercios'),
  home: setOf('home casa heim local locali we us noi wir nosotros'),
  away: setOf(`
    away guest visitor ospite ospiti trasferta fuori gast gaste auswarts visitante
    they them loro voi ihr sie ellos`),
  round: setOf(`
    round rounds rd rnd matchday turno turni giornata tornata runde spieltag durchgang spielrunde
    ronda jornada vuelta manche`),
  tournament: setOf(`
    tournament event competition torneo gara evento manifestazione campionato turnier turniername
    veranstaltung wettbewerb campeonato competicion`),
  date: setOf('date day data giorno datum tag fecha dia'),
  /** Above 1, 2, 3 these number matches or matchdays, and head no tournament or date. */
  maybeCount: setOf('gara day giorno tag fecha dia'),
  table: setOf('table board tavolo tav tisch mesa'),
  outcome: setOf('outcome esito ausgang wertung desenlace'),
  /** Heads either the outcome or something else, such as the winner: the cells decide. */
  maybeOutcome: setOf('result status risultato stato ergebnis resultado estado'),

  forfeit: setOf(`
    forfeit forfeited forfait walkover wo tavolino atavolino rinuncia kampflos nichtangetreten
    incomparecencia nopresentado`),
  excused: setOf(`
    excused giustificato giustificata giustificati assentegiustificato assenzagiustificata scusato
    entschuldigt justificado justificada excusado ausenciajustificada`),
  bye: setOf('bye riposo riposa freilos spielfrei descanso descansa libre'),
  played: setOf('played normal giocata giocato regolare gespielt jugado jugada'),
  total: setOf('total totals totale totali tot sum somma summe gesamt insgesamt suma totales'),
  title: setOf(`
    list roster members players entries club elenco lista soci iscritti giocatori circolo torneo
    liste mitglieder mitgliederliste teilnehmerliste verein listado socios jugadores`),
};

/** Whether `text`, read as one word, is in the set. */
export function isWord(text: string, words: ReadonlySet<string>): boolean {
  return words.has(wordsOf(text).join(''));
}
