<script setup lang="ts">
import { Calculator } from '@lucide/vue';
import { computed, nextTick, ref, useTemplateRef } from 'vue';
import type { GameView, SheetView } from '#club/sheets/view';
import type { TypedTresette } from '#engine/games/tresette/sheet';
import { formatInUnit, parseThirds } from '#engine/thirds';
import { liveQuery } from '@/app/live-query';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import ChoiceField from '@/ui/ChoiceField.vue';
import { otherSpelling, sideNames } from '@/score/wording';
import CountingAid from './CountingAid.vue';
import { rememberUnit } from './counting-unit';
import { moveToNextField } from '@/score/enter-key';
import ScoreField from '@/score/ScoreField.vue';
import UnitSwitch from '@/score/UnitSwitch.vue';

const { sheet, game, correcting } = defineProps<{
  sheet: SheetView;
  game: GameView;
  correcting: boolean;
}>();
const draft = defineModel<Extract<TypedTresette, { kind: 'tresette' }>>({ required: true });
rememberUnit(game.terms.rules, () => draft.value.unit);

const names = computed(() => sideNames(sheet));
const fields = useTemplateRef('fields');
const isCounting = ref(false);

const { data: taken } = liveQuery('sheets.fillCounts', () => {
  const { unit, counts, aside } = draft.value;
  return { matchId: sheet.matchId, game: game.number, unit, counts, aside };
});

const asides = computed(() =>
  game.offers.asides.map((value) => ({ value, label: t(`sheet.entry.asides.${value}`) })),
);

/** A question is put only while its answer may matter. */
const asksCappotto = computed(
  () => game.offers.questions.includes('cappotto') && !!taken.value?.includes(0),
);
const asksLastTrick = computed(() => {
  if (!game.offers.questions.includes('lastTrick') || taken.value?.includes(0)) return false;
  const isOut = (lacks: number, side: number): boolean => lacks <= (taken.value?.[side] ?? -1);
  return correcting || !!game.lacking?.every(isOut);
});

function filledIn(side: number): string | undefined {
  const thirds = taken.value?.[side];
  return thirds === undefined ? undefined : formatInUnit(thirds, draft.value.unit);
}

function readingOf(side: number): string {
  const { counts, unit } = draft.value;
  const thirds = parseThirds(counts[side] ?? '', unit) ?? taken.value?.[side];
  // Whole points under classic scoring stand for any of three counts.
  const isRounded = game.measure === 'classic' && unit === 'points';

  return otherSpelling(isRounded ? undefined : thirds, unit);
}

/** In a correction the other side's old count gives way, and is filled in anew. */
function type(side: number, text: string, replacesOther = correcting): void {
  const { counts } = draft.value;
  const others = replacesOther && counts.length === 2 ? ['', ''] : counts;
  draft.value = { ...draft.value, counts: others.with(side, text) };
}

async function takeCount(side: number, thirds: number): Promise<void> {
  type(side, formatInUnit(thirds, draft.value.unit), true);
  isCounting.value = false;
  await nextTick();
  // After the dialog has handed the focus back to its button.
  setTimeout(() => fields.value?.[side]?.focus());
}

function onEnter(event: KeyboardEvent): void {
  const { counts, aside } = draft.value;
  const typed = counts.filter((count) => count !== '').length;
  const needed = counts.length - (aside === null ? 0 : 1);
  const isSettled = counts.length === 2 || (!correcting && typed >= needed);
  if (!isSettled) moveToNextField(event);
}
</script>

<template>
  <div class="stack tight">
    <div class="row spread">
      <UnitSwitch
        :model-value="draft.unit"
        @update:model-value="draft = { ...draft, unit: $event }"
      />
      <AppButton :icon="Calculator" @click="isCounting = true">{{ t('sheet.aid.open') }}</AppButton>
    </div>
    <ScoreField
      v-for="(name, side) in names"
      ref="fields"
      :key="side"
      :model-value="draft.counts[side] ?? ''"
      :label="name"
      :name="`counts.${side}`"
      :filled="filledIn(side)"
      :reading="readingOf(side)"
      :autofocus="side === 0"
      @update:model-value="type(side, $event)"
      @keydown.enter="onEnter"
    />
    <div v-if="asides.length > 0" class="row spread">
      <strong aria-hidden="true">{{ t('sheet.entry.aside') }}</strong>
      <ChoiceField
        :model-value="draft.aside"
        name="aside"
        :label="t('sheet.entry.aside')"
        hide-label
        :options="asides"
        @update:model-value="draft = { ...draft, aside: $event }"
      />
    </div>
    <ChoiceField
      v-if="asksCappotto"
      :model-value="draft.cappotto ?? null"
      name="cappotto"
      :label="t('house.sheet.all-tricks')"
      :options="[
        { value: true, label: t('house.sheet.cappotto') },
        { value: false, label: t('house.sheet.no-cappotto') },
      ]"
      @update:model-value="draft = { ...draft, cappotto: $event }"
    />
    <ChoiceField
      v-if="asksLastTrick"
      :model-value="draft.lastTrick ?? null"
      name="lastTrick"
      :label="t('house.sheet.who-took-last')"
      :options="names.map((label, value) => ({ value, label }))"
      @update:model-value="draft = { ...draft, lastTrick: $event }"
    />
    <CountingAid v-if="isCounting" :sheet :game @counted="takeCount" @close="isCounting = false" />
  </div>
</template>
