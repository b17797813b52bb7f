// The words that people use in English, Italian, German and Spanish, as `wordsOf` spells them.
import { searchKey } from '#engine/text';

const LONGEST_PHRASE = 80;

/** `ScoreA`, `score_a` and `Score (A)` are all `score`, `a`. Long prose has no words to match. */
export function wordsOf(text: string): string[] {
  if (text.length > LONGEST_PHRASE) return [];
  const apart = text.replace(/[°º]/g, ' ').replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
  return searchKey(apart.normalize('NFKC')).match(/\p{L}+|\d+/gu) ?? [];
}

export function setOf(words: string): ReadonlySet<string> {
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
    datadiiscrizione mitgliedseit eintritt eintrittsdatum sociodesde fechadealta
    annoiscrizione annodiiscrizione beitritt beitrittsdatum fechaalta fechadeingreso`),
  since: setOf('membersince sociodal mitgliedseit sociodesde'),
  card: setOf(`
    card cardno cardnumber membershipno membershipnumber memberno membernumber tessera ntessera
    nrtessera numtessera numerotessera numeroditessera tesseran numerosocio nsocio mitgliedsnummer
    mitgliedsnr mitglnr ausweis ausweisnummer carne carnet ncarne ncarnet numerodecarne numerodecarnet
    numerodesocio ndesocio nrosocio`),
  phone: setOf(`
    phone telephone mobile tel telefono cellulare cell cel telefon telefonnummer handy mobil
    handynummer movil celular tfno`),
  /** A telephone or an address that is not the member's own. */
  someoneElse: setOf(`
    emergency partner spouse wife husband relative kin emergenza coniuge moglie marito familiare
    referente notfall notfallkontakt ehepartner angehorige emergencia conyuge esposa familiar`),
  exempt: setOf(
    'exempt free honorary esente gratis onorario onoraria befreit beitragsfrei exento exenta',
  ),
  email: setOf('email mail correo posta'),
  birth: setOf(`
    born birth birthday birthdate dob nascita nato nata geburtsdatum geburtstag geburtsjahr jahrgang
    geboren geb nacimiento nacido nacida`),
  birthplace: setOf('place luogo comune citta provincia prov a in ort lugar en'),
  dues: setOf(`
    dues fee fees subscription subs paid quota quote pagato tesseramento beitrag beitrage
    mitgliedsbeitrag jahresbeitrag bezahlt cuota cuotas pagado`),
  yes: setOf(`
    yes y x ok true paid si s vero pagato pagata ja j wahr bezahlt verdadero pagado pagada`),
  no: setOf(`
    no n false unpaid due falso nonpagato nonpagata dapagare nein falsch offen nichtbezahlt unbezahlt
    pendiente debe impago nopagado nopagada`),
  member: setOf('member active socio socia attivo attiva mitglied aktiv miembro activo activa'),
  retired: setOf(`
    retired former formermember exsocio exsocia ritirato ritirata ehemalig ausgetreten debaja baja
    inactive resigned deceased dead inattivo inattiva nonattivo nonattiva dimesso dimessa deceduto
    deceduta defunto defunta inaktiv verstorben inactivo inactiva fallecido fallecida`),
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
  /** Of the first side's own score, and of its opponent's. */
  scored: setOf('for scored fatti realizzati pf gf erzielt erzielte eigene favor anotados'),
  conceded: setOf('against conceded subiti ps gs ga gc gegenpunkte kassiert contra recibidos'),
  /** Over the number of a match's games that a side won. */
  games: setOf('games sets legs partite set mani manche spiele satze partidas juegos chicos'),
  /** One of the several games or legs of a match. */
  leg: setOf(`
    game set leg decider first second third partita mano bella buena andata prima seconda terza spiel
    satz hinspiel hinrunde partida juego chico ida st nd rd a`),
  returnLeg: setOf('return ritorno ruckspiel ruckrunde vuelta revancha'),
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
  standings: setOf(
    'standings ranking classifica endstand rangliste tabelle clasificacion posiciones',
  ),
  /** Beside these, a date is that of the paper and not of the matches. */
  printed: setOf(`
    exported generated printed updated created esportato stampato aggiornato generato exportiert
    gedruckt erstellt stand exportado impreso actualizado generado`),
  trophy: setOf('cup trophy championship coppa trofeo memorial pokal meisterschaft copa'),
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
  played: setOf(`
    played normal finished completed giocata giocato regolare disputata disputato conclusa terminata
    gespielt beendet jugado jugada finalizado finalizada terminado`),
  unplayed: setOf(`
    scheduled fixture upcoming notplayed unplayed notstarted tobeplayed pending postponed cancelled
    canceled tbd tbc dagiocare dadisputare nongiocata nongiocato nondisputata programmata programmato
    inprogramma rinviata rinviato darecuperare annullata annullato geplant angesetzt offen ausstehend
    nichtgespielt verlegt verschoben abgesagt programado programada pendiente porjugar ajugar nojugado
    nojugada aplazado aplazada postergado suspendido cancelado`),
  /** Sitting out in turn, which is no win. */
  rest: setOf('rest'),
  group: setOf('group pool girone gruppo gruppe grupo zona'),
  stage: setOf('stage phase fase etapa instancia'),
  game: setOf('game gioco spielart spiel juego'),
  year: setOf('year season anno stagione jahr saison ano temporada'),
  /** What a spreadsheet calls a sheet that nobody has named. */
  sheet: setOf('sheet foglio tabelle blatt hoja'),
  occasion: setOf('occasion occasione anlass ocasion'),
  winner: setOf(`
    winner winners wonby vincitore vincitori vincente vincenti sieger gewinner ganador ganadores
    ganadora`),
  loser: setOf('loser losers perdente perdenti sconfitto sconfitti verlierer perdedor perdedores'),
  match: setOf(`
    match fixture game sides teams whoplayed incontro partita gara sfida squadre chihagiocato
    begegnung paarung spiel partie werspielte encuentro partido partida equipos quienesjugaron`),
  result: setOf(`
    result results res ft fulltime finalscore score risultato risultati ris risultatofinale punteggio
    ergebnis erg endstand endergebnis resultado resultadofinal marcador`),
  /** Above these, `20:30` or `1-0` is not how a match ended. */
  noResult: setOf(
    'time kickoff ht halftime ora orario ore parziale uhrzeit zeit halbzeit hora horario',
  ),
  total: setOf('total totals totale totali tot sum somma summe gesamt insgesamt suma totales'),
  title: setOf(`
    list roster members players entries club elenco lista soci iscritti giocatori circolo torneo
    liste mitglieder mitgliederliste teilnehmerliste verein listado socios jugadores`),
};

/** Whether `text`, read as one word, is in the set. */
export function isWord(text: string, words: ReadonlySet<string>): boolean {
  return words.has(wordsOf(text).join(''));
}

type Words = ReadonlySet<string>;

/** Whether `text` has one of the `telling` words, and no others but those `allowed` and fillers. */
export function says(text: string, telling: Words, ...allowed: Words[]): boolean {
  const words = wordsOf(text);
  const known = [telling, WORDS.filler, ...allowed];
  return mentions(text, telling) && words.every((word) => known.some((set) => set.has(word)));
}

export function mentions(text: string, ...telling: Words[]): boolean {
  return wordsOf(text).some((word) => telling.some((set) => set.has(word)));
}
