import { dispatch } from '#api/dispatch';
import { testHost } from '#test/support/host';

const NAMES = ['Ada', 'Bice', 'Ciro', 'Dino', 'Elsa', 'Febo', 'Gina', 'Hugo'];

/**
 * Three editions of a cup, with pairs written by their initials:
 *
 *     2023  known by its order alone: AB, GH
 *     2024  AB beat GH, CD beat EF; final AB 21–20 CD
 *     2025  AC beat GH, EF beat BD; final EF 21–11 AC
 */
export async function clubWithHistory() {
  const { host, file } = testHost();
  const send = async (name, input?) => {
    const reply = await dispatch(host, 'write', { name, input, confirmed: true });
    if (!reply.ok) throw new Error(`${name}: ${JSON.stringify(reply.refusal)}`);
    return reply.value;
  };
  const ids = {};
  for (const name of NAMES) ids[name[0]] = await send('members.add', { name });
  const peopleOf = (pair) => [...pair].map((initial) => ids[initial]);

  /** Each of `rounds` gives the scores of its matches, in the order of the bracket. */
  async function knockout(name, date, seeds, rounds) {
    const tournamentId = await send('tournaments.create', { name, date, seeded: true });
    const ref = { tournamentId };
    for (const pair of seeds)
      await send('tournaments.enter', { ...ref, personIds: peopleOf(pair) });
    const plan = [{ format: { kind: 'knockout', thirdPlace: false }, qualifiers: null }];
    await send('tournaments.choosePlan', { ...ref, plan });
    await send('tournaments.draw', { ...ref, roundsDrawn: 0 });
    let matchId;
    for (const round of rounds) {
      const { atTables } = await send('tournaments.round', ref);
      for (const [index, scores] of round.entries()) {
        matchId = atTables[index].id;
        await send('sheets.setFinalScore', { matchId, game: 1, scores: scores.split('–') });
      }
    }
    if (rounds.length === 2) await send('tournaments.finish', ref);
    return { tournamentId, matchId };
  }

  const finalOrder = (name, date, pairs, tournamentId = null) =>
    send('past.saveFinalOrder', {
      ...{ tournamentId, name, date, game: 'tresette', fieldSize: null },
      sides: pairs.map((pair, index) => ({
        ...{ place: index + 1, teamName: null, points: null },
        personIds: peopleOf(pair),
      })),
    });

  const second = await knockout(
    '2ª Coppa di Natale 2024',
    '2024-12-20',
    ['AB', 'CD', 'EF', 'GH'],
    [['21–10', '21–5'], ['21–20']],
  );
  const third = await knockout(
    'III Coppa di natale',
    '2025-12-19',
    ['AC', 'BD', 'EF', 'GH'],
    [['21–3', '9–21'], ['11–21']],
  );
  const first = await finalOrder('Coppa di Natale ’23', '2023', ['AB', 'GH']);
  return { host, file, send, ids, knockout, finalOrder, first, second, third };
}
