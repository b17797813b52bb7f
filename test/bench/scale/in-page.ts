// Functions that run inside the window, and so may refer to nothing outside themselves.

/** When the first screen came to rest: its last large paint, or the last time it shifted. */
export function firstScreenTime() {
  const times = ['paint', 'largest-contentful-paint', 'layout-shift'].flatMap((type) => {
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type, buffered: true });
    return observer.takeRecords().map((entry) => entry.startTime);
  });
  return performance.timeOrigin + Math.max(...times);
}

/** From the change of route to the frame after the screen's last change. */
export async function timeToShow({ route, expected }) {
  const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  const shows = (selector) => document.querySelector('main')?.querySelector(selector);
  location.hash = '/help/about';
  while (!shows('p[lang=en]')) await pause(10);
  await pause(30);

  const started = performance.now();
  let drawn = started;
  let undrawnChanges = 0;
  const afterFrame = () => {
    drawn = performance.now();
    undrawnChanges--;
  };
  const observer = new MutationObserver(() => {
    undrawnChanges++;
    requestAnimationFrame(() => setTimeout(afterFrame));
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  location.hash = route;
  // At rest once the main process has answered all that was asked, and nothing more has changed.
  for (
    let before;
    shows('p[lang=en]') || !shows(expected) || undrawnChanges > 0 || before !== drawn;
  ) {
    if (performance.now() - started > 20_000) throw new Error(`${route} never showed ${expected}`);
    before = drawn;
    await pause(20);
    if (before === drawn && undrawnChanges === 0) await circolo.invoke('members.howMany');
  }
  observer.disconnect();
  return drawn - started;
}

/** The app's routes that none of these addresses leads to. */
export function routesLeftOut(addresses) {
  const router = document.querySelector('#app').__vue_app__.config.globalProperties.$router;
  const visited = addresses.flatMap((address) => router.resolve(address).matched);
  return router
    .getRoutes()
    .filter(({ path, redirect }) => !redirect && !visited.some((route) => route.path === path))
    .map(({ path }) => path);
}

export async function timeToAnswer({ name, input }) {
  const started = performance.now();
  const reply = await circolo.invoke(name, input);
  if (!reply.ok) throw new Error(`${name}: ${reply.refusal.code}`);
  return performance.now() - started;
}

/** Each from sending a deal until the standings have been read back from the file. */
export async function timesToEnterDeals({ tournamentId, rows }) {
  const send = async (name, input) => {
    const reply = await circolo.invoke(name, input);
    if (!reply.ok) throw new Error(`${name}: ${reply.refusal.code}`);
    return reply.value;
  };
  const { atTables } = await send('tournaments.round', { tournamentId });
  const deal = { kind: 'tresette', unit: 'thirds', counts: ['19', '15'] };
  const times = [];
  for (let row = 0; row < rows; row++) {
    for (const { id: matchId } of atTables) {
      await new Promise((resolve) => setTimeout(resolve, 60));
      const started = performance.now();
      await send('sheets.addDeal', { matchId, game: 1, row, deal });
      await send('tournaments.standings', { tournamentId });
      times.push(performance.now() - started);
    }
  }
  return times;
}
