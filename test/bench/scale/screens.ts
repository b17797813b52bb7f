// Every screen of the large club: its name, its address at each visit, and what shows that it is drawn.
import { tresetteRules } from '#engine/games/tresette/rules';
import { chunks } from '#engine/lists';

const SEARCHES = ['rossi', 'nicolo gallo', 'venerdi 2019', 'a', 'ferri 13', 'nobody'];
const RULES = [
  'tresette',
  'partnership',
  'mediatore',
  'two-player',
  'terziglio',
  'chiamata',
  'perdere',
  'truco',
  'truco-teams',
];
const ROW = 'tbody tr';
const SHEET_LINK = 'a[href*="/sheet/"]';

/** Adds what thirty years of Swiss evenings lack: a cup with prizes, a league, a game of cards. */
async function furnish(send, regulars) {
  const drawn = async (name, kind, format, entrants) => {
    const tournamentId = await send('tournaments.create', { name, kind, feeCents: 500 });
    for (const personIds of chunks(regulars.slice(0, 2 * entrants), 2)) {
      await send('tournaments.enter', { tournamentId, personIds });
    }
    await send('tournaments.choosePlan', { tournamentId, plan: [{ format, qualifiers: null }] });
    await send('tournaments.draw', { tournamentId, roundsDrawn: 0 });
    return tournamentId;
  };
  const cup = await drawn('Cup', 'evening', { kind: 'knockout', thirdPlace: true }, 16);
  const league = await drawn('League', 'league', { kind: 'round-robin', cycles: 2, groups: 1 }, 20);
  const finalOrder = await send('past.saveFinalOrder', {
    tournamentId: null,
    name: 'Christmas',
    date: '1987',
    game: 'tresette',
    fieldSize: 16,
    sides: chunks(regulars.slice(0, 16), 2).map((personIds, at) => ({
      place: at + 1,
      teamName: null,
      personIds,
      points: null,
    })),
  });

  const seats = [{ personId: regulars[0] }, ...Array(3).fill({ bot: 'beginner' })];
  const matchId = await send('play.sitDown', { rules: tresetteRules(), seats });
  let view = await send('play.open', { matchId });
  while (!view.canReplay) {
    const { due, step, scene } = view;
    const at = { matchId, step };
    if (due.kind !== 'move') view = await send('play.deal', at);
    else if (due.seat !== 0) view = await send('play.botMove', at);
    else {
      const { text } = scene.offers.find(({ move }) => move.kind === 'play') ?? scene.offers[0];
      view = await send('play.move', { ...at, move: text });
    }
  }
  return { cup, league, finalOrder, game: matchId };
}

export async function screensOf(send, { tournamentId, seasonId, veterans, regulars }) {
  const { cup, league, finalOrder, game } = await furnish(send, regulars);
  const [tonight, last] = [`/tournament/${tournamentId}`, `/tournament/${tournamentId - 1}`];
  const search = (shown) => (visit) => `/archive?shown=${shown}&text=${SEARCHES[visit % 6]}`;
  const member = (visit) => `/members/${(visit % 2 ? veterans : regulars)[2 * visit]}`;
  const trial = { source: { matchId: game, game: 1 }, deal: 1, seat: 0, from: 0 };
  return [
    ['home', '/', 'h3'],
    ['roster', '/members', 'li a'],
    ['member, with the rating', member, '.chart'],
    ['season table', '/standings', ROW],
    ['closed season', (visit) => `/standings/season/${1 + visit}`, ROW],
    ['ratings', '/standings/ratings', ROW],
    ['roll of honour', '/standings/honours', '.roll li'],
    ['records', '/standings/records', 'section li'],
    ['trophies', '/standings/trophies', ROW],
    ['archive, tournaments', search('tournaments'), '.ledger, .empty'],
    ['archive, matches', search('matches'), '.ledger, .empty'],
    ['new tournament', '/tournament/new', '[role=group] button'],
    ['tables', tonight, SHEET_LINK],
    ['standings', `${last}/standings`, ROW],
    ['cross table', `${last}/cross-table`, ROW],
    ['entrants', `${tonight}/entrants`, ROW],
    ['tournament settings', `${tonight}/settings`, 'form'],
    ['tournament log', `${tonight}/log`, `${ROW}, .empty`],
    ['bracket', `/tournament/${cup}/bracket`, '.section li'],
    ['prizes', `/tournament/${cup}/prizes`, ROW],
    ['fixtures', `/tournament/${league}`, SHEET_LINK],
    ['pictures', `/pictures/${tournamentId}`, 'h1'],
    ['score sheet', (visit) => `/sheet/${1 + 700 * visit}`, 'tfoot'],
    ['friendly', '/friendly', 'form'],
    ['new final order', '/past/new', 'form'],
    ['final order', `/past/${finalOrder}`, ROW],
    ['play', '/play', '.seats select'],
    ['card table', `/play/match/${game}`, '.felt'],
    ['replay', `/play/replay/${game}/1`, '.felt'],
    ['try again', `/play/try/${encodeURIComponent(JSON.stringify(trial))}`, '.felt'],
    ['puzzles', '/play/puzzles', 'a[href*="/puzzles/"]'],
    ['puzzle', (visit) => `/play/puzzles/${1 + visit}`, '.felt'],
    ['deal of the day', '/play/day', 'h1, .felt'],
    ['your record', '/play/your-record', 'h1'],
    ['rules', (visit) => `/learn/${RULES[visit % RULES.length]}`, 'h2'],
    ['lessons', '/lessons', 'h1'],
    ['lesson', '/lesson/mediatore', '.felt'],
    ['paper: tournament', `/paper/tournament/${tournamentId}`, ROW],
    ['paper: sheet', '/paper/sheet/1', ROW],
    ['paper: blank sheets', '/paper/blank', ROW],
    ['paper: season', `/paper/season/${seasonId}`, ROW],
    ['paper: roll of honour', '/paper/honours', ROW],
    ['import', '/import/results', ROW],
    ['merge', '/merge', 'h1'],
    ['log', '/log', ROW],
    ['settings', '/settings', 'input[value=dark]'],
    ['backups', '/settings/backups', 'li'],
    ['guide', '/help/guide/evening', 'h2'],
    ['welcome', '/welcome', 'h1'],
    ['shortcuts', '/help/shortcuts', 'kbd'],
    ['new club', '/new-club', 'input'],
    ['hall', `/hall/${tournamentId}/tables`, 'h1'],
  ].map(([name, route, expected]) => ({
    name,
    routeAt: typeof route === 'string' ? () => route : route,
    expected,
  }));
}
