import type { Club } from '#club/club';
import { findSeason, findTournament } from '#club/exchange/find-by-name';
import { seasonSection } from '#club/exchange/reports/season';
import { standingsSection } from '#club/exchange/reports/tournament';
import { seasonView } from '#club/seasons/view';
import { standingsView } from '#club/tournaments/views/standings';
import type { DataTable } from '#engine/exchange/vocabulary';
import { required } from '#engine/refusal';
import type { Translator } from '#language/translator';
import { DONE, UsageError, type CliCommand } from '../command';
import { dateOption } from '../import-options';
import { textTable } from '../text-table';
import { withClubUnchanged } from '../with-club';

interface Standings {
  readonly json: readonly object[];
  readonly table: DataTable;
}

export default {
  summary: 'cli.commands.standings',
  usage: ['CLUB --tournament NAME [--date DATE] [--json]', 'CLUB --season NAME [--json]'],
  operands: { min: 1, max: 1 },
  options: {
    tournament: { type: 'string' },
    season: { type: 'string' },
    date: { type: 'string' },
    json: { type: 'boolean' },
  },
  async run(invocation) {
    const { operands, option, flag, print, translator } = invocation;
    const name = option('tournament');
    const season = option('season');
    const date = dateOption(invocation);
    if ((name === undefined) === (season === undefined)) {
      throw new UsageError(translator.t('exchange.cli.needsSubject'));
    }

    const { json, table } = await withClubUnchanged(invocation, required(operands[0]), (club) =>
      name === undefined
        ? ofSeason(club, findSeason(club, required(season)), translator)
        : ofTournament(club, findTournament(club, { name, date }), translator),
    );
    for (const line of flag('json') ? [JSON.stringify(json)] : textTable(table, translator)) {
      print(line);
    }
    return DONE;
  },
} satisfies CliCommand;

function ofTournament(club: Club, tournamentId: number, words: Translator): Standings {
  const view = standingsView(club, { tournamentId });
  return {
    table: standingsSection(view.tournament.name, view.rows, view, words),
    json: view.rows.map((row) => ({
      rank: row.rank,
      name: row.name,
      won: row.won,
      drawn: row.drawn,
      lost: row.lost,
      points: row.points,
      ...(view.rankBy === 'victory-points' && { victoryPoints: row.victoryPoints }),
      ...(view.rankBy === 'games' && { gamesWon: row.games }),
      for: row.for,
      against: row.against,
      decidedBy: row.decidedBy,
      tiebreaks: row.tiebreaks,
      reason: row.reason && words.say(row.reason),
    })),
  };
}

function ofSeason(club: Club, seasonId: number, words: Translator): Standings {
  const season = seasonView(club, { seasonId }, words);
  return {
    table: seasonSection(season, words),
    json: season.rows.map(({ rank, name, points, people, cells }) => ({
      rank,
      name,
      points,
      ...(season.ranks !== 'members' && { people: people.map((person) => person.name) }),
      nights: cells.map(({ night, ...result }) => {
        const { name: tournament, date } = required(season.nights[night]);
        return { tournament, date, ...result };
      }),
    })),
  };
}
