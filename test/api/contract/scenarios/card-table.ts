// People play every seat of what is pinned by value, so that the bots are free to improve.
import { CASES } from '#test/engine/game/cases';
import { loosening } from '../recorder';
import { anyLike } from '../replies';
import { HERE } from '../stage';
import { tresette } from './common';

const PLAYED_OUT = [
  tresette('partnership', { scoring: 'classic', target: 4 }),
  tresette('chiamata', { deals: 1 }),
  { game: 'truco', target: 15 },
];

/** A whole deal is slow at the table, so the end of these is seen in a replay. */
const BEGUN = [
  tresette('mediatore'),
  tresette('two-player'),
  tresette('terziglio', { showAside: true }),
];

/** Far enough for a finished trick, and the cards drawn after it. */
const MIDDLE_TURN = 6;
/** Late enough for a hint to be quick. */
const LATE_TURN = 37;

const at = ({ matchId, step }) => ({ matchId, step });
const anyHint = ({ move: { kind, card }, reason, text }) =>
  loosening('card', 'key', 'text')({ move: { kind, card }, reason: { key: reason.key }, text });

export default async function cardTable(program) {
  await program.refused('records.replay', { source: null, deal: 1 });
  for (const rules of BEGUN) {
    await playDeal(program, await sitDown(program, rules), MIDDLE_TURN);
    const { record } = CASES.find(
      ({ record, expected }) => record.rules?.variant === rules.variant && expected.total,
    );
    await program.step({ write: 'given.json', text: JSON.stringify(record) });
    await program.send('records.open', undefined, { dialog: 'given.json' });
    await program.send('records.replay', { source: null, deal: 1 }, { promised: endsOfReplay });
  }
  for (const rules of PLAYED_OUT) {
    let table = await sitDown(program, rules);
    while (table.due.kind === 'deal') table = await playDeal(program, table);

    const { matchId } = table;
    const game = { matchId, game: 1 };
    await program.send('play.links', { matchId });
    await program.send('records.export', game, { dialog: 'match.json' });
    await program.step({ read: 'match.json' });
    await program.circolo('referee', `${HERE}/match.json`);
    await program.send('records.replay', { source: game, deal: 1 }, { promised: endsOfReplay });
  }
  await program.send('play.recent');
  await program.send('records.open', undefined, { dialog: 'match.json' });
  await program.send('records.replay', { source: null, deal: 1 });
  await program.send(
    'advice.review',
    { source: null, deal: 1, seat: 0 },
    { promised: loosening('costly') },
  );
  await program.send('advice.cancelReview');
  await program.send('play.again', { matchId: 1 });
  await playBot(program);
}

async function sitDown(program, rules) {
  const sides = await program.send('play.sidesOfSeats', rules);
  const seats = sides.map((_, seat) => ({ guest: `Guest ${seat + 1}` }));
  const matchId = await program.send('play.sitDown', { rules, seats });
  return program.send('play.open', { matchId });
}

/** A view is pinned when it is the first to ask for its task, in the middle, and at the end. */
async function playDeal(program, opened, lastTurn = Infinity) {
  const kindOf = ({ matchId, scene }) => [matchId, scene.task];
  const quietly = { promised: () => undefined };
  let table = await program.send('play.deal', at(opened), quietly);

  for (let turn = 0; table.due.kind === 'move' && turn <= lastTurn; turn++) {
    if (table.looking !== table.due.seat)
      table = await program.sample('play.look', at(table), kindOf);
    if (turn === 0) await program.refused('play.move', { ...at(table), move: 'cheat' });
    if (turn === LATE_TURN) await program.send('advice.hint', at(table), { promised: anyHint });
    const { text } = choose(table, turn);
    const promised = (next) =>
      next.due.kind !== 'move' || turn === MIDDLE_TURN ? next : undefined;
    table = await program.send('play.move', { ...at(table), move: text }, { promised });
  }
  return table;
}

/** Declares what it can and bids once. In Truco the second hand stakes the game. */
function choose({ deal, scene: { offers } }, turn) {
  const sayings = deal === 1 ? ['envido', 'quiero', 'truco', 'quiero'] : ['falta', 'quiero'];
  const wanted = [sayings[turn], 'declare', turn === 0 ? 'bid' : 'pass', 'play'];
  const found = wanted.map((word) => word && offers.find(({ text }) => text.startsWith(word)));
  return found.find(Boolean) ?? offers[0];
}

/** The middle of a replay repeats what the table showed. */
function endsOfReplay(replay) {
  const isEnd = (index) => index === 0 || index === replay.frames.length - 1;
  return {
    ...replay,
    frames: replay.frames.map((frame, n) => (isEnd(n) ? frame : anyLike(frame))),
  };
}

/** A bot moves only in the last step, since nothing after it could be foretold. */
async function playBot(program) {
  const rules = tresette('two-player', { declarations: false });
  const seats = [{ guest: 'Zeno' }, { bot: 'beginner' }];
  let table;
  do {
    const matchId = await program.send('play.sitDown', { rules, seats });
    table = await program.sample('play.deal', at(await program.sample('play.open', { matchId })));
  } while (table.due.seat !== 0);

  const move = table.scene.offers[0].text;
  const moved = await program.sample('play.move', { ...at(table), move });
  await program.refused('play.move', { ...at(table), move });
  table = await program.send('play.takeBack', at(moved));
  table = await program.sample('play.move', { ...at(table), move });
  await program.send('play.botMove', at(table), { promised: loosening('scene', 'due') });
}
