<script setup lang="ts">
import type { GameView, SheetView } from '#club/sheets/view';
import { send } from '@/app/send';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import { sideNames } from '@/score/wording';

const { sheet, game } = defineProps<{ sheet: SheetView; game: GameView; row: number }>();

// Three quick taps are three strokes, so each waits for the sheet to show the one before.
let written: Promise<unknown> = Promise.resolve();

function stroke(side: number, points: 1 | -1): void {
  const { number } = game;
  written = written.then(() => {
    const { nextRow } = game;
    if (nextRow === null || game.number !== number) return undefined;
    const deal = { kind: 'stroke', side, points } as const;
    return send('sheets.addDeal', { matchId: sheet.matchId, game: number, row: nextRow, deal });
  });
}
</script>

<template>
  <section class="strokes">
    <p class="muted">{{ t('sheet.entry.strokes') }}</p>
    <div v-for="(name, side) in sideNames(sheet)" :key="side" class="row">
      <strong>{{ name }}</strong>
      <AppButton
        large
        data-repeats
        :label="t('sheet.entry.rub-stroke', { name })"
        :disabled="game.totals?.[side] === 0"
        @click="stroke(side, -1)"
      >
        −1
      </AppButton>
      <AppButton
        large
        data-repeats
        :label="t('sheet.entry.add-stroke', { name })"
        @click="stroke(side, 1)"
      >
        +1
      </AppButton>
    </div>
  </section>
</template>

<style scoped>
.strokes {
  display: grid;
  gap: var(--space-2);
}

strong {
  flex: 1 1 0;
  min-width: 0;
  line-height: 1.2;
}
</style>
