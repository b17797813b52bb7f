<!-- Writes the next deal, or corrects the row `corrected`. -->
<script setup lang="ts">
import { Trash2 } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import type { GameView, RowView, SheetView } from '#club/sheets/view';
import type { TypedDeal } from '#engine/sheet/typed-deal';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import AppForm from '@/ui/AppForm.vue';
import { useForm } from '@/ui/form';
import ChiamataFields from './ChiamataFields.vue';
import { countingUnits, draftOf } from './drafts';
import TresetteFields from './TresetteFields.vue';
import TrucoFields from './TrucoFields.vue';

const { sheet, game, row, corrected } = defineProps<{
  sheet: SheetView;
  game: GameView;
  row: number;
  corrected?: RowView;
}>();
const emit = defineEmits<{ done: [] }>();

const form = useForm();
const draft = ref(draftOf(game, game.rows[row]));
const isStroke = computed(() => corrected?.entry.kind === 'stroke');

const hint = computed(() => {
  if (draft.value.kind === 'truco') return t('sheet.entry.hints.truco');
  if (sheet.sides.length === 2) return t('sheet.entry.hints.one-count');
  const inWholePoints = sheet.measure === 'classic' && draft.value.unit === 'points';
  return t(inWholePoints ? 'sheet.entry.hints.three-counts' : 'sheet.entry.hints.two-counts');
});

watch(
  () => ('unit' in draft.value ? draft.value.unit : null),
  (unit) => {
    if (unit && sheet.rules.game === 'tresette') countingUnits[sheet.rules.scoring] = unit;
  },
);

async function write(deal: TypedDeal): Promise<void> {
  const { matchId } = sheet;
  const outcome = corrected
    ? await form.send('sheets.correctDeal', { matchId, dealId: corrected.dealId, deal })
    : await form.send('sheets.addDeal', { matchId, game: game.number, row, deal });
  if (outcome.ok) emit('done');
}

async function remove({ dealId }: RowView): Promise<void> {
  const outcome = await form.send('sheets.removeDeal', { matchId: sheet.matchId, dealId });
  if (outcome.ok) emit('done');
}
</script>

<template>
  <AppForm :form class="tight" @submit="write(draft)" @keydown.escape="emit('done')">
    <TresetteFields
      v-if="draft.kind === 'tresette'"
      v-model="draft"
      :sheet
      :game
      :correcting="corrected !== undefined"
    />
    <ChiamataFields v-else-if="draft.kind === 'chiamata'" v-model="draft" :sheet :game />
    <TrucoFields v-else-if="!isStroke" v-model="draft" :sheet :game />

    <div class="row end">
      <template v-if="corrected">
        <AppButton class="apart" variant="danger" :icon="Trash2" @click="remove(corrected)">
          {{ t('sheet.entry.remove') }}
        </AppButton>
        <AppButton @click="emit('done')">{{ t('app.cancel') }}</AppButton>
      </template>
      <AppButton
        v-else-if="game.offers.entries.includes('void')"
        class="apart"
        @click="write({ kind: 'void' })"
      >
        {{ t('sheet.entry.void') }}
      </AppButton>
      <p v-else class="hint muted">
        {{ hint }}
      </p>
      <AppButton v-if="!isStroke" type="submit" variant="primary">
        {{ t(corrected ? 'sheet.entry.save' : 'sheet.entry.write') }}
      </AppButton>
    </div>
  </AppForm>
</template>

<style scoped>
.apart {
  margin-right: auto;
}

.hint {
  flex: 1 1 0;
  font-size: var(--text-sm);
  line-height: 1.25;
}
</style>
