<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue';
import type { GameView, SheetView } from '#club/sheets/view';
import type { TypedChiamata } from '#engine/games/chiamata/sheet';
import { parseThirds } from '#engine/thirds';
import { t } from '@/app/words';
import SelectField from '@/ui/SelectField.vue';
import { bidUnit, otherSpelling, sideOptions } from '@/score/wording';
import { rememberUnit } from '../tresette/counting-unit';
import { moveToNextField } from '@/score/enter-key';
import ScoreField from '@/score/ScoreField.vue';
import UnitSwitch from '@/score/UnitSwitch.vue';

type Draft = Extract<TypedChiamata, { kind: 'chiamata' }>;

const { sheet, game } = defineProps<{ sheet: SheetView; game: GameView; correcting: boolean }>();
const draft = defineModel<Draft>({ required: true });
rememberUnit(game.terms.rules, () => draft.value.unit);

const unchosen = computed(() => ({ value: null, label: t('sheet.entry.choose'), disabled: true }));
const seats = computed(() => sideOptions(sheet));
const partners = computed(() => {
  const { caller } = draft.value;
  const others = seats.value.filter(({ value }) => value !== caller);
  return caller === null ? others : [...others, { value: caller, label: t('sheet.entry.alone') }];
});

function change(changes: Partial<Draft>): void {
  draft.value = { ...draft.value, ...changes };
}

/** A partner who would now be the caller, or was, has to be chosen again. */
function chooseCaller(caller: number | null): void {
  const { partner, caller: before } = draft.value;
  change({ caller, partner: partner === caller || partner === before ? null : partner });
}

const people = useTemplateRef('people');
onMounted(() => people.value?.querySelector('select')?.focus());
</script>

<template>
  <div class="stack">
    <div ref="people" class="people">
      <SelectField
        :model-value="draft.caller"
        name="caller"
        :label="t('sheet.entry.caller')"
        :options="[unchosen, ...seats]"
        @update:model-value="chooseCaller"
      />
      <SelectField
        :model-value="draft.partner"
        name="partner"
        :label="t('sheet.entry.partner')"
        :options="[unchosen, ...partners]"
        @update:model-value="change({ partner: $event })"
      />
    </div>
    <ScoreField
      :model-value="draft.bid"
      name="bid"
      :label="t(`sheet.entry.bid-${bidUnit(game.terms.rules)}`)"
      :reading="t('sheet.entry.bid-range', { ...game.offers.bids })"
      @update:model-value="change({ bid: $event })"
      @keydown.enter="moveToNextField"
    />
    <ScoreField
      :model-value="draft.taken"
      name="taken"
      :label="t('sheet.entry.taken')"
      :reading="otherSpelling(parseThirds(draft.taken, draft.unit), draft.unit)"
      @update:model-value="change({ taken: $event })"
    />
    <UnitSwitch :model-value="draft.unit" @update:model-value="change({ unit: $event })" />
  </div>
</template>

<style scoped>
.people {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-3);
}
</style>
