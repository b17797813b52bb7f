<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue';
import type { GameView, SheetView } from '#club/sheets/view';
import type { TypedTruco } from '#engine/games/truco/sheet';
import { t } from '@/app/words';
import CheckField from '@/ui/CheckField.vue';
import TextField from '@/ui/TextField.vue';
import { sideNames } from '@/score/wording';
import { moveToNextField } from '@/score/enter-key';

const { sheet, game, correcting } = defineProps<{
  sheet: SheetView;
  game: GameView;
  correcting: boolean;
}>();
const draft = defineModel<Extract<TypedTruco, { kind: 'truco' }>>({ required: true });

const PARTS = ['envido', 'flor', 'truco'] as const;
const parts = computed(() => PARTS.filter((part) => draft.value[part]));
const hasPicaPica = computed(() => game.rows.some(({ entry }) => 'earlier' in entry));
/** Which hand of a pica-pica is being written, once its row is begun. */
const duel = computed(() => {
  const row = game.rows.at(-1);
  const earlier = !correcting && row?.open && row.entry.kind === 'truco' && row.entry.earlier;
  return earlier ? earlier.length + 1 : null;
});

// The row stays the same, so the form does not start afresh by itself.
const fields = useTemplateRef('fields');
watch(duel, () => {
  const blank = parts.value.map((part) => [part, ['', '']]);
  draft.value = { ...draft.value, ...Object.fromEntries(blank) };
  fields.value?.querySelector('input')?.focus();
});

const names = computed(() => sideNames(sheet));

/** Only one side scores each part, so points typed for one take the place of the other's. */
function type(part: (typeof PARTS)[number], side: number, text: string): void {
  draft.value = { ...draft.value, [part]: ['', ''].with(side, text) };
}

function onEnter(event: KeyboardEvent): void {
  if (draft.value.truco.every((points) => points === '')) moveToNextField(event);
}
</script>

<template>
  <div ref="fields" class="hand" @keydown.enter="onEnter">
    <span />
    <strong v-for="(name, side) in names" :key="side" class="name one-line" :title="name">
      {{ name }}
    </strong>
    <template v-for="part in parts" :key="part">
      <strong class="part">{{ t(`sheet.entry.${part}`) }}</strong>
      <TextField
        v-for="(name, side) in names"
        :key="side"
        :model-value="draft[part]?.[side] ?? ''"
        :name="`${part}.${side}`"
        :label="t('sheet.entry.points-of', { what: t(`sheet.entry.${part}`), name })"
        hide-label
        :autofocus="part === 'envido' && side === 0"
        @update:model-value="type(part, side, $event)"
      />
    </template>
    <p v-if="duel || draft.picaPica" class="falta">
      {{ t('truco.sheet.duel', { number: duel ?? 1 }) }}
    </p>
    <p v-else-if="game.offers.falta" class="falta muted">
      {{ t('sheet.entry.falta', { points: game.offers.falta }) }}
    </p>
    <CheckField
      v-if="game.offers.questions.includes('picaPica') && !duel && !correcting"
      class="pica-pica"
      :model-value="draft.picaPica ?? false"
      :label="t('truco.sheet.is-pica-pica')"
      @update:model-value="draft = { ...draft, picaPica: $event }"
    />
    <p v-if="correcting && hasPicaPica" class="falta muted">{{ t('truco.sheet.latest-hand') }}</p>
  </div>
</template>

<style scoped>
.hand {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) minmax(0, 1fr);
  gap: var(--space-2) var(--space-3);
}

.name,
.hand :deep(input:not([type='checkbox'])) {
  text-align: center;
}

.hand :deep(input) {
  padding-block: 0;
  font-size: var(--text-xl);
  font-weight: 700;
}

.part {
  line-height: var(--target);
}

.pica-pica {
  grid-column: 1 / -1;
}

.falta {
  grid-column: 2 / -1;
  font-size: var(--text-sm);
  text-align: center;
}
</style>
