import { expect, it } from 'vitest';
import { dispatch } from '#api/dispatch';
import { testHost } from '#test/support/host';

async function reportAfter(fault) {
  const { host } = testHost();
  let copied = '';
  const pickFile = () => Promise.reject(fault);
  Object.assign(host, { pickFile, copyText: (text) => (copied = text) });
  const reply = await dispatch(host, 'write', { name: 'club.open' });
  expect(reply).toMatchObject({ refusal: { code: 'app.unexpected' } });
  await dispatch(host, 'write', { name: 'app.copyReport' });
  return copied;
}

it('says which command failed, how and where', async () => {
  const report = await reportAfter(Object.assign(new TypeError('no'), { code: 'ERR_INVALID_URL' }));
  expect(report).toMatch(/^Circolo \d+\.\d+\.\d+, Electron \d+/);
  expect(report).toMatch(
    /club\.open: TypeError ERR_INVALID_URL\n {2}fault-report\.test\.ts:\d+:\d+/,
  );
});

it.each([
  new Error('Failed query: insert into people\nparams: Anna Esposito,member'),
  Object.assign(new Error('x'), { code: 'Esposito', path: '/home/esposito/Amici.circolo' }),
  { stack: 'Error: x\n    at Esposito (C:\\Users\\Esposito\\app.asar\\out\\main\\main.js:1:20)' },
  { stack: 'Anna Esposito' },
  'Anna Esposito',
  null,
])('holds no name from %o', async (fault) => {
  expect(await reportAfter(fault)).not.toMatch(/anna|esposito/i);
});
