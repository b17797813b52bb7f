import { note } from '#club/history/notes';
import { checkRoom, enter, insertEntrant } from '#club/tournaments/entries';
import { rosterLimit } from '#club/tournaments/entry-rules';
import { entrantName } from '#club/tournaments/names';
import { currentStage } from '#club/tournaments/progress';
import { readOpenTournament, type StoredTournament } from '#club/tournaments/stored';
import { refuse } from '#engine/refusal';
import { nameKey } from '#engine/text';
import { refuseCell, type Cell, type Row } from '../reading/grid';
import { columnsOf, filledCells } from '../reading/layout';
import { readName, readSide } from '../reading/names';
import { BulkWriter } from './bulk-writer';
import type { Named } from './directory';
import { nameCellReader } from './person-cells';
import type { ImportContext, ImportPlan } from './plan';

interface WrittenEntry {
  readonly teamName: string | null;
  readonly people: readonly Named[];
  readonly cell: Cell;
}

/** A row is an entrant: a whole team, a team's name, or someone still to be given a partner. */
export function planEntries(context: ImportContext): ImportPlan {
  const { club, layout, choices, directory, findings } = context;
  const tournament = readOpenTournament(club, choices.tournamentId ?? refuse('tournament.gone'));
  if (layout.rows.length === 0) refuse('exchange.no-rows');

  const read = entryReader(context);
  const list = new EntryList(tournament);
  const entries = findings.readEach(layout.rows, (row) => {
    const entry = read(row);
    if (entry && list.admits(entry)) return entry;
    const why = entry ? 'exchange.notices.entered' : 'exchange.notices.no-name';
    findings.noticeRow(why, row.number);
    return undefined;
  });
  checkRoom(tournament, entries.length);

  return {
    count: entries.length,
    tournaments: [],
    store() {
      const tournamentId = tournament.id;
      directory.addNewcomers(new BulkWriter(club), choices.newcomersAreGuests ? 'guest' : 'member');
      for (const [index, { teamName: name, people }] of entries.entries()) {
        const personIds = people.map((named) => directory.idOf(named));
        // A late entry changes the draw; before the start, the list only grows.
        if (currentStage(tournament)) enter(club, { tournamentId, name, personIds });
        else insertEntrant(club, tournament, { name, personIds }, index);
      }
      note(club, 'exchange.log.entries', { tournament: tournamentId }, { count: entries.length });
      return [tournamentId];
    },
  };
}

function entryReader({ layout, directory }: ImportContext): (row: Row) => WrittenEntry | undefined {
  const teamColumns = columnsOf(layout, 'team');
  const onlyTeams =
    teamColumns.length > 0 && layout.roles.every((role) => !role || role === 'team');
  const nameCells = onlyTeams ? () => [] : nameCellReader(layout);

  return (row) => {
    const cells = nameCells(row);
    const [team] = filledCells(row, teamColumns);
    const people = cells.flatMap((cell) =>
      readSide(cell, directory).map((name) => directory.identify(name, cell)),
    );
    const cell = cells[0] ?? team;
    return cell && { teamName: team ? readName(team) : null, people, cell };
  };
}

/** Who is entered so far, by the tournament or by the rows above. */
class EntryList {
  private readonly teamOf = new Map<number | Named, { readonly name: string }>();
  private readonly teamNames = new Set<string>();

  constructor(private readonly tournament: StoredTournament) {
    for (const entrant of tournament.entrants.values()) {
      const team = { name: entrantName(entrant) };
      for (const { id } of entrant.people) this.teamOf.set(id, team);
      if (entrant.name) this.teamNames.add(nameKey(entrant.name));
    }
  }

  /** False for an entry that is there already; one that clashes with another is refused. */
  admits({ teamName, people, cell }: WrittenEntry): boolean {
    const size = this.tournament.entrantSize;
    const limit = teamName ? rosterLimit(this.tournament) : size;
    if (people.length > limit) refuseCell('exchange.side-too-large', cell, { limit });
    const keys = people.map((named) => named.person?.id ?? named);
    const teams = keys.map((key) => this.teamOf.get(key));
    const isThere =
      people.length > 0
        ? teams.every((team) => team && team === teams[0])
        : this.teamNames.has(nameKey(teamName ?? ''));

    people.forEach((named, index) => {
      const { name } = named;
      const team = teams[index]?.name;
      if (people.indexOf(named) < index) refuseCell('exchange.twice-in-a-team', cell, { name });
      if (team && !isThere) refuseCell('exchange.entered-elsewhere', cell, { name, team });
    });
    if (isThere) return false;
    if (!teamName && people.length < size && currentStage(this.tournament)) {
      refuseCell('exchange.late-and-incomplete', cell, { size });
    }

    const team = { name: teamName ?? people.map(({ name }) => name).join(' / ') };
    for (const key of keys) this.teamOf.set(key, team);
    if (teamName) this.teamNames.add(nameKey(teamName));
    return true;
  }
}
