// The words of rankings, seasons and lists of champions, in the four languages.
import { mentions, setOf, WORDS } from './words';

export const PAST_WORDS = {
  place: setOf(`
    place pl plc pos position rank ranking placing standing posto posizione piazzamento classifica
    class platz rang platzierung puesto posicion lugar clasificacion ubicacion orden`),
  total: setOf(`
    total totals totale totali tot sum somma summe gesamt gesamtpunkte gesamtpunktzahl gesamtsumme
    insgesamt suma totales complessivo complessivi acumulado`),
  /** Of the total that counts, where the one before dropping nights stands beside it. */
  net: setOf('net netto netti neto valid validi valido utili best migliori beste mejores gewertet'),
  /** Of a total that is not the season's. */
  part: setOf(`
    half previous last andata ritorno parziale precedente hinrunde ruckrunde vorjahr ida vuelta
    parcial anterior`),
  year: setOf('year years anno anni annata jahr jahre ano anio season stagione saison temporada'),
  winner: setOf(`
    winner winners champion champions vincitore vincitori vincitrice vincitrici vincente vincenti
    campione campioni campionessa sieger siegerin siegerinnen siegerpaar gewinner meister
    vereinsmeister ganador ganadora ganadores ganadoras campeon campeona campeones vencedor vencedores`),
  vice: setOf('vice vize vizemeister vicecampione vicecampioni subcampeon subcampeones'),
  title: setOf(`
    title trophy cup championship titolo trofeo coppa titel pokal meisterschaft titulo copa`),
  game: setOf('game gioco spiel spielart juego'),
  entrants: setOf(
    'entrants entries participants present iscritti presenti anwesend presentes partecipanti teilnehmer participantes inscritos',
  ),
  /** Columns of a season's sheet that hold figures and are no night; and its rows that are nobody. */
  figure: setOf(`
    played games nights attendance turning appearances average avg mean dropped drop bonus penalty
    malus won wins drawn lost for against difference diff gap weights scale subtotal parziale progressivo zwischensumme zwischenstand parcial card id code cod codice codigo phone age best
    presenze pres giocate giocati serate tornei gare media scarto scarti scartati penalita vinte vinti
    vittorie pari perse persi fatti subiti differenza distacco presenza pesi tessera telefono eta
    gespielt teilnahmen teilnahme abende schnitt durchschnitt streichergebnis streicher strafe siege
    unent niederl plus minus differenz gewichte ausweis mitgliedsnummer telefon alter
    jugados jugadas asistencia asistencias jornadas promedio descarte descartes penalizacion ganados
    empatados perdidos favor contra diferencia pesos carnet edad pj pg pp pe buchholz`),
  /** Whole headings of a league's table: played, won, drawn, lost, for, against. */
  tally: setOf('g v n p w d l s u e j f pf ps pa pc gf ga gs gc gd dr dg sp gp mp'),
  note: setOf(`
    note notes comment comments remarks why club venue town city annotazioni perche circolo luogo sede
    citta bemerkung bemerkungen anmerkung warum verein ort notas observaciones sede ciudad
    edition edizione ausgabe edicion`),
  night: setOf(
    'night evening week serata sera tappa prova abend woche noche velada semana g s t r',
  ),
  /** What a sheet is called when its name says nothing of which tournament it is. */
  anySheet: setOf(`
    sheet foglio tabelle blatt hoja standings final finale generale general overall endstand rangliste
    table tabla results risultati ergebnisse resultados`),
  division: setOf(`
    division category class serie divisione categoria classe liga kategorie klasse disziplin modalidad
    specialita`),
  stage: setOf('group girone gironi gruppo gruppe grupo zona'),

  /** This set and the next three hold whole phrases, for `isWord`. */
  absent: setOf(`
    a ab abs absent ass assente abwesend fehlt ausente aus x np nd na ns dnp dns e entschuldigt`),
  unplaced: setOf(`
    dnf dq dsq nc ret retired withdrawn rit ritirato ritirata ritirati sq squal squalificato
    squalificati aufgegeben ausgeschieden disq retirado retirados descalificado`),
  level: setOf('id idem ditto dito exaequo ea pm parimerito aparimerito tie tied gleich empate'),
  notHeld: setOf(`
    notheld notplayed notawarded cancelled none unknown nd na nondisputato nondisputata nonassegnato
    nongiocato annullato sospeso sconosciuto ausgefallen nichtausgetragen abgesagt unbekannt
    nosedisputo nosejugo nodisputado suspendido desierto desconocido covid pandemic pandemia pandemie`),
};

export function namesEvent(text: string): boolean {
  return mentions(text, WORDS.tournament, PAST_WORDS.title);
}
