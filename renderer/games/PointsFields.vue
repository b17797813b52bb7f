<script setup lang="ts">
import { computed } from 'vue';
import type { GameView, SheetView } from '#club/sheets/view';
import type { TypedPoints } from '#engine/scored/points-sheet';
import { liveQuery } from '@/app/live-query';
import { say, t } from '@/app/words';
import { moveToNextField } from '@/score/enter-key';
import ScoreField from '@/score/ScoreField.vue';
import { sideNames, sideOptions } from '@/score/wording';
import SelectField from '@/ui/SelectField.vue';

const { sheet, game, correcting } = defineProps<{
  sheet: SheetView;
  game: GameView;
  correcting: boolean;
}>();
const draft = defineModel<TypedPoints>({ required: true });

const { data: filled } = liveQuery('sheets.fillCounts', () => ({
  matchId: sheet.matchId,
  game: game.number,
  unit: 'points',
  counts: draft.value.counts,
}));

const isShared = computed(() => game.offers.points?.isShared ?? false);
const holders = computed(() => [
  { value: null, label: t('sheet.entry.nobody') },
  ...sideOptions(sheet),
]);

/** In a correction the other side's old share gives way, and is filled in anew. */
function type(side: number, text: string): void {
  const { counts } = draft.value;
  const others = correcting && isShared.value && counts.length === 2 ? ['', ''] : counts;
  draft.value = { ...draft.value, counts: others.with(side, text) };
}

/** Enter writes the deal as soon as what is typed settles it. */
function onEnter(event: KeyboardEvent): void {
  const { counts } = draft.value;
  const blanks = counts.filter((count) => count.trim() === '').length;
  const isSettled = isShared.value && (blanks === 1 || (blanks === 0 && counts.length === 2));
  if (!isSettled) moveToNextField(event);
}
</script>

<template>
  <div class="stack tight">
    <ScoreField
      v-for="(name, side) in sideNames(sheet)"
      :key="side"
      :model-value="draft.counts[side] ?? ''"
      :label="name"
      :name="`counts.${side}`"
      :filled="filled?.[side]?.toString()"
      :autofocus="side === 0"
      @update:model-value="type(side, $event)"
      @keydown.enter="onEnter"
    />
    <SelectField
      v-if="game.offers.points?.bonus"
      :model-value="draft.bonus"
      name="bonus"
      :label="say(game.offers.points.bonus)"
      :options="holders"
      @update:model-value="draft = { ...draft, bonus: $event }"
    />
  </div>
</template>
