import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, it, vi } from 'vitest';
import { launchApp } from '#test/support/app';
import { Guide } from '#test/support/guide';
import { testTournament } from '#test/support/tournament';

it('follows a German system, and turns Spanish everywhere at once', async ({ onTestFinished }) => {
  // Only Linux takes its language from the environment.
  const followsEnvironment = process.platform === 'linux';
  for (const name of ['LANGUAGE', 'LC_ALL']) vi.stubEnv(name, 'de_DE.UTF-8');
  onTestFinished(() => void vi.unstubAllEnvs());

  const desk = testTournament(4, { kind: 'swiss', rounds: 2 }).draw();
  const { tournamentId } = desk;
  const choices = { language: followsEnvironment ? 'system' : 'de' } as const;
  const app = await launchApp({ open: desk.club.path, choices });
  const { page } = app;
  const guide = await Guide.of(app, async () => undefined);
  const menus = () =>
    app.electron.evaluate(({ Menu }) => Menu.getApplicationMenu()!.items.map(({ label }) => label));

  await page.getByText('Turnier beginnen').waitFor();
  await expect.poll(menus).toContain('Datei');
  const hall = await guide.openHall({ tournamentId, show: 'tables' });
  await hall.getByText('Runde 1').waitFor();
  if (followsEnvironment) {
    const help = execFileSync(process.execPath, ['build/circolo.js', '--help']);
    expect(String(help)).toContain('Zeigt die Mitgliederliste');
  }

  await guide.go('/settings');
  await page.getByLabel('Sprache').selectOption({ label: 'Español' });
  await page.getByRole('heading', { name: 'Ajustes' }).waitFor();
  await hall.getByText('Ronda 1').waitFor();
  await expect.poll(menus).toContain('Archivo');
  expect(await page.locator('html').getAttribute('lang')).toBe('es');

  await guide.go(`/paper/tournament/${tournamentId}`);
  const paper = page.getByRole('region', { name: 'Vista previa' });
  await expect.poll(() => paper.innerText()).toMatch(/Lista por mesa/);
  await expect.poll(() => paper.innerText()).toMatch(/15 de enero de 2027/);
  await app.answerDialogsWith(path.join(app.home, 'no such folder', 'mesas.pdf'));
  await page.getByRole('button', { name: 'Guardar como PDF' }).click();
  await page.getByText('No se pudo guardar mesas.pdf').waitFor();

  const file = path.join(app.home, 'tabla.csv');
  await app.answerDialogsWith(file);
  const subject = { kind: 'tournament', id: tournamentId } as const;
  await app.send('exchange.save', { subject, format: 'csv' });
  expect(fs.readFileSync(file, 'utf8')).toContain('Nombre;Puntos;Jugados');
});
